"""Puts the signs and the mode into messages."""

from collections.abc import Iterator

from homeassistant.util import dt as dt_util

from ...base.texts import Message
from .modes import listed
from .picture import Appointment, Mode, Picture, Signs, Verdict

MAX_ROOMS = 20


def picture_of(signs: Signs, verdict: Verdict) -> Picture:
    """Return what the sensor shows. A light alone puts a room in use only while people are up."""
    mode = verdict.mode
    are_up = mode in (Mode.HOME, Mode.GUESTS, Mode.WAKING)
    rooms = tuple(sorted({*signs.occupied, *(signs.lit if are_up else ())}))
    parts = {"house_in_use": rooms, "house_open": signs.opened, "house_running": signs.running}
    return Picture(
        at=signs.now,
        mode=mode,
        reason=None if mode else verdict.because,
        sentences=(
            Message(f"house_is_{mode or 'unknown'}"),
            *(Message(key, {"names": listed(names)}) for key, names in parts.items() if names),
        ),
        because=(verdict.because,) if mode else (),
        rooms_in_use=rooms[:MAX_ROOMS],
        unusual_together=tuple(_unusual(signs, mode)),
        coming_up=tuple(_coming(one, signs) for one in signs.coming_up),
    )


def _unusual(signs: Signs, mode: Mode | None) -> Iterator[Message]:
    if mode is Mode.AWAY and signs.occupied:
        yield Message("house_odd_movement", {"rooms": listed(signs.occupied)})
    if mode is Mode.AWAY and signs.opened:
        yield Message("house_odd_open", {"names": listed(signs.opened)})
    if signs.windows and signs.is_wet:
        yield Message("house_odd_wet", {"names": listed(signs.windows)})
    if signs.windows and signs.is_freezing:
        yield Message("house_odd_frost", {"names": listed(signs.windows)})


def _coming(event: Appointment, signs: Signs) -> Message:
    start = dt_util.as_local(event.start)
    about = {"summary": event.summary, "time": start.strftime("%H:%M")}
    if event.all_day:
        return Message("house_coming_all_day", about)
    if start.date() == dt_util.as_local(signs.now).date():
        return Message("house_coming_today", about)
    return Message("house_coming_tomorrow", about)
