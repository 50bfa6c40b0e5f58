"""Dashboards that are kept in storage, and what they show. Both are keyed by their URL path."""

from collections.abc import Iterator
from typing import Any, override

from homeassistant.components.lovelace.const import LOVELACE_DATA, ConfigNotFound
from homeassistant.components.lovelace.dashboard import LovelaceConfig, LovelaceStorage
from homeassistant.core import HomeAssistant, callback, valid_entity_id
from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads_object

from ...base.step import ConflictError, Footprint
from ...house.files.nodes import as_list
from ...house.handles import async_add_item, async_collection, async_validated_item
from ...house.references.live_sources import DEFAULT_DASHBOARD
from ..record import Fields, Record, Table
from .collections import async_loaded_collection

COLLECTION = "lovelace/dashboards"
DEFAULT_PATH = "lovelace"
"""Where Home Assistant moves the default dashboard, at the first start after it is saved."""


@callback
def async_dashboard(hass: HomeAssistant, url_path: str) -> LovelaceConfig | None:
    """Return a dashboard in either mode. `default` is the one that the front end takes for it."""
    if (data := hass.data.get(LOVELACE_DATA)) is None:
        return None
    if url_path in (DEFAULT_DASHBOARD, DEFAULT_PATH):
        return data.dashboards.get(DEFAULT_PATH) or data.dashboards.get(None)
    return data.dashboards.get(url_path)


def plain(config: Any) -> Fields:
    """Return a copy of a config as it would be stored."""
    return json_loads_object(json_bytes(config))


class _Configs(Table):
    """The one field is `config`. A dashboard that was never saved, or is YAML, has no record."""

    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        if not isinstance(board := async_dashboard(hass, key), LovelaceStorage):
            return None
        try:
            return {"config": plain(await board.async_load(False))}
        except ConfigNotFound:
            return None

    @override
    async def async_create(self, hass: HomeAssistant, key: str, values: Fields) -> str:
        await self.async_update(hass, key, values)
        return key

    @override
    async def async_update(self, hass: HomeAssistant, key: str, values: Fields) -> None:
        await self._stored(hass, key).async_save(plain(values["config"]))

    @override
    async def async_delete(self, hass: HomeAssistant, key: str) -> None:
        await self._stored(hass, key).async_delete()

    @override
    def footprint(self, hass: HomeAssistant, step: Record) -> Footprint:
        before, after = (set(acted_on(side)) for side in (step.before, step.after))
        return Footprint(entities=frozenset(entity_id for entity_id, _ in after - before))

    def _stored(self, hass: HomeAssistant, key: str) -> LovelaceStorage:
        if not isinstance(board := async_dashboard(hass, key), LovelaceStorage):
            raise ConflictError(self.label(key, {}))
        return board


class _Dashboards(Table):
    """A dashboard's title and its place in the sidebar."""

    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        collection = async_collection(hass, COLLECTION)
        for item in collection.async_items() if collection else ():
            if item["url_path"] == key:
                return {"icon": None} | {k: v for k, v in item.items() if k != "url_path"}
        return None

    @override
    async def async_create(self, hass: HomeAssistant, key: str, values: Fields) -> str:
        collection = async_loaded_collection(hass, COLLECTION)
        given = {k: v for k, v in values.items() if k != "id" and v is not None}
        item = await async_validated_item(
            collection, given | {"url_path": key, "allow_single_word": True}
        )
        if collection.id_manager.has_id(values["id"]):
            raise ConflictError(self.label(key, values))
        await async_add_item(collection, values["id"], item)
        return key

    @override
    async def async_delete(self, hass: HomeAssistant, key: str) -> None:
        if await DASHBOARD_CONFIGS.async_read(hass, key):
            raise ConflictError(DASHBOARD_CONFIGS.label(key, {}))
        values = await self._async_existing(hass, key)
        await async_loaded_collection(hass, COLLECTION).async_delete_item(values["id"])


def acted_on(node: Any) -> Iterator[tuple[str, str]]:
    """Yield each entity that a card's tap, hold or double-tap names or toggles, and the action."""
    if isinstance(node, list):
        for item in node:
            yield from acted_on(item)
    elif isinstance(node, dict):
        for key, item in node.items():
            if str(key).endswith("_action") and isinstance(item, dict):
                named = [node.get("entity")] if item.get("action") == "toggle" else []
                for part in (item.get(name) for name in ("target", "data", "service_data")):
                    named += as_list(part.get("entity_id")) if isinstance(part, dict) else []
                action = str([item.get(name) for name in ("action", "perform_action", "service")])
                for one in named:
                    if isinstance(one, str) and valid_entity_id(one):
                        yield one, action
            yield from acted_on(item)


DASHBOARD_CONFIGS = _Configs("dashboard_config")
DASHBOARDS = _Dashboards("dashboard")
