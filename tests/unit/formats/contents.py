"""What a person finds in the house of tests/formats/, through brAIn's own doors."""

from datetime import timedelta

from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.util import dt as dt_util

from .house import AUTOMATIONS, BELL, LAMP, RULE, SAFE, TAUGHT


def column(rows, name):
    return [row[name] for row in rows]


def dead(name):
    return f"Automation “{name}” refers to something that is missing"


async def entry(home, ws, shown):
    view = await shown("settings")
    wanted = {"protected_entities": [SAFE], "house_rules": [RULE], "daily_budget_usd": 2.5}
    assert {key: view["settings"][key] for key in wanted} == wanted
    assert view["uncompiled_rules"] == []
    await ws("settings/set", settings={"history_days": 9})
    assert home.hass.states.get("conversation.kitchen")
    assert (
        home.hass.states.get("sensor.morning_insight").attributes["markdown"] == "All is **calm**."
    )
    assert home.hass.states.get("sensor.batteries_insight").attributes["error"]


async def findings(home, ws, shown):
    listed = await ws("findings/list")
    by_title = {one["title"]: one for one in listed["findings"]}
    wanted = {"porch": "open", "attic": "listed", "stairs": "snoozed", "pond": "planned"}
    wanted |= {"patio": "held", "garage": "fixed"}
    assert {name: by_title[dead(name)]["status"] for name in wanted} == wanted
    assert "light.porch (automations.yaml:" in by_title[dead("porch")]["detail"]
    assert "since October" in by_title["Water detected: cellar floor"]["investigation"]
    assert column(listed["corrections"], "reason") == ["It is put up in summer."]
    assert "taken down every winter" in str(await ws("findings/why"))
    plan = await ws("plan/get", finding_id=by_title[dead("pond")]["id"])
    assert column(plan["steps"], "kind") == ["save", "call"]
    fixes = {one["title"]: one for one in (await shown("fixes"))["fixes"]}
    assert column(fixes[dead("garage")]["calls"][0]["entities"], "was") == ["off"]
    chores = (await shown("todo"))["chores"]
    assert [(one["text"], one["due"], one["done"]) for one in chores] == [
        ("Change the filter", "2030-03-01", False),
        ("Bleed the radiators", None, True),
    ]
    assert {"Light at the bell", "Turn bell on at 18:30 every day"} <= set(
        column((await shown("proposals"))["proposals"], "title")
    )


async def memory(home, ws, shown):
    view = await shown("memory")
    facts = {one["text"]: (one["source"], one["pending"]) for one in view["facts"]}
    assert facts[TAUGHT] == ("person", False)
    assert facts["Guests sleep in the attic"] == ("service", True)
    assert column(await shown("guesses"), "question") == ["Is the pump for the pond?"]
    assert TAUGHT in (await ws("memory/document"))["text"]
    await ws("memory/undo", pass_id=view["passes"][0]["id"])
    assert TAUGHT not in (await ws("memory/document"))["text"]
    yesterday = (dt_util.now().date() - timedelta(days=1)).isoformat()
    (episode,) = (await ws("activity/day", day=yesterday))["episodes"]
    assert column(episode["moves"], "entity_id") == [BELL]
    assert column((await ws("measurements/subjects", name="habits"))["subjects"], "id") == [BELL]


async def cards(home, ws, shown):
    (card,) = (await shown("cards"))["cards"]
    assert (card["wishes"], card["version"]["html"]) == (["As a table"], "<p>A table</p>")
    page = home.root / card["published"]["card"].replace("/local", "www")
    assert "Room temperatures" in page.read_text()
    first = (await ws("cards/history", card_id=card["id"]))["versions"][-1]
    await ws("cards/go_back", card_id=card["id"], version_id=first["id"])
    assert (await shown("cards"))["cards"][0]["version"]["has_chart"]
    ideas = await shown("ideas")
    assert (column(ideas["ideas"], "name"), column(ideas["refused"], "name")) == (
        ["Heat"],
        ["Damp"],
    )
    _, oldest = (await ws("capture/list"))["captures"]
    (run,) = (await ws("capture/get", capture_id=oldest["id"]))["runs"]
    assert column(run["calls"], "name") == ["get_entity_state"]


async def upkeep(home, ws, shown):
    (row,) = (await shown("upkeep/tidy"))["table"]["rows"]
    assert (row["name"], row["room"], row["standing"]) == ("Door bell", "Hall", "open")
    book = await shown("upkeep/book")
    assert book["book"]["chapters"][0]["statements"][0]["text"] == "The lamp comes on at dusk."
    assert book["path"].startswith("/api/brain/book/")
    (cause,) = (await shown("upkeep/overnight"))["report"]["causes"]
    assert cause["records"][0].endswith("No answer after 10 s")
    assert set(column((await ws("doctor/last"))["deep"]["lines"], "state")) == {"ok"}


async def chats(home, ws, shown):
    (ours,) = (c for c in (await shown("chat/list"))["conversations"] if c["source"] == "yours")
    items = (await shown("chat/conversation", conversation=ours["id"]))["items"]
    assert column(items, "kind") == ["user", "thinking", "tool", "text", "footnote"]
    assert (items[0]["text"], items[3]["text"]) == ("How warm is the room?", "It is 20 °C.")
    assert (await shown("terminal"))["conversation"]


async def journal(home, ws, shown):
    changes = (await shown("changes"))["changes"]
    assert len(changes) == len(list(home.root.glob(".brain/journal/*.json")))
    diffs = {one["id"]: (await ws("changes/diff", change_id=one["id"]))["diff"] for one in changes}
    assert all(diffs.values())
    (shed,) = (key for key, diff in diffs.items() if "shed.yaml" in diff)
    await ws("changes/approve", change_id=shed)
    assert (home.root / "esphome/shed.yaml").exists()

    for words in (
        *("id: garage", "id: night", "+pause:", "hall.jinja", "porch.yaml", "dashboard_backup"),
        *(
            "+      target: {entity_id: input_boolean.cellar_fan}",
            "+name: Reading lamp",
            "Entrance",
        ),
    ):
        key = [key for key, diff in diffs.items() if words in diff][-1]
        await ws("changes/undo", change_id=key)

    assert (home.root / "automations.yaml").read_text() == AUTOMATIONS
    assert (home.root / "scripts.yaml").read_text() == "{}\n"
    assert not any(
        (home.root / n).exists() for n in ("esphome/porch.yaml", "custom_templates/hall.jinja")
    )
    assert er.async_get(home.hass).async_get(LAMP).name is None
    assert not ar.async_get(home.hass).areas


LOOKS = (entry, findings, memory, cards, upkeep, chats, journal)
