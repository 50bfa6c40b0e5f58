"""Every use of something that Home Assistant does not offer publicly. Each has a test."""

import asyncio
from dataclasses import asdict
import inspect
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_component import DATA_INSTANCES


@callback
def async_loaded_configs(hass: HomeAssistant, domain: str) -> list[tuple[Any, dict[str, Any]]]:
    """Return each loaded automation or script entity with its config, secrets resolved."""
    component = hass.data.get(DATA_INSTANCES, {}).get(domain)
    return [
        (entity, config)
        for entity in (component.entities if component else ())
        if isinstance(config := getattr(entity, "raw_config", None), dict)
    ]


@callback
def async_editor_lock(hass: HomeAssistant, file: str) -> asyncio.Lock | None:
    """Return the lock under which Home Assistant's own editor changes this file, if it does."""
    for route in hass.http.app.router.routes() if "config" in hass.config.components else ():
        if route.resource and route.resource.canonical.endswith("/config/{config_key}"):
            view = inspect.getclosurevars(inspect.unwrap(route.handler)).nonlocals.get("view")
            if getattr(view, "path", None) == file:
                return getattr(view, "mutation_lock", None)
    return None


@callback
def async_pipelines(hass: HomeAssistant) -> list[dict[str, Any]]:
    """Return Assist's pipelines. Importing their integration would need its audio libraries."""
    if (data := hass.data.get("assist_pipeline")) is None:
        return []
    return [asdict(pipeline) for pipeline in data.pipeline_store.data.values()]
