"""The phones' notify actions, and a way to make things happen in the house."""

from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import slugify
import voluptuous as vol

from .devices import DEVICES
from .entity import SIGNAL_READING
from .model import DOMAIN

REPORT_SCHEMA = vol.Schema(
    {
        vol.Required(ATTR_ENTITY_ID): cv.entity_id,
        vol.Required("reading"): vol.Any(bool, int, float, str),
    }
)
NOTIFY_SCHEMA = vol.Schema({vol.Required("message"): cv.string}, extra=vol.ALLOW_EXTRA)


@callback
def async_register_actions(hass: HomeAssistant) -> None:
    """Register `sample_house.report`, and `notify.mobile_app_<phone>` for each phone."""
    hass.services.async_register(DOMAIN, "report", _report, REPORT_SCHEMA)
    for device in DEVICES:
        if any(part.domain == Platform.DEVICE_TRACKER for part in device.parts):
            name = f"mobile_app_{slugify(device.name)}"
            hass.services.async_register(Platform.NOTIFY, name, _notify, NOTIFY_SCHEMA)


@callback
def _report(call: ServiceCall) -> None:
    entity_id, reading = call.data[ATTR_ENTITY_ID], call.data["reading"]
    async_dispatcher_send(call.hass, SIGNAL_READING, entity_id, reading)


async def _notify(call: ServiceCall) -> None:
    shown = {"title": f"notify.{call.service}", "message": call.data["message"]}
    await call.hass.services.async_call(
        "persistent_notification", "create", shown, blocking=True, context=call.context
    )
