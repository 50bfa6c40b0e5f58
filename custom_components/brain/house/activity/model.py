"""A change of state, with its cause."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any, Self

from homeassistant.util import dt as dt_util

CONTROLLED = frozenset(
    {"alarm_control_panel", "climate", "cover", "fan", "humidifier", "input_boolean"}
    | {"input_select", "lawn_mower", "light", "lock", "media_player", "remote", "select"}
    | {"siren", "switch", "vacuum", "valve", "water_heater"}
)
"""The domains whose moves brAIn keeps."""
TARGET = "temperature"


class Cause(StrEnum):
    """What brought a change about, as its context tells."""

    BRAIN = "brain"
    AUTOMATION = "automation"
    SCRIPT = "script"
    SCENE = "scene"
    VOICE = "voice"
    PERSON = "person"
    UNATTRIBUTED = "unattributed"


BY_HAND = frozenset({Cause.PERSON, Cause.VOICE})


@dataclass(frozen=True, slots=True)
class Move:
    """One entity going from one state to another."""

    at: datetime
    entity_id: str
    before: str
    state: str
    cause: Cause
    by: str | None = None
    """The entity id of the automation, script, scene or voice agent."""
    user_id: str | None = None
    attribute: str | None = None
    """`TARGET` if it is a thermostat's target that went from `before` to `state`."""

    def to_row(self) -> list[Any]:
        """Return it as JSON data, without the entity."""
        told = (self.before, self.state, self.cause.value, self.by, self.user_id, self.attribute)
        row = [self.at.timestamp(), *told]
        while row[-1] is None:
            row.pop()
        return row

    @classmethod
    def from_row(cls, entity_id: str, row: list[Any]) -> Self:
        """Rebuild a move from `to_row`."""
        at, before, state, cause, *rest = row
        return cls(dt_util.utc_from_timestamp(at), entity_id, before, state, Cause(cause), *rest)
