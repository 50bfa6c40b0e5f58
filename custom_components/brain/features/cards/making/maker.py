"""The run that makes a version, and how far it has come."""

from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum

from ....base.errors import to_keep
from ....base.run import Answered, Failure, Priority, RunError, Started, ToolCalled
from ....base.settings import GATHER_MODE, GENERATION_TIMEOUT_MINUTES, HISTORY_DAYS
from ....house.history import async_let_recorder_write
from ....house.snapshot import Snapshot
from ...tasks.prompt import circumstances
from ...tasks.shapes import Json
from ..charts.drawing import has_recorder
from ..model import Card, Version
from ..parts import Parts
from . import gleanings
from .briefing import Briefing
from .gathering import async_gather
from .made import Attempt
from .reply import async_version

SEARCH_SHARE = 0.75
"""Of the time. The rest is kept for a run from a summary, should searching fail."""
_A_SUMMARY_MAY_HELP = frozenset(
    {
        Failure.CRASHED,
        Failure.EMPTY,
        Failure.ERROR,
        Failure.PARTIAL,
        Failure.SCHEMA,
        Failure.TIMEOUT,
    }
)
_REFUSALS = ("reply_", "card_chart_")


class Step(StrEnum):
    """What is happening to a card that is being made."""

    WAITING = "waiting"
    LOOKING = "looking"
    WRITING = "writing"
    """From a summary."""
    RETRYING = "retrying"
    """From a summary, as looking things up came to nothing."""
    CHECKING = "checking"


@dataclass(frozen=True, slots=True)
class Progress:
    """How far a run has come."""

    since: datetime
    step: Step = Step.WAITING
    looks: int = 0
    """The tools that have been called."""


@dataclass(slots=True)
class Making:
    """One try at a card."""

    parts: Parts
    card: Card
    priority: Priority
    progress: Progress
    on_progress: Callable[[], None]
    attempts: list[Attempt] = field(default_factory=list, init=False)

    async def async_make(self) -> tuple[Version, Json]:
        """Return the version and the reply that it came from, or raise. Nothing is filed."""
        parts = self.parts
        present = (
            one.following(parts.house.departures.present_id) for one in self.card.versions[:1]
        )
        self.card = replace(self.card, versions=tuple(present))
        house = await parts.house.async_snapshot()
        if has_recorder(parts.hass):
            await async_let_recorder_write(parts.hass)
        reply = await self._async_reply(house)
        self._note(Step.CHECKING)
        house = replace(parts.house.async_glance(), references=house.references)
        return await async_version(parts.hass, house, reply, self.card.wish), reply

    async def _async_reply(self, house: Snapshot) -> Json:
        settings, clock = self.parts.settings, self.parts.hass.loop.time
        seconds = settings[GENERATION_TIMEOUT_MINUTES] * 60
        if self.card.explains:
            # A summary holds no traces and no causes.
            return await self._async_ask(house, Step.LOOKING, seconds)
        if settings[GATHER_MODE] == "snapshot":
            return await self._async_ask(house, Step.WRITING, seconds)
        deadline = clock() + seconds
        try:
            return await self._async_ask(house, Step.LOOKING, seconds * SEARCH_SHARE)
        except RunError as error:
            if error.code not in _A_SUMMARY_MAY_HELP or deadline <= clock():
                raise
        return await self._async_ask(house, Step.RETRYING, deadline - clock())

    async def _async_ask(self, house: Snapshot, step: Step, seconds: float) -> Json:
        parts, card = self.parts, self.card
        briefing = await self._async_briefing(house, seconds, with_tools=step is Step.LOOKING)
        caller = parts.caller(card.wish or card.question or card.name)
        attempt = Attempt(briefing, briefing.spec(caller, parts.model, seconds, self.priority))
        self.attempts.append(attempt)
        try:
            return await self._async_follow(attempt, step)
        except RunError as error:
            attempt.error = to_keep(error)
            raise

    async def _async_follow(self, attempt: Attempt, step: Step) -> Json:
        async with aclosing(self.parts.runs.async_stream(attempt.spec)) as events:
            async for event in events:
                attempt.events.append(event)
                if isinstance(event, Answered):
                    reply: Json = event.data
                    return reply
                if isinstance(event, Started | ToolCalled):
                    self._note(step, looks=isinstance(event, ToolCalled))
        raise RunError(Failure.EMPTY)

    async def _async_briefing(
        self, house: Snapshot, seconds: float, *, with_tools: bool
    ) -> Briefing:
        parts, card, days = self.parts, self.card, self.parts.settings[HISTORY_DAYS]
        given: Json = {"days": days, "minutes": max(1, int(seconds / 60))}
        if card.error and str(card.error.translation_key).startswith(_REFUSALS):
            given["refused"] = str(card.error)
        if not card.explains:
            given |= gleanings.known(parts)
        given |= await async_gather(parts.hass, house, card, None if with_tools else days)
        return Briefing(
            card=card,
            given=given,
            circumstances=circumstances(parts.hass),
            with_tools=with_tools,
            with_charts=has_recorder(parts.hass),
        )

    def _note(self, step: Step, *, looks: bool = False) -> None:
        self.progress = replace(self.progress, step=step, looks=self.progress.looks + looks)
        self.on_progress()
