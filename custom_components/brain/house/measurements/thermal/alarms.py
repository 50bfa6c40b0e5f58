"""Tells from a room's last hours that a window is open, or that it is going to freeze."""

from dataclasses import dataclass, replace
from math import log

from .model import HOUR, Room
from .trail import MINUTE, Trail

FASTER = 2.2
EXTRA_FALL = 0.8
OVER_USUAL = 2
"""Times the room's own worst hour of an ordinary day."""
WINDOW_GAP = 6
AIRING = 30 * MINUTE
"""For this long a window may be open on purpose."""
WARMED_WITHIN = 3 * HOUR
LEAST_READINGS = 24
NOISE = 0.15
RECOVERED = 0.5

FROST = 5
FROST_WITHIN_HOURS = 12
LIVED_IN = 14
MARGIN = 1.0
COLD_FOR = 45 * MINUTE
LEAST_FALL = 0.1
FROST_OVER_AFTER = 24 * HOUR


@dataclass(frozen=True, slots=True, kw_only=True)
class Moment:
    """What is known of a room now, in °C."""

    at: float
    inside: float
    outside: float | None
    fresh: bool = True
    """The sensor has reported lately."""
    target: float | None = None
    air_conditioned: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Draught:
    """A fall that only an opening explains."""

    since: float
    before: float
    fall: float
    expected: float
    """What the room would have lost in that hour by itself."""
    lowest: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Frost:
    """A room on its way to freezing, as it was last seen to be."""

    seen: float
    temperature: float
    hours: float
    """Until it reaches `FROST`."""
    safe_at: float


def draught(room: Room, trail: Trail, now: Moment, earlier: Draught | None) -> Draught | None:
    """Return what speaks for an open window. It stands until the room warms up again."""
    if earlier:
        if now.inside - earlier.lowest >= max(RECOVERED, (earlier.before - earlier.lowest) / 4):
            return None
        return replace(earlier, lowest=min(earlier.lowest, now.inside))
    end, start = now.at - AIRING, now.at - AIRING - HOUR
    before, after = trail.at(start), trail.at(end)
    if before is None or after is None or now.outside is None:
        return None
    if not now.fresh or now.air_conditioned or after - now.outside < WINDOW_GAP:
        return None
    if now.inside > min(after - NOISE, min(trail.between(end, now.at)) + NOISE):
        return None
    if len(lead_up := sorted(trail.between(start - WARMED_WITHIN, start))) < LEAST_READINGS:
        return None
    # Warmth that a shower or an oven has only just added goes as quickly as it came.
    settled = min(before, lead_up[len(lead_up) // 4])
    expected = max(0, room.cooling.rate(before - now.outside))
    extra = max(EXTRA_FALL, OVER_USUAL * room.usual.extra_fall)
    if settled - after < max(FASTER * expected, expected + extra):
        return None
    fall = max(before - after, (trail.at(now.at - HOUR) or after) - now.inside)
    return Draught(since=now.at, before=before, fall=fall, expected=expected, lowest=now.inside)


def frost(room: Room, trail: Trail, now: Moment, earlier: Frost | None) -> Frost | None:
    """Return the threat of frost. It stands until the room is clearly warmer, or has held a day."""
    if earlier and now.inside >= earlier.safe_at:
        return None
    if (hours := _hours_to_frost(room, trail, now)) is not None:
        # An hour of sun on an unheated room must not end it.
        warm = max(_too_cold(room) + MARGIN, (room.usual.temperature + FROST) / 2)
        safe_at = earlier.safe_at if earlier else warm
        return Frost(seen=now.at, temperature=now.inside, hours=hours, safe_at=safe_at)
    if earlier and now.at - earlier.seen > FROST_OVER_AFTER and now.inside > FROST + MARGIN:
        return None
    return earlier


def _too_cold(room: Room) -> float:
    """Return a temperature that no setback explains: halfway from the usual low to frost."""
    return (room.usual.low + FROST) / 2


def _hours_to_frost(room: Room, trail: Trail, now: Moment) -> float | None:
    guarded = now.target is not None and now.target > FROST
    if room.usual.low < FROST + MARGIN or (room.usual.temperature < LIVED_IN and not guarded):
        return None
    if guarded and now.inside >= (now.target or 0) - MARGIN and now.inside > FROST:
        return None
    before, lately = trail.at(now.at - HOUR), trail.between(now.at - COLD_FOR, now.at)
    if before is None or max(lately) >= _too_cold(room) or now.inside > min(lately) + NOISE:
        return None
    if now.inside <= FROST:
        return 0
    if (fall := before - now.inside) < LEAST_FALL:
        return None
    # It cannot get colder than outdoors, and heating that only slows the fall counts.
    tau = room.cooling.time_constant
    rest = now.inside - fall * tau
    if now.outside is not None:
        rest = max(rest, now.outside)
    if rest >= FROST:
        return None
    hours = tau * log((now.inside - rest) / (FROST - rest))
    return hours if hours <= FROST_WITHIN_HOURS else None
