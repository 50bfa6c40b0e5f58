"""Each store, damaged or written by a newer brAIn."""

import json

from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.brain.base.storage import StoreName
from tests.support.faults import dice
from tests.unit.home import automation

from .support import health, store_file, stored

# It is read by the first unattended look at a camera, and not at set-up.
AT_SET_UP = sorted(set(StoreName) - {StoreName.LOOKS})
BOOKKEEPING = {
    *("activity", "decisions", "departures", "insights", "learning", "notes"),
    *("reports", "resident", "rules", "runs", "schedule"),
}
WRONG_SHAPES = (
    {"version": 1, "data": {"unknown": True}},
    {"version": 1, "data": ["a list"]},
    {"version": 1, "data": 7},
    {"version": 1},
    {"version": 0, "data": {"unknown": True}},
    {"version": "one", "data": {}},
    ["a list"],
)


@pytest.fixture
async def stopped(home):
    """Return a home whose brAIn has something to lose, and is not running."""
    await home.start(automation("dusk", "light.gone"))
    (finding,) = await home.check()
    await home.runtime.findings.async_answer(finding["id"], "not_a_problem")
    await home.call("brain.add_todo", text="Salt")
    await home.call("brain.add_memory", fact="We like tea")
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    await home.settle()
    return home


async def set_up(home):
    await home.hass.config_entries.async_reload(home.entry.entry_id)
    await home.settle()
    return home.entry.state


def running(home):
    """Return brAIn's timers, and the count of all listeners."""
    waiting = (one for one in home.hass.loop._scheduled if not one.cancelled())  # noqa: SLF001
    calls = (repr((one._callback, one._args)) for one in waiting)  # noqa: SLF001
    # Core's own stores listen for the last write while they have something to save.
    listeners = home.hass.bus.async_listeners() | {EVENT_HOMEASSISTANT_FINAL_WRITE: 0}
    return [one for one in calls if "components.brain" in one], listeners


async def assert_nothing_is_lost(home):
    assert await set_up(home) is ConfigEntryState.LOADED
    assert [item["summary"] for item in await home.todo_items()] == ["Salt"]
    assert [fact.text for fact in home.runtime.memory.facts] == ["We like tea"]
    assert (await home.check(), health(home)) == ([], ("ok", []))


async def test_a_store_that_matters_stops_set_up_and_is_left_as_it_is(stopped):
    home, chance = stopped, dice("shapes")
    newer = [(name, {"version": 2, "data": {}}, "store_too_new") for name in AT_SET_UP]
    damaged = [
        (name, chance.choice(WRONG_SHAPES), "store_damaged")
        for name in AT_SET_UP
        if name not in BOOKKEEPING
    ]
    _, listeners = running(home)
    for name, content, reason in newer + damaged:
        path = store_file(home, name)
        good = path.read_bytes() if path.exists() else b"{}"
        path.write_text(bad := json.dumps(content))

        assert await set_up(home) is ConfigEntryState.SETUP_ERROR, (name, content)

        assert home.entry.error_reason_translation_key == reason, (name, content)
        assert home.entry.error_reason_translation_placeholders == {"file": f".storage/{path.name}"}
        assert running(home) == ([], listeners), name
        await home.wait(minutes=1)
        assert path.read_text() == bad, name
        path.write_bytes(good)
    await assert_nothing_is_lost(home)
    assert any("timer.Timer" in one for one in running(home)[0])


async def test_damaged_bookkeeping_is_set_aside(stopped, caplog):
    home, chance = stopped, dice("bookkeeping")
    damage = {name: json.dumps(chance.choice(WRONG_SHAPES)) for name in sorted(BOOKKEEPING)}
    for name, text in damage.items():
        store_file(home, name).write_text(text)

    await assert_nothing_is_lost(home)

    for name, text in damage.items():
        assert store_file(home, f"{name}.damaged").read_text() == text
        assert f"brain.{name} is damaged" in caplog.text
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    assert list(home.root.glob(".storage/brain.*")) == []


async def test_a_store_that_is_cut_short_is_kept_and_repairs_says_so(stopped):
    home, chance, cut = stopped, dice("cuts"), {}
    for name in AT_SET_UP:
        path = store_file(home, name)
        whole = path.read_bytes() if path.exists() else b'{"version": 1, "data": {}}'
        cut[path] = whole[: chance.randrange(len(whole.rstrip()))]
        path.write_bytes(cut[path])

    assert await set_up(home) is ConfigEntryState.LOADED

    told = [issue.translation_placeholders for issue in ir.async_get(home.hass).issues.values()]
    copies = {one["original_path"]: one["corrupt_path"] for one in told if "corrupt_path" in one}
    assert {path: (home.root / copies[str(path)]).read_bytes() for path in cut} == cut
    await home.call("brain.add_todo", text="Soap")
    assert [row["text"] for row in stored(home, "chores")["chores"]] == ["Soap"]


async def test_an_entity_that_a_crash_left_in_place_is_not_held_to_be_renamed(home):
    await home.start()
    for name in ("hall", "porch"):
        home.runtime.house.departures.async_renamed(f"light.{name}", f"light.new_{name}")
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    home.add_states("light.hall", "light.new_porch")

    await set_up(home)

    present = map(home.runtime.house.departures.present_id, ("light.hall", "light.porch"))
    assert list(present) == ["light.hall", "light.new_porch"]


async def test_a_store_that_cannot_be_opened_is_named(stopped):
    store_file(stopped, "cards").mkdir()

    assert await set_up(stopped) is ConfigEntryState.SETUP_ERROR
    assert stopped.entry.error_reason_translation_key == "store_unreadable"

    store_file(stopped, "cards").rmdir()
    await assert_nothing_is_lost(stopped)
