import json

from homeassistant.components.lovelace.const import LOVELACE_DATA
import pytest

from custom_components.brain.changes.tables.dashboard_backups import KEPT, async_remove_backups

from .storage import start_storage

ROOM = "my-room"
IN_YAML = "lovelace: {dashboards: {in-yaml: {mode: yaml, title: Y, filename: y.yaml}}}"


def views(*titles):
    return {"views": [{"title": title} for title in titles]}


def board(house, url_path=ROOM):
    return house.hass.data[LOVELACE_DATA].dashboards[url_path]


async def shown(house, url_path=ROOM):
    return (await house.everything())["configs"][url_path]


def backups(house, folder=ROOM):
    return sorted((house.home.root / ".brain/dashboards" / folder).glob("*"))


@pytest.fixture
async def house(home):
    house = await start_storage(home, extra=IN_YAML)
    await house.add("lovelace/dashboards", url_path=ROOM, title="Room", icon="mdi:sofa")
    await board(house).async_save(views("a", "b"))
    return house


async def test_update_dashboard(house):
    dry, done = await house.prove("update_dashboard", url_path=ROOM, config=views("c"))

    [backup] = backups(house)
    both = {"url_path": ROOM, "views": 1, "edited_view_index": None}
    assert done == both | {"backup": backup.name, "took_control": False}
    assert dry == both | {
        "backup": None,
        "old_views": 2,
        "new_views": 1,
        "would_take_control": False,
        "backup_would_be_created": True,
    }
    assert json.loads(backup.read_text()) == views("a", "b")
    assert await shown(house) == views("c")


async def test_one_view_is_replaced_and_undo_keeps_an_edit_of_another(house):
    done = await house.use("update_dashboard", url_path=ROOM, config={"title": "c"}, view_index=1)
    assert (done["edited_view_index"], await shown(house)) == (1, views("a", "c"))
    await board(house).async_save(views("mine", "c"))

    await house.undo(done)

    assert await shown(house) == views("mine", "b")


async def test_undo_refuses_after_an_edit_of_the_same_view(house):
    done = await house.use("update_dashboard", url_path=ROOM, config=views("a", "c"))
    await board(house).async_save(views("a", "mine"))

    await house.refused("conflict", "undo", change_id=done["change_id"])


async def test_saving_the_same_config_makes_no_backup(house):
    done = await house.use("update_dashboard", url_path=ROOM, config=views("a", "b"))

    assert (done["backup"], backups(house)) == (None, [])


async def test_a_generated_dashboard_needs_take_control(house):
    data = {"url_path": "default", "config": views("a")}
    await house.refused("dashboard_generated", "update_dashboard", **data)

    dry, done = await house.prove("update_dashboard", take_control=True, **data)

    assert (dry["would_take_control"], done["took_control"], done["backup"]) == (True, True, None)
    assert await shown(house, None) == views("a")


async def test_default_follows_the_dashboard_that_home_assistant_has_moved(home, hass_storage):
    hass_storage["lovelace"] = {"version": 1, "key": "lovelace", "data": {"config": views("a")}}
    house = await start_storage(home)

    await house.use("update_dashboard", url_path="lovelace", config=views("b"))
    assert (await house.use("restore_dashboard"))["url_path"] == "default"

    assert (await shown(house, "lovelace"), await shown(house, None)) == (views("a"), None)
    await house.refused("default_dashboard_stays", "delete_dashboard", url_path="lovelace")


@pytest.mark.parametrize(
    ("key", "data"),
    [
        ("invalid_dashboard", {"config": {"title": "a view"}}),
        ("invalid_dashboard", {"config": {"views": ["text"]}}),
        ("not_a_view", {"config": views("c"), "view_index": 0}),
        ("unknown_view", {"config": {}, "view_index": 2}),
    ],
)
async def test_bad_configs_are_refused(house, key, data):
    await house.refused(key, "update_dashboard", url_path=ROOM, **data)


@pytest.mark.parametrize(
    ("url_path", "key"), [("no-such", "unknown_dashboard"), ("in-yaml", "dashboard_in_yaml")]
)
async def test_only_stored_dashboards(house, url_path, key):
    await house.refused(key, "update_dashboard", url_path=url_path, config=views("a"))
    for tool in ("restore_dashboard", "reset_dashboard_config", "delete_dashboard"):
        await house.refused(key, tool, url_path=url_path)


async def test_restore_dashboard(house):
    first = await house.use("update_dashboard", url_path=ROOM, config=views("c"))
    second = await house.use("update_dashboard", url_path=ROOM, config=views("d"))

    _, done = await house.prove("restore_dashboard", url_path=ROOM)
    assert done == {"url_path": ROOM, "restored_from": second["backup"], "views": 1}
    assert await shown(house) == views("c")

    await house.use("restore_dashboard", url_path=ROOM, backup=first["backup"])
    assert await shown(house) == views("a", "b")


async def test_only_a_dashboards_own_readable_backups_are_restored(house):
    await house.refused("no_backups", "restore_dashboard", url_path=ROOM)
    await board(house, None).async_save(views("x"))
    other = (await house.use("reset_dashboard_config", url_path="default"))["backup"]
    await house.use("reset_dashboard_config", url_path=ROOM)
    [own] = backups(house)

    for name in (other, f"../default/{other}", str(own)):
        await house.refused("unknown_backup", "restore_dashboard", url_path=ROOM, backup=name)
    own.write_text("[")
    await house.refused("backup_unreadable", "restore_dashboard", url_path=ROOM)


@pytest.mark.usefixtures("freezer")
async def test_backups_are_capped_and_can_be_removed(house):
    for count in range(KEPT + 2):
        await house.use("update_dashboard", url_path=ROOM, config=views(count))

    kept = [json.loads(path.read_text()) for path in backups(house)]
    assert kept == [views(count) for count in range(1, KEPT + 1)]
    await async_remove_backups(house.hass)
    assert not (house.home.root / ".brain/dashboards").exists()


async def test_reset_dashboard_config(house):
    _, done = await house.prove("reset_dashboard_config", url_path=ROOM)

    assert "brain.restore_dashboard" in done.pop("note")
    assert done == {"url_path": ROOM, "backup": backups(house)[0].name, "views_in_stored_config": 2}
    assert await shown(house) is None
    assert "nothing to reset" in (await house.use("reset_dashboard_config", url_path=ROOM))["note"]


async def test_create_dashboard(house):
    data = {"url_path": "the-attic", "title": "Attic", "require_admin": True}

    dry, done = await house.prove("create_dashboard", **data)

    assert dry == done == {"id": "the_attic", "url_path": "the-attic"}
    panel = house.hass.data["frontend_panels"]["the-attic"]
    assert (panel.sidebar_title, panel.require_admin) == ("Attic", True)


@pytest.mark.parametrize(
    ("url_path", "key"),
    [
        ("attic", "invalid_url_path"),
        ("../the-attic", "invalid_url_path"),
        (ROOM, "url_path_taken"),
        ("in-yaml", "url_path_taken"),
    ],
)
async def test_bad_paths_are_refused(house, url_path, key):
    await house.refused(key, "create_dashboard", url_path=url_path, title="T")


async def test_undo_keeps_a_new_dashboard_that_has_been_filled(house):
    done = await house.use("create_dashboard", url_path="the-attic", title="Attic")
    await board(house, "the-attic").async_save(views("mine"))

    await house.refused("conflict", "undo", change_id=done["change_id"])


async def test_delete_dashboard(house):
    dry, done = await house.prove("delete_dashboard", url_path=ROOM)

    assert done == {"url_path": ROOM, "backup": backups(house)[0].name}
    assert (dry["title"], dry["views_in_stored_config"]) == ("Room", 2)
    assert ROOM not in house.hass.data["frontend_panels"]
    await house.refused("default_dashboard_stays", "delete_dashboard", url_path="default")


async def test_a_dashboard_with_a_path_of_one_word_comes_back(house):
    await house.add("lovelace/dashboards", url_path="map", title="Map", allow_single_word=True)

    _, done = await house.prove("delete_dashboard", url_path="map")

    assert done["backup"] is None


async def test_the_guard_is_told_what_taps_newly_act_on(house):
    old = {"entity": "light.old", "tap_action": {"action": "toggle"}}
    await board(house).async_save({"views": [{"cards": [old]}]})
    unlock = {"action": "perform-action", "target": {"entity_id": ["lock.door"]}}
    cards = [
        old,
        {"entity": "light.shown", "hold_action": unlock},
        {"entity": "switch.new", "tap_action": {"action": "toggle"}},
    ]

    *_, footprint = await house.footprints(
        "update_dashboard", url_path=ROOM, config={"views": [{"cards": cards}]}
    )

    assert (footprint.entities, footprint.hold) == ({"lock.door", "switch.new"}, None)
