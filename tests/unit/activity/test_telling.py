"""Episodes, and the tools that tell of causes and habits."""

from dataclasses import replace
from datetime import timedelta
import json

from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.util import dt as dt_util

from custom_components.brain.changes.origin import OwnContext, Source
from custom_components.brain.house.activity import episodes
from custom_components.brain.house.activity.model import Cause
from tests.unit.tools.reader import VOICE, expose, offered, read

from .moves import LAMP, ago, move, start


async def test_episodes_are_the_recorders_with_our_causes(recorder_mock, home):
    await home.start()
    hass, registry = home.hass, er.async_get(home.hass)
    hall = ar.async_get(hass).async_create("Hall")
    for name in ("a", "b", "hidden"):
        entry = registry.async_get_or_create("light", "test", name, suggested_object_id=name)
        hidden = er.RegistryEntryHider.USER if name == "hidden" else None
        registry.async_update_entity(entry.entity_id, area_id=hall.id, hidden_by=hidden)
    door = {"device_class": "door"}
    for entity_id, attributes, minutes in (
        ("light.a", {}, (300, 200, 100)),
        ("light.b", {}, (300, 95)),
        ("light.hidden", {}, (300, 94)),
        ("binary_sensor.door", door, (300, 50, 49)),
        ("binary_sensor.update", {}, (300, 40)),
        ("sensor.power", {}, (300, 30)),
    ):
        for number, minute in enumerate(minutes):
            at, context = ago(minutes=minute).timestamp(), OwnContext(Source.HEALING)
            state = "on" if number % 2 else "off"
            hass.states.async_set(entity_id, state, attributes, context=context, timestamp=at)

    every = await read(home, "get_activity", hours=4)
    earlier = await read(home, "get_activity", kind="lights", until=ago(hours=2).isoformat())
    explained = await read(home, "explain_change", entity_id="binary_sensor.door")

    assert [(one["kind"], one.get("area"), one["causes"]) for one in every["episodes"]] == [
        ("openings", None, {"unattributed": 2}),
        ("lights", "Hall", {"brain": 2}),
        ("lights", "Hall", {"brain": 1}),
    ]
    assert earlier["episodes"] == every["episodes"][2:]
    assert [one["to"] for one in explained["changes"]] == ["off", "on"]
    assert "Write a time" in await read(home, "get_activity", until="yesterday")
    assert "Check the year" in await read(home, "get_activity", until="0001-01-02")


def test_a_large_house_gets_longer_episodes_and_loses_no_hour():
    places = {f"light.l{n}": (episodes.EpisodeKind.LIGHTS, f"area{n}") for n in range(100)}
    first = ago(days=1)
    moves = [
        move(first + timedelta(minutes=15 * n), entity_id=e) for n in range(96) for e in places
    ]

    found = episodes.episodes(moves, places)

    assert (len(found), sum(one.count for one in found)) == (100, len(moves))
    assert {len(one.moves) for one in found} == {episodes.MOVES_SHOWN}


async def test_names_are_told_only_to_those_who_may_see_them(home, hass_admin_user):
    await start(home)
    activity, user = home.runtime.house.activity, hass_admin_user
    await home.call("input_boolean.turn_on", entity_id="input_boolean.bell")
    await home.settle()
    await home.call("input_boolean.turn_off", user=user, entity_id=LAMP)
    early = await read(home, "habits", entity_id=LAMP)
    evenings = [dt_util.start_of_local_day() - timedelta(days=n, hours=4) for n in range(1, 9)]
    presses = [replace(move(at, entity_id=LAMP), user_id=user.id) for at in evenings]
    await activity.async_take_in(presses, ago(days=10), ago(seconds=1))
    await home.runtime.scheduler.async_run("measurements")
    tools = ("explain_change", "habits")
    refused = [await read(home, name, VOICE, entity_id=LAMP) for name in tools]
    expose(home, LAMP)

    full = [await read(home, name, entity_id=LAMP) for name in tools]
    spoken = [await read(home, name, VOICE, entity_id=LAMP) for name in tools]

    assert (early["progress"], "habits" in early) == ("collecting", False)
    assert all("no such entity" in text for text in refused)
    undone, done, *_ = full[0]["changes"]
    assert (undone["user"], undone["overrides_an_automation"]) == (user.name, True)
    assert "since" not in full[0]
    assert (done["by"], done["by_name"]) == ("automation.ring", "Ring")
    assert [(one["around"], one["days_done"]) for one in spoken[1]["habits"]] == [("20:00", 8)]
    assert spoken[0]["changes"][1]["cause"] == Cause.AUTOMATION
    for words in (user.name, "Ring", "automation.ring"):
        assert all(words in json.dumps(one) for one in full)
        assert words not in json.dumps(spoken)
    assert "get_activity" in offered(home) - offered(home, VOICE)


async def test_a_dimming_is_explained_with_no_recorder(home):
    await home.start()
    home.add_states("light.a")
    before = await read(home, "explain_change", entity_id="light.a")
    context = OwnContext(Source.REPAIRS)
    home.hass.states.async_set("light.a", "on", {"brightness": 3}, context=context)

    after = await read(home, "explain_change", entity_id="light.a")

    assert "since" in before
    assert ("last_update" in before, after["last_update"]["cause"]) == (False, "brain")
