"""Puts a question to Claude, and announces how it went."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Final

from homeassistant.core import Context, HomeAssistant
from homeassistant.util.ulid import ulid_now

from ...base.caller import Caller, Face, Reach
from ...base.run import Answered, Failure, NotPermittedError, RunError, RunSpec
from ...base.settings import ENABLE_AUTOMATION_INTEGRATION, MODEL, Settings
from ...claude.runs import Runs
from ...guard.access import async_is_admin
from ...guard.guard import Guard
from .prompt import system_prompt

EVENT_TASK_COMPLETE: Final = "brain_task_complete"
DEFAULT_MODEL = "sonnet"
MAX_TURNS = 200


class Tools(StrEnum):
    """How much a task may touch."""

    READ_ONLY = "read_only"
    HOUSE = "house"
    FULL = "full"


@dataclass(frozen=True, slots=True, kw_only=True)
class Task:
    """What was asked."""

    prompt: str
    tools: Tools
    timeout: float
    model: str | None
    schema: Mapping[str, Any] | None


class Tasks:
    """Runs tasks."""

    def __init__(self, hass: HomeAssistant, settings: Settings, guard: Guard, runs: Runs) -> None:
        self._hass = hass
        self._settings = settings
        self._guard = guard
        self._runs = runs

    async def async_run(self, task: Task, context: Context) -> Answered:
        """Return the answer, or raise."""
        task_id = ulid_now()

        def announce(**outcome: str) -> None:
            data = {"task_id": task_id, **outcome}
            self._hass.bus.async_fire(EVENT_TASK_COMPLETE, data, context=context)

        try:
            answer = await self._runs.async_answer(await self._async_spec(task, task_id, context))
        except RunError as error:
            announce(status="failed", error=error.code.value)
            raise
        announce(status="completed")
        return answer

    async def _async_spec(self, task: Task, task_id: str, context: Context) -> RunSpec:
        # A run that another run brought about would escape that one's limits.
        if self._guard.caller_of(context):
            raise NotPermittedError(context)
        is_admin = await async_is_admin(self._hass, context)
        if task.tools is not Tools.READ_ONLY and not is_admin:
            raise NotPermittedError(context)
        if not self._settings[ENABLE_AUTOMATION_INTEGRATION]:
            raise RunError(Failure.PAUSED)
        return RunSpec(
            caller=Caller(
                face=Face.TASK,
                reach=Reach.HOUSE if is_admin else Reach.USER,
                read_only=task.tools is Tools.READ_ONLY,
                run_id=task_id,
                user_id=context.user_id,
                words=task.prompt,
            ),
            system=system_prompt(self._hass, structured=task.schema is not None),
            prompt=task.prompt,
            model=task.model or self._settings[MODEL] or DEFAULT_MODEL,
            max_turns=MAX_TURNS,
            timeout=task.timeout,
            schema=task.schema,
        )
