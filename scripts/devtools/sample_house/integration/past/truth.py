"""What is so in the simulated house, for tests to hold the measurements against."""

from collections.abc import Iterable
from statistics import median
from typing import Any

from . import names as n
from .clock import is_workday
from .household import BLIND_HOUR, LANTERN_HOUR
from .power import IDLE
from .rooms import ROOMS
from .routine import LATE_NIGHTS
from .simulation import Life


def truth(life: Life) -> dict[str, Any]:
    """Return it as JSON data. A time of day is in minutes after midnight."""
    clock = life.clock
    days = [day for day in life.days if clock.start < day.wake and day.settle < clock.now]

    def text(moment: float) -> str:
        return clock.local(moment).isoformat(timespec="seconds")

    def usual(moments: Iterable[float]) -> int:
        return round(median(one.hour * 60 + one.minute for one in map(clock.local, moments)))

    return {
        "start": text(clock.start),
        "end": text(clock.now),
        "outage": [text(moment) for moment in clock.outage],
        "time_constants": {
            f"sensor.{room.key}_temperature": room.time_constant_hours for room in ROOMS
        },
        "rhythm": {
            kind: {
                "wake": usual(day.wake for day in days if is_workday(day.date) != free),
                "settle": usual(
                    day.settle for day in days if (day.date.weekday() in LATE_NIGHTS) == free
                ),
            }
            for kind, free in (("weekday", False), ("weekend", True))
        },
        "cycles": {
            sensor: [
                {"start": text(one.start), "end": text(one.end)}
                for one in life.cycles
                if one.sensor == sensor
            ]
            for sensor in IDLE
        },
        "habits": [
            {"entity_id": n.LIVING_ROOM_BLIND, "state": "open", "at": BLIND_HOUR * 60},
            {"entity_id": n.LANTERN, "state": "off", "at": LANTERN_HOUR * 60},
        ],
        "battery_ends": {sensor: text(end) for sensor, end in life.battery_ends.items()},
    }
