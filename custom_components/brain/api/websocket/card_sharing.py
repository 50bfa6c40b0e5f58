"""Insight cards outside the panel."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import override

import voluptuous as vol

from ...base.errors import InvalidRequestError
from ...base.listeners import Observable
from ...features.cards.model import Card
from ...features.cards.sharing import dashboards
from ...features.cards.sharing.pages import URL, file_names
from ...features.cards.telling import async_drawing, shown
from .feed import Feed, feed
from .registry import Call, command

ONE: dict[object, object] = {vol.Required("card_id"): str}
_PLACE = ONE | {vol.Required("url_path"): str, vol.Required("view"): vol.All(int, vol.Range(0))}


def addresses(card: Card) -> dict[str, str] | None:
    """Return where a card is published, if it is."""
    whole, chart = file_names(card)
    return {"card": f"{URL}/{whole}", "chart": f"{URL}/{chart}"} if card.token else None


async def _async_visible(call: Call) -> Card | None:
    card = call.runtime.cards.deck.get(call["card_id"])
    if card and (call.is_admin or await dashboards.async_is_for_everyone(call.hass, card.id)):
        return card
    return None


@feed("card", admin=False, fields=ONE)
class OneCard(Feed):
    """What a dashboard shows of a card."""

    @override
    def follows(self) -> Iterable[Observable]:
        return (self.call.runtime.cards.deck,)

    @override
    async def async_read(self) -> object:
        card = await _async_visible(self.call)
        version = card and card.current
        return {"found": card is not None, "version": version and shown(version)}


@command("cards/draw", ONE, admin=False)
async def draw(call: Call) -> object:
    """Return the figures of a card's chart, up to now."""
    if (card := await _async_visible(call)) is None:
        raise InvalidRequestError("no_such_card")
    version = card.current
    return {"drawing": version and await async_drawing(call.runtime.cards.parts, version)}


@command("cards/list")
async def list_cards(call: Call) -> object:
    """Name the cards that a dashboard could show."""
    cards = call.runtime.cards.deck.cards
    return {"cards": [{"id": card.id, "title": card.title} for card in cards if card.current]}


@command("cards/places")
async def places(call: Call) -> object:
    """Return the views to which a card can be added."""
    return {"places": [asdict(one) for one in await dashboards.async_places(call.hass)]}


@command("cards/place", _PLACE | {vol.Optional("digest"): str})
async def place(call: Call) -> object:
    """Preview a card on a view. With the preview's `digest`, add it."""
    runtime, where = call.runtime, (call["url_path"], call["view"])
    card = runtime.cards.deck.require(call["card_id"])
    response = await dashboards.async_place(
        call.hass, runtime.changes, runtime.texts, card, where, call.context, call["digest"]
    )
    return {key: response.get(key) for key in ("diff", "digest", "undoable", "change_id")}


@command("cards/publish", ONE)
async def publish(call: Call) -> object:
    """Write a card's pages, and return their addresses."""
    cards = call.runtime.cards
    await cards.pages.async_publish(call["card_id"])
    return addresses(cards.deck.require(call["card_id"]))


@command("cards/withdraw", ONE)
async def withdraw(call: Call) -> None:
    """Take them down."""
    await call.runtime.cards.pages.async_withdraw(call["card_id"])
