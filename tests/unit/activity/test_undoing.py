"""The checks of automations whose work is taken back."""

from datetime import timedelta

from custom_components.brain.house.activity.model import Cause

from .moves import HELPERS, LAMP, ago, move

TARIFF = "{trigger: state, entity_id: sensor.tariff}"
MOTION = "{trigger: state, entity_id: binary_sensor.hall}"


def rule(name, trigger=TARIFF, action="{event: done}"):
    return f"- {{id: {name}, alias: {name}, triggers: {trigger}, actions: {action}}}\n"


def turn(state, name, *, undo_after=None, by=None, thing=None, **when):
    """Return an automation's move, and its undoing by a person or by another."""
    at, thing = ago(**when), thing or f"light.{name}"
    done = [move(at, state, Cause.AUTOMATION, f"automation.{name}", thing)]
    if undo_after is None:
        return done
    cause = (Cause.AUTOMATION, f"automation.{by}") if by else (Cause.PERSON, None)
    other = "off" if state == "on" else "on"
    return [*done, move(at + timedelta(seconds=undo_after), other, *cause, thing)]


async def reported(home, check, rules, turns):
    moves = [one for some in turns for one in some]
    home.hass.states.async_set("binary_sensor.hall", "off", {"device_class": "motion"})
    home.add_states(*{one.entity_id for one in moves})
    await home.start("".join(rules))
    await home.runtime.house.activity.async_take_in(moves, ago(days=30), ago(seconds=1))
    return {one["entity_id"].partition(".")[2]: one for one in await home.check(check)}


async def test_real_automations_that_fight_are_found_until_one_is_switched_off(home, freezer):
    def when(entity_id):
        return f"{{trigger: state, entity_id: {entity_id}, to: 'on'}}"

    on = rule(
        "up", when("input_boolean.bell"), f"{{action: input_boolean.turn_on, entity_id: {LAMP}}}"
    )
    off = rule("down", when(LAMP), f"{{action: input_boolean.turn_off, entity_id: {LAMP}}}")
    await home.start(on + off, extra=HELPERS, load=["input_boolean"])
    seen = []
    for _ in range(2):
        freezer.tick(60)
        for action in ("turn_on", "turn_off"):
            await home.call(f"input_boolean.{action}", entity_id="input_boolean.bell")
        await home.settle()
        seen.append(await home.check("auto.conflict"))
    await home.call("automation.turn_off", entity_id="automation.down")

    assert (seen[0], await home.check("auto.conflict")) == ([], [])
    [finding] = seen[1]
    assert all(words in finding["title"] for words in ("up", "down", "undo each other"))
    assert all(words in finding["detail"] for words in ("2 times", "Lamp"))


async def test_what_is_a_conflict(home):
    plain = ("both_ways", "later", "old", "one_room", "z")
    sensed = ("at_once", "passing", "waving")
    turns = [turn("on", "both_ways", undo_after=20, by="z", hours=5)]
    turns.append(turn("on", "z", undo_after=20, by="both_ways", hours=2))
    for n in (1, 2, 3):
        turns += [
            turn("on", "later", undo_after=120, by="z", hours=n),
            turn("on", "old", undo_after=1, by="z", hours=23 * n),
            turn("on", "one_room", undo_after=1, by="z", thing=f"light.room_{n}", hours=1),
            turn("on", "at_once", undo_after=1, by="z", hours=n),
            turn("on", "passing", undo_after=10, by="z", hours=n),
            turn("off", "waving", undo_after=1, by="z", hours=n),
        ]
    rules = [*map(rule, plain), *(rule(name, MOTION) for name in sensed)]

    found = await reported(home, "auto.conflict", rules, turns)

    assert found.keys() == {"both_ways", "at_once"}


async def test_what_is_overridden(home):
    plain = ("today", "twice", "busy", "late", "one_room", "door", "evenings", "ended", "rare")
    sensed = ("leaving", "dazzling", "too_short")
    turns = [turn("on", "twice", undo_after=60, hours=n) for n in (1, 2)]
    turns += [turn("on", "busy", hours=n) for n in range(4, 14)]
    turns += [turn("on", "rare", hours=7 * n + 1) for n in range(20)]
    for n in (1, 2, 3):
        turns += [
            *(turn("on", name, undo_after=300, hours=n) for name in ("today", "busy", "leaving")),
            turn("on", "late", undo_after=1000, hours=n),
            turn("on", "one_room", undo_after=60, thing=f"light.room_{n}", hours=1),
            turn("on", "door", undo_after=60, thing="lock.front", hours=n),
            turn("on", "dazzling", undo_after=8, hours=n),
            turn("off", "too_short", undo_after=60, hours=n),
        ]
    for n in (2, 3, 4, 5):
        turns += [turn("on", name, undo_after=60, days=n) for name in ("evenings", "rare")]
        turns.append(turn("on", "ended", undo_after=60, days=n + 6))
    rules = [*map(rule, plain), *(rule(name, MOTION) for name in sensed)]

    found = await reported(home, "auto.overridden", rules, turns)

    assert found.keys() == {"today", "evenings", "dazzling", "too_short"}
    assert "3 times in the last 24 hours, and 3 times" in found["today"]["detail"]
    assert "4 times in the last 14 days, and 4 times" in found["evenings"]["detail"]
