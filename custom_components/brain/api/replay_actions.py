"""`brain.replay` and `brain.intent`."""

from typing import Any

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
import voluptuous as vol

from ..base.run import NotPermittedError
from ..features.proposals.intents import LONGEST_SENTENCE
from ..house.replay.replayer import DEFAULT_DAYS, MAX_DAYS, last_days
from ..house.replay.report import async_report
from ..house.replay.subject import async_given
from ..runtime import async_get_runtime
from .action_door import async_register_action
from .fields import words

DAYS: dict[Any, Any] = {
    vol.Optional("days", default=DEFAULT_DAYS): vol.All(
        vol.Coerce(float), vol.Range(min=0, max=MAX_DAYS, min_included=False)
    ),
}
REPLAY_FIELDS = {vol.Optional("config"): dict, vol.Optional("entity_id"): words(255), **DAYS}


@callback
def async_register_replay_actions(hass: HomeAssistant) -> None:
    """Register them, for administrators and automations only."""
    sentence = {vol.Required("sentence"): words(LONGEST_SENTENCE)}
    async_register_action(hass, "intent", _intent, sentence)
    async_register_action(hass, "replay", _replay, REPLAY_FIELDS, SupportsResponse.ONLY)


async def _intent(call: ServiceCall) -> None:
    await async_get_runtime(call.hass).intents.async_begin(call.data["sentence"], call.context)


async def _replay(call: ServiceCall) -> ServiceResponse:
    hass, runtime = call.hass, async_get_runtime(call.hass)
    # A model has simulate_automation, which feeds it masked states.
    if runtime.guard.caller_of(call.context):
        raise NotPermittedError(call.context)
    subject = await async_given(hass, call.data.get("config"), call.data.get("entity_id"))
    report = await async_report(hass, runtime.house, subject, last_days(call.data["days"]))
    return await hass.async_add_executor_job(report.describe, runtime.texts)
