"""`brain/settings/set` over HTTP, for tokens: a debug log records WebSocket messages."""

from http import HTTPStatus
from typing import Any

from aiohttp import web
from homeassistant.components.http import KEY_HASS, HomeAssistantView
from homeassistant.components.http.data_validator import RequestDataValidator
from homeassistant.components.http.decorators import require_admin
import voluptuous as vol

from ..base.const import DOMAIN
from ..base.errors import BrainError
from ..base.extent import check_request
from ..base.settings_form import SettingsForm
from ..runtime import async_get_runtime
from .websocket.registry import LANGUAGES, async_texts_for

_BODY = vol.Schema({vol.Required("settings"): dict, vol.Optional("language"): vol.In(LANGUAGES)})


class SecretSettings(HomeAssistantView):
    """Takes and answers what the command does."""

    url = f"/api/{DOMAIN}/settings"
    name = f"api:{DOMAIN}:settings"

    @require_admin
    @RequestDataValidator(_BODY)
    async def post(self, request: web.Request, data: dict[str, Any]) -> web.Response:
        """Change the settings that are given, all of them or none."""
        hass = request.app[KEY_HASS]
        texts = await async_texts_for(hass, data)
        form = await SettingsForm.async_load(hass, texts)
        try:
            check_request(data)
            settings = async_get_runtime(hass).settings
            settings.async_store(hass, form.validate(data["settings"], settings))
        except BrainError as error:
            refusal = {
                "message": texts.say_error(error),
                "translation_placeholders": error.translation_placeholders,
            }
            return self.json(refusal, HTTPStatus.BAD_REQUEST)
        return self.json({"settings": settings.as_dict()})
