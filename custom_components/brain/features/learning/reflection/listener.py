"""Gathers what people say, and decides when to reflect on it."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
import logging

from homeassistant.core import CALLBACK_TYPE, HassJob, callback
from homeassistant.helpers.event import async_call_later

from ....base.caller import Asks, Caller, Face
from ....base.errors import BrainError
from ....base.run import Priority, ToolCalled
from ....claude.journal import OK, RunRecord
from ....claude.tally import Tally
from ..parts import Parts
from .cues import may_teach, plainly_teaches
from .reflect import async_reflect

_LOGGER = logging.getLogger(__name__)

QUIET_AFTER_VOICE = timedelta(minutes=3)
QUIET_AFTER_TYPING = timedelta(seconds=60)
FEWEST_TYPED = 2
MAX_THREADS = 50
MAX_MESSAGES = 20
LONGEST_MESSAGE = 2000
REMEMBER_TOOL = "remember_fact"


@dataclass(slots=True)
class _Thread:
    """What one person has said in one place since the last look."""

    speaker: Caller
    said: list[str] = field(default_factory=list)
    cancel_timer: CALLBACK_TYPE | None = None

    def stop_waiting(self) -> None:
        if self.cancel_timer:
            self.cancel_timer()
            self.cancel_timer = None


class Listener:
    """The words are held in memory alone, and a restart forgets those not yet looked at."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._threads: dict[Hashable, _Thread] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    @callback
    def async_read(self, tally: Tally, run: RunRecord) -> None:
        """Take the person's words from a turn of voice or chat that has ended."""
        spec, caller = tally.spec, tally.spec.caller
        if run.outcome != OK or run.face not in (Face.VOICE, Face.CHAT):
            return
        # Even if the call was declined: that was the person's answer.
        if any(isinstance(one, ToolCalled) and one.name == REMEMBER_TOOL for one in tally.steps):
            return
        words = caller.words if caller.face is Face.VOICE else spec.prompt
        teaches = plainly_teaches(words[:LONGEST_MESSAGE])
        opens_a_discussion = caller.asks is Asks.ALWAYS and bool(spec.note)
        if teaches or not opens_a_discussion:
            self.async_hear(caller, words, at_once=teaches)

    @callback
    def async_hear(self, speaker: Caller, words: str, *, at_once: bool = False) -> None:
        """Note a message, and begin the quiet spell anew."""
        words = words.strip()[:LONGEST_MESSAGE]
        if not words or words.startswith("/") or not self._parts.learns:
            return
        place = (speaker.face, speaker.device_id, speaker.conversation)
        key = (place, speaker.user_id, speaker.reach)
        self._threads[key] = thread = self._threads.pop(key, None) or _Thread(speaker)
        if len(self._threads) > MAX_THREADS:
            self._threads.pop(next(iter(self._threads))).stop_waiting()
        thread.speaker, thread.said = speaker, [*thread.said, words][-MAX_MESSAGES:]
        thread.stop_waiting()
        if at_once:
            self._async_look(thread, Priority.PRESSED)
            return
        quiet = QUIET_AFTER_VOICE if speaker.face is Face.VOICE else QUIET_AFTER_TYPING
        job = HassJob(partial(self._async_gone_quiet, thread), cancel_on_shutdown=True)
        thread.cancel_timer = async_call_later(self._parts.hass, quiet, job)

    @callback
    def async_stop(self) -> None:
        """Forget what was heard, and end the runs."""
        while self._threads:
            self._threads.popitem()[1].stop_waiting()
        for task in self._tasks:
            task.cancel()

    @callback
    def _async_gone_quiet(self, thread: _Thread, _: datetime) -> None:
        thread.cancel_timer, parts = None, self._parts
        if thread.speaker.face is Face.VOICE:
            language = thread.speaker.language or parts.hass.config.language
            if not any(may_teach(words, language) for words in thread.said):
                thread.said = []
                return
        elif len(thread.said) < FEWEST_TYPED and not any(map(plainly_teaches, thread.said)):
            return
        if parts.learns and not parts.must_wait:
            self._async_look(thread, Priority.SCHEDULED)

    @callback
    def _async_look(self, thread: _Thread, priority: Priority) -> None:
        said, thread.said = thread.said, []
        task = self._parts.entry.async_create_background_task(
            self._parts.hass,
            self._async_reflect(thread, said, priority),
            "brain reflection",
            eager_start=False,
        )
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _async_reflect(self, thread: _Thread, said: list[str], priority: Priority) -> None:
        try:
            await async_reflect(self._parts, thread.speaker, said, priority)
        except BrainError as error:
            _LOGGER.info("Nothing was learned from a conversation: %s", error)
            # They are read with whatever is said next.
            thread.said = [*said, *thread.said][-MAX_MESSAGES:]
