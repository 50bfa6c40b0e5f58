"""The cards, as they are stored."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_bytes
from homeassistant.util import dt as dt_util

from ...base.errors import InvalidRequestError
from ...base.listeners import Observable
from ...base.settings import HISTORY_KEEP_DAYS, HISTORY_KEEP_RUNS, Settings
from ...base.storage import BrainStore, Stored, StoreName
from .model import Card, Version

MAX_CARDS = 40
MAX_HISTORY_BYTES = 2_000_000
"""Of all earlier versions together."""


class Deck(Observable):
    """What is put here is on disk when the call returns."""

    def __init__(self, hass: HomeAssistant, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._store = BrainStore(hass, StoreName.CARDS)
        self._sizes: dict[str, int] = {}
        self.by_id: dict[str, Card] = {}
        """The oldest first, with those whose deletion can still be taken back."""

    async def async_load(self) -> None:
        """Recall what was stored."""
        await self._store.async_restore(self._restore)

    @property
    def cards(self) -> list[Card]:
        """Return the cards, the newest first."""
        return [card for card in reversed(self.by_id.values()) if not card.deleted]

    def get(self, card_id: str) -> Card | None:
        """Return the card with this id."""
        card = self.by_id.get(card_id)
        return None if card is None or card.deleted else card

    def require(self, card_id: str) -> Card:
        """Return the card with this id, or raise."""
        if (card := self.get(card_id)) is None:
            raise InvalidRequestError("no_such_card")
        return card

    def version(self, card_id: str, version_id: str) -> Version:
        """Return one of a card's versions, or raise."""
        for one in self.require(card_id).versions:
            if one.id == version_id:
                return one
        raise InvalidRequestError("card_version_gone")

    def check_room(self) -> None:
        """Raise unless there is room for one more."""
        if len(self.cards) >= MAX_CARDS:
            raise InvalidRequestError("too_many_cards", limit=MAX_CARDS)

    async def async_change(self, card_id: str, **changes: Any) -> None:
        """Change some of a card's fields."""
        await self.async_put(replace(self.by_id[card_id], **changes))

    async def async_put(self, card: Card) -> None:
        """Keep a card in place of the one with its id."""
        self.by_id[card.id] = card
        await self.async_save()

    async def async_save(self) -> None:
        """Write, and tell the listeners."""
        self._prune()
        self.async_notify()
        await self._store.async_save({"cards": [one.to_stored() for one in self.by_id.values()]})

    async def async_prune(self) -> None:
        """Drop the earlier versions that the settings no longer keep."""
        if self._prune():
            await self.async_save()

    def _prune(self) -> bool:
        runs, days = self._settings[HISTORY_KEEP_RUNS], self._settings[HISTORY_KEEP_DAYS]
        now, room, kept, sizes = dt_util.utcnow(), MAX_HISTORY_BYTES, set(), {}
        earlier = [one for card in self.by_id.values() for one in card.versions[1 : runs + 1]]
        for one in sorted(earlier, key=lambda one: one.replaced_at or now, reverse=True):
            sizes[one.id] = self._sizes.get(one.id) or len(json_bytes(one.to_stored()))
            room -= sizes[one.id]
            if room >= 0 and not (days and now - (one.replaced_at or now) > timedelta(days)):
                kept.add(one.id)
        self._sizes, pruned = sizes, False
        for card in list(self.by_id.values()):
            versions = (*card.versions[:1], *(one for one in card.versions[1:] if one.id in kept))
            if len(versions) < len(card.versions):
                self.by_id[card.id], pruned = replace(card, versions=versions), True
        return pruned

    def _restore(self, stored: Stored) -> None:
        cards = map(Card.from_stored, stored["cards"])
        self.by_id = {card.id: card for card in cards if not card.deleted}
