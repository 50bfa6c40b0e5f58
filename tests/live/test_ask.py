"""`brain.ask` from a real Home Assistant, through the real shim and CLI, to a scripted API."""

from concurrent.futures import ThreadPoolExecutor
import json

import pytest

from devtools.home_assistant import ActionError, wait_for
from devtools.ports import free_port
from devtools.sample_house import PLANTED
from devtools.shim import run_shim
from tests.support.scripted_api import ScriptedAPI, call_tool, fail, hang, say, structured

SCHEMA = {"type": "object", "properties": {"watts": {"type": "number"}}, "required": ["watts"]}
TOKEN = "the-token"


@pytest.fixture(scope="module")
def port(house, tmp_path_factory):
    with run_shim(tmp_path_factory.mktemp("shim"), token=TOKEN, port=free_port()) as shim:
        house.add_brain(shim_url=shim.url, shim_token=TOKEN)
    return shim.port


@pytest.fixture
def api():
    with ScriptedAPI() as api:
        yield api


@pytest.fixture
def start_shim(api, port, tmp_path):
    return lambda token=TOKEN: run_shim(tmp_path, env=api.env, token=token, port=port)


def ask(house, **data):
    return house.call("brain.ask", {"question": "How much power?", **data}, response=True)


def failure(house, **data):
    """Return the code of a failing ask, whose own timeout is what bounds it."""
    with pytest.raises(ActionError) as raised:
        ask(house, timeout=60, **data)
    assert raised.value.message.endswith(f". [{raised.value.translation_key}]")
    assert len(house.call("brain.check", response=True)["findings"]) == len(PLANTED)
    return raised.value.translation_key


def test_a_tool_gives_claude_the_real_state(house, api, start_shim):
    def script(request):
        if not request.tool_results:
            return call_tool("get_entity_state", {"entity_id": "sensor.house_power"})
        return structured({"watts": float(json.loads(request.tool_results[0])["state"])})

    api.script = script
    with start_shim():
        for watts in (1234, 77):
            house.call("sample_house.report", {"entity_id": "sensor.house_power", "reading": watts})
            assert ask(house, schema=SCHEMA)["data"] == {"watts": watts}


def test_every_tool_answers_and_none_shows_a_secret(house, api, start_shim):
    calls = (
        call_tool("get_all_states", {"name_filter": "guest wifi"})
        + call_tool("get_entity_state", {"entity_id": "sensor.guest_wifi"})
        + call_tool("get_entity_state", {"entity_id": "zone.home"})
        + call_tool("get_areas")
        + call_tool("get_findings")
        + call_tool("find_references", {"id": "lock.front_door"})
    )
    api.script = lambda request: say("Seen.") if request.tool_results else calls
    with start_shim():
        assert ask(house) == {"response": "Seen."}

    results = [json.loads(text) for text in api.requests[-1].tool_results]
    assert len(results) == 6
    assert all(result.get("total", 1) > 0 for result in results)
    assert '"passphrase": "[secret]"' in json.dumps(results)
    for line in (house.config / "secrets.yaml").read_text().splitlines()[1:]:
        assert line.partition(": ")[2] not in api.requests[-1].text


@pytest.mark.parametrize(
    ("reply", "code"),
    [(fail(401), "auth"), (fail(529), "overloaded"), (say("About 300 W."), "schema")],
    ids=["401", "529", "prose"],
)
def test_a_failure_at_the_api_has_its_own_error(house, api, start_shim, reply, code):
    api.script = lambda _: reply
    with start_shim():
        assert failure(house, schema=SCHEMA) == code


def test_a_shim_that_is_down_refuses_us_or_dies(house, api, start_shim):
    assert failure(house) == "shim_down"

    with start_shim(token="another"):
        assert failure(house) == "shim_token"
    assert [flow["step_id"] for flow in house.ws("config_entries/flow/progress")] == [
        "reauth_confirm"
    ]

    api.script = lambda _: hang()
    with start_shim() as shim, ThreadPoolExecutor() as pool:
        asking = pool.submit(failure, house)
        wait_for(lambda: api.requests, 30)
        shim.process.kill()
        assert asking.result() == "shim_lost"

    api.script = lambda _: say("Back.")
    with start_shim():
        assert ask(house) == {"response": "Back."}
