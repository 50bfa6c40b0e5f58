"""Automations for a generated house, each with two templates. Every tenth has a dead reference."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import Any

from .integration.layout import Thing, slug
from .templates import Templates

ONE_DEAD_IN = 10
FIRST_ID = 1_700_000_000_000
_GONE = ("old_weather_station", "christmas_tree", "garage_freezer", "tasmota_relay", "pool_pump")

type Config = dict[str, Any]


def automations(things: Sequence[Thing], count: int) -> tuple[list[Config], set[str]]:
    """Return the automations, and the ids in them that do not exist."""
    by_room: dict[str, list[Thing]] = defaultdict(list)
    for thing in things:
        by_room[thing.room].append(thing)
    # The last room may lack some of its devices.
    rooms = list(by_room.values())[:-1]
    writers = [_Writer(number, rooms[number % len(rooms)]) for number in range(count)]
    configs = [writer.automation() for writer in writers]
    return configs, {writer.dead for writer in writers if writer.dead}


class _Writer:
    """Writes one automation."""

    def __init__(self, number: int, things: Sequence[Thing]) -> None:
        self._number = number
        self._things = things
        self._room = things[0].room
        self._random = Random(number)
        self._templates = Templates(self._random, self._room, self._entity)
        self._named = 0
        # Every automation names at least three entities: in a trigger, a template and an action.
        self._dead_at = self._random.randint(1, 3) if number % ONE_DEAD_IN == 0 else None
        self.dead: str | None = None

    def automation(self) -> Config:
        triggers = [self._trigger()]
        conditions = [{"condition": "template", "value_template": self._templates.condition()}]
        actions = [self._templated_action()]
        if self._random.random() < 1 / 4:
            triggers.append(self._second_trigger())
        if self._random.random() < 1 / 3:
            conditions.append(self._condition())
        if self._random.random() < 1 / 2:
            actions += self._further_actions()
        return {
            "id": str(FIRST_ID + self._number),
            "alias": f"{self._room} routine {self._number}",
            "triggers": triggers,
            "conditions": conditions,
            "actions": actions,
            "mode": self._random.choice(("single", "single", "restart")),
        }

    def _entity(self, domain: str) -> str:
        # A battery is what the bench changes, which must set no automation off.
        fitting = [t for t in self._things if t.part.domain == domain and not t.part.diagnostic]
        entity_id = self._random.choice(fitting).entity_id
        self._named += 1
        if self._named == self._dead_at:
            # Half are close to an id that exists, and half are like none.
            count = self._number // ONE_DEAD_IN + 2
            stem = entity_id if count % 2 else f"{domain}.{self._random.choice(_GONE)}"
            self.dead = entity_id = f"{stem}_{count}"
        return entity_id

    def _trigger(self) -> Config:
        match self._random.randrange(3):
            case 0:
                entity_id = self._entity("sensor")
                return {"trigger": "numeric_state", "entity_id": entity_id, "above": 500}
            case 1:
                entity_id = self._entity("binary_sensor")
                return {"trigger": "state", "entity_id": entity_id, "to": "on", "for": "00:02:00"}
        return {"trigger": "state", "entity_id": [self._entity("binary_sensor")], "to": "on"}

    def _second_trigger(self) -> Config:
        if self._random.randrange(2):
            return {"trigger": "event", "event_type": f"{slug(self._room)}_button"}
        return {"trigger": "state", "entity_id": self._entity("media_player"), "to": "playing"}

    def _condition(self) -> Config:
        if self._random.randrange(2):
            return {"condition": "time", "after": "07:00:00", "before": "22:30:00"}
        return {"condition": "state", "entity_id": self._entity("switch"), "state": "on"}

    def _templated_action(self) -> Config:
        match self._random.randrange(5):
            case 0:
                return self._call("light.turn_on", brightness_pct=self._templates.amount())
            case 1:
                return self._call("climate.set_temperature", temperature=self._templates.amount())
            case 2:
                return self._call("cover.set_cover_position", position=self._templates.amount())
        data = {"message": self._templates.text()}
        return {"action": "persistent_notification.create", "data": data}

    def _further_actions(self) -> list[Config]:
        match self._random.randrange(5):
            case 0:
                return [{"delay": {"minutes": 5}}, self._call("light.turn_off")]
            case 1:
                return [{"if": [self._condition()], "then": [self._call("switch.turn_off")]}]
            case 2:
                option = {
                    "conditions": [self._condition()],
                    "sequence": [self._call("light.toggle")],
                }
                return [{"choose": [option], "default": [self._call("cover.close_cover")]}]
            case 3:
                return [{"action": "light.turn_off", "target": {"area_id": slug(self._room)}}]
        return [self._call("switch.turn_on")]

    def _call(self, action: str, **data: str) -> Config:
        call = {"action": action, "target": {"entity_id": self._entity(action.partition(".")[0])}}
        return call | ({"data": data} if data else {})
