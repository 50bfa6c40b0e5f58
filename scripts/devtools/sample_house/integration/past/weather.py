"""Seasons, spells of a few days, and day and night. Even summer is cool enough for heating."""

import math
from random import Random

from .clock import DAY, HOUR, STEP, Clock, season

WARMEST_AFTER_NOON = 2.5 * HOUR


class Wander:
    """A random figure about zero, which forgets over `memory` seconds where it was."""

    def __init__(self, random: Random, spread: float, memory: float) -> None:
        self._random = random
        self._kept = math.exp(-STEP / memory)
        self._push = spread * math.sqrt(1 - self._kept**2)
        self._value = 0.0

    def step(self) -> float:
        """Return it, five minutes on."""
        self._value = self._value * self._kept + self._random.gauss(0, self._push)
        return self._value


class Weather:
    """The air outside, and how much sun there is, from 0 to 1."""

    def __init__(self, clock: Clock, random: Random) -> None:
        self._clock = clock
        self._spell = Wander(random, 2.4, 2 * DAY)
        self._cloud = Wander(random, 0.3, DAY / 2)
        self._damp = Wander(random, 5, DAY / 2)
        self.celsius = self.humidity = self.sunshine = 0.0

    def step(self, moment: float) -> None:
        """Move on by five minutes."""
        summer = season(moment, lag_days=30)
        clear = min(1, max(0.1, 0.5 + self._cloud.step()))
        afternoon = -math.cos(math.tau * (moment - WARMEST_AFTER_NOON) / DAY)
        swing = (2.8 + 1.0 * summer) * (0.5 + clear)
        self.celsius = 9 + 4.5 * summer + self._spell.step() + swing * afternoon
        self.humidity = min(99, 77 - 7 * summer - 2.8 * swing * afternoon + self._damp.step())
        self.sunshine = clear * max(0, self._clock.sun(moment))
