"""The `brain.*` actions."""

from enum import StrEnum

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..base import limits
from ..findings.model import WAITING
from ..guard.access import async_is_admin
from ..house.usages import find_usages
from ..runtime import async_get_runtime
from .action_door import async_register_action
from .fields import words
from .replay_actions import async_register_replay_actions
from .task_actions import async_register_task_actions


class Action(StrEnum):
    """The names of the actions."""

    ADD_TODO = "add_todo"
    CHECK = "check"
    FIND_REFERENCES = "find_references"


@callback
def async_register_actions(hass: HomeAssistant) -> None:
    """Register the actions. They exist whether or not the entry is loaded."""
    async_register_task_actions(hass)
    async_register_replay_actions(hass)
    text, wanted = {vol.Required("text"): cv.string}, {vol.Required("id"): words(255)}
    async_register_action(hass, Action.ADD_TODO, _add_todo, text, admin=False)
    async_register_action(
        hass,
        Action.CHECK,
        _check,
        {},
        SupportsResponse.OPTIONAL,
        admin=False,
        hourly=limits.CHECKS_HOURLY,
    )
    async_register_action(
        hass, Action.FIND_REFERENCES, _find_references, wanted, SupportsResponse.ONLY
    )


async def _add_todo(call: ServiceCall) -> None:
    await async_get_runtime(call.hass).chores.async_add(call.data["text"])


async def _check(call: ServiceCall) -> ServiceResponse:
    runtime = async_get_runtime(call.hass)
    if not call.return_response:
        runtime.checker.async_press()
        return None
    # Anyone may press the button, but the response quotes the configuration.
    if not await async_is_admin(call.hass, call.context):
        raise Unauthorized(context=call.context)
    result = await runtime.checker.async_check()
    return {
        "duration_ms": result.duration_ms,
        "findings": [one.describe(runtime.texts) for one in runtime.findings.with_status(*WAITING)],
        "skipped": {name: runtime.texts.say(why) for name, why in result.skipped.items()},
        "failed": dict(result.failed),
        "unreadable": dict(result.unreadable),
    }


async def _find_references(call: ServiceCall) -> ServiceResponse:
    house = await async_get_runtime(call.hass).house.async_snapshot()
    rows = await call.hass.async_add_executor_job(find_usages, house, call.data["id"])
    return {"references": list(rows)}
