"""The step that adds, replaces or removes one automation, script or scene."""

from dataclasses import dataclass, replace
from typing import Any, Self, override

from homeassistant.const import ATTR_RESTORED, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
import yaml

from ...base.errors import BrainError, InvalidRequestError
from ...base.step import ConflictError, Footprint, Written
from ...house.files.nodes import Tagged
from ..file import WriteFile
from .document import Document, Shape

_TAG = "!"


@dataclass(frozen=True, kw_only=True)
class Splice(WriteFile):
    """Knows its entry, so it can find it again in a file that was since edited or reformatted."""

    kind = "splice"

    domain: str
    key: str
    path: list[str]
    shape: str
    old: dict[str, Any] | None
    new: dict[str, Any] | None
    """The entry for the guard: with its blueprint filled in, as `storable` gives it."""
    ran: bool
    runs: bool
    """Whether its entity has to be running afterwards."""

    @override
    def footprint(self, hass: HomeAssistant) -> Footprint:
        entity_id = async_entity_id(hass, self.domain, self.key)
        written, replaced = (
            () if side is None else (Written(self.domain, with_tags(side)),)
            for side in (self.new, self.old)
        )
        return Footprint(
            entities=frozenset({entity_id} if entity_id else ()),
            files=frozenset({self.file}),
            written=written,
            replaced=replaced,
        )

    @override
    def inverse(self) -> Self:
        return replace(super().inverse(), old=self.new, new=self.old, ran=self.runs, runs=self.ran)

    @override
    def merged(self, current: str | None) -> str | None:
        before, after, now = (
            Document(self.file, self.path, Shape(self.shape), text)
            for text in (self.before, self.after, current)
        )
        try:
            if now.find(self.key) == (wanted := after.find(self.key)):
                return current
            if now.find(self.key) == before.find(self.key):
                return now.with_entry(self.key, after.lines_of(self.key) if wanted else None)
        except (InvalidRequestError, yaml.YAMLError) as error:
            raise ConflictError(self.file) from error
        raise ConflictError(f"{self.file} ({self.key})")

    @override
    @callback
    def async_reloaded(self, hass: HomeAssistant) -> None:
        """Take a removed entry's placeholder away. The registry remembers it for an undo."""
        entity_id = async_entity_id(hass, self.domain, self.key)
        state = hass.states.get(entity_id) if entity_id else None
        if self.new is None and entity_id and (state is None or ATTR_RESTORED in state.attributes):
            er.async_get(hass).async_remove(entity_id)

    @override
    async def async_verify(self, hass: HomeAssistant) -> None:
        if self.new is None and async_is_running(hass, self.domain, self.key):
            raise BrainError("not_verified", what=self.key)
        entry = er.async_get(hass).async_get(async_entity_id(hass, self.domain, self.key) or "")
        if self.runs and not (
            async_is_running(hass, self.domain, self.key) or (entry and entry.disabled)
        ):
            raise BrainError("did_not_load", what=self.key, file=self.file)


@callback
def async_entity_id(hass: HomeAssistant, domain: str, key: str) -> str | None:
    """Return the entity of an entry, as the registry has it."""
    platform = "homeassistant" if domain == "scene" else domain
    return er.async_get(hass).async_get_entity_id(domain, platform, key)


@callback
def async_is_running(hass: HomeAssistant, domain: str, key: str) -> bool:
    """Tell whether Home Assistant has loaded an entry and found it valid."""
    state = hass.states.get(async_entity_id(hass, domain, key) or "")
    return state is not None and state.state != STATE_UNAVAILABLE


def storable(config: Any) -> Any:
    """Return parsed YAML as JSON data, with a tag as a mapping of one key that begins with `!`."""
    if isinstance(config, Tagged):
        return {_TAG: [config.tag, config.name]}
    if isinstance(config, dict):
        return {str(key): storable(value) for key, value in config.items()}
    if isinstance(config, list):
        return [storable(item) for item in config]
    return str(config) if isinstance(config, str) else config


def with_tags(config: Any) -> Any:
    """Return what `storable` gave, with its tags again."""
    match config:
        case {"!": [str(tag), str(name)]} if len(config) == 1:
            return Tagged(tag, name)
        case dict():
            return {key: with_tags(value) for key, value in config.items()}
        case list():
            return [with_tags(item) for item in config]
    return config
