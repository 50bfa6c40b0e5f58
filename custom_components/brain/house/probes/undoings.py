"""What automations have lately done, and what of it was taken back."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import override

from ..activity.model import Cause, Move
from ..activity.overrides import Override, overrides, reversals
from ..snapshot import Snapshot
from .probe import Probe

LOOK_BACK = timedelta(days=14)


@dataclass(frozen=True, slots=True, kw_only=True)
class Undone:
    """Each is oldest first."""

    acted: Mapping[str, Sequence[datetime]]
    """When each automation moved something."""
    by_people: Sequence[Override]
    by_automations: Sequence[Override]


class Undoings(Probe[Undone]):
    """Reads the record of moves."""

    name = "undoings"

    @override
    async def async_read(self, house: Snapshot) -> Undone:
        return await self.hass.async_add_executor_job(
            _undone, self.activity.moves(), house.now - LOOK_BACK
        )


def _undone(moves: Sequence[Move], since: datetime) -> Undone:
    recent = [move for move in moves if move.at >= since]
    acted = defaultdict(list)
    for move in recent:
        if move.cause is Cause.AUTOMATION and move.by:
            acted[move.by].append(move.at)
    return Undone(acted=dict(acted), by_people=overrides(recent), by_automations=reversals(recent))
