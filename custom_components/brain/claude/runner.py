"""Carries out a run: the one place where anything leaves for a model."""

import asyncio
from collections.abc import AsyncGenerator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
import logging
from typing import TYPE_CHECKING, Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.importlib import async_import_module

from ..base.caller import Reach
from ..base.run import (
    Answered,
    Failure,
    NotKept,
    RunError,
    RunEvent,
    RunSpec,
    Started,
    TextWritten,
    ToolAnswered,
    ToolCalled,
    ToolEnded,
    async_answer_of,
)
from ..base.shell import WRITERS, ShellHost
from ..base.tool import Effect, Tool, Toolbox, ToolResult
from ..house.house import House
from .asks import Asks, Remembers, refusal
from .connection import Connection, Frame, Inbox
from .frames import Frames, result_fields, spent
from .link import Link
from .narration import narrated

if TYPE_CHECKING:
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
            Failure.LOST,
            Failure.NO_SHELL,
            Failure.RATE_LIMIT,
            Failure.REFUSED,
            Failure.SCHEMA,
            Failure.TIMEOUT,
            Failure.UNREACHABLE,
        ),
    )
} | {"cancelled": Failure.SHIM_LOST}


_ENDS = ("run.done", "run.failed")
_ANSWERED = "answered"
"""The key of what we put in a run's inbox ourselves."""


@dataclass(slots=True)
class _Run:
    spec: RunSpec
    connection: Connection
    inbox: Inbox
    acting: set[str]
    shell: bool
    remembered: str
    calls: dict[str, asyncio.Task[None]] = field(default_factory=dict)
    acted: bool = False
    failed_to_act: bool = False
    ended: bool = False


class Runner:
    """Starts runs on the shim and serves their tool calls."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        link: Link | None,
        house: House,
        toolbox: Toolbox,
        shell: ShellHost,
        memory: Remembers,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._link = link
        self._house = house
        self._toolbox = toolbox
        self._shell = shell
        self._memory = memory
        self.asks = Asks(house, shell, memory)
        self._frames = Frames()

    async def async_answer(self, spec: RunSpec) -> Answered:
        """Run to the end and return the answer."""
        return await async_answer_of(self.async_stream(spec))

    async def async_stream(self, spec: RunSpec) -> AsyncGenerator[RunEvent]:
        """Yield a run's events, ending with `Answered`, or raise. Closing it cancels the run."""
        deadline = self._hass.loop.time() + spec.timeout + GRACE_SECONDS
        schema = None
        if spec.schema is not None:
            # It brings jsonschema, which nothing else here needs.
            schemas = await async_import_module(self._hass, f"{__package__}.schemas")
            schema = await self._hass.async_add_executor_job(schemas.AnswerSchema, spec.schema)
        if self._link is None:
            raise RunError(Failure.NO_SHIM)
        redactor = await self._house.async_redactor()
        if known := await self._memory.async_for_run(spec):
            spec = replace(spec, prompt=f"{known}\n\n{spec.prompt}")
        tools = self._tools(spec)
        shell = await self._async_gets_shell(spec)
        start = self._frames.settings(spec, tools, redactor, shell=shell)
        if spec.attachments:
            start |= await self._hass.async_add_executor_job(
                self._frames.turn, spec, schema, redactor
            )
        else:
            start |= self._frames.turn(spec, schema, redactor)
        connection = await self._link.async_connection()
        if connection.pending >= MAX_RUNS:
            raise RunError(Failure.BUSY)
        with connection.inbox(spec.caller.run_id) as inbox:
            await connection.async_send("run.start", **start)
            acting = {tool.name for tool in tools if tool.effect is Effect.ACT}
            run = _Run(spec, connection, inbox, acting, shell, known)
            try:
                while (frame := await _next(inbox, deadline)).get("type") not in _ENDS:
                    if event := self._event(run, frame):
                        yield event
                run.ended = True
                # An interrupted tool fires no hook.
                if shell and (problem := await self._async_last_sync(spec)):
                    run.failed_to_act = True
                    yield NotKept(problem)
                if used := spent(frame):
                    yield used
                if frame["type"] == "run.failed":
                    raise self._failure(frame)
                acted = (run.acted and not run.failed_to_act) or spec.kept is not None
                yield await self._async_accept(frame, schema, acted=acted)
            finally:
                await self._async_clear_away(run)

    async def _async_clear_away(self, run: _Run) -> None:
        for call in run.calls.values():
            call.cancel()
        if run.ended:
            return
        with suppress(RunError):
            await run.connection.async_send("run.cancel", run=run.spec.caller.run_id)
        if run.shell and not run.connection.closed:
            self._entry.async_create_background_task(
                self._hass, self._async_last_sync(run.spec), "brain last sync"
            )

    async def async_interrupt(self, run_id: str) -> None:
        """Stop a kept conversation's answer. Its run ends well, with what was written so far."""
        await self._async_tell("run.interrupt", run=run_id)

    async def async_keep_spare(self, name: str, like: RunSpec | None) -> None:
        """Have the shim keep a process ready for a run like this one, or with None drop it."""
        settings = {}
        if like:
            redactor = await self._house.async_redactor()
            shell = bool(self._link and self._link.status.has_shell and _may_have_shell(like))
            settings = self._frames.settings(like, self._tools(like), redactor, shell=shell)
        await self._async_tell("spare.set", name=name, **settings)

    async def async_end_sessions(self, prefix: str) -> None:
        """End the processes that are kept for the sessions whose keys begin so."""
        await self._async_tell("session.end", prefix=prefix)

    async def _async_tell(self, kind: str, **fields: Any) -> None:
        """Send a frame about idle processes. With the link down there are none."""
        if self._link and self._link.connected:
            with suppress(RunError):
                await (await self._link.async_connection()).async_send(kind, **fields)

    async def _async_gets_shell(self, spec: RunSpec) -> bool:
        """Without a sandbox a run goes on with the house's tools, but a conversation does not."""
        if self._link and _may_have_shell(spec) and await self._link.async_has_shell():
            if spec.kept and spec.kept.id not in self._link.status.conversations:
                await self._shell.async_prepare()
            return True
        if spec.kept:
            raise RunError(Failure.NO_SHELL)
        return False

    async def _async_last_sync(self, spec: RunSpec) -> str:
        return str((await self.asks.async_answer(spec.caller, "after", {}))["problem"])

    def _tools(self, spec: RunSpec) -> Sequence[Tool[Any]]:
        return self._toolbox.offered_to(spec.caller) if spec.with_tools else ()

    def _event(self, run: _Run, frame: Frame) -> RunEvent | None:
        call = str(frame.get("call"))
        match frame.get("type"):
            case "run.started":
                return Started(str(frame.get("path")), run.remembered)
            case "run.text":
                return TextWritten(str(frame.get("text", "")))
            case "tool.call":
                name, serving = str(frame.get("name")), self._async_serve(run, frame)
                run.calls[call] = self._hass.async_create_background_task(serving, "brain tool")
                return ToolCalled(call, name, name in run.acting, frame.get("arguments"))
            case "ask" if run.shell:
                serving = self._async_answer_ask(run, frame)
                run.calls[call] = self._hass.async_create_background_task(serving, "brain ask")
            case "ask.cancel" if call in run.calls:
                run.calls[call].cancel()
            case "run.event":
                event = narrated(frame)
                run.failed_to_act |= isinstance(event, ToolEnded) and event.is_error
                return event
        answered = frame.get(_ANSWERED)
        return answered if isinstance(answered, ToolAnswered) else None

    async def _async_answer_ask(self, run: _Run, frame: Frame) -> None:
        spec, kind = run.spec, str(frame.get("kind"))
        body = await self.asks.async_answer(spec.caller, kind, frame.get("body"), spec.note)
        # The CLI does not ask about a command that it knows to read only.
        run.acted |= bool(body.get("allow")) and frame["body"]["tool"] in WRITERS
        run.failed_to_act |= bool(body.get("problem"))
        await run.connection.async_reply(
            "answer", frame, {"body": body}, lambda why: {"body": refusal(kind, why)}
        )

    async def _async_serve(self, run: _Run, frame: Frame) -> None:
        name, call = str(frame.get("name")), frame.get("call")
        result = ToolResult("This run has no tools.", is_error=True)
        if run.spec.with_tools:
            result = await self._toolbox.async_call(run.spec.caller, name, frame.get("arguments"))
        run.acted |= result.changed
        run.failed_to_act |= name in run.acting and result.is_error
        run.inbox.queue.put_nowait(
            {_ANSWERED: ToolAnswered(str(call), name, result.is_error, result.changed, result.text)}
        )
        await run.connection.async_reply(
            "tool.result",
            frame,
            result_fields(result),
            lambda why: result_fields(ToolResult(why, is_error=True)),
        )

    async def _async_accept(
        self, frame: Frame, schema: AnswerSchema | None, *, acted: bool
    ) -> Answered:
        text, data = str(frame.get("text") or "").strip(), frame.get("data")
        # A run that did what was asked and said nothing more has not failed.
        if not text and data is None and not acted:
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


def _may_have_shell(spec: RunSpec) -> bool:
    wanted = spec.with_tools or spec.kept is not None
    return wanted and spec.caller.reach is Reach.FULL and not spec.caller.read_only


async def _next(inbox: Inbox, deadline: float) -> Frame:
    try:
        async with asyncio.timeout_at(deadline):
            return await inbox.async_next()
    except TimeoutError:
        raise RunError(Failure.TIMEOUT) from None
