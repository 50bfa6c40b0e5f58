"""`scripts/eval` on a generated house. The model is a script, so this tests only the scoring."""

import json

import pytest

from tests.support.cards import reply
from tests.support.evaluating import run_eval
from tests.support.scripted_api import ScriptedAPI, call_tool, structured

FLAT, SOUND = "sensor.bedside_remote_battery", "sensor.front_door_battery"


def script(request):
    if not request.tool_results:
        return call_tool("get_entity_state", {"entity_id": FLAT})
    about = {"title": "Flat", "detail": "Change it.", "severity": "warning"}
    return structured(reply(findings=[about | {"entity_id": one} for one in (FLAT, SOUND)]))


@pytest.mark.slow
def test_the_planted_faults_are_the_truth_and_the_model_is_not_told_them():
    with ScriptedAPI(script) as api:
        done = run_eval(api, "--generated", "1", "--json")

    assert done.returncode == 0, done.stderr
    (case,) = json.loads(done.stdout)["cases"]
    assert case["real"]["dev.battery_low"] == [FLAT]
    counts = {"found": 1, "missed": 1, "false": 1, "unlabelled": 0}
    assert case["score"] == counts | {"precision": 0.5, "recall": 0.5}
    asked, looked = api.requests
    assert json.loads(asked.body["messages"][0]["content"])["known_findings"] == []
    assert json.loads(looked.tool_results[0])["state"] == "4"
