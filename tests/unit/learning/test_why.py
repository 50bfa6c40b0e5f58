"""Asking why, through the real shim and CLI."""

from datetime import timedelta

from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.base.run import Priority
from custom_components.brain.features.learning.why.privacy import is_open_to_ask, may_be_said
from custom_components.brain.features.learning.why.puzzles import puzzles_in
from custom_components.brain.guard.protection import Protection
from custom_components.brain.house.activity.model import Cause, Move
from tests.support.scripted_api import structured

from .conftest import given

FACT = {"text": "It waters the beds on dry days", "section": "devices", "confidence": "medium"}
GUESS = {
    "question": "Is it for the pond?",
    "because": "It runs on warm days.",
    "text": "It feeds the pond",
    "section": "devices",
}


def presses(entity_id, days, *, cause=Cause.PERSON, since=0, overruling=False):
    moves = []
    for day in reversed(range(since, since + days)):
        at = dt_util.utcnow() - timedelta(days=day, minutes=1)
        if overruling:
            moves.append(Move(at - timedelta(minutes=1), entity_id, "on", "off", Cause.AUTOMATION))
        moves.append(Move(at, entity_id, "off", "on", cause))
    return moves


async def test_one_a_day_three_a_week_and_never_the_same_twice(mind, home, paired, api):
    registry = er.async_get(home.hass)
    registry.async_get_or_create("switch", "test", "a", suggested_object_id="a")
    things = ["lock.front", "switch.safe", "switch.a", "switch.b", "switch.c", "switch.d"]
    home.add_states(*things, "switch.renamed")
    await mind.start(data=paired, options={"protected_entities": ["switch.safe"]})

    async def ask(answer, *, days_later=0):
        wondered = mind.learning.past.wondered
        wondered.update({key: at - timedelta(days=days_later) for key, at in wondered.items()})
        api.script, before = lambda _: structured(answer), len(mind.specs)
        await mind.wait(days=1)
        return [given(spec)["entity_id"] for spec in mind.specs[before:]]

    assert await ask({}) == []
    moves = [move for rank, one in enumerate(things) for move in presses(one, 10 - rank)]
    now = dt_util.utcnow()
    await home.runtime.house.activity.async_take_in(moves, now - timedelta(days=14), now)
    for setting in ("ask_why", "learning", "auto_enabled"):
        await mind.set(**{setting: False})
        assert await ask({}) == []
        await mind.set(**{setting: True})

    assert await ask({"fact": FACT}) == ["switch.a"]
    assert mind.specs[0].priority is Priority.SCHEDULED
    await mind.memory.async_file()
    await mind.restart()
    assert await ask({}) == []
    registry.async_update_entity("switch.a", new_entity_id="switch.other")
    home.add_states("switch.other")
    assert await ask({"guess": GUESS}, days_later=1) == ["switch.b"]
    nosy = FACT | {"text": "It is used when Mia comes home"}
    assert await ask({"fact": nosy}, days_later=1) == ["switch.c"]
    assert await ask({}, days_later=1) == []
    assert await ask({}, days_later=5) == ["switch.d"]

    assert [(one.text, one.source, one.confirmed) for one in mind.memory.facts] == [
        (FACT["text"], "why", False)
    ]
    assert [guess.question for guess in home.runtime.guesses.open] == [GUESS["question"]]


def test_what_stands_out():
    moves = [
        *presses("switch.often", 9),
        *presses("valve.sprinkler", 4),
        *presses("light.overruled", 2, overruling=True),
        *presses("light.once", 1, overruling=True),
        *presses("light.often", 9),
        *presses("switch.seldom", 3),
        *presses("switch.long_ago", 9, since=3),
        *presses("switch.unattributed", 9, cause=Cause.UNATTRIBUTED),
    ]

    found = puzzles_in(sorted(moves, key=lambda move: move.at), dt_util.utcnow())

    assert [one.entity_id for one in found] == [
        "light.overruled",
        "switch.often",
        "valve.sprinkler",
    ]


async def test_what_is_never_asked_about(home):
    hass = home.hass
    (entry := MockConfigEntry(domain="test")).add_to_hass(hass)
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("test", "1")}
    )
    for domain in ("lock", "switch"):
        er.async_get(hass).async_get_or_create(
            domain, "test", "1", suggested_object_id="nuki", device_id=device.id
        )
    fine = ["switch.outdoor_pump", "fan.ventilator", "climate.temperatur", "cover.rollo"]
    delicate = ["lock.nuki", "switch.nuki", "cover.garage", "input_boolean.mode", "switch.safe"]
    delicate += ["switch.away_mode", "switch.alarmanlage", "switch.hoftor", "switch.relay"]
    home.add_states(*fine, *delicate)
    hass.states.async_set("cover.rollo", "open", {"device_class": "shutter"})
    hass.states.async_set("switch.relay", "on", {"friendly_name": "Türöffner"})
    await home.start(options={"protected_entities": ["switch.safe"]})
    house, protection = home.runtime.house.async_glance(), Protection(hass, home.runtime.settings)

    assert [one for one in fine + delicate if is_open_to_ask(house, protection, one)] == fine
    said = ["Die Outdoor Pump läuft bei Hitze", "Wenn niemand zu Hause ist", "It cools the Safe"]
    assert [one for one in said if may_be_said(house, protection, one)] == said[:1]
