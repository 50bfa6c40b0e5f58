"""Holds runs against what people did by hand at about the same time."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from homeassistant.core import HomeAssistant

from ..activity.activity import Activity
from ..activity.model import BY_HAND, Move
from ..effects import async_reached, async_with_members, effect_of
from .model import Aim, Run

WITHIN = timedelta(minutes=15)


class Verdict(StrEnum):
    """What the nearest press on one of a run's entities says of it."""

    AGREED = "agreed"
    CONTRADICTED = "contradicted"
    UNMATCHED = "unmatched"


@dataclass(frozen=True, slots=True)
class Grades:
    """A verdict for each run, in their order, and the presses that were looked at."""

    verdicts: Sequence[Verdict]
    presses: Sequence[Move]

    @property
    def counts(self) -> dict[str, int]:
        """Return how many runs have each verdict."""
        counted = Counter(self.verdicts)
        return {one.value: counted[one] for one in Verdict}


async def async_grade(
    hass: HomeAssistant,
    activity: Activity,
    runs: Sequence[Run],
    window: tuple[datetime, datetime],
    also: Collection[str] = (),
) -> Grades:
    """Grade the runs. `also` names further entities whose presses are of interest."""
    aims = await hass.async_add_executor_job(lambda: {c.aim for run in runs for c in run.calls})
    reached = {
        aim: async_with_members(hass, async_reached(hass, aim[0], dict(aim[1]))) for aim in aims
    }
    wanted, moves = {*also}.union(*reached.values()), activity.moves()
    start, end = window[0] - WITHIN, window[1] + WITHIN

    def grade() -> Grades:
        presses = [
            move
            for move in moves
            if move.entity_id in wanted and move.cause in BY_HAND and start <= move.at <= end
        ]
        return Grades([_verdict(run, reached, presses) for run in runs], presses)

    return await hass.async_add_executor_job(grade)


def _verdict(run: Run, reached: Mapping[Aim, set[str]], presses: Sequence[Move]) -> Verdict:
    found = []
    for call in run.calls:
        if effect := effect_of(call.action, call.data):
            first = bisect_left(presses, call.at - WITHIN, key=lambda move: move.at)
            last = bisect_right(presses, call.at + WITHIN, key=lambda move: move.at)
            found += [
                (abs(move.at - call.at), effect.is_reached_by(move.state))
                for move in presses[first:last]
                if move.entity_id in reached[call.aim] and move.attribute == effect.attribute
            ]
    if not found:
        return Verdict.UNMATCHED
    return Verdict.AGREED if min(found)[1] else Verdict.CONTRADICTED
