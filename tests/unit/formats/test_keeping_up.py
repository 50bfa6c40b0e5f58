"""The samples are complete, and a format can be changed."""

import json
import re

from homeassistant.exceptions import ConfigEntryError
import pytest

from custom_components.brain.base import formats
from custom_components.brain.base.errors import BrainError
from custom_components.brain.base.storage import BrainStore, StoreName
from custom_components.brain.changes.journal import ENTRY, STEPS, Journal
from custom_components.brain.changes.kinds import KINDS
from devtools.environments import ROOT

from .conftest import load_registries_from_storage
from .house import FORMATS

ADVICE = "See docs/releasing.md on writing the samples anew."


def sampled(pattern):
    return [json.loads(path.read_bytes()) for path in FORMATS.glob(f"*/config/{pattern}")]


def test_each_store_has_a_sample_in_its_present_format_and_a_row_in_the_manual():
    samples = {(one["key"], one["version"]) for one in sampled(".storage/brain.*")}
    stores = {(f"brain.{name}", formats.current_format(name)) for name in StoreName}
    assert stores - samples == set(), ADVICE

    section = (ROOT / "docs/architecture.md").read_text().partition("## Storage")[2]
    cells = re.findall(r"(?m)^\| ([^|]+)", section.partition("\n## ")[0])
    assert set(re.findall(r"`(\w+)`", "".join(cells))) == set(StoreName)


def test_each_kind_of_step_and_each_folder_has_a_sample():
    files = sampled(".brain/journal/*.steps")
    assert KINDS.keys() - {step["kind"] for one in files for step in one["steps"]} == set()
    assert formats.current_format(STEPS) in {one["format"] for one in files}
    assert formats.current_format(ENTRY) in {e["format"] for e in sampled(".brain/journal/*.json")}

    source = "".join(path.read_text() for path in ROOT.glob("custom_components/brain/**/*.py"))
    folders = set(re.findall(r'"(\.brain/\w+)"', source))
    folders |= {f".cache/brain/{n}" for n in re.findall(r'cache_path\(DOMAIN, "(\w+)"', source)}
    assert len(folders) >= 7
    assert [one for one in folders if not any(FORMATS.glob(f"*/config/{one}/*"))] == [], ADVICE
    assert len(re.findall(r"\bStore[\[(]", source)) == 1, "Use BrainStore."


@pytest.mark.parametrize(("found", "steps"), [(1, "abc"), (2, "ac"), (3, "a")])
async def test_a_store_is_migrated_from_where_it_is(hass, hass_storage, monkeypatch, found, steps):
    later = [lambda data, step=step: {"steps": data["steps"] + step} for step in "bc"]
    monkeypatch.setattr(formats, "MIGRATIONS", {"chores": later})
    hass_storage["brain.chores"] = {"version": found, "data": {"steps": "a"}}
    read = []

    await BrainStore(hass, StoreName.CHORES).async_restore(read.append)

    assert read == [{"steps": steps}] == [hass_storage["brain.chores"]["data"]]
    assert hass_storage["brain.chores"]["version"] == 3
    assert BrainStore(hass, StoreName.RUNS).version == 1


async def test_a_store_whose_migration_fails_is_left_as_it_is(hass, hass_storage, monkeypatch):
    monkeypatch.setattr(formats, "MIGRATIONS", {"chores": [lambda data: data["absent"]]})
    hass_storage["brain.chores"] = {"version": 1, "data": {"chores": []}}

    with pytest.raises(ConfigEntryError) as raised:
        await BrainStore(hass, StoreName.CHORES).async_restore(pytest.fail)

    assert raised.value.translation_key == "store_damaged"
    assert [hass_storage["brain.chores"][key] for key in ("version", "data")] == [1, {"chores": []}]


async def test_the_two_files_of_a_change_are_migrated_each_by_itself(home, monkeypatch):
    await load_registries_from_storage(home.hass)
    await home.start()
    key = (await home.call("brain.create_area", response=True, name="Hall"))["change_id"]
    journal = Journal(home.hass)
    twice = {
        ENTRY: [lambda row: row | {"title": row["title"] + "!"}],
        STEPS: [lambda row: {"steps": row["steps"] * 2}],
    }

    with monkeypatch.context() as later:
        later.setattr(formats, "MIGRATIONS", twice)
        await journal.async_load()
        await journal.async_write(journal.entries[key])
        await journal.async_load()
        assert journal.entries[key].title == "brain.create_area!"
        steps = await journal.async_steps(key)
        assert len(steps) == 2
        await journal.async_write(journal.entries[key], steps)

    await journal.async_load()
    assert journal.entries == {}
    assert len(list(home.root.glob(f".brain/journal/{key}.*"))) == 2
    with pytest.raises(BrainError):
        await journal.async_steps(key)
