"""People taking back what an automation has just done."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from homeassistant.util import dt as dt_util

from ....base.texts import Message, day_and_time
from ....house.activity.model import Move
from ....house.activity.overrides import Override, overrides
from ....house.snapshot import Snapshot
from ..signals import Kind, Sighting, Signal
from .states import worded

DAY = timedelta(hours=24)
FEWEST_IN_A_DAY = 3
LOOK_BACK = timedelta(days=14)
DAYS_FOR_A_HABIT = 3
"""From here on it is a matter for the checks and the proposals, which need no model."""
MAX_LISTED = 5


def overrulings(
    house: Snapshot, fresh: Sequence[Move], moves: Sequence[Move]
) -> Iterator[Sighting]:
    """Judge those of the fresh moves that are overrides: a burst stands out. It blocks."""
    about, since, new = {move.entity_id for move in fresh}, house.now - LOOK_BACK, set(fresh)
    every = overrides(move for move in moves if move.entity_id in about and move.at > since)
    for index, one in enumerate(every):
        if one.undone in new and one.done.by:
            alike = [other for other in every[: index + 1] if _pair(other) == _pair(one)]
            yield _judge(house, one.done.by, alike)


def _pair(one: Override) -> tuple[str, str | None]:
    return one.done.entity_id, one.done.by


def _judge(house: Snapshot, automation: str, alike: Sequence[Override]) -> Sighting:
    last = alike[-1].undone
    today = [one for one in alike if last.at - one.undone.at < DAY]
    earlier = {dt_util.as_local(one.undone.at).date() for one in alike[: -len(today)]}
    names = {"name": house.name_of(last.entity_id), "automation": house.name_of(automation)}
    signal = Signal(
        key=f"{Kind.OVERRIDE} {last.entity_id} {automation}",
        kind=Kind.OVERRIDE,
        at=last.at,
        title=Message("signal_override", names),
        detail=tuple(
            Message(
                "signal_override_line",
                {
                    "time": day_and_time(one.undone.at),
                    "done": worded(one.done, one.done.state),
                    "undone": worded(one.undone, one.undone.state),
                },
            )
            for one in today[-MAX_LISTED:]
        ),
        entity_ids=(automation, last.entity_id),
    )
    if len(today) < FEWEST_IN_A_DAY:
        return Sighting(signal, Message("usual_now_and_then", {"count": FEWEST_IN_A_DAY}))
    return Sighting(signal, Message("usual_habit") if len(earlier) >= DAYS_FOR_A_HABIT else None)
