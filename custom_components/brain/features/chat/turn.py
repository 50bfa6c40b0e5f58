"""One message and its answer, as they are written into the scrollback."""

import asyncio
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
import re

from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ...base.errors import BrainError
from ...base.run import (
    Answered,
    NotKept,
    RunEvent,
    SessionState,
    Spent,
    Started,
    TextWritten,
    Thought,
    ToolEnded,
    ToolUsed,
)
from ...base.texts import Message
from .conversation import Conversation
from .items import (
    HIDDEN_TOOL,
    Footnote,
    Level,
    Notice,
    Printed,
    Text,
    Thinking,
    ToolCall,
    ToolState,
)
from .scrollback import Scrollback

CLEARED = Notice.of(Message("chat_cleared"))
FRESH = Notice.of(Message("chat_fresh"), Level.WARNING)
CUT = Notice.of(Message("chat_cut"), Level.WARNING)
STOPPED = Notice.of(Message("chat_stopped"))

_NEEDS_A_SCREEN = re.compile(r"(/\S+) isn't available in this environment")


class Doing(StrEnum):
    """What the status line says."""

    WAITING = "waiting"
    THINKING = "thinking"
    WRITING = "writing"
    TOOL = "tool"


@dataclass(frozen=True, slots=True)
class Activity:
    """The status line."""

    doing: Doing
    tool: str | None
    since: datetime


class Turn:
    """With no text it only starts the process, and with `argv` it needs none."""

    def __init__(
        self,
        conversation: Conversation,
        scrollback: Scrollback,
        text: str,
        user_id: str | None,
        argv: tuple[str, ...] | None = None,
    ) -> None:
        self.conversation = conversation
        self.scrollback = scrollback
        self.text = text
        self.user_id = user_id
        self.argv = argv
        self.run_id = ulid_now()
        self.since = dt_util.utcnow()
        self.task: asyncio.Task[None] | None = None
        self.started = False
        """Whether a process has taken it."""
        self.stopped = False
        self.is_last = False
        """Whether the turns that wait behind it are to be dropped."""
        self.cleared = False
        self.answer = ""
        self.error: BrainError | None = None
        self.over = asyncio.Event()
        self._doing = Doing.WAITING
        self._running: dict[str, tuple[int, ToolCall]] = {}
        self._reached_model = False
        self._turns: int | None = None
        self._cost = 0.0

    async def async_answer(self) -> str:
        """Wait for the turn's end, and return its final text or raise why there is none."""
        await self.over.wait()
        if self.error:
            raise self.error
        return self.answer

    @property
    def activity(self) -> Activity:
        """Return what it is doing."""
        if self._running:
            return Activity(Doing.TOOL, next(iter(self._running.values()))[1].name, self.since)
        return Activity(self._doing, None, self.since)

    def note(self, event: RunEvent) -> None:
        """Show an event of its run."""
        match event:
            case Started():
                self.started = True
            case TextWritten():
                self._doing = Doing.WRITING
                self.scrollback.write(Text(event.text))
            case Thought():
                self._doing = Doing.THINKING
                self.scrollback.write(Thinking(event.text))
            case ToolUsed() | ToolEnded():
                self._doing = Doing.WAITING
                self._note_tool(event)
            case SessionState():
                self._note_state(event)
            case NotKept():
                said = Message("chat_not_kept", {"reason": event.reason})
                self.scrollback.add(Notice.of(said, Level.WARNING))
            case Spent():
                self._cost = event.cost_usd
            case Answered():
                self.answer = event.text
                if self.text.startswith("/") and not (self._reached_model or self.stopped):
                    self._show_local_result(event.text)

    def finish(self, notice: Notice | None, *, priced: bool) -> None:
        """Write its last lines."""
        self.scrollback.stop_tools()
        if notice:
            self.scrollback.add(notice)
        if self._reached_model or self._cost:
            seconds = round((dt_util.utcnow() - self.since).total_seconds(), 1)
            cost = self._cost if priced and self._cost else None
            self.scrollback.add(Footnote(seconds, self._turns or None, cost))

    def _note_tool(self, event: ToolUsed | ToolEnded) -> None:
        if isinstance(event, ToolUsed):
            if event.tool != HIDDEN_TOOL:
                call = ToolCall.of(event.tool, event.input)
                self._running[event.use] = self.scrollback.add(call), call
        elif event.use in self._running:
            number, call = self._running.pop(event.use)
            if self.stopped and event.is_error:
                self.scrollback.put(number, replace(call, state=ToolState.STOPPED))
            else:
                self.scrollback.put(number, call.ended(event.text, is_error=event.is_error))

    def _note_state(self, state: SessionState) -> None:
        conversation = self.conversation
        if state.conversation and state.conversation != conversation.session_id:
            conversation.start_afresh(state.conversation)
            self.cleared = True
            self.scrollback.add(CLEARED)
        if state.context_tokens is not None:
            conversation.context_tokens = state.context_tokens
            conversation.begun = self._reached_model = True
        conversation.model = state.model or conversation.model
        self._turns = state.turns or self._turns

    def _show_local_result(self, text: str) -> None:
        if refused := _NEEDS_A_SCREEN.match(text):
            self.scrollback.add(Notice.of(Message("chat_terminal_only", {"command": refused[1]})))
        elif text:
            self.scrollback.add(Text(text) if text.startswith("#") else Printed(text))
        elif self.text.split()[0] == "/compact":
            self.conversation.context_tokens = None
            self.scrollback.add(Notice.of(Message("chat_compacted")))
        elif not self.cleared:
            self.scrollback.add(Notice.of(Message("chat_command_done")))
