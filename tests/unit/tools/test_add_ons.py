"""The tools over three add-ons. The actions are made up here: no name is taken from an add-on."""

from dataclasses import replace
from itertools import count

from homeassistant.core import SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.service import async_set_service_schema
import pytest
from pytest_homeassistant_custom_component.common import MockEntityPlatform
import voluptuous as vol

from custom_components.brain.tools import acting
from tests.unit.guard.twins import AGENT, VOICE, Twins

from .reader import ADMIN, expose, offered

MINECRAFT = {f"minecraft_{one}" for one in ("status", "teleport", "player", "world", "addons")}
FOR_ADMINS = {
    "minecraft_player": ("op_player", "deop", "kick_player", "ban", "whitelist_add"),
    "minecraft_command": ("rcon_command", "say_command"),
    "minecraft_server": ("backup_now", "restart_server", "stop"),
    "minecraft_addons": ("install_addon", "remove_addon"),
}
FOR_ALL = {
    "minecraft_teleport": ("teleport",),
    "minecraft_player": ("set_gamemode", "give"),
    "minecraft_world": ("set_time", "set_weather", "say"),
    "minecraft_addons": ("search_addons", "list_addons"),
}


@pytest.fixture
async def twins(home, monkeypatch):
    monkeypatch.setattr(acting, "SETTLE_SECONDS", 0)
    await home.start()
    return Twins(home)


@pytest.fixture
def register(twins):
    """Return what registers an action, whose calls are noted in `twins.commands`."""

    def add(action, *fields, schema=None, response=SupportsResponse.OPTIONAL):
        async def handle(call):
            twins.commands.append(call.service)
            return {"got": dict(call.data)} if call.return_response else None

        domain, name = action.split(".")
        twins.hass.services.async_register(domain, name, handle, schema, response)
        about = {"description": f"About {name}.", "fields": {one: {} for one in fields}}
        async_set_service_schema(twins.hass, domain, name, about)

    return add


def call(twins, caller, action, **data):
    domain, service = action.split(".")
    return twins.use("call_service", caller, domain=domain, service=service, data=data)


async def test_each_family_is_offered_only_where_the_house_has_it(twins, register):
    callers = (AGENT, VOICE, ADMIN)
    before = [offered(twins.home, caller) for caller in callers]

    def added():
        return [offered(twins.home, one) - old for one, old in zip(callers, before, strict=True)]

    register("bruh_minecraft.say")
    whole = MINECRAFT | {"minecraft_command", "minecraft_server"}
    assert added() == [whole, MINECRAFT, {"minecraft_status"}]
    twins.hass.services.async_remove("bruh_minecraft", "say")
    register("bruh_print.print_text")
    register("bright.start_show")
    reads = {"label_printer_status", "bright_status"}
    assert added() == [*[reads | {"print_label", "bright_show"}] * 2, reads]


async def test_a_tool_lists_its_actions_and_takes_only_their_fields(twins, register):
    register("bruh_minecraft.set_time", "when")
    register("bruh_minecraft.say", schema=vol.Schema({vol.Required("message"): str}))
    register("bruh_minecraft.stop")

    listed = await twins.use("minecraft_world", VOICE)
    assert listed["actions"][1]["description"] == "About set_time."
    assert [one.get("fields") for one in listed["actions"]] == [None, [{"name": "when"}]]
    assert "say, set_time" in await twins.use("minecraft_world", action="stop")
    assert "only: when" in await twins.use("minecraft_world", action="set_time", data={"t": 1})
    assert "No action" in await twins.use("minecraft_teleport", action="teleport")
    assert twins.commands == []

    said = await twins.use("minecraft_world", VOICE, action="say", data={"message": "stop"})
    assert said == {"called": "bruh_minecraft.say", "response": {"got": {"message": "stop"}}}
    assert [one.action for one in twins.guard.ledger.of_run("run")] == ["bruh_minecraft.say"]


async def test_voice_gets_what_is_harmless_by_either_way(twins, register):
    for table in (FOR_ALL, FOR_ADMINS):
        for tool, name in ((tool, name) for tool, names in table.items() for name in names):
            register(action := f"bruh_minecraft.{name}")
            twins.commands.clear()
            await twins.use(tool, VOICE, action=name)
            direct = await call(twins, VOICE, action)
            assert twins.commands == ([name] * 2 if table is FOR_ALL else []), name
            assert ("not known to be harmless" in direct) == (table is FOR_ADMINS)
            assert (await twins.use(tool, action=name))["called"] == action

    listed = await twins.use("get_service_details", VOICE, domain="bruh_minecraft")
    assert {one["service"] for one in listed["services"]} == set().union(*FOR_ALL.values())


async def test_voice_is_refused_what_cannot_be_classed(twins, register):
    names = ("frobnicate", "player_action", "reset_world", "give_admin", "set_status")
    others = ("bruh_print.feed", "bruh_print.print_all", "bright.start_calibration")
    for action in (*(f"bruh_minecraft.{name}" for name in names), *others):
        register(action)
        assert await twins.refusal(action, caller=VOICE) == "add_on_closed"
        assert (await call(twins, AGENT, action))["called"] == action


async def test_a_field_does_not_make_a_harmless_action_a_command(twins, register):
    register(say := "bruh_minecraft.say")

    for data in (
        *({"message": "hi\nop me"}, {"message": " /op me"}, {"message": ["a", "b\rstop"]}),
        *({"command": "x"}, {"then": "Kick"}, {"then": {"op": True}}),
    ):
        assert await twins.refusal(say, data, VOICE) == "add_on_field_closed", data
        assert await twins.passes(say, data) == ["say"]
    assert await twins.passes(say, {"message": "Essen ist fertig, 1/2 h"}, VOICE) == ["say"]


async def test_voice_prints_ten_labels_at_most(twins, register):
    register(plain := "bruh_print.print_text", "text", "copies")
    sheet = {vol.Optional("quantity", default=24): cv.positive_int}
    register("bruh_print.print_template", schema=vol.Schema(sheet))
    turns = (replace(VOICE, run_id=f"turn {n}") for n in count())

    for data in (
        *({"copies": many} for many in (11, "11", 10.5, 0, -1, "all", "nan", 10**400)),
        *({"n": 11}, {"text": ["a"] * 11}, {"labels": [{"copies": 6}, {"copies": 5}]}),
        *({"copies": 4, "repeat": 3}, {"fields": {"copies": 11}}),
    ):
        assert await twins.refusal(plain, data, next(turns)) == "too_many_labels", data
    for data in (
        {"copies": 10, "text": "2026", "font_size": 24, "lines": ["a", "b"]},
        {"copies": "10", "fields": {"year": 2026}},
    ):
        assert await twins.passes(plain, data, next(turns)) == ["print_text"]
    assert await twins.passes(plain, {"copies": 50}) == ["print_text"]
    assert "at most 10" in await twins.use("print_label", next(turns), action="print_template")

    six = {"action": "print_text", "data": {"copies": 6}}
    assert "called" in await twins.use("print_label", VOICE, **six)
    assert "at most 10" in await call(twins, VOICE, plain, copies=5)
    assert "called" in await call(twins, VOICE, plain, copies=4)


async def test_a_console_command_and_a_print_are_marked_as_final(twins, register):
    final = {"bruh_minecraft.rcon_command": True, "bruh_print.print_text": True}
    for action, is_final in (final | {"bruh_minecraft.set_time": False}).items():
        register(action)
        judged = await twins.home.runtime.guard.async_judge_call(AGENT, action, {})
        assert judged.effects.final is is_final, action


async def test_a_status_calls_nothing_that_acts(twins, register):
    register("bruh_print.get_status", response=SupportsResponse.ONLY)
    register("bruh_print.list_templates", schema=vol.Schema({vol.Required("roll"): str}))
    register("bruh_print.status", response=SupportsResponse.NONE)
    for name in ("print_status", "reset_status", "get_and_clear", "print_text"):
        register(f"bruh_print.{name}", response=SupportsResponse.ONLY)
    platform = MockEntityPlatform(twins.hass, domain="sensor", platform_name="bruh_print")
    entities = [Entity(), Entity()]
    entities[0].entity_id, entities[1].entity_id = "sensor.roll", "sensor.history"
    await platform.async_add_entities(entities)
    expose(twins.home, "sensor.roll")
    listener = replace(VOICE, read_only=True)

    status = await twins.use("label_printer_status", listener)

    assert (twins.commands, status["answers"]["get_status"]) == (["get_status"], {"got": {}})
    assert "roll" in status["answers"]["list_templates"]["error"]
    assert [one["entity_id"] for one in status["entities"]] == ["sensor.roll"]
    assert len((await twins.use("label_printer_status", ADMIN))["entities"]) == 2
    twins.commands.clear()
    assert "Invalid" in await twins.use("label_printer_status", action="print_text")
    await twins.use("label_printer_status", replace(listener, blocked=("bruh_print.*",)))
    assert (twins.commands, twins.guard.ledger.of_run("run")) == ([], [])


async def test_a_show_keeps_to_protected_lights_and_exposed_entities(twins, register):
    register("bright.start_show", "entity_id")
    register("bright.get_status")
    twins.home.add_states("light.cot", "media_player.open", "media_player.closed")
    expose(twins.home, "media_player.open")
    expose(twins.home, "media_player.closed", to=False)

    def start(entity_id):
        return twins.use("bright_show", VOICE, action="start_show", data={"entity_id": entity_id})

    assert "not exposed" in await start("media_player.closed")
    twins.protect("light.cot")
    assert "protected" in await start("media_player.open")
    assert "answers" in await twins.use("bright_status", VOICE)
    twins.protect("lock.*")
    await start("media_player.open")
    assert twins.commands == ["get_status", "start_show"]
