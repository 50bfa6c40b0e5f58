"""What the house is doing, and the signs from which that is worked out."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from ...base.texts import Message


class Mode(StrEnum):
    """The state of the house, where it can be told."""

    HOME = "home"
    AWAY = "away"
    ASLEEP = "asleep"
    WAKING = "waking"
    GUESTS = "guests"


@dataclass(frozen=True, slots=True)
class Stir:
    """A spell of movement and of things done by hand, with no long quiet in it."""

    began: datetime
    last: datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class Appointment:
    """An event of a chosen calendar."""

    summary: str
    start: datetime
    end: datetime
    all_day: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Signs:
    """What the house shows at one moment. People, rooms and things go by their names."""

    now: datetime
    night: tuple[datetime, datetime]
    """The usual bedtime and waking of the last night, or of the coming one."""
    home: tuple[str, ...] = ()
    away: tuple[str, ...] = ()
    untold: tuple[str, ...] = ()
    """The people of whom there is no fresh word."""
    guests: str | None = None
    """The event or the switch that says so."""
    stir: Stir | None = None
    """The spell that is going on."""
    senses_movement: bool = False
    occupied: tuple[str, ...] = ()
    """The rooms in which a sensor has just noticed somebody."""
    lit: tuple[str, ...] = ()
    """The rooms in which a light is on or something plays."""
    opened: tuple[str, ...] = ()
    """What is open to the outside."""
    windows: tuple[str, ...] = ()
    """The windows among that."""
    running: tuple[str, ...] = ()
    is_wet: bool = False
    is_freezing: bool = False
    coming_up: tuple[Appointment, ...] = ()


@dataclass(frozen=True, slots=True)
class Verdict:
    """A mode and why. With no mode, why there is none."""

    mode: Mode | None
    because: Message
    since: datetime


@dataclass(frozen=True, slots=True, kw_only=True)
class Picture:
    """What the sensor shows."""

    at: datetime
    mode: Mode | None = None
    reason: Message | None = None
    sentences: tuple[Message, ...] = ()
    because: tuple[Message, ...] = ()
    rooms_in_use: tuple[str, ...] = ()
    unusual_together: tuple[Message, ...] = ()
    coming_up: tuple[Message, ...] = ()
