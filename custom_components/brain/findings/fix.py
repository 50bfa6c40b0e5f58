"""A mechanical fix, as a check proposes it. `features/fixes` plans it when it is asked for."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from ..base.texts import Message

FIXABLE_CHECKS = frozenset(
    {"auto.already_running", "auto.condition_never_passes", "auto.dead_ref", "auto.dead_service"}
    | {"auto.duplicate", "auto.forgotten_off", "auto.trace_error", "auto.trigger_unavailable"}
    | {"base.unusual", "dev.implausible", "dev.restored", "energy.spike", "helper.dead_source"}
    | {"org.dashboard_dead_ref", "org.missing_resource", "people.dead_tracker"}
    | {"reg.hardware_name", "reg.no_area", "reg.orphan_device", "reg.unused"}
)
"""The checks whose faults can usually be mended from inside Home Assistant."""


class Remedy(StrEnum):
    """What can be done with no model. Each names its arguments, which are JSON data."""

    FOLLOW_RENAME = "follow_rename"
    """`renames`: each old entity id with its new one."""
    REMOVE_MEMBERS = "remove_members"
    """`kind` and `key` of an owner in the reference index, and the `entity_ids` to take out."""
    RELOAD_ENTRY = "reload_entry"
    """`entry_id`."""
    REMOVE_ENTITIES = "remove_entities"
    """`entity_ids` of registry entries that nothing provides."""
    REMOVE_DEVICES = "remove_devices"
    """`device_ids` of devices with no entities."""
    REMOVE_UNUSED = "remove_unused"
    """`kind` (area, floor, label or blueprint) and `ids`. A blueprint's is `domain/path`."""
    REMOVE_RESOURCE = "remove_resource"
    """`resource_id` of a dashboard resource."""
    CORRECT_STATISTIC = "correct_statistic"
    """`statistic_id`, and `jumps`: each an hour's `start`, its `change`, and the right `to`."""
    START_ADDON = "start_addon"
    """`slug`."""
    PING_NODE = "ping_node"
    """`entity_id` of a Z-Wave node's status sensor."""


@dataclass(frozen=True, slots=True)
class Fix:
    """A remedy, and what to use it on."""

    remedy: Remedy
    arguments: Mapping[str, Any]

    @property
    def summary(self) -> Message:
        """Return what it does, in a few words."""
        return Message(f"fix_{self.remedy}")
