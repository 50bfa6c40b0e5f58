"""Whatever a release has stored, every later one opens. See docs/releasing.md."""

from copy import deepcopy
import json
import logging
import shutil

from homeassistant.config import async_hass_config_yaml
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import CoreState
from homeassistant.helpers.json import json_bytes
from homeassistant.setup import async_setup_component
import pytest

from custom_components.brain.base.formats import migrated
from custom_components.brain.base.storage import BrainStore
from custom_components.brain.changes.journal import ENTRY, STEPS
from custom_components.brain.features.terminal.sessions import Sessions
from custom_components.brain.tools.looks import Looks
from devtools.shim import run_shim
from tests.support.scripted_api import say
from tests.support.shim_link import open_link

from . import contents
from .conftest import load_registries_from_storage
from .house import API_KEY, FORMATS, LOADED, each_release, furnish
from .saving import LESSON, SAVES
from .shapes import UNKNOWN, add_unknown_fields, journal_files, lost


@pytest.fixture
def stored(release, home, hass_storage, freezer):
    """Put the release's files in place, at the time at which it stopped. Return its stores."""
    folder = FORMATS / release
    freezer.move_to((folder / "written_at").read_text().strip())
    shutil.copytree(folder / "config", home.root, ignore=shutil.ignore_patterns(".storage"))
    stores = {p.name: json.loads(p.read_bytes()) for p in (folder / "config/.storage").iterdir()}
    hass_storage.update(deepcopy(stores))
    # No shim is dialled, and all that follows holds without one.
    hass_storage["core.config_entries"]["data"]["entries"][0]["data"].pop("shim_url")
    return stores


async def start(home):
    hass = home.hass
    await load_registries_from_storage(hass)
    await hass.config.async_set_time_zone("UTC")
    await hass.config_entries.async_initialize()
    furnish(home)
    config = await async_hass_config_yaml(hass)
    for domain in ("homeassistant", "automation", "script", "scene", *LOADED, "brain"):
        assert await async_setup_component(hass, domain, config)
    (home.entry,) = hass.config_entries.async_entries("brain")
    await hass.async_block_till_done(wait_background_tasks=True)
    assert home.entry.state is ConfigEntryState.LOADED, home.entry.reason


@pytest.fixture
def shown(subscribe):
    async def shown(name, **fields):
        return (await (await subscribe(name, **fields))())[-1]

    return shown


@each_release
# Home Assistant's own, for tidying the devices once an undo has removed an entity.
@pytest.mark.parametrize("expected_lingering_timers", [True])
@pytest.mark.parametrize("later", [False, True], ids=["as written", "with unknown fields"])
async def test_everything_is_there(stored, later, home, ws, shown, hass_storage, caplog):
    if later:
        add_unknown_fields(hass_storage, home.root)
    await start(home)

    for look in contents.LOOKS:
        await look(home, ws, shown)
    assert (UNKNOWN.keys() <= home.entry.options.keys()) is later
    ours = [one for one in caplog.records if one.name.startswith("custom_components")]
    assert [one.getMessage() for one in ours if one.levelno >= logging.WARNING] == []


@each_release
async def test_saving_again_loses_nothing(stored, home, hass_storage, monkeypatch):
    owners, restore_it = {}, BrainStore.async_restore

    async def note_owner(store, restore):
        owners[store.key] = getattr(restore, "__self__", None)
        await restore_it(store, restore)

    monkeypatch.setattr(BrainStore, "async_restore", note_owner)
    ours = [key for key in stored if key.startswith("brain.")]
    # With no shim, the terminal's own list would be emptied.
    await (sessions := Sessions(home.hass)).async_load()
    # No job begins, so nothing moves on.
    home.hass.set_state(CoreState.not_running)
    await start(home)
    async with Looks(home.hass).async_spend():
        for key in ours:
            del hass_storage[key]
    stored["brain.looks"]["data"]["count"] += 1

    await home.runtime.memory.async_teach(LESSON)
    for name, save in SAVES.items():
        await save(owners[f"brain.{name}"])
    changes = home.runtime.changes.journal
    files = {path: json.loads(path.read_bytes()) for path in journal_files(home.root)}
    for one in list(changes.entries.values()):
        await changes.async_write(one, await changes.async_steps(one.id))
    assert await home.hass.config_entries.async_unload(home.entry.entry_id)
    sessions.async_set_handed(sessions.handed)
    await sessions.async_save()

    assert set(ours) - hass_storage.keys() == set()
    losses = []
    for key in ours:
        was = migrated(key.removeprefix("brain."), stored[key]["version"], stored[key]["data"])
        losses += lost(was, hass_storage[key]["data"], key)
    for path, row in files.items():
        was = migrated(ENTRY if path.suffix == ".json" else STEPS, row["format"], row)
        losses += lost(was, json.loads(path.read_bytes()), path.name)
    (entry,) = stored["core.config_entries"]["data"]["entries"]
    del entry["data"]["shim_url"]
    kept = {name: entry[name] for name in ("data", "options", "subentries")}
    losses += lost(kept, json.loads(json_bytes(home.entry.as_dict())), "the entry")
    assert not losses, "\n".join(losses)


@each_release
async def test_the_shim_opens_its_data_folder(release, api, tmp_path):
    shutil.copytree(FORMATS / release / "shim", data := tmp_path / "data")
    before = {path: path.read_bytes() for path in data.rglob("*") if path.is_file()}
    api.script = lambda request: say(request.headers["x-api-key"])

    with run_shim(data, env={"ANTHROPIC_BASE_URL": api.url}, token="") as shim:
        async with open_link(shim, (data / "token").read_text().strip()) as link:
            assert (await link.run())["text"] == API_KEY

    assert {path: path.read_bytes() for path in before} == before
