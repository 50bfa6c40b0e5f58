"""The automation to replay: one that is loaded, or a configuration that is only proposed."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from homeassistant.components.automation.config import async_validate_config_item
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
import voluptuous as vol

from ...base.errors import InvalidRequestError
from .. import handles
from ..files.compiling import async_compiled

DOMAIN = "automation"


@dataclass(frozen=True, slots=True)
class Subject:
    """Its blueprint is filled in, and its secrets are resolved."""

    config: Mapping[str, Any]
    entity_id: str | None = None
    """Set if this is what that entity runs."""


@callback
def async_find(hass: HomeAssistant, wanted: str) -> Subject | None:
    """Return a loaded automation by its entity id or its id, even one that is broken."""
    for entity, config in handles.async_loaded_configs(hass, DOMAIN):
        if wanted.strip() in (entity.entity_id, entity.unique_id):
            return Subject(config, entity.entity_id)
    return None


@callback
def async_loaded(hass: HomeAssistant, wanted: str) -> Subject:
    """Return a loaded automation, or raise."""
    if (found := async_find(hass, wanted)) is None:
        raise InvalidRequestError("no_such_automation", id=wanted)
    return found


@callback
def async_is_broken(hass: HomeAssistant, subject: Subject) -> bool:
    """Tell whether Home Assistant has rejected a loaded automation."""
    return hass.states.is_state(subject.entity_id or "", STATE_UNAVAILABLE)


async def async_given(
    hass: HomeAssistant, config: Mapping[str, Any] | None, entity_id: str | None
) -> Subject:
    """Return whichever of the two was given, or raise."""
    if (config is None) == (entity_id is None):
        raise InvalidRequestError("replay_what")
    return (
        async_loaded(hass, entity_id or "")
        if config is None
        else await async_proposed(hass, config)
    )


async def async_proposed(hass: HomeAssistant, config: Mapping[str, Any]) -> Subject:
    """Return a configuration that Home Assistant would load, or raise."""
    given = deepcopy(dict(config))
    if isinstance(given.get("id"), int):
        given["id"] = str(given["id"])
    async with async_compiled(hass, given):
        try:
            valid = await async_validate_config_item(hass, "replay", deepcopy(given))
        except (vol.Invalid, HomeAssistantError) as error:
            raise InvalidRequestError("invalid_entry", reason=error) from None
    return Subject(valid.raw_config if valid and valid.raw_blueprint_inputs else given)  # type: ignore[arg-type]
