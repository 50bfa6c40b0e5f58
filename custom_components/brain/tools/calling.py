"""Tools that call any action, notify, fire an event or reload."""

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..base.caller import Reach
from ..base.tool import Effect
from .acting import async_act
from .registry import Arguments, ToolContext, tool


@tool(
    "Call any Home Assistant action, and get the states that followed. data holds its fields and "
    "its target: entity_id, area_id, floor_id or label_id, each one id or a list. "
    "A refusal is final: pass on its reason, and try no other way.",
    Effect.ACT,
    Reach.VOICE,
    {
        vol.Required("domain"): str,
        vol.Required("service"): str,
        vol.Optional("data"): dict,
        vol.Optional("return_response"): bool,
    },
    core=True,
)
async def call_service(context: ToolContext, arguments: Arguments) -> object:
    """Accept the target nested too, as it is written in an automation."""
    domain, name = (arguments[key].strip().lower() for key in ("domain", "service"))
    data = dict(arguments.get("data", {}))
    if isinstance(data.get("target"), dict) and data["target"].keys() <= _TARGET_KEYS:
        data |= data.pop("target")
    respond = arguments.get("return_response", False)
    return await async_act(context, f"{domain}.{name}", data, respond=respond)


_TARGET_KEYS = {str(key) for key in cv.TARGET_SERVICE_FIELDS}
