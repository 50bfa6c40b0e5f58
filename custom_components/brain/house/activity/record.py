"""Keeps the moves, within bounds. Whatever goes through all of them runs in a thread."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from operator import attrgetter
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_dumps
from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads

from ...base.storage import BrainStore, Stored, StoreName
from .model import BY_HAND, Move
from .observed import Observed, Span

KEPT_FOR = timedelta(days=60)
MAX_MOVES = 40_000
MAX_OF_ONE = 3000

_AT = attrgetter("at")


def by_entity(moves: Iterable[Move]) -> dict[str, list[Move]]:
    """Return each entity's moves, in the order given."""
    grouped: dict[str, list[Move]] = defaultdict(list)
    for move in moves:
        grouped[move.entity_id].append(move)
    return grouped


def trimmed(moves: Iterable[Move], now: datetime) -> list[Move]:
    """Return what is kept, oldest first. The busiest entities give way, and presses go last."""
    oldest = now - KEPT_FOR
    groups = sorted(by_entity(move for move in moves if move.at >= oldest).values(), key=len)
    kept: list[Move] = []
    for index, group in enumerate(groups):
        share = min(MAX_OF_ONE, (MAX_MOVES - len(kept)) // (len(groups) - index))
        if len(group) > share:
            group.sort(key=lambda move: (move.cause in BY_HAND, move.at))
        kept += group[max(0, len(group) - share) :]
    return sorted(kept, key=_AT)


def _packed(moves: Sequence[Move]) -> dict[str, str]:
    """Make one text of each entity's moves, which the store can write at once."""
    return {
        entity_id: json_dumps([move.to_row() for move in group])
        for entity_id, group in by_entity(moves).items()
    }


def _unpacked(stored: Stored) -> tuple[list[Move], Observed]:
    moves: list[Move] = []
    for entity_id, text in stored["moves"].items():
        rows: Any = json_loads(text)
        moves += (Move.from_row(entity_id, row) for row in rows)
    read = datetime.fromisoformat
    spans = tuple((read(start), read(end)) for start, end in stored["observed"])
    return sorted(moves, key=_AT), Observed(spans)


class Record:
    """The moves, and the times that they cover."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._store = BrainStore(hass, StoreName.ACTIVITY)
        self._lock = asyncio.Lock()
        self._observed = Observed()
        self.moves: list[Move] = []
        """Oldest first. Append to it, and change it in no other way."""
        self.watching_since: datetime | None = None

    @property
    def observed(self) -> Observed:
        """Return the times that the moves cover."""
        now, observed = dt_util.utcnow(), self._observed
        if self.watching_since:
            observed = observed.plus(self.watching_since, now)
        return observed.after(now - KEPT_FOR)

    async def async_load(self) -> None:
        """Load what was saved."""
        found: list[Stored] = []
        await self._store.async_restore(found.append)
        try:
            for stored in found:
                unpacked = await self._hass.async_add_executor_job(_unpacked, stored)
                self.moves, self._observed = unpacked
        except AttributeError, KeyError, TypeError, ValueError:
            # Failing once more, inside the store, stops set-up in the usual words.
            await self._store.async_restore(self._refuse)

    async def async_save(self) -> None:
        """Trim, and save."""
        await self.async_take_in(())
        async with self._lock:
            spans = [[start.isoformat(), end.isoformat()] for start, end in self.observed.spans]
            moves = await self._hass.async_add_executor_job(_packed, tuple(self.moves))
            await self._store.async_save({"observed": spans, "moves": moves})

    async def async_take_in(self, moves: Sequence[Move], span: Span | None = None) -> None:
        """Add the moves of a time that was not yet observed, and trim."""
        now = dt_util.utcnow()
        await self._async_rewrite(lambda known: trimmed((*known, *moves), now))
        if span:
            self._observed = self._observed.plus(*span).after(now - KEPT_FOR)

    async def async_rename(self, old: str, new: str) -> None:
        """Follow an entity, or an automation or the like, to its new id."""

        def renamed(move: Move) -> Move:
            if move.entity_id == old:
                return replace(move, entity_id=new)
            return replace(move, by=new) if move.by == old else move

        await self._async_rewrite(lambda known: list(map(renamed, known)))

    async def _async_rewrite(self, rewrite: Callable[[Sequence[Move]], list[Move]]) -> None:
        async with self._lock:
            known = tuple(self.moves)
            rewritten = await self._hass.async_add_executor_job(rewrite, known)
            self.moves = rewritten + self.moves[len(known) :]

    @staticmethod
    def _refuse(_: Stored) -> None:
        raise ValueError
