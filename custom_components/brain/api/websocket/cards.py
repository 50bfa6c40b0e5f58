"""Insight cards, and the ask bar."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any, override

import voluptuous as vol

from ...base.listeners import Observable
from ...base.settings import AUTO_REFRESH_HOURS
from ...features.cards.asking.prompt import Route
from ...features.cards.model import Card
from ...features.cards.telling import async_drawing, shown
from .card_sharing import ONE, addresses
from .feed import Feed, feed
from .registry import Call, command

_VERSION = ONE | {vol.Required("version_id"): str}
_WISH = ONE | {vol.Required("wish"): str}


@feed("cards")
class Cards(Feed):
    """Every card, with how far one that is being made has come."""

    @override
    def follows(self) -> Iterable[Observable]:
        return (self.call.runtime.cards.deck, self.call.runtime.runs.usage)

    @override
    async def async_read(self) -> object:
        runtime = self.call.runtime
        return {
            "cards": [self._describe(card) for card in runtime.cards.deck.cards],
            "absence": runtime.runs.absence(),
            "holdup": runtime.runs.holdup(),
            "refresh_hours": runtime.settings[AUTO_REFRESH_HOURS],
        }

    def _describe(self, card: Card) -> dict[str, Any]:
        progress = self.call.runtime.cards.refresher.progress(card.id)
        return {
            "id": card.id,
            "name": card.name,
            "question": card.question,
            "recurring": card.recurring,
            "explains": card.explains,
            "wishes": card.wishes,
            "wish": card.wish,
            "keep": card.keeps_wish,
            "version": card.current and shown(card.current),
            "tags": card.current.tags if card.current else (),
            "earlier": len(card.versions[1:]),
            "progress": progress and asdict(progress),
            "error": card.error and self.call.texts.say_error(card.error),
            "published": addresses(card),
        }


@command("cards/ask", {vol.Required("sentence"): str, vol.Optional("route"): vol.Coerce(Route)})
async def ask(call: Call) -> object:
    """Take a sentence, and return its `route` and the `id` of what it became."""
    return asdict(
        await call.runtime.ask_bar.async_ask(call["sentence"], call["route"], call.context)
    )


@command("cards/regenerate", ONE)
async def regenerate(call: Call) -> None:
    """Begin to make a card anew."""
    await call.runtime.cards.async_regenerate(call["card_id"])


@command("cards/refine", _WISH | {vol.Optional("keep", default=False): bool})
async def refine(call: Call) -> None:
    """Begin to make a card anew, as a sentence says."""
    await call.runtime.cards.async_refine(call["card_id"], call["wish"], keep=call["keep"])


@command("cards/drop_wish", _WISH)
async def drop_wish(call: Call) -> None:
    """Stop telling later runs a refinement that was kept."""
    await call.runtime.cards.async_drop_wish(call["card_id"], call["wish"])


@command("cards/stop", ONE)
async def stop(call: Call) -> None:
    """Stop making a card."""
    await call.runtime.cards.async_stop(call["card_id"])


@command("cards/set", ONE | {vol.Required("recurring"): bool})
async def set_recurring(call: Call) -> None:
    """Have a card kept up to date, or not."""
    await call.runtime.cards.async_set_recurring(call["card_id"], recurring=call["recurring"])


@command("cards/history", ONE)
async def history(call: Call) -> object:
    """List a card's versions, the current one first."""
    versions = call.runtime.cards.deck.require(call["card_id"]).versions
    return {"versions": [{"id": v.id, "made_at": v.made_at, "wish": v.wish} for v in versions]}


@command("cards/version", _VERSION)
async def version(call: Call) -> object:
    """Return a version, with its chart as it was when it was made."""
    cards = call.runtime.cards
    one = cards.deck.version(call["card_id"], call["version_id"])
    return {"version": shown(one), "drawing": await async_drawing(cards.parts, one, one.made_at)}


@command("cards/go_back", _VERSION)
async def go_back(call: Call) -> None:
    """Make an earlier version the current one."""
    await call.runtime.cards.async_go_back(call["card_id"], call["version_id"])


@command("cards/delete", ONE)
async def delete(call: Call) -> None:
    """Delete a card."""
    await call.runtime.cards.async_delete(call["card_id"])


@command("cards/put_back", ONE)
async def put_back(call: Call) -> None:
    """Take that back."""
    await call.runtime.cards.async_put_back(call["card_id"])
