"""Takes messages back. Each stays on record until that has worked, or has failed too often."""

import asyncio
from collections.abc import AsyncIterator, Callable, Set
from contextlib import asynccontextmanager
from datetime import datetime

from homeassistant.components import persistent_notification
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ...base.notifier import Notifier
from .notices import RETRIES, Notices, Shown
from .phone import tag_of
from .store import NotifiedStore


class Withdrawals:
    """A message and its withdrawal share a tag, so neither may overtake the other."""

    def __init__(
        self,
        hass: HomeAssistant,
        store: NotifiedStore,
        notices: Notices,
        on_return: Callable[[], None],
    ) -> None:
        self._hass = hass
        self._store = store
        self._notices = notices
        self._on_return = on_return
        self._going_out: set[Shown] = set()
        self._under_way: dict[Shown, asyncio.Task[None]] = {}
        self._retries: dict[Shown, list[datetime]] = {}
        """For each failure so far, when the next attempt was due."""

    async def async_stop(self) -> None:
        """Give up what is under way. The next start makes it again."""
        for task in self._under_way.values():
            task.cancel()
        await asyncio.gather(*self._under_way.values(), return_exceptions=True)

    @asynccontextmanager
    async def going_out(self, shown: Shown) -> AsyncIterator[None]:
        """Note a message before it is sent: it may arrive although the notifier never says so."""
        self._going_out.add(shown)
        try:
            if withdrawal := self._under_way.get(shown):
                await asyncio.wait([withdrawal])
            self._notices.shown.add(shown)
            yield
        finally:
            self._going_out.discard(shown)

    @callback
    def async_withdraw_all_but(self, tokens: Set[str], now: datetime) -> list[datetime]:
        """Take back each message about none of these occurrences. Return when to call again."""
        over = {one for one in self._notices.shown if tokens.isdisjoint(one.tokens)}
        self._retries = {one: times for one, times in self._retries.items() if one in over}
        later = []
        for shown in over - self._going_out - self._under_way.keys():
            if shown.target is None:
                persistent_notification.async_dismiss(self._hass, tag_of(shown.tokens))
                self._forget(shown)
            elif (times := self._retries.get(shown)) and times[-1] > now:
                later.append(times[-1])
            elif self._hass.state is CoreState.running:
                self._under_way[shown] = self._hass.async_create_background_task(
                    self._async_withdraw(shown, shown.target), "brain withdraw", eager_start=False
                )
        return later

    async def _async_withdraw(self, shown: Shown, target: str) -> None:
        try:
            taken = await Notifier(self._hass, target).async_withdraw(tag_of(shown.tokens))
        finally:
            del self._under_way[shown]
        times = self._retries.setdefault(shown, [])
        if taken or len(times) == len(RETRIES):
            self._forget(shown)
        else:
            times.append(dt_util.utcnow() + RETRIES[len(times)])
            self._on_return()

    def _forget(self, shown: Shown) -> None:
        self._retries.pop(shown, None)
        self._notices.shown.discard(shown)
        self._store.async_save_soon()
