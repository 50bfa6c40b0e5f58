"""Keeps the published pages in step with their cards."""

import asyncio
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
import secrets

from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant, callback
from homeassistant.util.file import WriteError
from homeassistant.util.hass_dict import HassKey

from ....base.const import DOMAIN
from ....base.errors import BrainError, InvalidRequestError
from ....base.front_end import entry_points
from ....base.scheduler import Job
from ..charts.drawing import has_recorder
from ..deck import Deck
from ..model import Card
from ..parts import Parts
from ..telling import async_drawing, shown
from . import files

JOB = "published cards"
URL = f"/local/{DOMAIN}"
_SERVED: HassKey[bool] = HassKey(f"{DOMAIN}_pages_served")


def file_names(card: Card) -> tuple[str, str]:
    """Return those of the whole card and of its chart alone."""
    stem = f"{card.id}-{card.token}"
    return f"{stem}.card.html", f"{stem}.html"


def _folder(hass: HomeAssistant) -> Path:
    return Path(hass.config.path("www", DOMAIN))


async def async_remove_pages(hass: HomeAssistant) -> None:
    """Take every page down."""
    with suppress(OSError):
        await hass.async_add_executor_job(files.keep_only, _folder(hass), set())


class Pages:
    """Anyone who has a page's address can read it, with no login."""

    def __init__(self, parts: Parts, deck: Deck) -> None:
        self._parts = parts
        self._hass = parts.hass
        self._deck = deck
        self._lock = asyncio.Lock()
        self._written: set[tuple[str, str]] = set()

    async def async_start(self) -> None:
        """Begin, until the entry is unloaded."""
        parts, every = self._parts, timedelta(seconds=files.RELOAD_SECONDS)
        parts.scheduler.async_add(
            Job(JOB, self.async_write, lambda: every if self._published() else None)
        )
        parts.entry.async_on_unload(self._deck.async_listen(self._async_deck_changed))
        if await self._hass.async_add_executor_job(_folder(self._hass).is_dir):
            parts.scheduler.async_request(JOB)
        self._async_deck_changed()

    async def async_publish(self, card_id: str) -> None:
        """Give a card a token, if it has none, and write its pages."""
        card = self._deck.require(card_id)
        if card.current is None:
            raise InvalidRequestError("card_not_made")
        await self._deck.async_change(card_id, token=card.token or secrets.token_hex(16))
        try:
            await self.async_write()
        except BrainError:
            await self._deck.async_change(card_id, token=card.token)
            raise

    async def async_withdraw(self, card_id: str) -> None:
        """Take a card's pages down. Their addresses never work again."""
        self._deck.require(card_id)
        await self._deck.async_change(card_id, token=None)
        await self.async_write()

    async def async_write(self) -> None:
        """Remove the pages that are no longer published, and bring the others up to date."""
        hass, folder = self._hass, _folder(self._hass)
        async with self._lock:
            cards, self._written = self._published(), self._wanted()
            names = {name for card in cards for name in file_names(card)}
            try:
                await hass.async_add_executor_job(files.keep_only, folder, names)
                for card in cards:
                    pages = await self._async_pages(card)
                    await hass.async_add_executor_job(files.write, folder, pages)
            except (OSError, WriteError) as error:
                raise BrainError("card_pages_not_written") from error
            if cards and not hass.data.get(_SERVED):
                hass.data[_SERVED] = True
                # Home Assistant serves `www` only if it was there at the start, and has browsers
                # keep what is in it for a month.
                await hass.http.async_register_static_paths(
                    [StaticPathConfig(URL, str(folder), cache_headers=False)]
                )

    def _published(self) -> list[Card]:
        return [card for card in self._deck.cards if card.token]

    def _wanted(self) -> set[tuple[str, str]]:
        return {(file_names(one)[0], one.versions[0].id) for one in self._published()}

    @callback
    def _async_deck_changed(self) -> None:
        if self._wanted() != self._written:
            self._parts.scheduler.async_request(JOB)

    async def _async_pages(self, card: Card) -> dict[str, str]:
        hass, version = self._hass, card.versions[0]
        (script,) = await hass.async_add_executor_job(entry_points, "page")
        data = {
            "language": hass.config.language,
            "time_zone": hass.config.time_zone,
            "drawing": await async_drawing(self._parts, version) if has_recorder(hass) else None,
        }
        whole = shown(version)
        bare = whole | {"title": "", "summary": "", "highlights": []}
        return {
            name: files.page(one["title"] or one["caption"], data | {"version": one}, script)
            for name, one in zip(file_names(card), (whole, bare), strict=True)
        }
