"""The kinds of card that suit most houses, and the entities that each is about."""

from collections.abc import Callable, Mapping
from enum import StrEnum

from homeassistant.const import ATTR_DEVICE_CLASS, STATE_UNAVAILABLE
from homeassistant.core import State

from ...house.snapshot import Snapshot


class Category(StrEnum):
    """Each is also the id of its card."""

    OVERVIEW = "overview"
    ENERGY = "energy"
    CLIMATE = "climate"
    LIGHTING = "lighting"
    SECURITY = "security"
    PRESENCE = "presence"
    MEDIA = "media"
    HEALTH = "health"
    AUTOMATIONS = "automations"


def _of(domains: str, sensors: str = "", binary_sensors: str = "") -> Callable[[State], bool]:
    whole = frozenset(domains.split())
    classes = {"sensor": sensors.split(), "binary_sensor": binary_sensors.split()}
    return lambda state: (
        state.domain in whole
        or state.attributes.get(ATTR_DEVICE_CLASS) in classes.get(state.domain, ())
    )


_has_battery = _of("", "battery", "battery connectivity problem")

_BELONGS: Mapping[Category, Callable[[State], bool]] = {
    Category.OVERVIEW: _of("person climate weather lock alarm_control_panel", "energy", "door"),
    Category.ENERGY: _of("", "energy power gas water"),
    Category.CLIMATE: _of("climate weather humidifier", "temperature humidity carbon_dioxide pm25"),
    Category.LIGHTING: _of("light", "illuminance"),
    Category.SECURITY: _of(
        "lock alarm_control_panel", "", "door window garage_door opening smoke moisture gas"
    ),
    Category.PRESENCE: _of("person", "", "motion occupancy presence"),
    Category.MEDIA: _of("media_player"),
    Category.HEALTH: lambda state: state.state == STATE_UNAVAILABLE or _has_battery(state),
    Category.AUTOMATIONS: _of("automation script"),
}


def members(house: Snapshot, category: Category) -> list[State]:
    """Return what a category is about in this house, less what its owner has hidden."""
    belongs = _BELONGS[category]
    return [
        state
        for entity_id, state in sorted(house.states.items())
        if belongs(state) and not ((entry := house.entities.get(entity_id)) and entry.hidden)
    ]
