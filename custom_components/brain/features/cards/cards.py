"""What a person can do with cards."""

from dataclasses import replace
import secrets

from ...base.errors import BrainError, InvalidRequestError
from .deck import Deck
from .model import Card
from .parts import Parts, as_sentence
from .refresher import Refresher, job_name
from .sharing.pages import Pages

MAX_WISHES = 5
MAX_DELETED = 5
"""Deletions that can be taken back, until brAIn next starts."""


def new_id() -> str:
    """Return an id that is short enough to type into a dashboard."""
    return f"card-{secrets.token_hex(4)}"


class Cards:
    """A press only begins a run. The deck's listeners hear how it goes."""

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.deck = Deck(parts.hass, parts.settings)
        self.refresher = Refresher(parts, self.deck)
        self.pages = Pages(parts, self.deck)

    async def async_start(self) -> None:
        """Begin, until the entry is unloaded."""
        deck, entry = self.deck, self.parts.entry
        await deck.async_load()
        for card in deck.cards:
            if card.unfinished:
                stopped = BrainError("card_stopped")
                deck.by_id[card.id] = replace(card, error=stopped, unfinished=False)
        for card_id in deck.by_id:
            self.refresher.async_adopt(card_id)
        await deck.async_prune()
        await self.pages.async_start()
        entry.async_on_unload(entry.add_update_listener(self._async_settings_changed))

    async def async_add(self, card: Card) -> None:
        """Add a card and begin to make it."""
        self.parts.admit_press()
        self.deck.check_room()
        if self.deck.get(card.id):
            raise InvalidRequestError("card_exists")
        if card.id in self.deck.by_id:
            self._purge(card.id)
        self.deck.by_id[card.id] = card
        self.refresher.async_adopt(card.id)
        await self._async_begin(card)

    async def async_regenerate(self, card_id: str) -> None:
        """Make a card anew, without any refinement that has failed."""
        await self._async_begin(replace(self._idle(card_id), wish="", keeps_wish=False))

    async def async_refine(self, card_id: str, said: str, *, keep: bool) -> None:
        """Make a card anew as a sentence says. If that is kept, every later run is told it too."""
        card, wish = self._idle(card_id), as_sentence(said)
        if keep and len({*card.wishes, wish}) > MAX_WISHES:
            raise InvalidRequestError("card_too_many_wishes", limit=MAX_WISHES)
        await self._async_begin(replace(card, wish=wish, keeps_wish=keep))

    async def async_drop_wish(self, card_id: str, wish: str) -> None:
        """Stop telling later runs a refinement."""
        wishes = self.deck.require(card_id).wishes
        await self.deck.async_change(card_id, wishes=tuple(one for one in wishes if one != wish))

    async def async_stop(self, card_id: str) -> None:
        """Stop making a card. It stays as it was."""
        self.deck.require(card_id)
        await self.refresher.async_cancel(card_id)
        card = self.deck.require(card_id)
        await self.deck.async_put(
            card.settled(None if card.current else BrainError("card_stopped"))
        )

    async def async_set_recurring(self, card_id: str, *, recurring: bool) -> None:
        """Have a card kept up to date, or not."""
        self.deck.require(card_id)
        await self.deck.async_change(card_id, recurring=recurring)
        self.parts.scheduler.async_reschedule()

    async def async_go_back(self, card_id: str, version_id: str) -> None:
        """Make an earlier version the current one, without the refinements that came after it."""
        self.refresher.require_idle(card_id)
        chosen, card = self.deck.version(card_id, version_id), self.deck.require(card_id)
        later = {one.wish for one in card.versions if one.made_at > chosen.made_at} - {chosen.wish}
        wishes = tuple(one for one in card.wishes if one not in later)
        await self.deck.async_put(replace(card.showing(chosen), wishes=wishes))

    async def async_delete(self, card_id: str) -> None:
        """Delete a card, and take its pages down."""
        if self.refresher.progress(card_id):
            await self.async_stop(card_id)
        self.deck.require(card_id)
        for old in [one.id for one in self.deck.by_id.values() if one.deleted][MAX_DELETED - 1 :]:
            self._purge(old)
        await self.deck.async_change(card_id, deleted=True)
        await self.pages.async_write()

    async def async_put_back(self, card_id: str) -> None:
        """Take a deletion back."""
        if not ((card := self.deck.by_id.get(card_id)) and card.deleted):
            raise InvalidRequestError("too_late_to_take_back")
        self.deck.check_room()
        await self.deck.async_change(card_id, deleted=False)
        self.parts.scheduler.async_reschedule()

    def _idle(self, card_id: str) -> Card:
        card = self.deck.require(card_id)
        self.parts.admit_press()
        self.refresher.require_idle(card_id)
        return card

    async def _async_begin(self, card: Card) -> None:
        self.refresher.async_press(card)
        await self.deck.async_put(replace(card, unfinished=True))

    def _purge(self, card_id: str) -> None:
        self.parts.scheduler.async_remove(job_name(card_id))
        del self.deck.by_id[card_id]

    async def _async_settings_changed(self, *_: object) -> None:
        await self.deck.async_prune()
