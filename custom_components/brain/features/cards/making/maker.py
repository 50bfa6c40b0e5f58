"""The run that makes a version, and how far it has come."""

from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from ....base.run import (
    TURNS_WITH_TOOLS,
    TURNS_WITHOUT_TOOLS,
    Answered,
    Failure,
    Priority,
    RunError,
    RunSpec,
    Started,
    ToolCalled,
)
from ....base.settings import GATHER_MODE, GENERATION_TIMEOUT_MINUTES, HISTORY_DAYS
from ....house.history import async_let_recorder_write
from ....house.snapshot import Snapshot
from ...tasks.shapes import Json
from ..charts.drawing import has_recorder
from ..model import Card, Version
from ..parts import Parts
from . import gleanings, prompt, shape
from .gathering import async_gather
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
        spec = await self._async_spec(house, seconds, with_tools=step is Step.LOOKING)
        async with aclosing(self.parts.runs.async_stream(spec)) as events:
            async for event in events:
                if isinstance(event, Answered):
                    reply: Json = event.data
                    return reply
                if isinstance(event, Started | ToolCalled):
                    self._note(step, looks=isinstance(event, ToolCalled))
        raise RunError(Failure.EMPTY)

    async def _async_spec(self, house: Snapshot, seconds: float, *, with_tools: bool) -> RunSpec:
        parts, card, days = self.parts, self.card, self.parts.settings[HISTORY_DAYS]
        given: Json = {"days": days, "minutes": max(1, int(seconds / 60))}
        if card.error and str(card.error.translation_key).startswith(_REFUSALS):
            given["refused"] = str(card.error)
        if not card.explains:
            given |= gleanings.known(parts)
        given |= await async_gather(parts.hass, house, card, None if with_tools else days)
        charts = has_recorder(parts.hass)
        return RunSpec(
            caller=parts.caller(card.wish or card.question or card.name),
            system=prompt.system_prompt(
                parts.hass, explains=card.explains, with_tools=with_tools, with_charts=charts
            ),
            prompt=prompt.request(card, given),
            model=parts.model,
            max_turns=TURNS_WITH_TOOLS if with_tools else TURNS_WITHOUT_TOOLS,
            timeout=seconds,
            priority=self.priority,
            schema=shape.EXPLANATION if card.explains else shape.card(with_charts=charts),
            with_tools=with_tools,
        )

    def _note(self, step: Step, *, looks: bool = False) -> None:
        self.progress = replace(self.progress, step=step, looks=self.progress.looks + looks)
        self.on_progress()
