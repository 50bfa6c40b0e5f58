"""What the residents do in a day."""

from random import Random

from . import names as n
from .automations import Automations
from .clock import HOUR, MINUTE, is_workday
from .routine import Day, Span
from .stage import Cause, Stage

BLIND_HOUR = 7.5
"""One habit: the living room blind goes up on workdays."""
LANTERN_HOUR = 21.75
"""The other: the porch lantern is put out."""
AIRED_BY = 3 * HOUR
"""The bedroom has warmed up again by the time that the history ends."""
FILM_NIGHTS = 0.7
AIRING_DAYS = 0.5
FORGETFUL = 0.08
OVERRIDDEN = 0.12
WALKS = 14


class Household:
    """Plans presses, which carry a resident's user, and what the sensors notice of them."""

    def __init__(self, stage: Stage, automations: Automations, random: Random) -> None:
        self._stage = stage
        self._automations = automations
        self._random = random

    def live(self, day: Day) -> None:
        """Plan a day."""
        self._morning(day)
        for resident, outing in enumerate(day.outings):
            if outing:
                self._go_out(resident, outing)
        for _ in range(WALKS):
            self._stage.plan(self._random.uniform(day.wake, day.settle - HOUR), self._walk)
        self._evening(day)

    def _morning(self, day: Day) -> None:
        plan, random = self._stage.plan, self._random
        plan(day.wake, self._press, 0, "alarm_disarm", n.ALARM, "disarmed")
        plan(day.wake + MINUTE, self._walk)
        plan(self._after(day.wake, 25, 40), self._turn, 1, "off", n.BEDSIDE_LAMP)
        plan(self._after(day.wake, 50, 58), self._turn, 0, "off", n.KITCHEN_LIGHT)
        if is_workday(day.date):
            blind = self._after(self._stage.clock.at(day.date, BLIND_HOUR), -8, 8)
        else:
            blind = self._after(day.wake, 15, 90)
            plan(self._after(day.wake, 2, 12), self._draw, 1, n.BEDROOM_BLIND, "open")
            plan(coffee := self._after(day.wake, 3, 9), self._turn, 0, "on", n.COFFEE)
            plan(self._after(coffee, 20, 45), self._turn, 0, "off", n.COFFEE)
            plan(coffee - MINUTE, self._turn, 0, "on", n.KITCHEN_LIGHT)
        if random.random() > FORGETFUL:
            plan(blind, self._draw, 0, n.LIVING_ROOM_BLIND, "open")
        airing = self._after(day.wake, 35, 45)
        if random.random() < AIRING_DAYS and airing < self._stage.clock.now - AIRED_BY:
            plan(airing, self._pulse, n.WINDOW, random.uniform(6, 12) * MINUTE)

    def _go_out(self, resident: int, outing: Span) -> None:
        plan, (leave, back) = self._stage.plan, outing
        plan(leave - 20, self._walk)
        plan(leave - 10, self._press, resident, "unlock", n.LOCK, "unlocked")
        plan(leave, self._pulse, n.DOOR, self._random.uniform(8, 30))
        plan(leave + 45, self._press, resident, "lock", n.LOCK, "locked")
        plan(leave + 2 * MINUTE, self._stage.set, n.PHONES[resident], "not_home")
        plan(back - MINUTE, self._stage.set, n.PHONES[resident], "home")
        plan(back - 15, self._press, resident, "alarm_disarm", n.ALARM, "disarmed")
        plan(back - 10, self._press, resident, "unlock", n.LOCK, "unlocked")
        plan(back, self._pulse, n.DOOR, self._random.uniform(8, 50))
        plan(back + 5, self._walk)

    def _evening(self, day: Day) -> None:
        plan, random, clock = self._stage.plan, self._random, self._stage.clock
        plan(self._after(day.dinner, -50, -20), self._turn, 1, "on", n.KITCHEN_LIGHT)
        plan(self._after(day.dinner, 35, 80), self._turn, 1, "off", n.KITCHEN_LIGHT)
        dusk = max(day.dinner - 15 * MINUTE, clock.sunset(day.date) - HOUR)
        plan(self._after(dusk, 0, 50), self._turn, random.randrange(2), "on", n.CEILING)
        plan(self._after(dusk, 55, 70), self._draw, 1, n.LIVING_ROOM_BLIND, "closed")
        if random.random() < FILM_NIGHTS:
            film = self._after(day.dinner, 55, 100)
            plan(film - 40, self._press, 0, "turn_on", n.TELEVISION, "idle")
            plan(film, self._stage.set, n.TELEVISION, "playing")
            plan(self._after(day.settle, -60, -35), self._turn, 0, "off", n.TELEVISION)
            if random.random() < OVERRIDDEN:
                plan(self._after(film, 1, 6), self._turn, 1, "on", n.CEILING)
        if random.random() > FORGETFUL:
            lantern = self._after(clock.at(day.date, LANTERN_HOUR), -10, 10)
            plan(lantern, self._turn, 1, "off", n.LANTERN)
        upstairs = self._after(day.settle, -28, -16)
        plan(upstairs - 4 * MINUTE, self._walk)
        plan(upstairs - MINUTE, self._turn, 1, "on", n.BEDSIDE_LAMP)
        plan(upstairs, lambda: self._automations.good_night(self._by(0)))
        plan(day.settle, self._turn, 1, "off", n.BEDSIDE_LAMP)

    def _after(self, moment: float, least_minutes: float, most_minutes: float) -> float:
        return moment + self._random.uniform(least_minutes, most_minutes) * MINUTE

    def _by(self, resident: int) -> Cause:
        return Cause(self._stage.time, resident)

    def _press(self, resident: int, action: str, entity_id: str, state: str) -> None:
        if self._stage.state(entity_id) != state:
            self._stage.call(self._by(resident), action, entity_id, state)

    def _turn(self, resident: int, state: str, entity_id: str) -> None:
        self._press(resident, f"turn_{state}", entity_id, state)

    def _draw(self, resident: int, blind: str, state: str) -> None:
        if self._stage.state(blind) != state:
            self._stage.draw(self._by(resident), blind, state)

    def _walk(self) -> None:
        if self._stage.state(n.EMPTY) == "off":
            self._pulse(n.MOTION, self._random.uniform(30, 90))

    def _pulse(self, sensor: str, seconds: float) -> None:
        """Set a sensor off for a while, but not across the present, where it would stay so."""
        stage = self._stage
        if not stage.time - 1 < stage.clock.now < stage.time + seconds + 1:
            stage.set(sensor, "on")
            stage.plan(stage.time + seconds, stage.set, sensor, "off")
