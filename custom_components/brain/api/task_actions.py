"""The actions that put Claude to work."""

from enum import StrEnum
from typing import Any

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.json import json_dumps
from homeassistant.util.json import json_loads_object
import voluptuous as vol

from ..base import limits
from ..base.errors import InvalidRequestError
from ..base.run import Answered
from ..features.tasks.notifier import Notifier
from ..features.tasks.task import TIMEOUT_SECONDS, Task, Tools
from ..runtime import async_get_runtime
from .action_door import async_register_action
from .fields import words

PROMPT_TIMEOUT_SECONDS = 120


class TaskAction(StrEnum):
    """The names of the actions."""

    ASK = "ask"
    RUN_INSIGHT = "run_insight"
    RUN_TASK = "run_task"
    SEND_PROMPT = "send_prompt"


def _run_fields(prompt: str, timeout: int) -> dict[Any, Any]:
    return {
        vol.Required(prompt): words(limits.PROMPT),
        vol.Optional("model"): words(100),
        vol.Optional("timeout", default=timeout): vol.All(
            vol.Coerce(float), vol.Range(min=1, max=3600)
        ),
    }


def _task_fields(prompt: str, tools: Tools) -> dict[Any, Any]:
    return {
        **_run_fields(prompt, TIMEOUT_SECONDS),
        vol.Optional("schema"): vol.Any(None, dict, str),
        vol.Optional("tools", default=tools.value): vol.In([one.value for one in Tools]),
    }


_NOTIFY_FIELDS: dict[Any, Any] = {
    vol.Optional("notify", default=False): cv.boolean,
    vol.Optional("notify_entity"): vol.Any(None, cv.string),
}


@callback
def async_register_task_actions(hass: HomeAssistant) -> None:
    """Register the actions. Who may call one depends on its fields, so the features decide."""
    for name, handler, fields in (
        (TaskAction.ASK, _ask, _task_fields("question", Tools.READ_ONLY)),
        (TaskAction.RUN_TASK, _run_task, _task_fields("prompt", Tools.FULL) | _NOTIFY_FIELDS),
        (TaskAction.SEND_PROMPT, _send_prompt, _run_fields("prompt", PROMPT_TIMEOUT_SECONDS)),
        (TaskAction.RUN_INSIGHT, _run_insight, {vol.Optional("name"): words(255)}),
    ):
        async_register_action(hass, name, handler, fields, SupportsResponse.OPTIONAL, admin=False)


async def _ask(call: ServiceCall) -> ServiceResponse:
    task = _task(call, "question")
    return _response(task, await async_get_runtime(call.hass).tasks.async_run(task, call.context))


async def _run_task(call: ServiceCall) -> ServiceResponse:
    runtime, task, notifier = async_get_runtime(call.hass), _task(call, "prompt"), None
    if call.data["notify"]:
        notifier = Notifier(call.hass, runtime.texts, call.data.get("notify_entity"))
    answer = await runtime.tasks.async_run(task, call.context)
    if notifier:
        await notifier.async_send(answer.text, call.context)
    return _response(task, answer)


async def _send_prompt(call: ServiceCall) -> ServiceResponse:
    tasks, task = async_get_runtime(call.hass).tasks, _task(call, "prompt")
    return _response(task, await tasks.async_send_prompt(task, call.context))


async def _run_insight(call: ServiceCall) -> ServiceResponse:
    insights = async_get_runtime(call.hass).insights
    return {"jobs": list(await insights.async_run(call.data.get("name"), call.context))}


def _task(call: ServiceCall, prompt: str) -> Task:
    model = call.data.get("model")
    return Task(
        prompt=call.data[prompt],
        tools=Tools(call.data.get("tools", Tools.READ_ONLY)),
        timeout=call.data["timeout"],
        model=None if model == "default" else model,
        schema=_schema(call.data.get("schema")),
    )


def _response(task: Task, answer: Answered) -> ServiceResponse:
    if task.schema is None:
        return {"response": answer.text}
    return {"response": answer.text, "data": answer.data}


def _schema(given: dict[str, Any] | str | None) -> dict[str, Any] | None:
    """Return a schema as plain JSON data. An empty field in a form means none."""
    if not given:
        return None
    try:
        text = str(given) if isinstance(given, str) else json_dumps(given)
        if len(text) > limits.SCHEMA:
            raise InvalidRequestError("schema_too_long", limit=limits.SCHEMA)
        return json_loads_object(text)
    except (TypeError, ValueError) as error:
        raise InvalidRequestError("invalid_schema", reason=error) from None
