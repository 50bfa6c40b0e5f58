"""Carries out a run: the one place where anything leaves for a model."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
import logging
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
import probatio

from ..base.run import Answered, Failure, RunError, RunEvent, RunSpec, TextWritten, ToolCalled
from ..base.tool import Effect, Toolbox
from ..house.house import House
from .connection import Connection, Frame, Inbox
from .link import Link
from .schemas import AnswerSchema

_LOGGER = logging.getLogger(__name__)

MAX_RUNS = 20
"""Running or waiting for one of the shim's processes."""
GRACE_SECONDS = 5
"""The shim times a run out itself. We give up this much later if it does not."""

_SHIM_CODES = {
    code.value: code
    for code in (
        *(Failure.AUTH, Failure.BUDGET, Failure.CRASHED, Failure.OVERLOADED, Failure.PARTIAL),
        *(
            Failure.RATE_LIMIT,
            Failure.REFUSED,
            Failure.SCHEMA,
            Failure.TIMEOUT,
            Failure.UNREACHABLE,
        ),
    )
} | {"cancelled": Failure.SHIM_LOST}


class Runner:
    """Starts runs on the shim and serves their tool calls."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        link: Link | None,
        house: House,
        toolbox: Toolbox,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._link = link
        self._house = house
        self._toolbox = toolbox

    async def async_answer(self, spec: RunSpec) -> Answered:
        """Run to the end and return the answer."""
        async with aclosing(self.async_stream(spec)) as events:
            async for event in events:
                if isinstance(event, Answered):
                    return event
        raise RunError(Failure.EMPTY)

    async def async_stream(self, spec: RunSpec) -> AsyncGenerator[RunEvent]:
        """Yield a run's events, ending with `Answered`, or raise. Closing it cancels the run."""
        deadline = self._hass.loop.time() + spec.timeout + GRACE_SECONDS
        schema = None
        if spec.schema is not None:
            schema = await self._hass.async_add_executor_job(AnswerSchema, spec.schema)
        if self._link is None:
            raise RunError(Failure.NO_SHIM)
        start = await self._async_describe(spec, schema)
        connection = await self._link.async_connection()
        if connection.pending >= MAX_RUNS:
            raise RunError(Failure.BUSY)
        run = spec.caller.run_id
        with connection.inbox(run) as inbox:
            await connection.async_send("run.start", run=run, **start)
            calls: set[asyncio.Task[None]] = set()
            ended = False
            try:
                while not ended:
                    frame = await _next(inbox, deadline)
                    ended = frame.get("type") in ("run.done", "run.failed")
                    match frame.get("type"):
                        case "run.text":
                            yield TextWritten(str(frame.get("text", "")))
                        case "tool.call":
                            serving = self._async_serve(connection, spec, frame)
                            calls.add(
                                self._hass.async_create_background_task(serving, "brain tool")
                            )
                            yield ToolCalled(
                                str(frame.get("call")), str(frame.get("name")), acts=True
                            )
                        case "run.done":
                            yield await self._async_accept(frame, schema)
                        case "run.failed":
                            raise self._failure(frame)
            finally:
                for call in calls:
                    call.cancel()
                if not ended:
                    with suppress(RunError):
                        await connection.async_send("run.cancel", run=run)

    async def _async_describe(self, spec: RunSpec, schema: AnswerSchema | None) -> Frame:
        redactor = await self._house.async_redactor()
        return {
            "prompt": redactor.text(spec.prompt),
            "system": redactor.text(spec.system),
            "model": spec.model,
            "schema": redactor.strings(schema.for_model) if schema else None,
            "max_turns": spec.max_turns,
            "timeout": spec.timeout,
            "tools": [
                {
                    "name": tool.name,
                    "description": tool.description,
                    "input_schema": probatio.to_json_schema(tool.schema),
                    "read_only": tool.effect is Effect.READ,
                }
                for tool in self._toolbox.offered_to(spec.caller)
            ],
        }

    async def _async_serve(self, connection: Connection, spec: RunSpec, frame: Frame) -> None:
        name, arguments = str(frame.get("name")), frame.get("arguments")
        result = await self._toolbox.async_call(spec.caller, name, arguments)
        with suppress(RunError):
            await connection.async_send(
                "tool.result",
                run=spec.caller.run_id,
                call=frame.get("call"),
                text=result.text,
                is_error=result.is_error,
            )

    async def _async_accept(self, frame: Frame, schema: AnswerSchema | None) -> Answered:
        text, data = str(frame.get("text") or "").strip(), frame.get("data")
        if not text and data is None:
            raise RunError(Failure.EMPTY)
        if schema is None:
            return Answered(text, None)
        try:
            return Answered(text, await self._hass.async_add_executor_job(schema.unwrap, data))
        except ValueError as error:
            _LOGGER.warning("An answer did not fit its schema: %s", error)
            raise RunError(Failure.SCHEMA) from None

    def _failure(self, frame: Frame) -> RunError:
        code = _SHIM_CODES.get(str(frame.get("code")), Failure.ERROR)
        _LOGGER.warning("A run failed (%s): %s", code, frame.get("detail"))
        if code is Failure.AUTH:
            self._entry.async_start_reauth(self._hass)
        return RunError(code)


async def _next(inbox: Inbox, deadline: float) -> Frame:
    try:
        async with asyncio.timeout_at(deadline):
            return await inbox.async_next()
    except TimeoutError:
        raise RunError(Failure.TIMEOUT) from None
