"""Failures, crashes and other writers in the middle of a change."""

import asyncio
from datetime import timedelta
from itertools import count

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.changes import execution, file, upkeep
from custom_components.brain.changes.changes import Plan
from custom_components.brain.changes.execution import Execution
from custom_components.brain.changes.file import WriteFile
from custom_components.brain.changes.journal import Journal
from custom_components.brain.changes.operation import Operation
from custom_components.brain.changes.record import Record
from custom_components.brain.house.handles import async_editor_lock
from tests.unit.home import automation

from .state import RENAME, board, everything, furnish

NEW = {"id": "new", "triggers": [], "actions": []}
MOMENTS = (
    (Journal, "async_write"),
    (Record, "async_apply"),
    (WriteFile, "async_apply"),
    (Execution, "_async_reload"),
)


class Killed(BaseException):
    """No handler of ours runs, as none would after SIGKILL."""


def strike(patch, moment, error):
    """Raise once, just before or after the given one of the things that a change does."""
    ticks = count()

    def tick():
        if next(ticks) == moment:
            raise error

    for owner, name in MOMENTS:

        async def wrapped(*args, original=getattr(owner, name)):  # noqa: B008
            tick()
            result = await original(*args)
            tick()
            return result

        patch.setattr(owner, name, wrapped)


async def start_again(home):
    """Start brAIn anew, without the stop that a crash never reaches."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(upkeep.JournalUpkeep, "_async_settle", lambda _: asyncio.sleep(0))
        await home.hass.config_entries.async_unload(home.entry.entry_id)
    await home.hass.config_entries.async_setup(home.entry.entry_id)
    await home.settle()


def make(home, *steps):
    return home.runtime.changes.async_make(
        "test", lambda: asyncio.sleep(0, Plan(steps)), Context(), dry_run=False
    )


@pytest.mark.parametrize("error", [OSError, Killed])
@pytest.mark.parametrize("undoing", [False, True], ids=["change", "undo"])
async def test_at_every_moment_it_ends_as_before_or_as_after(home, error, undoing):
    await furnish(home)
    before = await everything(home)
    change = await home.call("brain.change_entity_id", response=True, **RENAME)
    after = await everything(home)
    outcomes = []
    for moment in count():
        if (await everything(home) == after) is not undoing:
            ids = {"entity_id": "light.z", "new_entity_id": "light.a"} if not undoing else {}
            change = await home.call("brain.change_entity_id", response=True, **RENAME | ids)
        action, data = (
            ("undo", {"change_id": change["change_id"]})
            if undoing
            else ("change_entity_id", RENAME)
        )
        with pytest.MonkeyPatch.context() as patch:
            strike(patch, moment, error)
            try:
                await home.call(f"brain.{action}", **data)
                break
            except HomeAssistantError, OSError, Killed:
                pass
        await start_again(home)
        now = await everything(home)
        assert now in (before, after), moment
        outcomes.append(now == after)

    assert len(outcomes) >= 16
    assert outcomes[:-1] == [undoing] * (len(outcomes) - 1)


@pytest.mark.parametrize("error", [OSError, Killed])
async def test_an_action_is_never_repeated(home, error):
    await furnish(home)
    calls = async_mock_service(home.hass, "bell", "ring")
    ring = Operation(name="call_action", arguments={"action": "bell.ring", "data": {}})
    rung = []
    for moment in count():
        calls.clear()
        note = WriteFile(file=f"{moment}.txt", before=None, after="rung")
        with pytest.MonkeyPatch.context() as patch:
            strike(patch, moment, error)
            try:
                result = await make(home, ring, note)
                break
            except HomeAssistantError, OSError, Killed:
                pass
        await start_again(home)
        rung.append(len(calls))
        assert not calls or (home.root / note.file).exists()

    assert (set(rung), len(calls)) == ({0, 1}, 1)
    assert (result["undoable"], "change_id" in result) == (False, False)


@pytest.mark.parametrize(("minutes", "name"), [(0, "light.z"), (3, "light.a")])
async def test_a_registry_edit_lost_in_a_crash_is_made_again_while_recent(home, minutes, name):
    await furnish(home)
    await home.call("brain.change_entity_id", **RENAME)
    await home.wait(minutes=minutes)

    er.async_get(home.hass).async_update_entity("light.z", new_entity_id="light.a")
    await start_again(home)

    assert er.async_get(home.hass).async_get_entity_id("light", "hue", "a") == name


async def test_a_clean_restart_leaves_a_persons_later_edit(home):
    await furnish(home)
    await home.call("brain.change_entity_id", **RENAME)
    er.async_get(home.hass).async_update_entity("light.z", new_entity_id="light.a")

    await home.restart()

    assert er.async_get(home.hass).async_get("light.a")


@pytest.mark.parametrize("late", [False, True], ids=["after_planning", "while_writing"])
async def test_an_edit_between_our_read_and_our_write_is_kept(home, monkeypatch, late):
    await furnish(home)
    path = home.root / "automations.yaml"
    theirs = automation("theirs", "light.c") + path.read_text()
    owner, name = (file, "_copy_ownership") if late else (Journal, "_write")
    original = getattr(owner, name)

    def edit_first(*args):
        monkeypatch.undo()
        path.write_text(theirs)
        return original(*args)

    monkeypatch.setattr(owner, name, edit_first)

    if late:
        with pytest.raises(HomeAssistantError, match="changed by someone else"):
            await home.call("brain.save_automation", config=NEW)
        assert path.read_text() == theirs
    else:
        change = await home.call("brain.save_automation", response=True, config=NEW)
        assert path.read_text().startswith(theirs + "- id: new")
        await home.call("brain.undo", change_id=change["change_id"])
        assert path.read_text() == theirs


async def test_home_assistants_editor_and_we_lose_nothing_of_each_other(home, hass_client):
    await furnish(home)
    assert await async_setup_component(home.hass, "config", {})
    client = await hass_client()
    lock = async_editor_lock(home.hass, "automations.yaml")
    assert async_editor_lock(home.hass, "configuration.yaml") is None

    async with lock:
        ours = asyncio.ensure_future(home.call("brain.save_automation", response=True, config=NEW))
        while not lock._waiters:  # noqa: ASYNC110, SLF001
            await asyncio.sleep(0.01)
        assert "id: new" not in (home.root / "automations.yaml").read_text()
    change = await ours
    body = {"triggers": [], "actions": []}
    assert (await client.post("/api/config/automation/config/theirs", json=body)).status == 200
    await home.settle()
    await home.call("brain.undo", change_id=change["change_id"])

    assert set((await everything(home))["running"]) == {"one", "two", "theirs"}


async def test_changes_at_once_take_turns(home):
    await furnish(home)

    await asyncio.gather(
        *(home.call("brain.save_automation", config=NEW | {"id": f"n{n}"}) for n in range(8)),
        home.call("brain.change_entity_id", **RENAME),
    )

    now = await everything(home)
    assert set(now["running"]) == {"one", "two", *(f"n{n}" for n in range(8))}
    assert b"light.a" not in now["files"]["automations.yaml"]


async def test_an_automation_can_replace_itself(home):
    step = {"action": "brain.save_automation", "data": {"config": NEW | {"alias": "After"}}}
    before = {
        "alias": "Before",
        "triggers": {"trigger": "event", "event_type": "go"},
        "actions": step,
    }
    await home.start()
    await home.call("brain.save_automation", config=NEW | before)

    home.hass.bus.async_fire("go")
    await home.settle()

    assert home.hass.states.get("automation.before").name == "After"


async def test_nothing_happens_without_a_journal(home):
    await furnish(home)
    home.write(".brain", "a file where the folder should be")
    before = await everything(home)

    with pytest.raises(HomeAssistantError, match="journal"):
        await home.call("brain.change_entity_id", **RENAME)

    assert await everything(home) == before


@pytest.mark.parametrize(
    "name", ["secrets.yaml", "a/secrets.yaml", "../x", ".storage/auth", "link/x"]
)
async def test_some_files_are_never_written(home, tmp_path, name):
    await home.start()
    (home.root / "link").symlink_to(tmp_path)

    with pytest.raises(HomeAssistantError, match="never changes"):
        await make(home, WriteFile(file=name, before=None, after="x"))
    await make(home, WriteFile(file="a/b.yaml", before=None, after="x"))

    assert not (home.root / name).exists()


async def test_a_file_keeps_its_mode_and_a_link_stays_one(home):
    home.write("real.yaml", "[]")
    (home.root / "real.yaml").chmod(0o640)
    (home.root / "automations.yaml").symlink_to("real.yaml")
    await home.start()

    await home.call("brain.save_automation", config=NEW)

    assert (home.root / "automations.yaml").is_symlink()
    assert (home.root / "real.yaml").stat().st_mode & 0o777 == 0o640


async def test_undo_works_once_survives_a_restart_and_can_be_undone(home, hass_read_only_user):
    await furnish(home)
    before = await everything(home)
    change = {
        "change_id": (await home.call("brain.change_entity_id", response=True, **RENAME))[
            "change_id"
        ]
    }
    after = await everything(home)
    await home.restart()

    assert (
        "+entity_id: light.a"
        in (await home.call("brain.undo", response=True, dry_run=True, **change))["diff"]
    )
    with pytest.raises(HomeAssistantError, match="Unauthorized"):
        await home.call("brain.undo", user=hass_read_only_user, **change)
    assert await everything(home) == after
    undone = await home.call("brain.undo", response=True, **change)
    with pytest.raises(HomeAssistantError, match="already been undone"):
        await home.call("brain.undo", **change)
    await home.call("brain.undo", change_id=undone["change_id"])
    assert await everything(home) == after
    await home.call("brain.undo", **change)
    assert await everything(home) == before
    with pytest.raises(HomeAssistantError, match="no such change"):
        await home.call("brain.undo", change_id="../../secrets")


async def test_a_refused_undo_changes_nothing(home):
    await furnish(home)
    change = await home.call("brain.change_entity_id", response=True, **RENAME)
    await board(home).async_save({"views": [{"cards": [{"entity": "light.c"}]}]})
    edited = await everything(home)

    with pytest.raises(HomeAssistantError, match="views/0/cards/0/entity"):
        await home.call("brain.undo", change_id=change["change_id"])

    assert await everything(home) == edited


@pytest.mark.parametrize(("days", "kept"), [(0, 0), (2, 0), (4, 2)])
async def test_the_journal_keeps_changes_for_its_days(home, freezer, days, kept):
    await furnish(home, edit_journal_days=days)
    folder = home.root / ".brain/journal"

    change = await home.call("brain.save_automation", response=True, config=NEW)
    assert ("change_id" in change) is bool(days)
    assert any(b"between" in path.read_bytes() for path in folder.iterdir()) is bool(days)
    freezer.tick(timedelta(days=3))
    await home.wait()

    assert len(list(folder.iterdir())) == kept


async def test_the_journal_drops_the_oldest_when_it_is_full(home, monkeypatch):
    monkeypatch.setattr(upkeep, "MAX_BYTES", 2500)
    await home.start()

    changes = [
        await make(home, WriteFile(file=f"{n}", before=None, after="x" * 1000)) for n in range(4)
    ]

    assert list(home.runtime.changes.journal.entries) == [one["change_id"] for one in changes[2:]]
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    assert not (home.root / ".brain").exists()


async def test_undo_leaves_what_someone_else_had_already_done(home):
    await home.start()
    home.write("theirs", "x")

    change = await make(
        home, *(WriteFile(file=n, before=None, after="x") for n in ("ours", "theirs"))
    )
    await home.call("brain.undo", change_id=change["change_id"])

    assert [(home.root / name).exists() for name in ("ours", "theirs")] == [False, True]


async def test_recovery_never_brings_a_deleted_user_back(home, hass_owner_user):
    await home.start()
    user = await home.call("brain.create_user", response=True, name="Passing", admin=True)
    await home.call("brain.delete_user", user_id=user["user_id"])

    await start_again(home)

    assert "Passing" not in [one.name for one in await home.hass.auth.async_get_users()]


async def test_what_could_not_be_put_back_is_not_said_to_be(home):
    await furnish(home)
    path = home.root / "automations.yaml"

    def edit_in_place_of_reloading(call):
        path.write_text(path.read_text().replace("id: new", "id: new\n  alias: Theirs"))

    home.hass.services.async_register("automation", "reload", edit_in_place_of_reloading)
    home.hass.services.async_register("bell", "ring", lambda call: 1 / 0)
    ring = Operation(name="call_action", arguments={"action": "bell.ring", "data": {}})

    for attempt in (home.call("brain.save_automation", config=NEW), make(home, ring)):
        with pytest.raises(HomeAssistantError, match="not all of it could be put back"):
            await attempt

    assert [one.status for one in home.runtime.changes.journal.entries.values()] == [
        "incomplete"
    ] * 2


async def test_a_reload_that_hangs_does_not_block_later_changes(home, monkeypatch):
    await furnish(home)
    monkeypatch.setattr(execution, "STEP_SECONDS", 0.5)

    async def hang(call):
        await asyncio.Event().wait()

    home.hass.services.async_register("automation", "reload", hang)

    with pytest.raises(HomeAssistantError, match="put back"):
        await home.call("brain.save_automation", config=NEW)
    await home.call("brain.create_area", name="Loft")
