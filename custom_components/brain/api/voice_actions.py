"""`brain.clear_conversation`."""

from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..base.const import DOMAIN
from ..runtime import async_get_runtime

_SCHEMA = vol.Schema(
    {vol.Optional("conversation_id"): vol.All(cv.string, vol.Length(min=1, max=255))}
)


@callback
def async_register_voice_actions(hass: HomeAssistant) -> None:
    """Register the action."""
    hass.services.async_register(DOMAIN, "clear_conversation", _clear_conversation, _SCHEMA)


async def _clear_conversation(call: ServiceCall) -> None:
    await async_get_runtime(call.hass).voice.async_clear(call.data.get("conversation_id"))
