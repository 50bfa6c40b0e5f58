"""Weeks of made-up means for the sensors of a generated house."""

from collections.abc import Iterator
from math import cos, pi, sin
from random import Random

from homeassistant.core import State
from homeassistant.util import dt as dt_util

OUTDOOR = "sensor.outdoor_temperature"
HOUR, FIVE_MINUTES, DAY = 3600, 300, 86400
LOST_SHARE = 0.01
TIME_CONSTANT_HOURS = 40
HEATED_HOURS = range(6, 22)
CYCLE_EVERY, CYCLE_LASTS, CYCLE_WATTS = 31 * HOUR, 2 * HOUR, 900


def is_appliance(state: State) -> bool:
    """Tell whether it rests between runs, so that its five-minute means are read."""
    return state.entity_id.endswith("socket_power")


def means(state: State, starts: range) -> Iterator[tuple[int, float]]:
    """Yield a noisy mean for nearly each start. Rooms cool at night, and appliances run."""
    rng = Random(state.entity_id)
    level = usual = float(state.state)
    for at in starts:
        outside = 5 + 3 * sin(at / DAY) - 4 * cos(2 * pi * at / DAY)
        if state.entity_id == OUTDOOR:
            level = outside
        elif state.attributes["device_class"] == "temperature":
            heated = dt_util.as_local(dt_util.utc_from_timestamp(at)).hour in HEATED_HOURS
            level += (usual - level) / 2 if heated else (outside - level) / TIME_CONSTANT_HOURS
        elif is_appliance(state):
            level = CYCLE_WATTS if at % CYCLE_EVERY < CYCLE_LASTS else 1
        elif state.attributes["device_class"] == "power":
            level = 10 * usual
        if rng.random() > LOST_SHARE:
            yield at, level + rng.gauss(0, 0.002 * abs(usual))
