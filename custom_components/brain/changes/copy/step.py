"""The step that writes a file as it was edited in the working copy."""

from dataclasses import dataclass, replace
from typing import Any, Self, override

from homeassistant.config import async_hass_config_yaml
from homeassistant.const import ATTR_RESTORED
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er

from ...base.errors import BrainError
from ...base.step import Footprint, Written
from ...base.texts import Message
from ..file import WriteFile
from ..splice.step import async_entity_id, async_is_running, with_tags
from .merging import merge
from .parts import HELPERS
from .rows import Row, async_entities_of


@dataclass(frozen=True, kw_only=True)
class EditFile(WriteFile):
    """A whole file, with the entries in which its two texts differ."""

    kind = "edit"

    places: list[list[str | int | None]]
    old: list[Row]
    new: list[Row]
    tapped: list[str]
    hold: dict[str, Any] | None
    """Why it waits for an administrator, as a stored `Message`."""

    @override
    def footprint(self, hass: HomeAssistant) -> Footprint:
        own = (one for row in (*self.old, *self.new) for one in async_entities_of(hass, row))
        return Footprint(
            entities=frozenset({*own, *self.tapped}),
            files=frozenset({self.file}),
            written=_for_guard(self.new),
            replaced=_for_guard(self.old),
            hold=Message.from_stored(self.hold) if self.hold else None,
        )

    @override
    def inverse(self) -> Self:
        return replace(super().inverse(), old=self.new, new=self.old)

    @override
    def merged(self, current: str | None) -> str | None:
        places = [tuple(place) for place in self.places]
        return merge(self.file, places, self.before, self.after, current)

    @override
    @callback
    def async_reloaded(self, hass: HomeAssistant) -> None:
        """Take removed entries' placeholders away. The registry remembers them for an undo."""
        for row in self.old:
            if row["key"] is None or row["stays"]:
                continue
            entity_id = async_entity_id(hass, row["domain"], row["key"])
            state = hass.states.get(entity_id) if entity_id else None
            if entity_id and state and ATTR_RESTORED in state.attributes:
                er.async_get(hass).async_remove(entity_id)

    @override
    async def async_verify(self, hass: HomeAssistant) -> None:
        if self.hold and self.places:
            # Only now is it known whether a `!secret` exists. The reason could quote one.
            try:
                await async_hass_config_yaml(hass)
            except HomeAssistantError:
                raise BrainError("copy_does_not_load", file=self.file) from None
        for row in self.new:
            if row["runs"] and not async_runs(hass, row) and not _is_disabled(hass, row):
                raise BrainError("did_not_load", what=row["key"], file=self.file)


@callback
def async_runs(hass: HomeAssistant, row: Row) -> bool:
    """Tell whether Home Assistant has loaded an entry that has an id or a key."""
    if row["key"] is None:
        return False
    if row["domain"] == "group":
        return hass.states.get(f"group.{row['key']}") is not None
    return async_is_running(hass, row["domain"], row["key"])


def _is_disabled(hass: HomeAssistant, row: Row) -> bool:
    entity_id = async_entity_id(hass, row["domain"], row["key"] or "")
    entry = er.async_get(hass).async_get(entity_id or "")
    return entry is not None and entry.disabled


def _for_guard(rows: list[Row]) -> tuple[Written, ...]:
    """Leave out the helpers that name no entity and call nothing."""
    judged = (row for row in rows if row["domain"] not in HELPERS - {"group"})
    return tuple(Written(row["domain"], with_tags(row["config"])) for row in judged)
