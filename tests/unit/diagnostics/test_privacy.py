"""Markers are planted wherever something private can be, and none may come out."""

import ast
from dataclasses import replace
import json
import logging
import re

from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
)
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.base.errors import BrainError
from custom_components.brain.base.run import RunError
from custom_components.brain.checks.registry import CHECKS
from custom_components.brain.features.cards.refresher import job_name
from devtools.environments import ROOT
from tests.support.cards import reply
from tests.support.scripted_api import API_KEY, fail, say, structured
from tests.unit.cards.conftest import desk  # noqa: F401 - a fixture

from ..runs.support import until
from ..upkeep.test_book import book

LOGGER = logging.getLogger("custom_components.brain.test")
SETTINGS = {
    "esphome_ha_token": "esphome-mark-1",
    "music_assistant_token": "music-mark-2",
    "esphome_dashboard_url": "http://user:login-mark-3@127.0.0.1:1/path-mark-4",
    "additional_directories": ["folder-mark-5"],
}


async def plant_in_runs(home, api, ws):
    """Return the markers in a prompt, a reply, an API's error, a wrong answer and a rule."""
    api.script = lambda _: say("reply-mark")
    answer = await home.call("brain.ask", response=True, question="prompt-mark")
    assert (answer["response"], "prompt-mark" in api.requests[-1].text) == ("reply-mark", True)
    api.script = lambda _: fail(400, "Cannot take quoted-mark")
    with pytest.raises(RunError):
        await home.call("brain.ask", question="Again")
    api.script = lambda _: structured({"clauses": [], "exact": False})
    await ws("settings/set", settings={"house_rules": ["Never rule-mark"]})
    return ["prompt-mark", "reply-mark", "quoted-mark", "rule-mark"]


async def plant_in_pages(desk):  # noqa: F811
    """Return the tokens of a published card and house book, and what the card says."""
    runtime = desk.home.runtime
    desk.says(reply(title="title-mark"))
    await desk.ask("Is it question-mark?")
    await desk.do("publish")
    # Health names a job that keeps failing by its title, which for a card is Claude's.
    runtime.scheduler.status[job_name(desk.card.id)].failures = 3
    desk.api.script = lambda _: structured(book("It is book-mark."))
    await desk.ws("upkeep/book/begin")
    await until(lambda: runtime.upkeep.book.book)
    await desk.ws("upkeep/book/publish")
    assert re.search("(title|question)-mark", str(runtime.health.verdict))
    return [desk.card.token, runtime.upkeep.book.token, "title-mark", "question-mark", "book-mark"]


async def test_no_marker_comes_out(desk, shim, download, report, caplog, monkeypatch, hass_storage):  # noqa: F811
    home, hass = desk.home, desk.home.hass
    caplog.set_level(logging.DEBUG, "custom_components.brain")
    home.write("secrets.yaml", "pin: secretmark77")
    hass.states.async_set("sensor.diary", "state-mark", {"note": "attribute-mark"})
    hass.states.async_set("lock.secretmark77", "locked")

    def quoting(house):
        raise KeyError(str(house.states["sensor.diary"]))

    monkeypatch.setitem(CHECKS, "auto.dead_ref", replace(CHECKS["auto.dead_ref"], rule=quoting))
    await desk.start(load=["zone"], protected_entities=["lock.secretmark77"], **SETTINGS)
    await home.call("brain.check", response=True)
    await home.call("brain.add_memory", fact="The cat is memory-mark")
    await home.call("brain.add_todo", text="Buy chore-mark")
    await home.call("brain.create_zone", name="Work", latitude=48.123456, longitude=11.654321)
    markers = [*await plant_in_runs(home, desk.api, desk.ws), "state-mark", "attribute-mark"]
    await until(lambda: "for each action: Never rule-mark" in caplog.text)
    markers += [*await plant_in_pages(desk), "memory-mark", "chore-mark", "secretmark77"]
    markers += [*re.findall(r"\w+-mark-\d", str(SETTINGS)), "48.123456", "11.654321"]
    markers += [shim.token, API_KEY]

    files = await report()
    handed_out = json.dumps([await download(), await desk.ws("diagnostics/get"), files])

    inside = [hass_storage, home.entry.as_dict(), home.runtime.memory.facts, desk.api.requests]
    inside = f"{inside} {caplog.text} {[path.read_text() for path in home.root.rglob('*.log')]}"
    assert [marker for marker in markers if marker not in inside] == []
    assert [marker for marker in markers if marker in handed_out] == []
    # Both logs did quote them, and the report has those very lines.
    assert "quoted-mark" in shim.log.read_text()
    assert "ended with error: [withheld]" in files["shim.log"]
    for marker, line in (
        ("quoted-mark", "A run failed (error): [withheld]"),
        ("rule-mark", "this house rule for each action: [withheld]"),
        ("48.123456", "brain.create_zone [withheld] gave change"),
        ("state-mark", "The check auto.dead_ref failed\n    KeyError\n"),
    ):
        assert any(marker in caplog.handler.format(one) for one in ours(caplog))
        assert line in files["brain.log"]
    assert "custom_components/brain/checks/checker.py:" in files["brain.log"]
    assert "The job “[withheld]” has failed 3 times" in files["diagnostics.json"]


def ours(caplog):
    return [one for one in caplog.records if one.name.startswith("custom_components.brain")]


def test_every_log_message_is_a_literal_since_a_report_shows_it():
    def is_literal(node):
        options = (node.body, node.orelse) if isinstance(node, ast.IfExp) else (node,)
        return all(isinstance(one, ast.Constant) for one in options)

    calls = [
        (path.name, node.args[node.func.attr == "log"])
        for folder in ("custom_components/brain", "addon_shim/brain_shim")
        for path in (ROOT / folder).rglob("*.py")
        if "_LOGGER" in (source := path.read_text())
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and re.fullmatch(r"_LOGGER\.\w+", ast.unparse(node.func))
    ]

    assert len(calls) > 50
    assert [(file, one.lineno) for file, one in calls if not is_literal(one)] == []


async def test_a_log_line_keeps_codes_and_ids_and_outlasts_a_reload(home, report):
    home.add_states("light.hall")
    await home.start()
    LOGGER.warning("%d of %r, 100%%", 3, "light.hall")
    LOGGER.warning("%s", {"said": "my words about light.hall and light.unheard_of"})
    LOGGER.warning("%s; %.9s", BrainError("job_failed", job="words"), FileNotFoundError(2, "words"))
    await home.restart()

    files = await report()

    assert [line.partition("] ")[2] for line in files["brain.log"].splitlines()[-3:]] == [
        "3 of light.hall, 100%",
        "[withheld light.hall]",
        "BrainError(job_failed) [withheld]; FileNotFoundError(ENOENT) [withheld]",
    ]
    assert "shim.log" not in files


@pytest.fixture
async def named(home):
    """Set up a house whose names are in the settings, in the log and in a file's name."""
    hass = home.hass
    floor = fr.async_get(hass).async_create("Upper Deck")
    fr.async_get(hass).async_create("1")
    ar.async_get(hass).async_create("Große Küche", floor_id=floor.floor_id)
    (owner := MockConfigEntry(domain="hue")).add_to_hass(hass)
    dr.async_get(hass).async_get_or_create(
        config_entry_id=owner.entry_id, identifiers={("hue", "1")}, name="Attic (old) Hub"
    )
    er.async_get(hass).async_get_or_create("light", "hue", "1", suggested_object_id="nursery")
    hass.states.async_set("light.nursery", "on", {"friendly_name": "Cot Lamp"})
    hass.states.async_set("person.owner", "home", {"friendly_name": "Firstname Lastname"})
    options = {
        "protected_entities": ["light.nursery", "lock.removed_door", "lock.*"],
        "findings_notify_service": "notify.mobile_app_pocket",
    }
    home.write("packages/firstname_grosse_kuche.yaml", "{}")
    await home.start(
        extra="homeassistant: {packages: !include_dir_named packages}", options=options
    )
    home.write("packages/firstname_grosse_kuche.yaml", "[")
    await home.call("brain.check", response=True)
    for name in ("Upper Deck", "Große Küche", "Attic (old) Hub", "Cot Lamp", "Firstname Lastname"):
        LOGGER.warning("About %s and %s", name, "light.nursery")
    in_ids = ["firstname", "kuche", "nursery", "removed_door", "pocket"]
    return ["Upper", "Küche", "Attic", "Cot", "Lastname", *in_ids]


async def test_no_names(home, named, report):
    plain, hidden = str(await report()), await report(no_names=True)

    assert [name for name in named if name not in plain] == []
    assert [name for name in named if name.lower() in str(hidden).lower()] == []
    payload = json.loads(hidden["diagnostics.json"])
    lamp, lock, pattern = payload["settings"]["protected_entities"]
    assert re.fullmatch(r"lock\.entity_\w{6} lock\.\*", f"{lock} {pattern}")
    kinds = re.findall(rf"About ([a-z]+)_\w{{6}} and {lamp}\n", hidden["brain.log"])
    assert kinds == ["floor", "area", "device", "entity", "person"]
    assert payload["versions"] == json.loads((await report())["diagnostics.json"])["versions"]

    home.add_states("light.added")
    await home.restart()
    assert hidden["brain.log"] in (await report(no_names=True))["brain.log"]


async def test_with_secrets_that_cannot_be_read_no_name_is_given(home, named, ws):
    assert "nursery" in str(await ws("diagnostics/get"))

    home.write("secrets.yaml", "pin: [")

    payload = await ws("diagnostics/get")
    assert "nursery" not in str(payload)
    assert len(payload["settings"]["protected_entities"]) == 3
