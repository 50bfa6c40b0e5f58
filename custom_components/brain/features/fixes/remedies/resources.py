"""The remedy for a dashboard resource whose file is gone."""

from dataclasses import replace

from homeassistant.components.lovelace.const import LOVELACE_DATA

from ....changes.changes import Plan
from ....changes.tables.resources import RESOURCES
from ....findings.fix import Remedy
from ....house.probes.resources import async_lost_resources
from ....power_tools.registry import Request
from .registry import remedy


@remedy(Remedy.REMOVE_RESOURCE)
async def remove_resource(request: Request) -> Plan:
    """Remove the resource, and any other with the same address, if the file is still missing."""
    hass, wanted = request.hass, request["resource_id"]
    lost = {one.resource_id: one for one in await async_lost_resources(hass)}
    urls = {item["id"]: item["url"] for item in hass.data[LOVELACE_DATA].resources.async_items()}
    if wanted not in lost or wanted not in urls:
        return Plan()
    step, path = await RESOURCES.async_deleting(hass, urls[wanted]), lost[wanted].path
    # The whole address is not shown, as its query may hold a key.
    return Plan([replace(step, label=RESOURCES.name, shown={"url": path})])
