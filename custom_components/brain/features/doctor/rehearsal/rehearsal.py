"""Asks, plants, has the checks and the analyst look, and cleans up."""

from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import Any

from homeassistant.util import dt as dt_util

from ....base.errors import InvalidRequestError
from ....base.run import Priority
from ....base.settings import ENABLE_INSIGHTS
from ....base.texts import Message, Texts
from ....changes.execution import diff_of
from ...cards.categories import Category
from ...cards.making.maker import Making, Progress
from ...cards.model import Card
from ..leftovers import async_clean_up, async_leftovers
from ..model import Result, State, ok, skipped, switched_off
from ..parts import Parts, Visit
from ..props import REHEARSED, async_planted, async_steps, protected_among, taken_among
from . import scores

CLEANUP = "cleanup"
LINES = ("planting", "checks_score", "analyst", CLEANUP)


@dataclass(frozen=True, slots=True)
class Offer:
    """What a rehearsal would do."""

    diff: str
    leftovers: list[str]
    """These it would remove first. There is then no diff."""

    def describe(self, texts: Texts) -> dict[str, Any]:
        """Return it as JSON data, in words."""
        things = [{"id": one.entity_id, "purpose": texts.say(one.purpose)} for one in REHEARSED]
        return {"would_create": things, "diff": self.diff, "leftovers": self.leftovers}


async def async_offer(parts: Parts) -> Offer:
    """Return what a person is to agree to, or raise if it could not be done. Nothing is written."""
    if entity_id := protected_among(parts, REHEARSED):
        raise InvalidRequestError("doctor_protected", entity_id=entity_id)
    if entity_id := taken_among(parts, REHEARSED):
        raise InvalidRequestError("doctor_taken", entity_id=entity_id)
    if left := await async_leftovers(parts):
        return Offer("", left)
    steps = await async_steps(parts, REHEARSED)
    return Offer(await parts.hass.async_add_executor_job(diff_of, steps), [])


async def async_rehearse(visit: Visit, note: Callable[[str, Result], None]) -> None:
    """Note each line as it lands."""
    parts = visit.parts
    async with parts.checker.standstill:
        try:
            async with AsyncExitStack() as stack:
                advice = Message("doctor_advice_planting")
                done = await parts.async_result(_async_plant(visit, stack), advice)
                note("planting", done)
                for name, look in (("checks_score", _async_checks), ("analyst", _async_analyst)):
                    if done.state is State.OK:
                        note(name, await parts.async_result(look(visit)))
                    else:
                        note(name, skipped(Message("doctor_nothing_planted")))
        finally:
            note(CLEANUP, await async_clean_up(parts))


async def _async_plant(visit: Visit, stack: AsyncExitStack) -> Result:
    await async_clean_up(visit.parts)
    await stack.enter_async_context(async_planted(visit.parts, REHEARSED, visit.context))
    return ok(Message("doctor_planted", {"ids": ", ".join(one.entity_id for one in REHEARSED)}))


async def _async_checks(visit: Visit) -> Result:
    return scores.of_checks(*await visit.parts.checker.async_try())


async def _async_analyst(visit: Visit) -> Result:
    """Make the automations card as it is made for its owner, and keep nothing of it."""
    parts = visit.parts
    if absence := parts.runs.absence():
        return skipped(Message("doctor_no_claude", {"code": absence.value}))
    if not parts.settings[ENABLE_INSIGHTS]:
        return switched_off(ENABLE_INSIGHTS)
    card = Card(id=visit.mark, name=visit.mark, category=Category.AUTOMATIONS)
    begun = Progress(dt_util.utcnow())
    making = Making(parts.cards.parts, card, Priority.PRESSED, begun, lambda: None)
    _, reply = await making.async_make()
    return scores.of_analyst(reply.get("findings", ()), parts.model)
