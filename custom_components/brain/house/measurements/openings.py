"""Which entities are doors, windows and gates, and whether one is open."""

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_ENTITY_ID, Platform
from homeassistant.core import State

from ..snapshot import Snapshot
from .machines import machine_of

_CLASSES = {
    Platform.BINARY_SENSOR: ("door", "garage_door", "opening", "window"),
    Platform.COVER: ("door", "garage", "gate", "window"),
}
_IS_OPEN = dict.fromkeys(("on", "open", "opening", "closing"), True) | {
    "off": False,
    "closed": False,
}


def is_open(state: State | str | None) -> bool | None:
    """Tell whether a state means open, or return None if it does not say."""
    return _IS_OPEN.get(state.state if isinstance(state, State) else state or "")


def openings(house: Snapshot) -> list[State]:
    """Return all that opens and shuts. A group only repeats its members."""
    return [
        state
        for domain, classes in _CLASSES.items()
        for state in house.in_domain(domain)
        if state.attributes.get(ATTR_DEVICE_CLASS) in classes
        and ATTR_ENTITY_ID not in state.attributes
    ]


def is_closure(house: Snapshot, opening: State) -> bool:
    """Tell whether an opening matters when it is open. A washer's door is left open to air."""
    return machine_of(house, opening.entity_id) is None
