"""The step that swaps an entity id in one YAML file."""

from dataclasses import dataclass
from typing import override

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

from ...base.errors import BrainError
from ...base.step import Footprint
from ..file import WriteFile


@dataclass(frozen=True, kw_only=True)
class Repoint(WriteFile):
    """A file in which only ids differ."""

    kind = "repoint"

    entities: list[str]
    """The old id and the new."""
    owners: list[list[str]]
    """Kind and key of each owner of references that it rewrites."""
    beyond_entries: bool
    """Some of it is in configuration other than automations, helpers and the like."""
    running: list[str]
    """Automations and scripts in it that run, and must go on running."""

    @override
    def footprint(self, hass: HomeAssistant) -> Footprint:
        return Footprint(
            entities=frozenset(self.entities),
            files=frozenset({self.file}),
            owners=frozenset((kind, key) for kind, key in self.owners),
            hold=super().footprint(hass).hold if self.beyond_entries else None,
        )

    @override
    async def async_verify(self, hass: HomeAssistant) -> None:
        for entity_id in self.running:
            if (state := hass.states.get(entity_id)) is None or state.state == STATE_UNAVAILABLE:
                raise BrainError("did_not_load", what=entity_id, file=self.file)
