"""What brAIn never wonders about: locks, alarms, protected entities and where anybody is."""

import re

from homeassistant.const import ATTR_DEVICE_CLASS

from ....guard.actions import domain_of
from ....guard.protection import Protection
from ....guard.ways_in import SHADING
from ....house.snapshot import Snapshot

# Helpers are not among them, as they so often stand for "away" or "asleep".
_HARMLESS = frozenset(
    {"climate", "cover", "fan", "humidifier", "lawn_mower", "light", "switch", "vacuum", "valve"}
    | {"water_heater"}
)
_GUARDING = frozenset({"alarm_control_panel", "camera", "device_tracker", "lock", "siren"})
_DELICATE = re.compile(
    r"\b(?:(?:un|door)?lock(?:s|ed|ing)?|(?:dis)?arm(?:ed)?|siren|security|gate|doors?|buzzer"
    r"|away|presence|vacation|holidays?|(?:at|comes?|came|gets?|got|leaves?|left|is|not) home"
    r"|zu ?hause|nach hause|daheim|unterwegs|ausser haus|sirene)\b"
    r"|alarm|schloss\b|riegel|t(?:ü|ue)r(?:en)?\b|t(?:ü|ue)r(?:ö|oe)ffner|(?:garagen|hof|\b)tor\b"
    r"|a[bn]wesen|urlaub|verreist"
)


def _is_delicate(text: str) -> bool:
    """Tell whether English or German words touch on a way in, an alarm or someone's whereabouts."""
    return bool(_DELICATE.search(text.casefold().replace("_", " ")))


def may_be_said(house: Snapshot, protection: Protection, text: str) -> bool:
    """Tell whether an answer keeps off those subjects, and names nothing that is protected."""
    said = text.casefold()
    named = (one for one in house.states if one in said or house.name_of(one).casefold() in said)
    return not (_is_delicate(text) or (protection.in_use and any(map(protection.covers, named))))


def is_open_to_ask(house: Snapshot, protection: Protection, entity_id: str) -> bool:
    """Tell whether the entity is an everyday thing, by its kind, its name and its device."""
    if (state := house.states.get(entity_id)) is None:
        return False
    if state.domain == "cover" and state.attributes.get(ATTR_DEVICE_CLASS) not in SHADING:
        return False
    halves = {entity_id, *protection.other_halves(entity_id)}
    if protection.covers(entity_id) or not _HARMLESS.issuperset(map(domain_of, halves)):
        return False
    if _is_delicate(f"{entity_id} {state.name}"):
        return False
    device = house.device_of(entity_id)
    return device is None or not any(
        entry.device_id == device.id and entry.domain in _GUARDING
        for entry in house.entities.values()
    )
