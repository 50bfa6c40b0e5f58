"""Tidy, through the real shim and CLI."""

import asyncio
import threading

from homeassistant.const import EntityCategory
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er
import pytest

from custom_components.brain.features.upkeep.tidy import prompt, survey
from tests.support.scripted_api import structured
from tests.support.shim_link import until
from tests.unit.home import Refused
from tests.unit.learning.conftest import given

LAMP = {"entity_id": "light.a", "name": "Reading lamp"}


def rows(*proposed):
    return {"rows": list(proposed)}


def settings_of(hass):
    entries = er.async_get(hass).entities.values()
    return {one.entity_id: (one.name, one.area_id, one.aliases) for one in entries}


async def preview(desk):
    ticked = [row["id"] for row in (await desk.read("tidy"))["table"]["rows"]]
    return ticked, await desk.ws("upkeep/tidy/preview", rows=ticked)


async def apply(desk):
    ticked, shown = await preview(desk)
    return await desk.ws("upkeep/tidy/apply", rows=ticked, digest=shown["digest"])


async def standings(desk):
    return {row["entity_id"]: row["standing"] for row in (await desk.read("tidy"))["table"]["rows"]}


async def test_400_entities_are_renamed_as_one_change_and_one_undo_restores_them(desk, hass):
    for number in range(400):
        desk.entity(f"light.x{number}")
    hall = desk.room("Hall")
    await desk.start()
    before = settings_of(hass)

    def proposal(entity_id):
        names = {"name": f"Lamp {entity_id[7:]}", "aliases": [f"Glow {entity_id[7:]}"]}
        return {"entity_id": entity_id, "room": hall, **names}

    await desk.press("tidy", lambda d: rows(*(proposal(one["entity_id"]) for one in d["entities"])))
    assert [len(given(spec)["entities"]) for spec in desk.specs] == [150, 150, 100]
    assert all(spec.caller.read_only and not spec.with_tools for spec in desk.specs)
    await preview(desk)
    assert settings_of(hass) == before

    done = await apply(desk)
    assert done["count"] == 400
    assert list(desk.home.runtime.changes.journal.entries) == [done["change_id"]]
    assert settings_of(hass) == before | {
        f"light.x{n}": (f"Lamp {n}", hall, [er.COMPUTED_NAME, f"Glow {n}"]) for n in range(400)
    }
    assert set((await standings(desk)).values()) == {"done"}

    await desk.ws("changes/undo", change_id=done["change_id"])
    assert settings_of(hass) == before
    assert set((await standings(desk)).values()) == {"open"}


async def test_a_bad_reply_is_refused_and_the_last_table_outlives_it_and_a_restart(desk):
    desk.entity("light.a")
    hall = desk.room("Hall")
    await desk.start()
    good = await desk.press("tidy", rows(LAMP | {"room": hall}))
    assert (good["error"], good["table"]["rows"][0]["room"]) == (None, "Hall")

    for bad, said in (
        ({"entity_id": "light.ghost", "name": "Ghost"}, "light.ghost"),
        (LAMP | {"room": "attic"}, "the room “attic”"),
        (LAMP | {"new_entity_id": "light.b"}, "was not in the form"),
    ):
        after = await desk.press("tidy", rows(LAMP, bad))
        assert said in after["error"]
        assert after["table"] == good["table"]

    await desk.restart()
    assert await desk.read("tidy") == after
    assert "abgelehnt" in (await desk.read("tidy", language="de"))["error"]
    assert (await apply(desk))["count"] == 1
    assert (await desk.press("tidy", rows()))["error"] is None


async def test_a_row_whose_entity_has_changed_is_left_out(desk, hass):
    registry = er.async_get(hass)
    ids = [desk.entity(f"light.{key}").entity_id for key in "abcde"]
    await desk.start()
    await desk.press("tidy", rows(*({"entity_id": one, "name": f"New {one[-1]}"} for one in ids)))
    ticked, shown = await preview(desk)

    registry.async_update_entity("light.b", name="Mine")
    registry.async_remove("light.c")
    await desk.set(protected_entities=["light.d"])
    with pytest.raises(Refused, match="tidy_outdated"):
        await desk.ws("upkeep/tidy/apply", rows=ticked, digest=shown["digest"])
    assert registry.async_get("light.a").name is None

    assert list((await standings(desk)).values()) == ["open", "stale", "stale", "stale", "open"]
    assert (await preview(desk))[1]["cautions"][0].endswith("has changed since: 3")
    shown = await desk.ws("upkeep/tidy/preview", rows=ticked[:4])
    await desk.ws("upkeep/tidy/apply", rows=ticked[:4], digest=shown["digest"])
    names = [registry.async_get(f"light.{key}").name for key in "abde"]
    assert names == ["New a", "Mine", None, None]
    for some, key in ((ticked[:4], "nothing_left"), ([], "unknown"), ([ticked[4], "x"], "unknown")):
        with pytest.raises(Refused, match=f"tidy_{key}"):
            await desk.ws("upkeep/tidy/preview", rows=some)


async def test_what_is_guarded_is_neither_shown_nor_moved_nor_impersonated(desk, hass):
    hall, door = desk.room("Hall"), desk.device("Door")
    desk.entity("lock.front", "Front door", device_id=door.id)
    desk.entity("switch.chime", device_id=door.id)
    desk.entity("switch.freezer", "Freezer")
    desk.entity("switch.all", attributes={"entity_id": ["switch.freezer"]})
    desk.entity("cover.garage", attributes={"device_class": "garage"})
    desk.entity("cover.blind", "Blind", attributes={"device_class": "blind"})
    desk.entity("sensor.rssi", entity_category=EntityCategory.DIAGNOSTIC)
    desk.entity("light.hunter2hunter2")
    desk.entity("light.a")
    desk.entity("light.b")
    desk.home.write("secrets.yaml", "wifi: hunter2hunter2")
    await desk.start(options={"protected_entities": ["switch.freezer"]})

    state = await desk.press(
        "tidy",
        rows(
            {"entity_id": "switch.chime", "name": "Chime", "room": hall},
            {"entity_id": "light.a", "name": "freezer", "aliases": ["Front Door", "Glow", "hall"]},
            {"entity_id": "light.b", "name": "Front door!", "aliases": ["glow", "Blind"]},
        ),
    )

    shown = {one["entity_id"] for one in given(desk.specs[0])["entities"]}
    assert shown == {"cover.blind", "light.a", "light.b", "switch.chime"}
    assert {
        r["entity_id"]: (r["name"], r["room"], r["aliases"]) for r in state["table"]["rows"]
    } == {
        "switch.chime": ("Chime", None, []),
        "light.a": (None, None, ["Glow"]),
    }
    er.async_get(hass).async_update_entity("lock.front", aliases=["Chime"])
    assert await standings(desk) == {"switch.chime": "stale", "light.a": "open"}
    assert (
        "switch.freezer"
        in (await desk.press("tidy", rows(LAMP | {"entity_id": "switch.freezer"})))["error"]
    )


async def test_a_room_goes_to_the_device_and_the_preview_says_who_aims_at_it(desk, hass):
    hall, attic = desk.room("Hall"), desk.room("Attic")
    plug, relay = desk.device("Plug"), desk.device("Relay")
    for entity_id, device in (("switch.p", plug), ("sensor.p", plug)):
        desk.entity(entity_id, device_id=device.id)
    for entity_id in ("switch.r1", "switch.r2"):
        desk.entity(entity_id, device_id=relay.id)
    er.async_get(hass).async_update_entity(desk.entity("light.a").entity_id, area_id=attic)
    await desk.start(
        "- {id: n, alias: Night, triggers: [], actions: "
        "[{action: homeassistant.turn_off, target: {area_id: hall}}]}"
    )
    placed = dict.fromkeys(("switch.p", "sensor.p", "switch.r1", "light.a"), hall)
    placed["switch.r2"] = attic

    state = await desk.press(
        "tidy", rows(*({"entity_id": k, "room": v} for k, v in placed.items()))
    )

    assert [(row["device"], row["room"]) for row in state["table"]["rows"]] == [("Plug", "Hall")]
    assert (await preview(desk))[1]["cautions"][-1].endswith("Hall may now be reached by: Night")
    done = await apply(desk)
    assert dr.async_get(hass).async_get(plug.id).area_id == hall
    await desk.ws("changes/undo", change_id=done["change_id"])
    assert dr.async_get(hass).async_get(plug.id).area_id is None
    ar.async_get(hass).async_delete(hall)
    assert list((await standings(desk)).values()) == ["stale"]


async def test_a_house_of_5000_is_gone_through_a_bounded_part_at_a_time(desk, hass):
    await desk.start()
    for number in range(5000):
        desk.entity(f"sensor.x{number}", "word " * 100)
    limits, seen, last = desk.home.runtime.upkeep.tidy.async_limits(), [], ""
    redactor = await desk.home.runtime.house.async_redactor()

    for _ in range(9):
        hass.loop.call_soon((gave_way := asyncio.Event()).set)
        part = (await survey.async_survey(hass, limits, last)).masked(redactor)
        assert gave_way.is_set()
        seen += [thing.entity_id for thing in part.things]
        last = part.last
        assert len(part.batches) <= 4
        assert all(len(prompt.request(batch, part.rooms)) < 30_000 for batch in part.batches)

    assert (len(seen), len(set(seen)), part.left) == (5000, 5000, 0)


async def test_the_next_press_goes_on_where_the_last_stopped(desk, monkeypatch):
    monkeypatch.setattr(survey, "MOST_IN_A_PRESS", 2)
    ids = [desk.entity(f"light.{key}").entity_id for key in "abc"]
    await desk.start()

    left = [(await desk.press("tidy", rows()))["table"]["left"] for _ in range(3)]

    asked = [[one["entity_id"] for one in given(spec)["entities"]] for spec in desk.specs]
    assert (left, asked) == ([1, 0, 1], [ids[:2], ids[2:], ids[:2]])


async def test_a_second_press_is_refused_while_claude_works(desk):
    desk.entity("light.a")
    await desk.start()
    release = threading.Event()
    desk.api.script = lambda _: release.wait() and structured(rows(LAMP))

    try:
        await desk.ws("upkeep/tidy/begin")
        assert (await desk.read("tidy"))["working"]
        with pytest.raises(Refused, match="upkeep_under_way"):
            await desk.ws("upkeep/tidy/begin")
    finally:
        release.set()
    await desk.finish()

    assert (await standings(desk), len(desk.specs)) == ({"light.a": "open"}, 1)


async def test_a_press_that_a_restart_cuts_short_says_so(desk):
    desk.entity("light.a")
    await desk.start()
    good = await desk.press("tidy", rows(LAMP))
    asked, release = threading.Event(), threading.Event()
    desk.api.script = lambda _: asked.set() or (release.wait() and structured(rows()))

    try:
        await desk.ws("upkeep/tidy/begin")
        await until(asked.is_set)
        await desk.restart()
    finally:
        release.set()

    assert await desk.read("tidy") == good | {"error": "A restart cut this short. Try again."}
    assert (await desk.press("tidy", rows()))["error"] is None


async def test_after_a_failure_only_the_batches_that_are_missing_are_paid_for(desk, monkeypatch):
    monkeypatch.setattr(survey, "BATCH", 1)
    a, b = (desk.entity(f"light.{key}").entity_id for key in "ab")
    await desk.start()

    assert (await desk.press("tidy", rows(LAMP)))["table"] is None
    state = await desk.press("tidy", rows({"entity_id": b, "name": "Desk lamp"}))
    assert [row["name"] for row in state["table"]["rows"]] == ["Reading lamp", "Desk lamp"]
    await desk.press("tidy", rows())

    assert [given(spec)["entities"][0]["entity_id"] for spec in desk.specs] == [a, b, b, a, b]


async def test_no_two_things_of_a_kind_in_one_room_get_one_name(desk, hass):
    names = {
        "light.a": "Lamp",
        "light.b": "lamp!",
        "light.c": "Spot",
        "light.d": "Spot",
        "switch.e": "Spot",
        "light.glow": "Glow",
    }
    for entity_id in names:
        desk.entity(entity_id)
    desk.entity("light.spot", "Spot")
    er.async_get(hass).async_update_entity("light.d", area_id=desk.room("Hall"))
    await desk.start()

    state = await desk.press("tidy", rows(*({"entity_id": k, "name": v} for k, v in names.items())))

    assert [r["entity_id"] for r in state["table"]["rows"]] == ["light.d", "switch.e", "light.glow"]


async def test_without_claude_each_press_says_so(desk):
    await desk.start(claude=False)

    for kind in ("tidy", "overnight", "book"):
        assert (await desk.read(kind))["lacks"] == "no_shim"
        with pytest.raises(Refused, match="no_shim"):
            await desk.ws(f"upkeep/{kind}/begin")
