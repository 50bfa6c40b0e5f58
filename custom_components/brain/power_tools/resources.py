"""The scripts and styles that dashboards load."""

from uuid import uuid4

from homeassistant.components.lovelace.const import RESOURCE_TYPES
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..changes.changes import Plan
from ..changes.tables.resources import RESOURCES
from .registry import Request, power_tool

_URL = {vol.Required("url"): vol.All(cv.string, str.strip, vol.Length(min=1))}


@power_tool({**_URL, vol.Optional("res_type", default="module"): vol.In(RESOURCE_TYPES)})
async def add_dashboard_resource(request: Request) -> Plan:
    """Have dashboards load a file."""
    url, res_type, new_id = request["url"], request["res_type"], uuid4().hex
    if await RESOURCES.async_read(request.hass, url):
        raise InvalidRequestError("resource_exists", url=url)
    return Plan(
        [RESOURCES.creating(url, {"types": {new_id: res_type}})],
        {"id": new_id, "url": url, "res_type": res_type},
    )


@power_tool(_URL)
async def remove_dashboard_resource(request: Request) -> Plan:
    """Stop dashboards from loading a file."""
    if not await RESOURCES.async_read(request.hass, request["url"]):
        raise InvalidRequestError("unknown_resource", url=request["url"])
    return Plan([await RESOURCES.async_deleting(request.hass, request["url"])])
