"""Decides how far a task may go, runs it, and announces how it went."""

from dataclasses import replace
from typing import Final

from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers.json import json_dumps
from homeassistant.util.ulid import ulid_now

from ...base import limits
from ...base.caller import BLOCKED_AT_FIRST, Caller, Face, Reach
from ...base.rate import HourlyRate
from ...base.run import DEFAULT_MODEL, Answered, Failure, NotPermittedError, RunError, RunSpec
from ...base.settings import ENABLE_AUTOMATION_INTEGRATION, MODEL, Settings
from ...base.texts import Message, Texts
from ...claude.runs import Runs
from ...guard.access import async_is_admin
from ...guard.guard import Guard
from .prompt import system_prompt
from .task import Task, Tools

EVENT_TASK_COMPLETE: Final = "brain_task_complete"
VOICE_LEVEL_MODEL = "haiku"


class Tasks:
    """Runs tasks. Each method returns an answer that has text, or raises."""

    def __init__(
        self, hass: HomeAssistant, settings: Settings, texts: Texts, guard: Guard, runs: Runs
    ) -> None:
        self._hass = hass
        self._settings = settings
        self._texts = texts
        self._guard = guard
        self._runs = runs
        self._rate = HourlyRate(limits.TASKS_HOURLY, "tasks_hourly")

    async def async_run(self, task: Task, context: Context) -> Answered:
        """Run a task with the tools that it asks for, and fire the event."""
        task_id = ulid_now()

        def announce(**outcome: str) -> None:
            data = {"task_id": task_id, **outcome}
            self._hass.bus.async_fire(EVENT_TASK_COMPLETE, data, context=context)

        try:
            caller = await self._async_admit(task, context, Face.TASK, task_id)
            answer = await self._async_answer(task, caller, DEFAULT_MODEL)
        except RunError as error:
            announce(status="failed", error=error.code.value)
            raise
        announce(status="completed")
        return answer

    async def async_send_prompt(self, task: Task, context: Context) -> Answered:
        """Run a prompt with what Assist gives anyone."""
        caller = await self._async_admit(task, context, Face.TASK, ulid_now())
        caller = replace(caller, reach=Reach.VOICE, read_only=False, blocked=BLOCKED_AT_FIRST)
        return await self._async_answer(task, caller, VOICE_LEVEL_MODEL)

    async def async_generate(self, task: Task, context: Context) -> Answered:
        """Run a task that came through the AI Task entity."""
        caller = await self._async_admit(task, context, Face.AI_TASK, ulid_now())
        return await self._async_answer(task, caller, DEFAULT_MODEL)

    async def _async_admit(self, task: Task, context: Context, face: Face, run_id: str) -> Caller:
        # A run that another run brought about would escape that one's limits.
        if self._guard.caller_of(context):
            raise NotPermittedError(context)
        is_admin = await async_is_admin(self._hass, context)
        if task.tools is not Tools.READ_ONLY and not is_admin:
            raise NotPermittedError(context)
        if not self._settings[ENABLE_AUTOMATION_INTEGRATION]:
            raise RunError(Failure.PAUSED)
        self._rate.admit(context.user_id)
        reach = Reach.FULL if task.tools is Tools.FULL else Reach.HOUSE
        return Caller(
            face=face,
            reach=reach if is_admin else Reach.USER,
            read_only=task.tools is Tools.READ_ONLY,
            run_id=run_id,
            user_id=context.user_id,
            words=task.prompt,
            language=self._hass.config.language,
        )

    async def _async_answer(self, task: Task, caller: Caller, default_model: str) -> Answered:
        system = system_prompt(
            self._hass,
            acts=not caller.read_only,
            structured=task.schema is not None,
            attached=bool(task.attachments),
            shell=caller.reach is Reach.FULL,
        )
        answer = await self._runs.async_answer(
            RunSpec(
                caller=caller,
                system=system,
                prompt=task.prompt,
                model=task.model or self._settings[MODEL] or default_model,
                max_turns=limits.TASK_TURNS,
                timeout=task.timeout,
                schema=task.schema,
                attachments=task.attachments,
            )
        )
        if answer.text:
            return answer
        if task.schema is not None:
            return replace(answer, text=json_dumps(answer.data))
        # Only a run that has acted ends well without a word.
        return replace(answer, text=self._texts.say(Message("task_done")))
