"""What the automations, scripts and scenes in the house's files would have done."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime

from homeassistant.util import slugify

from . import names as n
from .clock import MINUTE, is_workday
from .stage import Cause, Change, Stage

WAKE_UP_HOUR = 6.75
COFFEE_SCRIPT = "Warm up the coffee machine"


class Automations:
    """Each run fires the events that Home Assistant's own would, under one cause."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._when(n.MOTION, "on", self._hallway_light)
        self._when(n.MOTION, "off", self._hallway_light, minutes=2)
        self._when(n.DOOR, "on", self._porch_light)
        self._when(n.TELEVISION, "playing", self._film_night)
        self._when(n.WINDOW, "on", self._heating, minutes=3)
        self._when(n.WINDOW, "off", self._heating, minutes=3)
        self._when(n.EMPTY, "on", self._everyone_has_left, minutes=5)
        self._when(n.BEDSIDE_LAMP, "off", self._hallway_off)

    def plan(self, day: date) -> None:
        """Plan those that go by the clock."""
        stage = self._stage
        stage.plan(stage.clock.sunset(day) - 20 * MINUTE, self._evening_lights)
        if is_workday(day):
            stage.plan(stage.clock.at(day, WAKE_UP_HOUR), self._good_morning)

    def good_night(self, cause: Cause) -> None:
        """Run the script that a resident starts at bedtime."""
        with self._script("Good night", cause):
            self._stage.turn(cause, "off", *n.DOWNSTAIRS_LIGHTS)
            self._stage.draw(cause, n.BEDROOM_BLIND, "closed")
            self._stage.call(cause, "lock", n.LOCK, "locked")
            self._stage.call(cause, "alarm_arm_night", n.ALARM, "armed_night")

    def fan(self) -> None:
        """Answer steam in the bathroom."""
        stage = self._stage

        def stop() -> None:
            stage.turn(self._run("Bathroom fan off", "event 'timer.finished'"), "off", n.FAN)

        source = "numeric state of sensor.bathroom_humidity"
        stage.turn(self._run("Bathroom fan after a shower", source), "on", n.FAN)
        stage.plan(stage.time + 20 * MINUTE, stop)

    def laundry(self, name: str, option: str) -> None:
        """Answer the washing machine's power."""
        cause = self._run(name, "numeric state of sensor.washing_machine_power")
        self._stage.call(cause, "select_option", n.LAUNDRY, option)

    def _when(
        self, entity_id: str, state: str, action: Callable[[Change], None], minutes: int = 0
    ) -> None:
        def if_it_lasted(change: Change) -> None:
            if self._stage.latest[entity_id] is change:
                action(change)

        def hear(change: Change) -> None:
            if change.state == state:
                self._stage.plan(change.at + minutes * MINUTE, if_it_lasted, change)

        self._stage.listen(entity_id, hear)

    def _run(self, name: str, trigger: Change | str) -> Cause:
        parent = None if isinstance(trigger, str) else trigger.cause
        source = trigger if isinstance(trigger, str) else f"state of {trigger.entity_id}"
        cause, entity_id = Cause(self._stage.time, parent=parent), f"automation.{slugify(name)}"
        self._stage.fire(
            "automation_triggered", cause, name=name, entity_id=entity_id, source=source
        )
        return cause

    @contextmanager
    def _script(self, name: str, cause: Cause, minutes: int = 0) -> Iterator[None]:
        stage, entity_id = self._stage, f"script.{slugify(name)}"
        stage.fire("call_service", cause, domain="script", service=slugify(name), service_data={})
        stage.fire("script_started", cause, name=name, entity_id=entity_id)
        stage.set(entity_id, "on", cause)
        yield
        stage.plan(stage.time + minutes * MINUTE, stage.set, entity_id, "off", cause)

    def _scene(self, entity_id: str, cause: Cause) -> None:
        activated = datetime.fromtimestamp(self._stage.time, UTC).isoformat()
        self._stage.call(cause, "turn_on", entity_id, activated)

    def _hallway_light(self, motion: Change) -> None:
        cause = self._run("Hallway light on motion", motion)
        self._stage.turn(cause, motion.state, n.HALLWAY_LIGHT)

    def _hallway_off(self, lamp: Change) -> None:
        cause = self._run("Hallway off when the bedside lamp goes out", lamp)
        self._stage.turn(cause, "off", n.HALLWAY_LIGHT)

    def _porch_light(self, door: Change) -> None:
        self._stage.turn(self._run("Porch light when the door opens", door), "on", n.LANTERN)

    def _evening_lights(self) -> None:
        if self._stage.state(n.EMPTY) == "off":
            cause = self._run("Evening lights", "sunset with offset")
            self._stage.turn(cause, "on", n.LAMP, n.LANTERN)
            self._stage.draw(cause, n.LIVING_ROOM_BLIND, "closed")

    def _film_night(self, television: Change) -> None:
        stage = self._stage
        if "on" in (stage.state(n.CEILING), stage.state(n.LAMP)):
            cause = self._run("Film night when the television plays", television)
            self._scene("scene.film_night", cause)
            stage.turn(cause, "off", n.CEILING)
            stage.turn(cause, "on", n.LAMP)
            stage.draw(cause, n.LIVING_ROOM_BLIND, "closed")

    def _heating(self, window: Change) -> None:
        cause = self._run("Heating off while the window is open", window)
        mode = "off" if window.state == "on" else "heat"
        self._stage.call(cause, "set_hvac_mode", n.THERMOSTAT, mode)

    def _good_morning(self) -> None:
        stage, cause = self._stage, self._run("Good morning", "time")
        self._scene("scene.morning", cause)
        stage.turn(cause, "on", n.BEDSIDE_LAMP, n.KITCHEN_LIGHT)
        stage.draw(cause, n.BEDROOM_BLIND, "open")
        stage.plan(stage.time + 30 * MINUTE, stage.turn, cause, "off", n.COFFEE)
        with self._script(COFFEE_SCRIPT, cause, minutes=30):
            stage.turn(cause, "on", n.COFFEE)

    def _everyone_has_left(self, empty: Change) -> None:
        cause = self._run("Everyone has left", empty)
        with self._script("Leave home", cause):
            self._stage.turn(cause, "off", *n.DOWNSTAIRS_LIGHTS, n.BEDSIDE_LAMP)
            self._stage.call(cause, "lock", n.LOCK, "locked")
            self._stage.call(cause, "alarm_arm_away", n.ALARM, "armed_away")
