"""What a sensor measures, and what it is called."""

from math import isfinite
import re

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import State
from homeassistant.helpers import device_registry as dr

from ..house.snapshot import Snapshot
from .equipment import parts_of, thing_of

_PLAIN = str.maketrans({"ä": "a", "ö": "o", "ü": "u", "_": " "})


def number_in(state: State) -> float | None:
    """Return the state as a number, if it is one."""
    try:
        value = float(state.state)
    except ValueError:
        return None
    return value if isfinite(value) else None


def neighbours(house: Snapshot, entity_id: str) -> set[str]:
    """Return the domains and the device classes of the entities on the same device."""
    states = [house.states[one.entity_id] for one in parts_of(house, thing_of(house, entity_id))]
    classes = {str(state.attributes.get(ATTR_DEVICE_CLASS)) for state in states}
    return classes | {state.domain for state in states}


def description_of(house: Snapshot, state: State) -> str:
    """Return all that the entity and its device are called, in lower case and without umlauts."""
    entry, device = house.entities.get(state.entity_id), house.device_of(state.entity_id)
    words: list[object] = [state.object_id, state.name]
    if entry:
        words += [entry.platform, entry.translation_key, entry.original_name]
    if device:
        words += [device.name, device.name_by_user]
    if isinstance(device, dr.DeviceEntry):
        words.append(device.model)
    return " ".join(str(word) for word in words if word).casefold().translate(_PLAIN)


def vocabulary(*, words: str, stems: str) -> re.Pattern[str]:
    """Return what finds one of the whole words, or one of the stems even inside a compound."""
    whole, inside = ("|".join(one.split()).replace("_", " ?") for one in (words, stems))
    return re.compile(rf"(?<![a-z])(?:{whole})s?(?![a-z])|{inside}")
