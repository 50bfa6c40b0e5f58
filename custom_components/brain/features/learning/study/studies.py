"""Runs one study at a time."""

import asyncio
from collections.abc import Callable
import logging

from homeassistant.core import Context, callback

from ....base.caller import Face, Reach
from ....base.errors import BrainError, InvalidRequestError
from ....base.run import TURNS_WITH_TOOLS, NotPermittedError, RunSpec
from ....base.settings import LEARNING, STUDY_TIMEOUT_MINUTES
from ....claude.tally import one_line
from ....guard.contexts import async_get_contexts
from ....memory.model import Source
from ...tasks.shapes import Json
from ..answers import async_lesson
from ..parts import Parts
from .prompt import BRIEFS, MOST_FACTS, SCHEMA, request, system_prompt

_LOGGER = logging.getLogger(__name__)

LONGEST_TOPIC = 200
KNOWN_BYTES = 16_000


class Studies:
    """A study is always asked for, so neither the pause nor the budget holds it up."""

    def __init__(self, parts: Parts, on_change: Callable[[Exception | None], None]) -> None:
        self._parts = parts
        self._on_change = on_change
        self._task: asyncio.Task[None] | None = None
        self.topic: str | None = None

    @callback
    def async_begin(self, wanted: str | None, context: Context | None) -> str:
        """Begin a study and return its topic, or raise."""
        parts = self._parts
        if context and async_get_contexts(parts.hass).caller_of(context):
            raise NotPermittedError(context)
        topic = self._topic(wanted or "")
        if not parts.settings[LEARNING]:
            raise InvalidRequestError("learning_off")
        parts.runs.require_claude()
        if self.topic:
            raise InvalidRequestError("study_under_way", topic=self.topic)
        self.topic = topic
        self._task = parts.entry.async_create_background_task(
            parts.hass, self._async_study(topic), "brain study", eager_start=False
        )
        self._task.add_done_callback(self._ended)
        self._on_change(None)
        return topic

    @callback
    def async_stop(self) -> None:
        """End the study that is under way."""
        if self._task:
            self._task.cancel()

    def _topic(self, wanted: str) -> str:
        if len(wanted) > LONGEST_TOPIC:
            raise InvalidRequestError("study_topic_length", limit=LONGEST_TOPIC)
        if topic := one_line(wanted):
            return topic.lower() if topic.lower() in BRIEFS else topic
        studied = self._parts.past.studied
        return min(BRIEFS, key=lambda one: studied[one].timestamp() if one in studied else 0)

    def _ended(self, task: asyncio.Task[None]) -> None:
        topic, self.topic, self._task = self.topic, None, None
        error = None if task.cancelled() else task.exception()
        if error:
            unforeseen = None if isinstance(error, BrainError) else error
            _LOGGER.warning("The study of %s failed: %s", topic, error, exc_info=unforeseen)
        self._on_change(error if isinstance(error, Exception) else None)

    async def _async_study(self, topic: str) -> None:
        parts, guesses = self._parts, self._parts.guesses
        minutes = parts.settings[STUDY_TIMEOUT_MINUTES]
        known = await parts.memory.async_excerpt(KNOWN_BYTES)
        spec = RunSpec(
            caller=parts.caller(Face.STUDY, Reach.HOUSE),
            system=system_prompt(parts.hass),
            prompt=request(topic, minutes, known, guesses.room, guesses.asked),
            model=parts.model,
            max_turns=TURNS_WITH_TOOLS,
            timeout=minutes * 60,
            schema=SCHEMA,
        )
        # Whatever comes of it: a topic that always fails must not keep the others waiting.
        if topic in BRIEFS:
            await parts.past.async_note_study(topic)
        answer = await parts.runs.async_answer(spec)
        await self._async_file(answer.data, async_get_contexts(parts.hass).async_new(spec.caller))

    async def _async_file(self, answer: Json, context: Context) -> None:
        parts = self._parts
        for row in answer["guesses"][:MOST_FACTS]:
            if lesson := async_lesson(parts.hass, row, Source.STUDY):
                await parts.guesses.async_ask(row["question"], lesson, row["because"])
        for row in answer["facts"][:MOST_FACTS]:
            if lesson := async_lesson(parts.hass, row, Source.STUDY):
                await parts.memory.async_teach(lesson, context)
