"""Tools that call any action, notify, fire an event or reload."""

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..base.caller import Reach
from ..base.const import DOMAIN
from ..base.tool import Effect, ToolError
from ..power_tools.registry import DRY_RUN, POWER_TOOLS
from .acting import async_act
from .changing import async_undo, async_use_power_tool
from .registry import Acted, Arguments, ToolContext, tool

_TARGET_KEYS = {str(key) for key in cv.TARGET_SERVICE_FIELDS}
_UNDO = vol.Schema({vol.Required("change_id"): str, vol.Optional(DRY_RUN, default=False): bool})
_RELOADS = {
    "all": "homeassistant.reload_all",
    "core": "homeassistant.reload_core_config",
    "custom_templates": "homeassistant.reload_custom_templates",
    "themes": "frontend.reload_themes",
}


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
    if domain == DOMAIN and name in POWER_TOOLS:
        return await async_use_power_tool(context, name, data)
    if domain == DOMAIN and name == "undo":
        data = _UNDO(data)
        return await async_undo(context, data["change_id"], dry_run=data[DRY_RUN])
    if isinstance(data.get("target"), dict) and data["target"].keys() <= _TARGET_KEYS:
        data |= data.pop("target")
    respond = arguments.get("return_response", False)
    return await async_act(context, f"{domain}.{name}", data, respond=respond)


@tool(
    "Send a notification. target is a notify entity or action, such as notify.mobile_app_phone; "
    "without it, the message appears in Home Assistant.",
    Effect.ACT,
    Reach.VOICE,
    {
        vol.Required("message"): str,
        vol.Optional("title"): str,
        vol.Optional("target"): str,
        vol.Optional("data"): dict,
    },
)
async def send_notification(context: ToolContext, arguments: Arguments) -> object:
    """Tell the two kinds of notifier apart by what exists."""
    hass, data = context.hass, dict(arguments)
    name = data.pop("target", "").strip().lower().removeprefix("notify.")
    if hass.services.has_service("notify", name) and name != "send_message":
        return await async_act(context, f"notify.{name}", data)
    if data.pop("data", None):
        raise ToolError("Only a notify action takes data. Leave it out.")
    if not name:
        return await async_act(context, "persistent_notification.create", data)
    entities = list(filter(context.can_see, hass.states.async_entity_ids("notify")))
    if (target := f"notify.{name}") not in entities:
        actions = hass.services.async_services_for_domain("notify").keys() - {"send_message"}
        known = ", ".join(sorted({*entities, *(f"notify.{one}" for one in actions)})) or "none"
        raise ToolError(f"There is no such notifier. There are: {known}.")
    return await async_act(context, "notify.send_message", data | {"entity_id": target})


@tool(
    "Fire an event of the house's own, for its automations. It is refused while any entity is "
    "protected, and for the event types of Home Assistant and its integrations.",
    Effect.ACT,
    Reach.HOUSE,
    {
        vol.Required("event_type"): vol.All(str, vol.Length(min=1, max=64)),
        vol.Optional("event_data"): dict,
    },
)
async def fire_event(context: ToolContext, arguments: Arguments) -> object:
    """Say how many listen, since an event has no other outcome."""
    event_type = arguments["event_type"]
    listeners = context.hass.bus.async_listeners().get(event_type, 0)
    await context.guard.async_fire(context.caller, event_type, arguments.get("event_data", {}))
    return Acted(fired=event_type, listeners=listeners)


@tool(
    "Reload YAML configuration that was edited by hand. The save tools reload by themselves.",
    Effect.ACT,
    Reach.HOUSE,
    {
        vol.Required(
            "target", description=f"a domain such as automation, or: {', '.join(_RELOADS)}"
        ): str
    },
)
async def reload_config(context: ToolContext, arguments: Arguments) -> object:
    """Name what can be reloaded, if the target cannot."""
    services, target = context.hass.services, arguments["target"].strip().lower()
    if target not in _RELOADS and not services.has_service(target, "reload"):
        domains = [one for one, names in services.async_services().items() if "reload" in names]
        known = ", ".join(sorted({*domains, *_RELOADS}))
        raise ToolError(f"That cannot be reloaded. These can: {known}.")
    return await async_act(context, _RELOADS.get(target, f"{target}.reload"), {})
