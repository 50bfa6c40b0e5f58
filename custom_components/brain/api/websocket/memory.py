"""The memory: its facts, its document and its consolidations."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, override

from homeassistant.helpers import area_registry as ar
import voluptuous as vol

from ...base.listeners import Observable
from ...base.settings import LEARNING
from ...features.learning.learning import TOPICS
from ...guard.access import async_is_exposed
from ...memory.model import About, Confidence, Fact, Lesson, Source
from .feed import Feed, feed
from .registry import Call, command

_SEVERAL = {vol.Required("fact_ids"): [str]}


@feed("memory")
class Remembered(Feed):
    """Every fact with its origin, the passes, and what learning is doing."""

    @override
    def follows(self) -> Iterable[Observable]:
        return (self.call.runtime.memory, self.call.runtime.learning)

    @override
    async def async_read(self) -> object:
        runtime = self.call.runtime
        learning, facts = runtime.learning, await runtime.memory.async_facts()
        problem = runtime.memory.error or learning.last_error
        return {
            "facts": [self._fact(one) for one in facts],
            # Forgetting strikes a fact from the passes too, which can leave one empty.
            "passes": [asdict(one) for one in runtime.memory.passes if one.added or one.removed],
            "consolidating": learning.is_consolidating,
            "studying": learning.studying,
            "topics": TOPICS,
            "learns": runtime.settings[LEARNING] and runtime.link is not None,
            "problem": self.call.texts.say_error(problem) if problem else None,
        }

    def _fact(self, fact: Fact) -> dict[str, Any]:
        hass, subject = self.call.hass, fact.subject
        named = (
            ar.async_get(hass).async_get_area(subject.id)
            if subject.kind is About.AREA
            else hass.states.get(subject.id)
        )
        return {
            "id": fact.id,
            "text": fact.text,
            "section": fact.section.value,
            "about": named.name if named else subject.id or None,
            "source": fact.source,
            "at": fact.at,
            "confidence": fact.confidence.value,
            "confirmed": fact.confirmed,
            "expires": fact.expires,
            "pending": fact.pending,
            "unexposed": sorted(one for one in fact.entities if not async_is_exposed(hass, one)),
        }


@command("memory/teach", {vol.Required("text"): str})
async def teach(call: Call) -> object:
    """Remember a person's fact, unless it is known."""
    memory = call.runtime.memory
    known = {one.id for one in await memory.async_facts() if one.confirmed}
    lesson = Lesson(
        text=call["text"], source=Source.PERSON, confirmed=True, confidence=Confidence.HIGH
    )
    fact = await memory.async_teach(lesson, call.context)
    return {"fact_id": fact.id, "added": fact.id not in known}


@command("memory/forget", _SEVERAL)
async def forget(call: Call) -> None:
    """Remove facts."""
    await call.runtime.memory.async_forget(call["fact_ids"], call.context)


@command("memory/put_back", _SEVERAL)
async def put_back(call: Call) -> None:
    """Take that back."""
    await call.runtime.memory.async_put_back(call["fact_ids"])


@command("memory/confirm", {vol.Required("fact_id"): str})
async def confirm(call: Call) -> None:
    """Vouch for a fact."""
    await call.runtime.memory.async_confirm(call["fact_id"])


@command("memory/document")
async def document(call: Call) -> object:
    """Return the text, and the version to give back with an edit."""
    return asdict(await call.runtime.memory.async_document())


@command("memory/edit", {vol.Required("text"): str, vol.Required("version"): str})
async def edit(call: Call) -> None:
    """Save an edit."""
    await call.runtime.memory.async_edit(call["text"], call["version"])


@command("memory/consolidate")
async def consolidate(call: Call) -> object:
    """File the inbox now."""
    filed = await call.runtime.learning.async_consolidate()
    return asdict(filed) if filed else None


@command("memory/undo", {vol.Required("pass_id"): str})
async def undo(call: Call) -> None:
    """Take a consolidation back."""
    await call.runtime.memory.async_undo(call["pass_id"])


@command("memory/study", {vol.Optional("topic"): str})
async def study(call: Call) -> object:
    """Begin a study."""
    return {"topic": call.runtime.learning.async_study(call["topic"], call.context)}
