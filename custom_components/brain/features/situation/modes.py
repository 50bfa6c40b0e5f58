"""Works out the mode from the signs, and from the mode before."""

from datetime import timedelta

from ...base.texts import Message
from .picture import Mode, Signs, Verdict

LIGHTS_COUNT_FOR = timedelta(hours=2)
"""After bedtime. What is still on then is a night light."""
LONGEST_TRIP = timedelta(minutes=15)
EARLY_RISE = timedelta(hours=1)
LIE_IN = timedelta(hours=2)
WAKING_FOR = timedelta(minutes=30)
MAX_NAMES = 5


def listed(names: tuple[str, ...]) -> str | Message:
    """Return the first few names, to fill a placeholder."""
    shown, rest = ", ".join(names[:MAX_NAMES]), len(names) - MAX_NAMES
    return Message("names_and_more", {"names": shown, "count": rest}) if rest > 0 else shown


def judge(signs: Signs, last: Verdict | None) -> Verdict:
    """Return the mode, and since when it has held."""
    mode, because = _mode(signs, last)
    return Verdict(mode, because, last.since if last and last.mode is mode else signs.now)


def _mode(signs: Signs, last: Verdict | None) -> tuple[Mode | None, Message]:
    if signs.home and (of_night := _night_mode(signs, last)):
        return of_night
    if signs.guests:
        return Mode.GUESTS, Message("house_because_guests", {"name": signs.guests})
    if signs.home:
        return Mode.HOME, Message("house_because_home", {"names": listed(signs.home)})
    if signs.away and not signs.untold:
        return Mode.AWAY, Message("house_because_away", {"names": listed(signs.away)})
    if signs.occupied:
        return Mode.HOME, Message("house_because_movement", {"rooms": listed(signs.occupied)})
    if signs.untold:
        return None, Message("house_untold", {"names": listed(signs.untold)})
    return None, Message("house_no_people")


def _night_mode(signs: Signs, last: Verdict | None) -> tuple[Mode, Message] | None:
    now, stir, (settle, wake) = signs.now, signs.stir, signs.night
    asleep = Mode.ASLEEP, Message("house_because_quiet")
    waking = Mode.WAKING, Message("house_because_morning")
    if now < settle:
        return None
    if last and last.mode is Mode.WAKING:
        return waking if now - last.since < WAKING_FOR else None
    if last and last.mode is Mode.ASLEEP:
        is_up = stir is not None and stir.last - stir.began >= LONGEST_TRIP
        if now >= wake + (LIE_IN if signs.senses_movement and not stir else timedelta(0)):
            return waking
        if is_up:
            return waking if now >= wake - EARLY_RISE else None
        return asleep
    # Whoever was up within the last hour of the night has begun the day.
    until = wake - EARLY_RISE if last and last.mode else wake
    is_lit = bool(signs.lit) and now < settle + LIGHTS_COUNT_FOR
    return asleep if now < until and not stir and not is_lit else None
