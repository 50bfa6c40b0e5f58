"""How things stand when the history begins, and the entities that follow others."""

from . import names as n
from .stage import Change, Stage

OFF = (
    *n.DOWNSTAIRS_LIGHTS,
    *(n.BEDSIDE_LAMP, n.LANTERN, n.COFFEE, n.FAN, n.TELEVISION, n.DOOR, n.WINDOW, n.MOTION),
    *("binary_sensor.kitchen_smoke", "binary_sensor.utility_room_leak"),
    *("script.good_night", "script.leave_home", "script.warm_up_the_coffee_machine"),
)
BEGINNING = {
    **dict.fromkeys(OFF, "off"),
    **dict.fromkeys(n.PHONES, "home"),
    **dict.fromkeys(("switch.dishwasher", "switch.washing_machine"), "on"),
    n.ALARM: "disarmed",
    n.LAUNDRY: "Idle",
    n.LOCK: "locked",
    n.THERMOSTAT: "heat",
}


def set_stage(stage: Stage) -> None:
    """Give each entity its first state."""
    for entity_id, state in BEGINNING.items():
        stage.set(entity_id, state)
    for blind in (n.BEDROOM_BLIND, n.LIVING_ROOM_BLIND):
        stage.set(blind, "open", current_position=100)
    for person, phone in zip(n.PEOPLE, n.PHONES, strict=True):
        _follow(stage, person, (phone,), "home", ("home", "not_home"))
    _follow(stage, "group.residents", n.PEOPLE, "home", ("home", "not_home"))
    _follow(stage, n.EMPTY, n.PEOPLE, "home", ("off", "on"))
    _follow(stage, "binary_sensor.anything_open", (n.DOOR, n.WINDOW), "on", ("on", "off"))
    _follow(stage, "light.living_room_lights", (n.CEILING, n.LAMP), "on", ("on", "off"))


def _follow(
    stage: Stage, entity_id: str, members: tuple[str, ...], sought: str, states: tuple[str, str]
) -> None:
    """Keep an entity in the first of its states while any member has the one sought."""

    def update(change: Change | None = None) -> None:
        found = any(stage.state(member) == sought for member in members)
        stage.set(entity_id, states[0] if found else states[1], change.cause if change else None)

    update()
    for member in members:
        stage.listen(member, update)
