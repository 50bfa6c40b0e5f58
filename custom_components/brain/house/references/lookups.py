"""Which of Home Assistant's template functions look something up, and what."""

from collections.abc import Sequence
import re

from homeassistant.const import Platform

from .collector import DOTTED_ID, REGISTRY_ID, Collector
from .model import Kind
from .values import Literal, Value, leaves

_ANY_ARGUMENT = frozenset({"expand", "closest", "distance"})
_ENTITY = frozenset(
    {
        *("states", "is_state", "state_attr", "is_state_attr", "has_value", "state_translated"),
        *("state_attr_translated", "entity_name", "is_hidden_entity", "config_entry_id"),
        *("area_name", "labels"),
    }
)
_ENTITY_OR_NAME = frozenset({"area_id", "floor_id", "floor_name", "device_id"})
# A name such as nas.local has the shape of an id too.
_OF_A_PLATFORM = re.compile(rf"(?:{'|'.join(Platform)}|input_\w+)\.\w+")
_ENTITY_OR_DEVICE = frozenset({"device_attr", "is_device_attr", "device_name", "device_entities"})
_ID_OR_NAME = {
    "area_entities": Kind.AREA,
    "area_devices": Kind.AREA,
    "floor_areas": Kind.FLOOR,
    "floor_entities": Kind.FLOOR,
    "label_areas": Kind.LABEL,
    "label_devices": Kind.LABEL,
    "label_entities": Kind.LABEL,
}

LOOKUPS = _ANY_ARGUMENT | _ENTITY | _ENTITY_OR_NAME | _ENTITY_OR_DEVICE | frozenset(_ID_OR_NAME)


def look_up(found: Collector, function: str, arguments: Sequence[Value]) -> None:
    """Note what one of `LOOKUPS` needs, whether it is used as function, filter or test."""
    for argument in arguments if function in _ANY_ARGUMENT else arguments[:1]:
        if function in _ID_OR_NAME:
            # `area_entities` also takes a device or an entity, and means its area.
            names = tuple(
                leaf
                for leaf in leaves(argument)
                if isinstance(leaf, Literal)
                and not (DOTTED_ID.fullmatch(leaf.text) or REGISTRY_ID.fullmatch(leaf.text))
            )
            found.need(_ID_OR_NAME[function], names, by_name=True)
            continue
        found.need(
            Kind.ENTITY,
            argument,
            shape=_OF_A_PLATFORM if function in _ENTITY_OR_NAME else DOTTED_ID,
        )
        if function in _ENTITY_OR_DEVICE:
            found.need(Kind.DEVICE, argument, shape=REGISTRY_ID)
