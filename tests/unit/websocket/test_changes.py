"""The journal as the panel has it."""

from dataclasses import replace
import json

from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar, entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockUser
from syrupy.filters import props

from custom_components.brain.base.caller import Face
from custom_components.brain.changes.origin import OwnContext, Source

from ..changes.test_held import MODEL, PLAIN, TEMPLATED, saved
from ..home import Refused, automation

ASKING = """
- id: tidy
  alias: Tidy up
  triggers: [{trigger: event, event_type: tidy}]
  actions:
    - {action: automation.turn_off, entity_id: automation.bystander}
    - {action: script.make_room}
"""
SCRIPTS = """
make_room:
  alias: Make room
  sequence: [{action: brain.create_area, data: {name: Attic}}]
"""


@pytest.fixture
def rows(subscribe):
    async def rows(**fields):
        [event] = await (await subscribe("changes", **fields))()
        return event["changes"]

    return rows


async def make(home, action, **data):
    return (await home.call(f"brain.{action}", response=True, **data)).get("change_id")


async def hold(home, caller=MODEL):
    home.add_states("light.a")
    data = {"config": TEMPLATED}
    guard = home.runtime.guard
    held = await guard.async_call(caller, "brain.save_automation", data, return_response=True)
    return held["change_id"]


def journal_text(home):
    return "".join(path.read_text() for path in (home.root / ".brain/journal").iterdir())


async def test_the_whole_journal_and_then_what_differs(home, subscribe, ws, snapshot):
    await home.start()
    first = await make(home, "save_automation", config=PLAIN | {"alias": "Dusk"})
    events = await subscribe("changes")
    [whole] = await events()
    assert whole == snapshot(exclude=props("id", "at"))
    assert whole["changes"][0]["touched"] == ["Dusk", "automations.yaml"]

    second = await make(home, "create_area", name="Attic")
    [added] = await events()
    assert (added["whole"], [row["id"] for row in added["changes"]]) == (False, [second])

    preview = await ws("changes/preview_undo", change_id=first)
    assert preview == snapshot
    assert (await events(), saved(home)) == ([], True)

    undo = (await ws("changes/undo", change_id=first))["change_id"]
    undone, _ = (await events())[-1]["changes"]
    assert (undone["id"], undone["status"], undone["undone_by"]) == (first, "undone", undo)
    assert await ws("changes/diff", change_id=undo) == {"diff": preview["diff"]}
    assert not saved(home)


async def test_an_undo_says_what_it_undid_and_can_be_undone(home, ws, rows):
    await home.start()
    first = await make(home, "create_area", name="Attic")
    undo = await ws("changes/undo", change_id=first)
    with pytest.raises(Refused, match="already_undone"):
        await ws("changes/undo", change_id=first)
    await ws("changes/undo", **undo)

    assert [(row["title"], row["status"], row["touched"]) for row in await rows()] == [
        ("Create an area", "applied", ["Attic"]),
        ("Undo: Create an area", "undone", ["Attic"]),
        ("Redo: Create an area", "applied", ["Attic"]),
    ]
    assert (await rows(language="de"))[1]["title"].startswith("Rückgängig: Bereich")
    await home.runtime.changes.journal.async_forget(first)
    assert (await rows())[0]["title"] == "Undo of an earlier change"


async def test_a_conflict_leaves_the_later_edit(home, ws, rows):
    await home.start()
    areas = ar.async_get(home.hass)
    area = areas.async_create("Attic")
    change = await make(home, "rename_area", area_id=area.id, name="Loft")
    saving = await make(home, "save_automation", config=PLAIN | {"alias": "Dusk"})
    areas.async_update(area.id, name="Studio")
    home.write(
        "automations.yaml", (home.root / "automations.yaml").read_text().replace("Dusk", "X")
    )

    for command in ("changes/preview_undo", "changes/undo"):
        for change_id in (change, saving):
            with pytest.raises(Refused, match="conflict"):
                await ws(command, change_id=change_id)

    assert [row["status"] for row in await rows()] == ["applied", "applied"]
    assert areas.async_get_area(area.id).name == "Studio"


async def test_who_asked_outlasts_a_restart(home, rows, hass_admin_user):
    home.write("scripts.yaml", SCRIPTS)
    await home.start(automation("bystander", "light.a") + ASKING)
    gone = MockUser(name="Lodger", groups=hass_admin_user.groups).add_to_hass(home.hass)
    areas = ar.async_get(home.hass)

    home.hass.bus.async_fire("tidy")
    await home.settle()
    areas.async_delete("attic")
    await home.call("script.make_room", user=hass_admin_user)
    await make(home, "create_label", name="a", user=hass_admin_user)
    await make(home, "create_label", name="b", user=gone)
    await make(home, "create_label", name="c")
    await home.hass.auth.async_remove_user(gone)
    await home.restart()

    assert [row["who"] for row in await rows()] == [
        "Automation “Tidy up”",
        "Script “Make room”, for Mock User",
        "Mock User",
        "Deleted user",
        "An automation or integration",
    ]


@pytest.mark.parametrize("face", Face)
async def test_each_face_has_a_name(home, rows, face):
    await home.start()
    await make(home, "create_area", name="Attic")
    entries = home.runtime.changes.journal.entries
    [(key, entry)] = entries.items()
    entries[key] = replace(entry, caller=replace(MODEL, face=face))

    assert (await rows())[0]["who"].startswith(("Claude ", "The terminal"))


@pytest.mark.parametrize(
    ("context", "who"),
    [(Context(), "A press in Repairs"), (OwnContext(Source.HEALING), "Self-healing")],
)
async def test_a_fix_says_who_and_its_undo_opens_the_finding(home, ws, rows, context, who):
    registry = er.async_get(home.hass)
    registry.async_get_or_create("light", "lamps", "1", suggested_object_id="hall")
    await home.start(automation("dusk", "light.hall"))
    registry.async_update_entity("light.hall", new_entity_id="light.landing")
    home.add_states("light.landing")
    [finding] = await home.check()
    await home.runtime.fixer.async_apply(finding["id"], context, None)
    await home.restart()

    [row], [german] = await rows(), await rows(language="de")
    assert (row["who"], row["title"]) == (who, f"{finding['fix']}: {finding['title']}")
    assert german["title"] != row["title"]
    assert home.open_count == 0

    assert (await ws("changes/undo", change_id=row["id"]))["change_id"]
    assert (home.open_count, home.runtime.findings.get(finding["id"]).change_id) == (1, None)


async def test_a_held_change_is_approved(home, ws, rows, snapshot):
    await home.start()
    change = await hold(home)
    [row] = await rows()
    assert row == snapshot(exclude=props("id", "at"))
    assert (row["status"], row["who"], saved(home)) == ("held", "Claude through Assist", False)
    assert "whatever_a_long_template" in (await ws("changes/diff", change_id=change))["diff"]

    await ws("changes/approve", change_id=change)

    [row] = await rows()
    assert (row["status"], row["hold"], saved(home)) == ("applied", None, True)
    assert row["who"] == "Claude through Assist, approved by Mock User"
    with pytest.raises(Refused, match="unknown_change"):
        await ws("changes/reject", change_id=change)


async def test_a_held_change_is_turned_down(home, ws, subscribe):
    await home.start()
    change = await hold(home)
    events = await subscribe("changes")
    await events()

    await ws("changes/reject", change_id=change)

    assert await events() == [{"whole": False, "changes": [], "gone": [change]}]
    assert not saved(home)
    with pytest.raises(Refused, match="unknown_change"):
        await ws("changes/diff", change_id=change)


async def test_what_cannot_be_undone_keeps_its_diff_for_its_days(home, ws, rows, freezer):
    await home.start()
    user = MockUser(name="Lodger").add_to_hass(home.hass)
    done = await home.call("brain.delete_user", response=True, user_id=user.id)
    await home.restart()

    [row] = await rows()
    assert (row["final"], row["touched"]) == ("irreversible", ["Lodger"])
    assert await ws("changes/diff", change_id=row["id"]) == {"diff": done["diff"]}
    with pytest.raises(Refused, match="not_undoable"):
        await ws("changes/preview_undo", change_id=row["id"])

    freezer.tick(400 * 86_400)
    await home.wait()
    await home.runtime.changes.async_tidy()
    assert journal_text(home) == ""


async def test_with_no_days_neither_a_diff_nor_a_name_is_kept(home, ws, rows):
    await home.start(options={"edit_journal_days": 0})
    await make(home, "save_automation", config=PLAIN | {"alias": "Dusk"})

    [row] = await rows()
    assert (row["title"], row["final"], row["has_diff"]) == ("Save automation", "not_kept", False)
    assert "Dusk" not in journal_text(home)
    with pytest.raises(Refused, match="diff_not_kept"):
        await ws("changes/diff", change_id=row["id"])


async def test_an_entry_without_the_optional_fields_loads(home, ws, rows):
    await home.start()
    change = await make(home, "create_area", name="Attic")
    await home.restart()
    path = home.root / f".brain/journal/{change}.json"
    stored = json.loads(path.read_text())
    needed = ("format", "id", "at", "title", "status", "undoable", "user_id", "caller", "hold")
    path.write_text(json.dumps({name: stored[name] for name in needed}))
    await home.restart()

    [row] = await rows()
    assert (row["title"], row["touched"]) == ("Create an area", [])
    assert (await ws("changes/undo", change_id=change))["change_id"]
