"""The `brain.*` actions."""

from enum import StrEnum
from typing import Any

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.json import json_dumps
from homeassistant.helpers.service import async_register_admin_service
from homeassistant.util.json import json_loads_object
import voluptuous as vol

from ..base.const import DOMAIN
from ..base.errors import InvalidRequestError
from ..features.tasks.tasks import Task, Tools
from ..findings.model import Status
from ..guard.access import async_is_admin
from ..house.usages import find_usages
from ..runtime import async_get_runtime

DEFAULT_TIMEOUT_SECONDS = 300
MAX_QUESTION = 100_000
MAX_SCHEMA = 100_000


class Action(StrEnum):
    """The names of the actions."""

    ADD_TODO = "add_todo"
    ASK = "ask"
    CHECK = "check"
    FIND_REFERENCES = "find_references"


def _words(longest: int) -> Any:
    return vol.All(cv.string, str.strip, vol.Length(min=1, max=longest))


_ASK = vol.Schema(
    {
        vol.Required("question"): _words(MAX_QUESTION),
        vol.Optional("schema"): vol.Any(None, dict, str),
        vol.Optional("tools", default=Tools.READ_ONLY.value): vol.In([t.value for t in Tools]),
        vol.Optional("model"): _words(100),
        vol.Optional("timeout", default=DEFAULT_TIMEOUT_SECONDS): vol.All(
            vol.Coerce(float), vol.Range(min=1, max=3600)
        ),
    }
)


@callback
def async_register_actions(hass: HomeAssistant) -> None:
    """Register the actions. They exist whether or not the entry is loaded."""
    register = hass.services.async_register
    register(DOMAIN, Action.ADD_TODO, _add_todo, vol.Schema({vol.Required("text"): cv.string}))
    register(DOMAIN, Action.ASK, _ask, _ASK, SupportsResponse.OPTIONAL)
    register(DOMAIN, Action.CHECK, _check, vol.Schema({}), SupportsResponse.OPTIONAL)
    async_register_admin_service(
        hass,
        DOMAIN,
        Action.FIND_REFERENCES,
        _find_references,
        vol.Schema({vol.Required("id"): _words(255)}),
        SupportsResponse.ONLY,
    )


async def _add_todo(call: ServiceCall) -> None:
    await async_get_runtime(call.hass).chores.async_add(call.data["text"])


async def _ask(call: ServiceCall) -> ServiceResponse:
    model = call.data.get("model")
    task = Task(
        prompt=call.data["question"],
        tools=Tools(call.data["tools"]),
        timeout=call.data["timeout"],
        model=None if model == "default" else model,
        schema=_schema(call.data.get("schema")),
    )
    answer = await async_get_runtime(call.hass).tasks.async_run(task, call.context)
    if task.schema is None:
        return {"response": answer.text}
    return {"response": answer.text or json_dumps(answer.data), "data": answer.data}


def _schema(given: dict[str, Any] | str | None) -> dict[str, Any] | None:
    """Return a schema as plain JSON data. An empty field in a form means none."""
    if not given:
        return None
    try:
        text = str(given) if isinstance(given, str) else json_dumps(given)
        if len(text) > MAX_SCHEMA:
            raise InvalidRequestError("schema_too_long", limit=MAX_SCHEMA)
        return json_loads_object(text)
    except (TypeError, ValueError) as error:
        raise InvalidRequestError("invalid_schema", reason=error) from None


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
        "findings": [
            one.describe(runtime.texts) for one in runtime.findings.with_status(Status.OPEN)
        ],
        "not_run": dict(result.not_run),
        "unreadable": dict(result.unreadable),
    }


async def _find_references(call: ServiceCall) -> ServiceResponse:
    house = await async_get_runtime(call.hass).house.async_snapshot()
    rows = await call.hass.async_add_executor_job(find_usages, house, call.data["id"])
    return {"references": list(rows)}
