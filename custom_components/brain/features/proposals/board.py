"""Keeps the proposals, and decides which have a place."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...base.errors import InvalidRequestError
from ...base.listeners import Observable
from ...base.storage import BrainStore, Stored, StoreName
from .model import WAITING, Kind, Proposal, Status

MAX_OPEN = 12
MAX_SETTLED = 500

_MOST = {Kind.SCENES: 2}
"""There could be scenes for every room."""
_RANK = {kind: rank for rank, kind in enumerate(Kind)}


class Board(Observable):
    """What a person has decided is on disk when the call returns."""

    def __init__(self, hass: HomeAssistant) -> None:
        super().__init__()
        self._store = BrainStore(hass, StoreName.PROPOSALS)
        self._by_id: dict[str, Proposal] = {}

    async def async_load(self) -> None:
        """Load the store."""
        await self._store.async_restore(self._restore)

    def get(self, key: str) -> Proposal | None:
        """Return the proposal with this id, if there is one."""
        return self._by_id.get(key)

    def require(self, key: str, *statuses: Status) -> Proposal:
        """Return a proposal, or raise. If statuses are given, it must have one of them."""
        if (proposal := self.get(key)) is None:
            raise InvalidRequestError("proposal_gone")
        if statuses and proposal.status not in statuses:
            raise InvalidRequestError("proposal_moved_on")
        return proposal

    def with_status(self, *statuses: Status) -> list[Proposal]:
        """Return proposals by their kind, and within that in the order that they came."""
        found = (one for one in self._by_id.values() if one.status in statuses)
        return sorted(found, key=lambda one: _RANK[one.kind])

    async def async_add(self, proposal: Proposal) -> None:
        """Give a proposal a place, if need be that of the least of brAIn's own, or raise."""
        waiting = [one for one in self.with_status(*WAITING) if one.id != proposal.id]
        if len(waiting) >= MAX_OPEN:
            if not (untouched := [one for one in waiting if one.is_untouched]):
                raise InvalidRequestError("too_many_proposals", limit=MAX_OPEN)
            del self._by_id[untouched[-1].id]
        self._by_id[proposal.id] = proposal
        await self._async_changed()

    async def async_move(self, proposal: Proposal, status: Status, **changes: Any) -> None:
        """Give a proposal another status."""
        self._by_id[proposal.id] = replace(proposal, status=status, at=dt_util.utcnow(), **changes)
        await self._async_changed()

    async def async_drop(self, key: str) -> None:
        """Forget a proposal."""
        if self._by_id.pop(key, None):
            await self._async_changed()

    async def async_revise(self, candidates: Sequence[Proposal]) -> None:
        """Put these in the place of all that brAIn has proposed and nobody has touched."""
        before = self._by_id
        kept = {
            key: one
            for key, one in before.items()
            if not (one.is_untouched or _is_stale(one, candidates))
        }
        room = max(0, MAX_OPEN - sum(one.status in WAITING for one in kept.values()))
        new = [one for one in candidates if not any(map(one.is_like, kept.values()))]
        by_kind = [[one for one in new if one.kind is kind][: _MOST.get(kind)] for kind in Kind]
        # The kinds take turns, so that a house of many habits is still offered its playbooks.
        for candidate in [one for turn in zip_longest(*by_kind) for one in turn if one][:room]:
            earlier = (one for one in before.values() if one.id not in kept)
            old = next(filter(candidate.is_like, earlier), candidate)
            kept[old.id] = replace(candidate, id=old.id, at=old.at, change_id=old.change_id)
        if kept != before:
            self._by_id = kept
            await self._async_changed()

    async def _async_changed(self) -> None:
        settled = (one for one in self._by_id.values() if one.status not in WAITING)
        oldest_first = sorted((one for one in settled if one.kind is not Kind.ONE_OFF), key=_at)
        for one in oldest_first[:-MAX_SETTLED]:
            del self._by_id[one.id]
        self.async_notify()
        await self._store.async_save({"proposals": [p.to_stored() for p in self._by_id.values()]})

    def _restore(self, stored: Stored) -> None:
        self._by_id = {one.id: one for one in map(Proposal.from_stored, stored["proposals"])}


def _at(proposal: Proposal) -> float:
    return proposal.at.timestamp()


def _is_stale(proposal: Proposal, candidates: Sequence[Proposal]) -> bool:
    """Tell whether it has been tried on an automation that has been edited since."""
    replaced = [entry.replaces for entry in proposal.entries]
    return proposal.status is Status.OPEN and any(
        one.is_like(proposal) and [entry.replaces for entry in one.entries] != replaced
        for one in candidates
    )
