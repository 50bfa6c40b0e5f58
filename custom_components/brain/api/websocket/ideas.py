"""Ideas for insight cards."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import override

import voluptuous as vol

from ...base.listeners import Observable
from .feed import Feed, feed
from .registry import Call, command

_ONE = {vol.Required("idea_id"): str}


@feed("ideas")
class Ideas(Feed):
    """Claude's ideas, and the categories that are on offer."""

    @override
    def follows(self) -> Iterable[Observable]:
        runtime = self.call.runtime
        return (runtime.ideas.board, runtime.cards.deck, runtime.runs.usage)

    @override
    async def async_read(self) -> object:
        ideas, texts = self.call.runtime.ideas, self.call.texts
        return {
            "starters": [asdict(one) for one in await ideas.async_starters(texts)],
            "ideas": [asdict(one) for one in ideas.board.open.values()],
            "refused": [{"id": key, "name": one.name} for key, one in ideas.board.refused.items()],
            "thinking": ideas.thinker.is_thinking,
            "looked_at": ideas.board.looked_at,
            "error": ideas.board.error and texts.say_error(ideas.board.error),
            "absence": self.call.runtime.runs.absence(),
        }


@command("ideas/look")
async def look(call: Call) -> None:
    """Have Claude begin to think of cards."""
    call.runtime.ideas.thinker.async_press()


@command("ideas/accept", _ONE)
async def accept(call: Call) -> None:
    """Make an idea a recurring card, which has its id."""
    await call.runtime.ideas.async_accept(call["idea_id"])


@command("ideas/refuse", _ONE)
async def refuse(call: Call) -> None:
    """Turn it down for good."""
    await call.runtime.ideas.async_refuse(call["idea_id"])


@command("ideas/put_back", _ONE)
async def put_back(call: Call) -> None:
    """Take that back."""
    await call.runtime.ideas.async_put_back(call["idea_id"])
