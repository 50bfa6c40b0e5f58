"""One run's exchange with a CLI: the prompt, the answer and, if need be, a landing."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from claude_agent_sdk import (
    ClaudeSDKClient,
    Message,
    ProcessError,
    RateLimitEvent,
    ResultMessage,
    StreamEvent,
)

from .failures import FailureWatch, RunError
from .messages import user_message
from .narration import narrate
from .protocol import Code, JsonObject, Limits, RunEvent, RunStart, RunText, Send, Usage
from .relay import full_name
from .usage import usage_of, windows_of

LANDING_TURNS = 2
LAST_COUNT_SECONDS = 1

_ANSWER_TOOL = "StructuredOutput"
_NO_LANDING = f"The run reached its limit of turns, and gave no answer in {LANDING_TURNS} more."


class Conversation:
    """`on_text` is called after each piece of text that was sent up the link."""

    def __init__(
        self,
        start: RunStart,
        client: ClaudeSDKClient,
        cost_before: float,
        send: Send,
        on_text: Callable[[], None],
    ) -> None:
        self._start = start
        self._client = client
        self._cost_before = cost_before
        self._send = send
        self._on_text = on_text
        self._watch = FailureWatch(full_name(tool) for tool in start.settings.tools)
        self._results: list[ResultMessage] = []
        self._uncounted = False
        self._turns_left: int | None = None
        self._interrupting: asyncio.Task[None] | None = None

    @property
    def usage(self) -> Usage:
        """What the CLI has counted for this run."""
        return usage_of(self._results, self._cost_before)

    @property
    def has_usage(self) -> bool:
        """Whether the CLI has counted anything."""
        return bool(self._results)

    async def answer(self, history: str) -> ResultMessage:
        """Send the prompt and return the answer, or raise."""
        prompt = f"{history}\n\n{self._start.prompt}" if history else self._start.prompt
        result = await self._exchange(user_message(prompt, self._start.attachments))
        if _out_of_turns(result) and self._start.finish:
            return await self._land()
        if self._interrupting is None:
            self._watch.check(result)
        return result

    async def introduce(self) -> None:
        """Tell which slash commands and models the CLI has."""
        info = await self._client.get_server_info() or {}
        about = {name: info.get(name) for name in ("commands", "models")}
        self._send(RunEvent(self._start.run, "state", about))

    def interrupt(self) -> None:
        """Have the answer end where it is."""
        if self._interrupting is None:
            self._interrupting = asyncio.create_task(self._client.interrupt())
            # A CLI that has died meanwhile fails the run by itself.
            self._interrupting.add_done_callback(lambda task: task.cancelled() or task.exception())

    async def break_off(self) -> None:
        """Interrupt a CLI that is in the middle of a run, as only its result names the cost."""
        if not self._uncounted:
            return
        interrupting = asyncio.create_task(self._client.interrupt())
        # The run has failed already, and a dead or frozen CLI adds nothing to that.
        with suppress(Exception):
            async with asyncio.timeout(LAST_COUNT_SECONDS):
                async for message in self._client.receive_messages():
                    self._count(message)
                    if isinstance(message, ResultMessage):
                        break
        interrupting.cancel()
        await asyncio.gather(interrupting, return_exceptions=True)

    async def _land(self) -> ResultMessage:
        # The CLI allows each message `max_turns`, which may be more than a landing has, or fewer.
        self._turns_left = LANDING_TURNS
        result = await self._exchange(user_message(self._start.finish))
        if _out_of_turns(result) and self._start.settings.max_turns < LANDING_TURNS:
            result = await self._exchange(user_message(self._start.finish))
        if _out_of_turns(result):
            raise RunError(Code.PARTIAL, _NO_LANDING)
        self._watch.check(result)
        if self._start.settings.schema is None:
            answered = bool((result.result or "").strip())
        else:
            answered = result.structured_output is not None
        if not answered:
            raise RunError(Code.PARTIAL, _NO_LANDING)
        return result

    async def _exchange(self, said: AsyncIterator[JsonObject]) -> ResultMessage:
        await self._client.query(said)
        async for message in self._client.receive_messages():
            self._count(message)
            if self._start.settings.builtins:
                for kind, body in narrate(message):
                    self._send(RunEvent(self._start.run, kind, body))
            if isinstance(message, ResultMessage):
                return message
            self._watch.check(message)
            if isinstance(message, StreamEvent) and message.parent_tool_use_id is None:
                self._follow(message.event)
        raise ProcessError("It gave no result")

    def _follow(self, event: JsonObject) -> None:
        match event:
            case {"delta": {"type": "text_delta", "text": str(text)}}:
                self._send(RunText(self._start.run, text))
                self._on_text()
            case {"type": "message_delta"} if self._turns_left is not None:
                self._turns_left -= 1
            case {"type": "message_start"} if self._turns_left == 0:
                raise RunError(Code.PARTIAL, _NO_LANDING)
            case {"content_block": {"type": "tool_use", "name": name}} if name != _ANSWER_TOOL:
                # No turn would be left in which to read its result.
                if self._turns_left == 1:
                    raise RunError(Code.PARTIAL, _NO_LANDING)

    def _count(self, message: Message) -> None:
        match message:
            case StreamEvent():
                self._uncounted = True
            case ResultMessage():
                self._uncounted = False
                self._results.append(message)
            case RateLimitEvent(rate_limit_info=limit) if windows := windows_of(limit):
                self._send(Limits(windows))


def _out_of_turns(result: ResultMessage) -> bool:
    return result.subtype == "error_max_turns"
