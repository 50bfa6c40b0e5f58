"""What a release has stored keeps its values through the migrations, and its sentences."""

import json

from custom_components.brain.base import formats
from custom_components.brain.changes.journal import ENTRY, STEPS

from .house import FORMATS, each_release, sentence_keys
from .shapes import journal_files, values_in

MEANT_TO_GO = {}
"""By the name of a store: the values that a migration rewrites or drops on purpose."""


def samples(release):
    """Yield the name, the format and the data of each store and each file of the journal."""
    config = FORMATS / release / "config"
    for path in config.glob(".storage/brain.*"):
        store = json.loads(path.read_bytes())
        yield path.suffix[1:], store["version"], store["data"]
    for path in journal_files(config):
        row = json.loads(path.read_bytes())
        yield ENTRY if path.suffix == ".json" else STEPS, row["format"], row


def dropped(release):
    found = {}
    for name, version, data in samples(release):
        before = values_in(data) - MEANT_TO_GO.get(name, set())
        if gone := before - values_in(formats.migrated(name, version, data)):
            found.setdefault(name, set()).update(gone)
    return found


@each_release
def test_no_migration_drops_a_value(release):
    assert dropped(release) == {}


def test_one_that_does_is_found_out_and_one_that_only_moves_it_is_not(monkeypatch):
    def careless(data):
        for chore in data["chores"]:
            del chore["description"]
        return data

    def careful(data):
        return {"moved": list(data.values())}

    monkeypatch.setattr(formats, "MIGRATIONS", {"chores": [careless], "usage": [careful]})

    assert dropped("1") == {"chores": {"F7"}}


@each_release
def test_each_sentence_that_it_may_have_stored_can_still_be_said(release):
    keys = set((FORMATS / release / "sentences").read_text().split())

    assert "trial_failed" in keys
    assert keys - sentence_keys() == set()
