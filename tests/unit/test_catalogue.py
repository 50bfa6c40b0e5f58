"""Holds a running brAIn to the public names in catalogue.yaml."""

from dataclasses import replace
from pathlib import Path
import time

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import entity_registry as er, llm
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events
import yaml

from custom_components.brain.base.caller import Asks, Reach
from custom_components.brain.base.run import RunError
from custom_components.brain.tools.registry import TOOLS
from devtools.shim import run_shim
from tests.support.scripted_api import fail, limit_headers

from .commands.conftest import SHELL
from .home import Refused, automation
from .runs.support import until

CATALOGUE = yaml.safe_load(Path(__file__).with_name("catalogue.yaml").read_text())
APP = yaml.safe_load((Path(__file__).parents[2] / "config.yaml").read_text())
ALL_TOOLS = CATALOGUE["tools"] | CATALOGUE["more_tools"]
OPTIONS = CATALOGUE["options"]


def lacking(section, found):
    """Return the words that a section lists under each name, and that `found` has not."""
    gaps = {
        name: set(words.split()) - set(found[name]) if name in found else "absent"
        for name, words in CATALOGUE[section].items()
    }
    return {name: gap for name, gap in gaps.items() if gap}


def test_the_catalogue_is_whole():
    sizes = [len(CATALOGUE[name]) for name in ("tools", "power_tools", "actions")]

    assert sizes == [89, 69, 11]


async def test_the_tools_are_these_and_each_has_its_class(home, monkeypatch):
    """A class goes by who is offered the tool, in a house that has every family."""
    for name, tool in TOOLS.items():
        monkeypatch.setitem(TOOLS, name, replace(tool, offered_if=None))
    await home.start()

    def offered(**limits):
        caller = replace(SHELL, asks=Asks.ALWAYS, **limits)
        return {tool.name for tool in home.runtime.toolbox.offered_to(caller)}

    reading, by_voice = offered(read_only=True), offered(reach=Reach.VOICE)

    assert {
        name: ("read" if name in reading else "act") + ("" if name in by_voice else " N")
        for name in offered()
    } == {name: kind.removesuffix(" E") for name, kind in ALL_TOOLS.items()}


async def test_by_voice_an_e_tool_needs_an_exposed_entity(home, monkeypatch):
    names = [name for name, kind in ALL_TOOLS.items() if kind.endswith(" E")]
    for name in names:
        monkeypatch.setitem(TOOLS, name, replace(TOOLS[name], offered_if=None))
    home.add_states("sensor.open", "sensor.hidden")
    await home.start()
    async_expose_entity(home.hass, "conversation", "sensor.open", should_expose=True)
    voice = replace(SHELL, reach=Reach.VOICE, user_id=None)

    for name in names:
        unnamed, hidden, exposed = [
            await home.runtime.toolbox.async_call(voice, name, arguments)
            for arguments in ({}, {"entity_id": "sensor.hidden"}, {"entity_id": "sensor.open"})
        ]
        assert unnamed.is_error, name
        assert ["no such entity" in one.text for one in (hidden, exposed)] == [True, False], name


def spellings(key):
    """Return the ways in which the catalogue may write a field of a schema."""
    if type(key).__name__ == "Required":
        return {f"{key}*"}
    default = key.default() if callable(key.default) else None
    return {str(key), f"{key}={str(default).lower().removesuffix('.0')}"}


async def test_the_actions_and_their_fields(home):
    await home.start()
    sections = ("power_tools", "actions", "more_actions")
    actions = home.hass.services.async_services_for_domain("brain")
    listed = {name: words for one in sections for name, words in CATALOGUE[one].items()}
    fields = {
        name: {word for key in action.schema.schema for word in spellings(key)}
        for name, action in actions.items()
    }

    assert sorted(actions) == sorted(listed)
    assert [lacking(section, fields) for section in sections] == [{}, {}, {}]
    # A new field that is required would break the calls that people have written.
    required = {(name, word) for name, words in fields.items() for word in words if "*" in word}
    assert {(name, word) for name, word in required if word not in listed[name].split()} == set()


async def test_the_responses_of_the_actions_that_need_no_claude(home):
    home.add_states("light.hall", "light.landing")
    await home.start(automation("dusk", "light.hall") + automation("dawn", "light.gone"))

    async def keys(action, **data):
        return (await home.call(f"brain.{action}", response=True, **data)).keys()

    checked = await home.call("brain.check", response=True)
    [finding] = [one for one in checked["findings"] if one["source"] == "check:auto.dead_ref"]
    described = {"id", "source", "severity", "title", "detail", "entity_id", "missing", "locations"}
    assert "duration_ms" in checked
    assert finding.keys() >= described
    assert finding["locations"][0].keys() >= {"file", "line"}
    assert "references" in await keys("find_references", id="light.hall")
    replaced = await keys("replace_entity", entity_id="light.hall", new_entity_id="light.landing")
    assert replaced >= {"change_id", "rewritten", "not_rewritten"}
    [config] = yaml.safe_load(automation("noon", "light.hall"))
    assert await keys("save_automation", config=config) >= {"change_id", "diff"}
    assert await keys("remove_automation", id="noon") >= {"change_id", "diff"}


async def add(home, kind, **fields):
    flows = home.hass.config_entries.subentries
    form = await flows.async_init((home.entry.entry_id, kind), context={"source": "user"})
    assert (await flows.async_configure(form["flow_id"], fields))["type"] == "create_entry"
    await home.settle()


async def fix_a_finding(home, ws):
    registry = er.async_get(home.hass)
    registry.async_update_entity("light.hall", new_entity_id="light.landing")
    home.add_states("light.landing")
    [finding] = await home.check("auto.dead_ref")
    preview = await ws("fix/preview", finding_id=finding["id"])
    await ws("fix/apply", finding_id=finding["id"], digest=preview["digest"])


async def test_the_entities_and_the_events(home, ws, api, tmp_path):
    hass, later = home.hass, int(time.time()) + 3600
    heard = {name: async_capture_events(hass, name) for name in CATALOGUE["events"]}
    api.headers = limit_headers(five_hour=(0.1, later), seven_day=(0.1, later))
    er.async_get(hass).async_get_or_create("light", "lamps", "1", suggested_object_id="hall")

    with run_shim(tmp_path / "shim", env=api.subscription_env) as shim:
        paired = {"shim_url": shim.url, "shim_token": shim.token}
        await home.start(automation("dusk", "light.hall"), data=paired)
        await add(home, "conversation", name="brAIn")
        await add(home, "insight_job", name="Morning Briefing")
        await until(lambda: home.runtime.link.status.credential)
        await home.call("brain.run_insight", response=True)
        await home.call("brain.add_memory", fact="The freezer runs all day")
        await fix_a_finding(home, ws)
        api.script = lambda _: fail(400)
        with pytest.raises(RunError):
            await home.call("brain.ask", question="Is it warm?")

        attributes = {state.entity_id: state.attributes for state in hass.states.async_all()}

    assert lacking("entities", attributes) == {}
    assert lacking("states", {key: one.get("options") for key, one in attributes.items()}) == {}
    assert lacking("events", {name: fired[0].data for name, fired in heard.items() if fired}) == {}
    assert heard["brain_task_complete"][0].data["error"] == "error"


async def test_the_tools_for_other_assistants(home):
    await home.start()
    context = llm.LLMContext("test", None, "en", "conversation", None)

    api = await llm.async_get_api(home.hass, "brain_measurements", context)

    names = {tool.name for tool in api.tools}
    assert names == {"brain_what_is_normal", "brain_recall", "brain_explain_change"}


async def test_the_options_have_their_defaults_and_ranges(home, ws):
    await home.start()
    values = (await ws("settings/get"))["settings"]

    async def stored(key, name, value):
        try:
            return str((await ws("settings/set", settings={name: value}))["settings"][key])
        except Refused as refusal:
            return str(refusal)

    assert {key: values.get(key) for key in OPTIONS} == {
        key: option["default"] for key, option in OPTIONS.items()
    }
    for key, option in OPTIONS.items():
        if "range" in option:
            low, high = taken = option["range"]
            refused = [low - 1, high + 1]
        elif "choices" in option:
            taken, refused = option["choices"], ["other"]
        else:
            continue
        for name in {key, option.get("also", key)}:
            got = [await stored(key, name, value) for value in (*taken, *refused)]
            assert got == [*map(str, taken), *["invalid_setting"] * len(refused)], name


async def test_two_names_of_one_option_must_agree(home, ws):
    await home.start()

    await ws("settings/set", settings={"refresh_hours": 5, "auto_refresh_hours": 5})
    with pytest.raises(Refused, match="setting_given_twice"):
        await ws("settings/set", settings={"refresh_hours": 6, "auto_refresh_hours": 7})

    assert home.entry.options == {"resident": False, "auto_refresh_hours": 5}


def test_the_apps_options():
    assert APP["options"] == CATALOGUE["app_options"]
    assert APP["schema"].keys() == APP["options"].keys()
    assert APP["ports"] == {"7681/tcp": None}
