"""What is so in the simulated house, for tests to hold the measurements against."""

from collections.abc import Callable
from statistics import median
from typing import Any

from . import names as n
from .clock import MINUTE, is_workday
from .household import BLIND_HOUR, LANTERN_HOUR
from .power import IDLE
from .rooms import ROOMS
from .routine import Day
from .simulation import Life


def truth(life: Life) -> dict[str, Any]:
    """Return it as JSON data. A time of day is in minutes after midnight."""
    clock = life.clock
    days = [day for day in life.days if clock.start < day.wake and day.settle < clock.now]

    def text(moment: float) -> str:
        return clock.local(moment).isoformat(timespec="seconds")

    def usual(moment_of: Callable[[Day], float], *, workdays: bool) -> int:
        times = (clock.local(moment_of(day)) for day in days if is_workday(day.date) == workdays)
        return round(median(one.hour * 60 + one.minute for one in times))

    return {
        "start": text(clock.start),
        "end": text(clock.now),
        "outage": [text(moment) for moment in clock.outage],
        "time_constants": {
            f"sensor.{room.key}_temperature": room.time_constant_hours for room in ROOMS
        },
        "rhythm": {
            kind: {
                "wake": usual(lambda day: day.wake, workdays=workdays),
                "settle": usual(lambda day: day.settle, workdays=workdays),
            }
            for kind, workdays in (("weekdays", True), ("weekends", False))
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
            {"entity_id": n.LIVING_ROOM_BLIND, "state": "open", "at": BLIND_HOUR * MINUTE},
            {"entity_id": n.LANTERN, "state": "off", "at": LANTERN_HOUR * MINUTE},
        ],
        "battery_ends": {sensor: text(end) for sensor, end in life.battery_ends.items()},
    }
