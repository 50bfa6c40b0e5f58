"""The one way of reaching a notify action or a notify entity."""

import asyncio
from collections.abc import Mapping
import re
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE, Platform
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

SEND_SECONDS = 30
PERSISTENT = "notify.persistent_notification"

_MOBILE_APP = "mobile_app"
_TO_ENTITY = "send_message"
_WITHDRAW = "clear_notification"
# The companion apps obey a message that is one of these words, and groups pass it on to them.
_COMMAND = re.compile(
    r"\s*(tts|(clear|command|delete|kiosk|remove|request|update)_\w+)\s*", re.IGNORECASE
)
# The Android app draws HTML.
_TAG = re.compile(r"<(?=[A-Za-z/!?])")


class DeliveryError(Exception):
    """A notifier is not there, or did not take a message."""


def phones_of(hass: HomeAssistant, user_id: str | None) -> list[str]:
    """Return the notify actions of a user's companion apps."""
    actions = _phone_actions(hass)
    shared = list(actions.values())
    return [
        actions[entry.entry_id]
        for entry in hass.config_entries.async_entries(_MOBILE_APP)
        if user_id
        and entry.data.get("user_id") == user_id
        and shared.count(actions[entry.entry_id]) == 1
        and hass.services.has_service(Platform.NOTIFY, actions[entry.entry_id])
    ]


def _phone_actions(hass: HomeAssistant) -> dict[str, str]:
    return {
        entry.entry_id: slugify(f"{_MOBILE_APP}_{entry.data.get('device_name')}")
        for entry in hass.config_entries.async_entries(_MOBILE_APP)
    }


class Notifier:
    """A notify action or a notify entity. Which of them is looked up at each use."""

    def __init__(self, hass: HomeAssistant, target: str) -> None:
        self._hass = hass
        self._name = target.strip().lower().removeprefix(f"{Platform.NOTIFY}.")
        self.target = f"{Platform.NOTIFY}.{self._name}"

    @property
    def exists(self) -> bool:
        """Tell whether there is such an action or entity."""
        return self._is_action or self._hass.states.get(self.target) is not None

    async def async_send(
        self,
        title: str,
        message: str,
        context: Context | None = None,
        *,
        for_phones: Mapping[str, Any] | None = None,
    ) -> None:
        """Send plain text, or raise `DeliveryError`. Only a companion app gets `for_phones`."""
        text = {
            "title": title,
            "message": f'"{message}"' if _COMMAND.fullmatch(message) else message,
        }
        recipients = self._recipients() if for_phones else [self]
        results = await asyncio.gather(
            *(one._async_send(text, for_phones, context) for one in recipients),  # noqa: SLF001
            return_exceptions=True,
        )
        # Another attempt would reach those twice who have it.
        if None not in results:
            raise DeliveryError(", ".join(map(str, results)))

    async def async_withdraw(self, tag: str) -> bool:
        """Take a message off the phones that can be reached, and tell whether that was all."""
        data = {"message": _WITHDRAW, "data": {"tag": tag}}
        actions = filter(None, (one._own_action for one in self._recipients()))  # noqa: SLF001
        failures = await asyncio.gather(
            *(self._async_call(action, data, None) for action in actions), return_exceptions=True
        )
        return self.exists and not any(failures)

    @property
    def phone_action(self) -> str | None:
        """Return the action of the companion app that this is. Its entity takes only text."""
        action = self._own_action
        return (
            action if action and self._hass.services.has_service(Platform.NOTIFY, action) else None
        )

    @property
    def _own_action(self) -> str | None:
        """Return the name of that action, even while the app's integration is not loaded."""
        if self._is_action:
            return self._name if self._name.startswith(f"{_MOBILE_APP}_") else None
        entity = er.async_get(self._hass).async_get(self.target)
        if entity is None or entity.platform != _MOBILE_APP:
            return None
        actions = _phone_actions(self._hass)
        action = actions.pop(entity.config_entry_id or "", None)
        # Phones of one name share an action, which reaches only one of them.
        return None if action in actions.values() else action

    @property
    def _is_action(self) -> bool:
        return self._name != _TO_ENTITY and self._hass.services.has_service(
            Platform.NOTIFY, self._name
        )

    def _recipients(self) -> list[Notifier]:
        """Return the members of a group of notify entities, or else this notifier."""
        state = None if self._is_action else self._hass.states.get(self.target)
        members = state.attributes.get(ATTR_ENTITY_ID) if state else None
        if members and isinstance(members, list | tuple):
            return [Notifier(self._hass, member) for member in members]
        return [self]

    async def _async_send(
        self, text: dict[str, str], for_phones: Mapping[str, Any] | None, context: Context | None
    ) -> None:
        if for_phones and (action := self.phone_action):
            plain = {key: _TAG.sub("< ", value) for key, value in text.items()}
            await self._async_call(action, {**plain, "data": dict(for_phones)}, context)
        elif self._is_action:
            await self._async_call(self._name, text, context)
        # Home Assistant passes over an unavailable entity without an error.
        elif (state := self._hass.states.get(self.target)) and state.state != STATE_UNAVAILABLE:
            await self._async_call(_TO_ENTITY, {**text, ATTR_ENTITY_ID: self.target}, context)
        else:
            raise DeliveryError(f"{self.target} is not available")

    async def _async_call(self, action: str, data: dict[str, Any], context: Context | None) -> None:
        try:
            async with asyncio.timeout(SEND_SECONDS):
                await self._hass.services.async_call(
                    Platform.NOTIFY, action, data, blocking=True, context=context
                )
        except Exception as error:
            raise DeliveryError(repr(error)) from error
