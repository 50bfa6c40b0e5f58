"""Spends a run, now and then, on why something was done by hand."""

from datetime import time, timedelta

from homeassistant.util import dt as dt_util

from ....base.caller import Face, Reach
from ....base.run import TURNS_WITH_TOOLS, Priority, RunSpec
from ....base.scheduler import Job
from ....base.settings import ASK_WHY
from ....guard.contexts import async_get_contexts
from ....guard.protection import Protection
from ....house.snapshot import Snapshot
from ....memory.model import Source
from ...tasks.shapes import Json
from ..answers import async_lesson
from ..parts import Parts
from .privacy import is_open_to_ask, may_be_said
from .prompt import SCHEMA, request, system_prompt
from .puzzles import Puzzle, puzzles_in

JOB = "why"
DAILY_AT = time(10)
MOST_IN_A_WEEK = 3
WEEK = timedelta(days=7)
TIMEOUT_SECONDS = 600


class Wonderer:
    """A run counts from its start, so one that fails is not made up for."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self.job = Job(
            JOB,
            self._async_run,
            interval=lambda: None,
            daily_at=lambda: DAILY_AT,
            is_held=lambda: parts.must_wait,
        )

    @property
    def _is_on(self) -> bool:
        return self._parts.learns and self._parts.settings[ASK_WHY]

    def _has_a_turn(self) -> bool:
        now = dt_util.now()
        recent = [at for at in self._parts.past.wondered.values() if now - at < WEEK]
        today = any(dt_util.as_local(at).date() == now.date() for at in recent)
        return len(recent) < MOST_IN_A_WEEK and not today

    async def _async_run(self) -> None:
        parts = self._parts
        if not (self._is_on and self._has_a_turn() and parts.guesses.room) or parts.must_wait:
            return
        moves = parts.house.activity.moves()
        puzzles = await parts.hass.async_add_executor_job(puzzles_in, moves, dt_util.utcnow())
        house, protection = parts.house.async_glance(), Protection(parts.hass, parts.settings)
        for puzzle in puzzles:
            entry = house.entities.get(entity_id := puzzle.entity_id)
            key = entry.id if entry else entity_id
            if key not in parts.past.wondered and is_open_to_ask(house, protection, entity_id):
                await parts.past.async_note_why(key)
                await self._async_wonder(house, protection, puzzle)
                return

    async def _async_wonder(self, house: Snapshot, protection: Protection, puzzle: Puzzle) -> None:
        parts = self._parts
        known = await parts.memory.async_recall("", subject=puzzle.entity_id)
        spec = RunSpec(
            caller=parts.caller(Face.STUDY, Reach.HOUSE),
            system=system_prompt(parts.hass),
            prompt=request(house, puzzle, known, parts.guesses.asked),
            model=parts.model,
            max_turns=TURNS_WITH_TOOLS,
            timeout=TIMEOUT_SECONDS,
            priority=Priority.SCHEDULED,
            schema=SCHEMA,
        )
        answer: Json = (await parts.runs.async_answer(spec)).data
        row = answer.get("guess") or answer.get("fact")
        if not (row and self._is_on and may_be_said(house, protection, "\n".join(row.values()))):
            return
        lesson = async_lesson(parts.hass, row | {"subject": puzzle.entity_id}, Source.WHY)
        if lesson is None:
            return
        if "question" in row:
            await parts.guesses.async_ask(row["question"], lesson, row["because"])
        else:
            context = async_get_contexts(parts.hass).async_new(spec.caller)
            await parts.memory.async_teach(lesson, context)
