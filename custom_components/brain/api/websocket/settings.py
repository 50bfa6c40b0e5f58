"""The settings, and the presses that stand beside them."""

from collections.abc import Iterable
from typing import override

import voluptuous as vol

from ...base.const import DOMAIN, NAME
from ...base.errors import BrainError, InvalidRequestError
from ...base.listeners import Observable
from ...base.notifier import DeliveryError, Notifier
from ...base.settings import FINDINGS_NOTIFY_SERVICE
from ...base.settings_form import SettingsForm
from ...base.texts import Message
from ...power_tools.tripwire import Tripwire
from .feed import Feed, feed
from .registry import Call, command


@command("settings/get")
async def get_settings(call: Call) -> object:
    """Return every value."""
    return {"settings": call.runtime.settings.as_dict()}


@command("settings/set", {vol.Required("settings"): dict})
async def set_settings(call: Call) -> object:
    """Change the settings that are given, all of them or none."""
    form = await SettingsForm.async_load(call.hass, call.texts)
    settings = call.runtime.settings
    settings.async_store(call.hass, form.validate(call["settings"], settings))
    return await get_settings(call)


@command("settings/test_notifier")
async def test_notifier(call: Call) -> None:
    """Send a message to the notifier, whatever the hour."""
    if not (target := call.runtime.settings[FINDINGS_NOTIFY_SERVICE]):
        raise InvalidRequestError("notifier_not_chosen")
    message = call.texts.say(Message("test_notification"))
    try:
        await Notifier(call.hass, target).async_send(NAME, message, call.context)
    except DeliveryError as error:
        raise BrainError("notifier_test_failed", notifier=target, reason=error) from error


@command("settings/create_tripwire")
async def create_tripwire(call: Call) -> object:
    """Create the tripwire, as a change that can be undone."""
    plan = Tripwire(call.hass, call.runtime.settings).async_plan
    made = await call.runtime.changes.async_make(
        f"{DOMAIN}.create_helper", plan, call.context, dry_run=False
    )
    return {"entity_id": made["entity_id"], "change_id": made.get("change_id")}


@feed("settings")
class SettingsFeed(Feed):
    """The fields, their values, and what has come of the rules and the tripwire."""

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self._tripwire = Tripwire(call.hass, call.runtime.settings)

    @override
    def follows(self) -> Iterable[Observable]:
        return (self._tripwire, self.call.runtime.guard.rules)

    @override
    async def async_read(self) -> object:
        runtime = self.call.runtime
        form = await SettingsForm.async_load(self.call.hass, self.call.texts)
        rules = runtime.guard.rules
        uncompiled = rules.uncompiled(runtime.house.async_glance()) if rules.in_use else []
        return {
            "sections": form.describe(),
            "settings": runtime.settings.as_dict(),
            "uncompiled_rules": uncompiled,
            "tripwire": self._tripwire.entity_id,
        }
