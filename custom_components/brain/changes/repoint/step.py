"""The step that swaps entity ids in one YAML file, or takes them out of a list."""

from dataclasses import dataclass, replace
from typing import Self, override

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
import yaml

from ...base.errors import BrainError
from ...base.step import ConflictError, Footprint
from ...house.files.nodes import SourceFile
from ...house.files.parser import parse
from ..file import WriteFile
from ..splice.document import BOM
from .text import Swap


@dataclass(frozen=True, kw_only=True)
class Repoint(WriteFile):
    """A file in which only ids differ."""

    kind = "repoint"

    entities: list[str]
    """The ids that go and come, and the automations and the like that it rewrites."""
    needs_a_look: bool
    """It rewrites something that a model could not have written without a press."""
    running: list[str]
    """Automations and scripts in it that run, and must go on running."""
    rename: list[str] | None
    """From which id to which, if both are one entity."""

    @override
    def inverse(self) -> Self:
        return replace(super().inverse(), rename=self.rename and self.rename[::-1])

    @override
    def merged(self, current: str | None) -> str | None:
        """Follow a rename by meaning: in a reformatted file, and in what was added since."""
        if self.rename is None or current is None:
            return super().merged(current)
        swap, source = Swap(*self.rename), SourceFile(self.file, current.removeprefix(BOM))
        try:
            text = swap.file(source, swap.naming(parse(source)))
        except yaml.YAMLError:
            raise ConflictError(self.file) from None
        return (BOM if current.startswith(BOM) else "") + text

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
