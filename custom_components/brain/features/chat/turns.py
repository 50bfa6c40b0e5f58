"""Takes each conversation's turns one after another, whether or not anyone is looking."""

import asyncio
from contextlib import suppress
import logging
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ...base import limits
from ...base.errors import BrainError, InvalidRequestError
from ...base.run import Failure, RunError, WordedRunError
from ...base.texts import Message
from ...claude.link import Link
from ...claude.runner import Runner
from ...claude.status import Credential, ShimStatus
from .conversation import Conversation, Mark
from .index import Index
from .items import Level, Notice, User
from .processes import Processes
from .speaker import Speaker
from .turn import CUT, FRESH, STOPPED, Turn

_LOGGER = logging.getLogger(__name__)

INTERRUPT_SECONDS = 5


class Turns:
    """A conversation has a line of turns while the first of them is under way."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        link: Link | None,
        runner: Runner,
        index: Index,
        processes: Processes,
        speaker: Speaker,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._link = link
        self._runner = runner
        self._index = index
        self._processes = processes
        self._speaker = speaker
        self.lines: dict[str, list[Turn]] = {}

    def of(self, conversation: Conversation) -> list[Turn]:
        """Return its turn that is under way, and those that wait."""
        return self.lines.get(conversation.id, [])

    def is_busy(self, conversation: Conversation) -> bool:
        """Tell whether it needs its process now."""
        return any(turn.argv is None for turn in self.of(conversation))

    @callback
    def async_add(self, turn: Turn) -> None:
        """Begin a turn, or have it wait for those before it. Raises if there is no room."""
        if len(self.of(turn.conversation)) > limits.WAITING_MESSAGES:
            raise InvalidRequestError("chat_queue_full", count=limits.WAITING_MESSAGES)
        if turn.argv is None:
            self._processes.async_make_room(self.is_busy, turn.conversation)
        (line := self.lines.setdefault(turn.conversation.id, [])).append(turn)
        if len(line) == 1:
            self._async_begin(turn)
        self._index.async_changed()

    async def async_stop(self, conversation: Conversation) -> None:
        """Stop the answer that is being written. Asked again, it no longer spares the process."""
        for turn in self.of(conversation)[:1]:
            gently, turn.stopped = turn.started and not turn.stopped, True
            if gently:
                await self._runner.async_interrupt(turn.run_id)
            elif turn.task:
                turn.task.cancel()

    async def async_close(self, conversation: Conversation) -> None:
        """Return once it has neither a turn nor a process."""
        while line := self.of(conversation):
            turn = line[0]
            turn.is_last = True
            await self.async_stop(conversation)
            with suppress(TimeoutError):
                async with asyncio.timeout(INTERRUPT_SECONDS):
                    await turn.over.wait()
        self._processes.async_end(conversation)
        await self._processes.async_wait()
        if self.of(conversation):
            await self.async_close(conversation)

    async def async_cut(self) -> None:
        """End every turn, as brAIn is stopping."""
        tasks = [line[0].task for line in self.lines.values() if line[0].task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    @property
    def _status(self) -> ShimStatus:
        return self._link.status if self._link else ShimStatus()

    @callback
    def _async_begin(self, turn: Turn) -> None:
        conversation = turn.conversation
        turn.since = conversation.updated_at = dt_util.utcnow()
        conversation.answering = bool(turn.text)
        if turn.argv is None:
            if conversation.resting == Mark.LOST and turn.text:
                conversation.start_afresh()
                turn.scrollback.add(FRESH)
            conversation.resting = Mark.PAUSED
        if turn.text:
            turn.scrollback.add(User(turn.text, vouched=True))
        turn.task = self._entry.async_create_background_task(
            self._hass, self._async_take(turn), "brain chat turn", eager_start=False
        )
        turn.task.add_done_callback(lambda task: self._async_ended(turn, cut=task.cancelled()))

    async def _async_take(self, turn: Turn) -> None:
        try:
            if turn.argv is None:
                await self._processes.async_wait()
                await self._speaker.async_ask_claude(turn)
            else:
                await self._speaker.async_run_command(turn, turn.argv, self._status.folder)
        except BrainError as error:
            turn.error = error
        except Exception:
            _LOGGER.exception("A chat's turn has failed")
            turn.error = RunError(Failure.ERROR)

    @callback
    def _async_ended(self, turn: Turn, *, cut: bool) -> None:
        conversation, line = turn.conversation, self.lines[turn.conversation.id]
        if turn.stopped:
            turn.error = None
        elif cut:
            turn.error = RunError(Failure.SHIM_LOST)
        # What waits was written to follow an answer that will now never be whole.
        turn.is_last |= _was_cut(turn)
        if isinstance(turn.error, RunError) and turn.error.code is Failure.LOST:
            conversation.resting = Mark.LOST
        if turn.text:
            turn.finish(_last_word(turn), priced=self._status.credential is Credential.API_KEY)
        conversation.answering, conversation.updated_at = False, dt_util.utcnow()
        line.pop(0).over.set()
        while line and turn.is_last:
            _drop(line.pop(0))
        if turn.cleared:
            # The next turn names the new id, and two processes must not share its transcript.
            self._processes.async_end(conversation)
        if line:
            self._async_begin(line[0])
        else:
            del self.lines[conversation.id]
            if not cut:
                self._processes.async_make_room(self.is_busy)
        self._index.async_changed()


def _was_cut(turn: Turn) -> bool:
    return isinstance(turn.error, RunError) and turn.error.code is Failure.SHIM_LOST


def _last_word(turn: Turn) -> Notice | None:
    if (error := turn.error) is None:
        return STOPPED if turn.stopped else None
    return CUT if _was_cut(turn) else Notice.of_error(error)


def _drop(turn: Turn) -> None:
    if turn.text:
        turn.scrollback.add(User(turn.text), Notice.of(Message("chat_not_sent"), Level.WARNING))
    turn.error = WordedRunError(Failure.SHIM_LOST, "chat_turn_dropped")
    turn.over.set()
