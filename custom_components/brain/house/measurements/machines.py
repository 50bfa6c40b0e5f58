"""Knows a washer, a dryer and a dishwasher by what they are called."""

from enum import StrEnum
import re

from homeassistant.helpers import device_registry as dr

from ..snapshot import Snapshot
from ..words import words_of


class Machine(StrEnum):
    """An appliance that somebody has to empty."""

    WASHER = "washer"
    DRYER = "dryer"
    DISHWASHER = "dishwasher"


# Each is looked for in the words of a name, which have lost their accents. The first to fit wins.
_CALLED = {
    Machine.DISHWASHER: re.compile(
        r"\bdish(wash\w*|es)?\b|geschirrspul|spulmaschine|\bspuler\b|vaatwas|vaisselle|lavavajillas"
    ),
    Machine.WASHER: re.compile(
        r"\bwasher|\bwashing|wasch(maschine|automat|trockner)|\bwama\b|wasmachine|lavadora"
    ),
    Machine.DRYER: re.compile(r"\b(tumble)?dr[yi]er|\b(wasche|kondens|\w*pumpen)?trockner|droger"),
}
_SOMETHING_ELSE = re.compile(r"\b(hair|hand|towel|filament|pressure|window|satellite|shoe)\b")


def machine_called(name: str) -> Machine | None:
    """Return the machine that a name speaks of."""
    words = " ".join(words_of(name))
    if _SOMETHING_ELSE.search(words):
        return None
    return next((machine for machine, called in _CALLED.items() if called.search(words)), None)


def machine_of(house: Snapshot, entity_id: str) -> Machine | None:
    """Return the machine that an entity belongs to, by its name, id, device or model."""
    entry, device = house.entities.get(entity_id), house.device_of(entity_id)
    names = (
        entry and (entry.name or entry.original_name),
        house.name_of(entity_id),
        entity_id,
        device and (device.name_by_user or device.name),
        device.model if isinstance(device, dr.DeviceEntry) else None,
    )
    return next(filter(None, (machine_called(str(name)) for name in names if name)), None)
