"""`brain.clear_conversation`."""

from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..runtime import async_get_runtime
from .action_door import async_register_action

_FIELDS = {vol.Optional("conversation_id"): vol.All(cv.string, vol.Length(min=1, max=255))}


@callback
def async_register_voice_actions(hass: HomeAssistant) -> None:
    """Register the action."""
    async_register_action(hass, "clear_conversation", _clear_conversation, _FIELDS, admin=False)


async def _clear_conversation(call: ServiceCall) -> None:
    await async_get_runtime(call.hass).voice.async_clear(call.data.get("conversation_id"))
