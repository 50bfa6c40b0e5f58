"""The guesses that wait for a yes or a no."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..base.errors import InvalidRequestError
from ..base.listeners import Observable
from ..base.storage import BrainStore, Stored, StoreName
from ..base.texts import Message
from ..base.timer import Timer
from .asked import Asked, Standing
from .ledger import SECOND_THOUGHTS
from .memory import Memory
from .model import MAX_FACT_LENGTH, Confidence, Fact, Guess, Lesson, Source
from .stored import async_save_surely
from .wording import one_line, repeats, shortened

MAX_OPEN = 3
MAX_ASKED = 1000
LAPSES_AFTER = timedelta(days=14)
SNOOZE = timedelta(days=7)
_SHORTEST_QUOTE = 60


@dataclass(frozen=True, slots=True)
class _Answer:
    """What it takes to take an answer back."""

    at: datetime
    was: Asked
    taught: Fact | None = None
    known_before: Fact | None = None


class Guesses(Observable):
    """At most three are open, and none is asked twice."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry[Any], memory: Memory) -> None:
        super().__init__()
        self._hass = hass
        self._entry = entry
        self._memory = memory
        self._store = BrainStore(hass, StoreName.GUESSES, retries=False)
        self._lock = asyncio.Lock()
        self._asked: dict[str, Asked] = {}
        self._answers: dict[str, _Answer] = {}
        self._timer = Timer(hass, self._async_advance)

    async def async_start(self) -> None:
        """Load, and let guesses lapse until the entry is unloaded."""
        await self._store.async_restore(self._restore)
        self._entry.async_on_unload(self._timer.async_stop)
        self._async_advance()

    @property
    def open(self) -> Sequence[Guess]:
        """Return those that wait now, the oldest first."""
        waiting = [one.guess for one in self._asked.values() if one.standing is Standing.WAITING]
        return waiting[:MAX_OPEN]

    @property
    def room(self) -> int:
        """Return how many more may be asked now."""
        return MAX_OPEN - len(self.open)

    @property
    def asked(self) -> Sequence[str]:
        """Return the questions of the past, the newest first."""
        return [one.guess.question for one in reversed(self._asked.values())]

    def find(self, wanted: str) -> Guess:
        """Return the open guess with this id or wording, or raise."""
        wanted = wanted.strip()[:MAX_FACT_LENGTH]
        for guess in self.open:
            if wanted == guess.id or repeats(wanted, guess.question):
                return guess
        raise InvalidRequestError("guess_unknown", guess=wanted)

    async def async_ask(self, question: str, lesson: Lesson, because: str = "") -> Guess | None:
        """Open a guess, unless there is no room, it was asked before or its fact is known."""
        worded = self._memory.async_worded
        try:
            question = await worded(question)
            lesson = replace(lesson, text=await worded(lesson.text))
            because = one_line(because) and await worded(shortened(because))
        except InvalidRequestError:
            return None
        async with self._lock:
            known = await self._memory.async_known(lesson.text)
            if not self.room or (known and known.confirmed):
                return None
            past = [one.guess for one in self._asked.values()]
            if await self._hass.async_add_executor_job(_was_asked, past, question, lesson):
                return None
            now = dt_util.utcnow()
            number = max([int(now.timestamp()), *(int(one) + 1 for one in self._asked)])
            guess = Guess(
                id=str(number), question=question, lesson=lesson, asked_at=now, because=because
            )
            await self._async_keep(Asked(guess, Standing.WAITING, now + LAPSES_AFTER))
            return guess

    async def async_answer(
        self, guess_id: str, *, yes: bool, reason: str = "", context: Context | None = None
    ) -> None:
        """Close a guess. A yes teaches its fact, and a no keeps its reason as a correction."""
        async with self._lock:
            was = self._asked[self.find(guess_id).id]
            answer = _Answer(dt_util.utcnow(), was)
            if lesson := self._lesson(was.guess, yes=yes, reason=one_line(reason)):
                known = await self._memory.async_known(lesson.text)
                taught = await self._memory.async_teach(lesson, context)
                answer = replace(answer, taught=taught, known_before=known)
            await self._async_keep(replace(was, standing=Standing.CLOSED))
            self._note(answer)

    async def async_dismiss(self, guess_id: str) -> None:
        """Put a guess aside for some days, which do not count towards its lapsing."""
        async with self._lock:
            was, now = self._asked[self.find(guess_id).id], dt_util.utcnow()
            await self._async_keep(
                Asked(was.guess, Standing.SNOOZED, was.lapses + SNOOZE, now + SNOOZE)
            )
            self._note(_Answer(now, was))

    async def async_take_back(self, guess_id: str) -> None:
        """Undo an answer or a dismissal of the last five minutes."""
        async with self._lock:
            answer = self._answers.get(guess_id)
            if not answer or dt_util.utcnow() - answer.at > SECOND_THOUGHTS:
                raise InvalidRequestError("memory_too_late")
            if answer.taught:
                await self._memory.async_unteach(answer.taught, answer.known_before)
            await self._async_keep(answer.was)
            del self._answers[guess_id]

    def _lesson(self, guess: Guess, *, yes: bool, reason: str) -> Lesson | None:
        lesson = replace(guess.lesson, confirmed=True, confidence=Confidence.HIGH)
        if yes:
            return replace(lesson, source=Source.CONFIRMED)
        if not reason:
            return None

        def correction(question: str) -> str:
            words = {"question": question, "reason": reason}
            return self._memory.texts.say(Message("memory_correction", words))

        room = max(_SHORTEST_QUOTE, MAX_FACT_LENGTH - len(correction("")))
        text = correction(shortened(guess.question, room))
        return replace(lesson, text=text, source=Source.CORRECTION, health=False)

    def _note(self, answer: _Answer) -> None:
        recent = {
            k: one for k, one in self._answers.items() if answer.at - one.at < SECOND_THOUGHTS
        }
        self._answers = recent | {answer.was.guess.id: answer}

    async def _async_keep(self, changed: Asked) -> None:
        asked = dict([*(self._asked | {changed.guess.id: changed}).items()][-MAX_ASKED:])
        stored = await self._hass.async_add_executor_job(_to_stored, [*asked.values()])
        await async_save_surely(self._store, stored)
        self._asked = asked
        self._async_advance()

    @callback
    def _async_advance(self, due: datetime | None = None) -> None:
        """Wake and lapse what is due. That follows from the stored times, so it is not saved."""
        now = max(filter(None, (due, dt_util.utcnow())))
        for key, one in self._asked.items():
            if one.due and one.due <= now:
                standing = Standing.CLOSED if one.lapses <= now else Standing.WAITING
                self._asked[key] = replace(one, standing=standing)
        upcoming = [one.due for one in self._asked.values() if one.due]
        self._timer.async_set_at(min(upcoming, default=None))
        self.async_notify()

    def _restore(self, stored: Stored) -> None:
        self._asked = {row["id"]: Asked.from_stored(row) for row in stored["guesses"]}


def _was_asked(past: Sequence[Guess], question: str, lesson: Lesson) -> bool:
    return any(
        repeats(question, one.question) or repeats(lesson.text, one.lesson.text) for one in past
    )


def _to_stored(asked: Sequence[Asked]) -> Stored:
    return {"guesses": [one.to_stored() for one in asked]}
