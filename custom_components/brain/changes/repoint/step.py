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
    """The old id, the new one, and the automations and the like that it rewrites."""
    needs_a_look: bool
    """It rewrites something that a model could not have written without a press."""
    running: list[str]
    """Automations and scripts in it that run, and must go on running."""

    @override
    def footprint(self, hass: HomeAssistant) -> Footprint:
        return Footprint(
            entities=frozenset(self.entities),
            files=frozenset({self.file}),
            hold=super().footprint(hass).hold if self.needs_a_look else None,
        )

    @override
    async def async_verify(self, hass: HomeAssistant) -> None:
        for entity_id in self.running:
            if (state := hass.states.get(entity_id)) is None or state.state == STATE_UNAVAILABLE:
                raise BrainError("did_not_load", what=entity_id, file=self.file)
