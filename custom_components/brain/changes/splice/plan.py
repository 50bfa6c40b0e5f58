"""Plans saving or removing an automation, a script or a scene."""

from copy import deepcopy
from pathlib import Path
from typing import Any

from homeassistant.components.automation import config as automation_config
from homeassistant.components.homeassistant import scene as scene_platform
from homeassistant.components.script import config as script_config
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads_object
import voluptuous as vol

from ...base.errors import InvalidRequestError
from ...house.files.compiling import async_compiled
from ...house.files.reader import ConfigReader
from ...house.references.blueprints import filled_in, load_blueprint
from .document import Document, Shape
from .places import Places
from .step import Splice, async_is_running, storable


async def async_plan_save(
    hass: HomeAssistant, domain: str, key: str, config: dict[str, Any]
) -> list[Splice]:
    """Return the step that adds or replaces the entry, or none if it is so already.

    The id of an automation or a scene is always `key`, so that no other entry can be overwritten.
    """
    config = json_loads_object(json_bytes(config))
    if domain != "script":
        config = {"id": key} | config | {"id": key}
    await async_validate_entry(hass, domain, key, deepcopy(config))
    return await _async_plan(hass, domain, key, config)


async def async_plan_removal(hass: HomeAssistant, domain: str, key: str) -> list[Splice]:
    """Return the step that removes the entry."""
    return await _async_plan(hass, domain, key, None)


async def async_validate_entry(
    hass: HomeAssistant, domain: str, key: str, config: dict[str, Any]
) -> None:
    """Validate the one entry. A check of the whole configuration lets a broken one through."""
    async with async_compiled(hass, config):
        try:
            if domain == "automation":
                await automation_config.async_validate_config_item(hass, key, config)
            elif domain == "script":
                await script_config.async_validate_config_item(hass, key, config)
            else:
                scene_platform.PLATFORM_SCHEMA({"platform": "homeassistant", "states": [config]})
        except (vol.Invalid, HomeAssistantError) as error:
            raise InvalidRequestError("invalid_entry", reason=error) from None


async def _async_plan(
    hass: HomeAssistant, domain: str, key: str, config: dict[str, Any] | None
) -> list[Splice]:
    root, ran = Path(hass.config.config_dir), async_is_running(hass, domain, key)
    return await hass.async_add_executor_job(_plan, root, domain, key, config, ran)


def _plan(
    root: Path, domain: str, key: str, config: dict[str, Any] | None, ran: bool
) -> list[Splice]:
    places = Places(root, domain)
    place = places.holding(key)
    if config is None and place is None:
        raise InvalidRequestError("no_such_entry", id=key)
    place = place or places.for_new(key)
    if config is None and place.shape is Shape.ALONE and not places.may_delete(place):
        raise InvalidRequestError("splice_entangled", file=place.file)
    text = place.with_entry(key, None if config is None else place.spelt(key, config))
    old, new = (
        side.find(key) for side in (place, Document(place.file, place.path, place.shape, text))
    )
    if text == place.text and ran:
        return []
    reader = ConfigReader(root)

    def for_guard(found: list[Any]) -> Any:
        if not found or not isinstance(found[0], dict):
            return {} if found else None
        return storable(filled_in(found[0], load_blueprint(reader, domain, found[0])))

    step = Splice(
        file=place.file,
        before=place.text,
        after=text,
        reload=[f"{domain}.reload"],
        domain=domain,
        key=key,
        path=list(place.path),
        shape=place.shape.value,
        old=for_guard(old),
        new=for_guard(new),
        ran=ran,
        runs=config is not None,
    )
    return [step]
