"""The scripts and styles that dashboards load, keyed by URL."""

from typing import override

from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.components.lovelace.resources import ResourceStorageCollection
from homeassistant.core import HomeAssistant

from ...base.errors import InvalidRequestError
from ...base.step import Footprint
from ...base.texts import Message
from ...house.handles import async_add_item
from ..record import Fields, Record, Table


class _Resources(Table):
    """The one field, `types`, maps id to type: Home Assistant lets a URL be listed twice."""

    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        items = (await _async_resources(hass)).async_items()
        types = {item["id"]: item["type"] for item in items if item["url"] == key}
        return {"types": types} if types else None

    @override
    async def async_create(self, hass: HomeAssistant, key: str, values: Fields) -> str:
        resources = await _async_resources(hass)
        for item_id, res_type in values["types"].items():
            await async_add_item(resources, item_id, {"url": key, "type": res_type})
        return key

    @override
    async def async_delete(self, hass: HomeAssistant, key: str) -> None:
        resources = await _async_resources(hass)
        for item_id in (await self._async_existing(hass, key))["types"]:
            await resources.async_delete_item(item_id)

    @override
    def label(self, key: str, values: Fields) -> str:
        return f"{self.name} {key}"

    @override
    def footprint(self, hass: HomeAssistant, step: Record) -> Footprint:
        return Footprint(hold=Message("hold_resource"))


async def _async_resources(hass: HomeAssistant) -> ResourceStorageCollection:
    if (data := hass.data.get(LOVELACE_DATA)) is None:
        raise InvalidRequestError("needs_integration", domain="lovelace")
    if not isinstance(resources := data.resources, ResourceStorageCollection):
        raise InvalidRequestError("resources_in_yaml")
    # They are loaded on first use, and this is the public call that does nothing more.
    await resources.async_get_info()
    return resources


RESOURCES = _Resources("dashboard_resource")
