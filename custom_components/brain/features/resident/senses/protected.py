"""Protected entities changing. Code alone judges these, so that no model can hide one."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ....base.texts import Message, day_and_time
from ....findings.places import GUARDING
from ....guard.actions import domain_of
from ....house.activity.model import Cause, Move
from ....house.measurements.circular import minute_of_day, offset
from ....house.snapshot import Snapshot
from ...situation.picture import Mode
from ..signals import Kind, Sighting, Signal
from .states import worded

DAYS_FOR_A_HABIT = 2
SAME_HOUR_MINUTES = 120
AT_THE_DOOR = timedelta(minutes=10)
"""A key turns this close to a phone's coming or going."""
SOMEBODY_THERE = Message("usual_somebody_there")

_TRIGGERED = "triggered"
_ALARMING = (_TRIGGERED, "jammed")
_SECURING = ("locked", "armed")
_NOBODY_UP = (Mode.AWAY, Mode.ASLEEP)


def protected_changes(
    house: Snapshot,
    fresh: Sequence[Move],
    moves: Sequence[Move],
    mode: Mode | None,
    passage: datetime | None,
) -> Iterator[Sighting]:
    """Judge the fresh moves of protected entities against all moves. It blocks."""
    about = {move.entity_id for move in fresh}
    past = [move for move in moves if move.entity_id in about]
    for move in fresh:
        usual, state = _why_usual(house, move, past, mode, passage), worded(move, move.state)
        words = {"name": house.name_of(move.entity_id), "state": state}
        told: dict[str, str | Message] = {
            "before": worded(move, move.before),
            "state": state,
            "time": day_and_time(move.at),
        }
        signal = Signal(
            key=f"{Kind.PROTECTED} {move.entity_id} {move.attribute or move.state}",
            kind=Kind.PROTECTED,
            at=move.at,
            title=Message("signal_protected", words),
            detail=(
                Message("signal_protected_move", told),
                *([Message(f"house_is_{mode}")] if mode in _NOBODY_UP else []),
                Message("signal_protected_advice"),
            ),
            entity_ids=(move.entity_id,),
        )
        is_a_door = domain_of(move.entity_id) in GUARDING
        yield Sighting(
            signal,
            usual,
            may_be_a_key=is_a_door and move.state not in _ALARMING,
            cannot_wait=is_a_door and (move.state == _TRIGGERED or mode is Mode.AWAY),
        )


def is_at_the_door(at: datetime, passage: datetime | None) -> bool:
    """Tell whether somebody came or went at about that time."""
    return passage is not None and abs(at - passage) <= AT_THE_DOOR


def _why_usual(
    house: Snapshot, move: Move, past: Sequence[Move], mode: Mode | None, passage: datetime | None
) -> Message | None:
    if move.state in _ALARMING:
        return None
    if move.cause is not Cause.UNATTRIBUTED:
        by = move.by and house.name_of(move.by)
        return Message("usual_by", {"by": by}) if by else Message("usual_asked_for")
    is_up = mode not in _NOBODY_UP
    if domain_of(move.entity_id) in GUARDING:
        if move.state.startswith(_SECURING):
            return Message("usual_secured")
        if (mode and is_up) or is_at_the_door(move.at, passage):
            return SOMEBODY_THERE
    alike = [one for one in past if _is_alike(one, move)]
    if is_up and _days_before(alike, move) >= DAYS_FOR_A_HABIT:
        return Message("usual_often")
    hour = minute_of_day(move.at)
    then = [one for one in alike if abs(offset(minute_of_day(one.at), hour)) <= SAME_HOUR_MINUTES]
    return Message("usual_at_this_hour") if _days_before(then, move) >= DAYS_FOR_A_HABIT else None


def _is_alike(one: Move, move: Move) -> bool:
    return (one.entity_id, one.attribute, one.cause) == (
        move.entity_id,
        move.attribute,
        move.cause,
    ) and (bool(move.attribute) or one.state == move.state)


def _days_before(moves: Sequence[Move], move: Move) -> int:
    today = dt_util.as_local(move.at).date()
    return len({day for one in moves if (day := dt_util.as_local(one.at).date()) < today})
