"""`ha entity`, `service`, `notify`, `check`, `reload`, `log` and `addon`."""

import json
import logging

from homeassistant.const import KEY_DATA_LOGGING
from homeassistant.helpers import area_registry as ar, entity_registry as er
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.support.supervisor import TOKEN, supervisor  # noqa: F401 - a fixture

from ..home import automation
from .conftest import UNATTENDED

SWITCHES = "input_boolean:\n  lamp: {name: Reading lamp}\n  pump:\n"


async def test_entities_are_read_listed_and_found(home, sh):
    await home.start(extra=SWITCHES, load=["input_boolean"])
    study = ar.async_get(home.hass).async_create("Study")
    er.async_get(home.hass).async_update_entity("input_boolean.lamp", area_id=study.id)

    async def ids(text):
        return [row["entity_id"] for row in (await sh.json(f"ha entity {text}"))["entities"]]

    assert "off · Reading lamp · Study" in await sh.text("ha entity get input_boolean.lamp")
    assert await ids("list input_boolean") == ["input_boolean.lamp", "input_boolean.pump"]
    assert await ids("list --area study") == await ids("search reading") == ["input_boolean.lamp"]
    assert "1 of 2" in (await sh("ha entity list -n 1 input_boolean")).err
    assert (await sh("ha entity search zebra")).code == 1
    assert await sh.error("ha entity get light.none") == "cmd_no_such_entity"
    assert await sh.error("ha entity list --area attic") == "cmd_no_such_area"


async def test_a_call_passes_the_guard_in_the_callers_name(home, sh):
    protected = {"protected_entities": ["input_boolean.pump"]}
    await home.start(extra=SWITCHES, load=["input_boolean"], options=protected)
    call = "ha service call homeassistant.turn_on entity_id=input_boolean."

    assert await sh.error(f"{call}pump") == "protected"
    assert await sh.error(f"{call}lamp", blocked=("input_boolean.turn_on",)) == "blocked"
    assert await sh.error(f"{call}lamp", read_only=True) == "read_only"
    assert await sh.error(f"{call}lamp", **UNATTENDED) == "gate_unreachable"
    assert await sh.error("ha service call brain.run_task prompt=go") == "widens_reach"
    assert home.hass.states.get("input_boolean.lamp").state == "off"

    assert "input_boolean.lamp  on" in await sh.text(f"{call}lamp")
    context = home.hass.states.get("input_boolean.lamp").context
    assert home.runtime.guard.caller_of(context).run_id == "terminal"


async def test_fields_are_json_where_they_can_be(home, sh):
    await home.start()
    calls = async_mock_service(home.hass, "notify", "phone")

    await sh.text("""ha service call notify.phone '{"a": [1]}' n=4 code=0123 text='x=y z'""")
    await sh.text("ha notify --to notify.phone --title Hi -- The wash is --json done")

    assert [call.data for call in calls] == [
        {"a": [1], "n": 4, "code": "0123", "text": "x=y z"},
        {"title": "Hi", "message": "The wash is --json done"},
    ]
    assert await sh.error("ha service call notify.phone 'a=[secret]'") == "cmd_mask_given"
    assert await sh.error("ha service call notify.tablet") == "cmd_no_such_action"
    assert await sh.error("ha service call brain.create_area nonsense=1") == "cmd_invalid"
    assert "notify.phone" in (await sh("ha notify Hi --to tablet")).err


async def test_check_sees_what_cores_own_check_lets_through(home, sh):
    home.write("secrets.yaml", "a: made-up-secret")
    await home.start(automation("hall", "light.a"))
    assert (await sh.json("ha check"))["valid"]
    assert (await sh.json("ha check ../automations.yaml", cwd="/config/packages"))["valid"]

    home.write("automations.yaml", "- alias: Half\n  triggers: []\n")
    output = await sh("ha check")
    assert (output.code, "automation Half" in output.out) == (1, True)

    home.write("scripts.yaml", "a: [")
    assert (await sh("ha check")).code == 1
    assert "not valid YAML" in (await sh("ha check scripts.yaml")).out
    for path in ("secrets.yaml", "../x.yaml", "none.yaml", ".", ".storage/auth"):
        assert await sh.error(f"ha check {path}") == "cmd_no_such_yaml"


async def test_reload_takes_a_plural(home, sh):
    await home.start()
    home.write("automations.yaml", automation("hall", "light.a"))

    assert await sh.error("ha reload automations", blocked=("*.reload",)) == "blocked"
    assert await sh.text("ha reload automations") == "Reloaded: automation\n"
    assert home.hass.states.get("automation.hall")
    assert await sh.text("ha reload core") == "Reloaded: core\n"
    assert await sh.error("ha reload kitchen") == "cmd_not_reloadable"


async def test_the_log_file_is_shown_and_followed(home, sh):
    home.write("secrets.yaml", "a: made-up-secret")
    await home.start()
    assert await sh.error("ha log") == "cmd_no_log_file"
    home.hass.data[KEY_DATA_LOGGING] = str(home.root / "log")
    text = "one\n\x1b[31mtwo\x1b[0m password=hunter22 latitude=51.123456\n"
    home.write("log", f"{text}made-up-")

    first = await sh("ha log -f -n 1")
    quiet = await sh("ha log -f -n 1 --json", again=first.again)
    home.write("log", f"{text}made-up-secret\nfour\n")
    later = await sh("ha log -f -n 1", again=quiet.again)

    assert first.out == "two password=[secret] latitude=[secret]\n"
    assert (quiet.out, later.out) == ("", "[secret]\nfour\n")
    assert (await sh("ha log")).again is None


async def test_errors_are_shown_and_followed(home, sh):
    await home.start(load=["system_log"])
    logger = logging.getLogger("homeassistant.components.kettle")
    logger.error("It is dry")

    first = await sh("ha log errors -f")
    logger.warning("It is cold")
    later = await sh("ha log errors -f --json", again=first.again)

    assert "It is dry" in first.out
    news = [one for one in json.loads(later.out)["entries"] if one["logger"] == logger.name]
    assert [one["messages"] for one in news] == [["It is cold"]]


async def test_without_a_supervisor(home, sh):
    await home.start()

    for text in ("addon list", "addon info a", "addon stop a", "log host", "log addon a"):
        assert await sh.error(f"ha {text}") == "cmd_no_supervisor"


async def test_apps(home, sh, supervisor):  # noqa: F811
    options = {"logins": [{"username": "mqtt", "password": "hunter22"}], "topic": "an-option"}
    app = supervisor.add("core_mosquitto", "Mosquitto broker", options=options)
    supervisor.add("a1b2c3d4_brain", "brAIn")
    supervisor.logs = {"core_mosquitto": ["up", "as hunter22"], "core": [TOKEN], "host": ["boot"]}
    await supervisor.set_up()
    await home.start()

    assert "started · Mosquitto broker" in await sh.text("ha addon list")
    shown = await sh.text("ha addon info mosquitto") + str(await sh.json("ha addon info mosquitto"))
    assert "auto" in shown
    assert "hunter22" not in shown
    assert "an-option" not in shown
    assert await sh.text("ha addon logs 'Mosquitto broker'") == "up\nas [secret]\n"
    assert await sh.text("ha log addon mosquitto -n 1") == "as [secret]\n"
    assert (await sh.text("ha log"), await sh.text("ha log host")) == ("[secret]\n", "boot\n")

    assert await sh.error("ha addon stop mosquitto", blocked=("hassio.addon_stop",)) == "blocked"
    assert await sh.error("ha addon stop mosquitto", **UNATTENDED) == "gate_unreachable"
    assert await sh.error("ha addon logs ../core") == "cmd_no_such_app"
    for verb in ("stop", "restart", "logs"):
        assert await sh.error(f"ha addon {verb} brain") == "cmd_own_app"
    assert supervisor.calls == []

    for verb, state in (("stop", "stopped"), ("start", "started"), ("restart", "started")):
        assert (await sh.json(f"ha addon {verb} mosquitto"))["state"] == state
        assert supervisor.calls[-1] == (verb, "core_mosquitto")
    app.fails = True
    assert (await sh("ha addon restart mosquitto")).code == 1
    supervisor.answering = False
    assert await sh.error("ha addon list") == await sh.error("ha log") == "supervisor_silent"


async def test_check_shows_no_part_of_a_secret_that_home_assistant_cuts_short(home, sh):
    home.write("secrets.yaml", f"long: {''.join(f'{n:03}x' for n in range(200))}\n")
    await home.start()
    home.write("configuration.yaml", "input_number: {n: {min: !secret long , max: 3}}\n")

    for line in ("ha check", "ha check --json"):
        out = (await sh(line)).out
        assert "expected float" in " ".join(out.split())
        assert "000x001x" not in out
