"""Capture, answer, export, and `scripts/eval` on what was exported."""

import asyncio
import json

import pytest

from custom_components.brain.features.cards.making.prompt import BRIEFS
from tests.support import scripted_api as scripted
from tests.support.evaluating import run_eval

from .conftest import BOILER, FREEZER, OTHERS, PUMP, ROOM, answer, looking, newest, raising

INPUT = scripted.INPUT_TOKENS + scripted.CACHE_READ_TOKENS + scripted.CACHE_WRITE_TOKENS


@pytest.mark.slow
async def test_an_exported_capture_is_scored_under_todays_prompt(desk, home, api, shared):
    await desk.start(capture=True)
    home.add_states(*OTHERS)
    await desk.ws("memory/teach", text="The room is a nursery")
    api.script = looking(raising(*OTHERS), FREEZER, BOILER, PUMP)
    await desk.ask("How warm is the room?")
    then, (spec,) = api.requests[-1], desk.specs
    for entity_id, said in ((FREEZER, "fixed"), (PUMP, "add_to_list"), (BOILER, "not_a_problem")):
        await answer(desk, entity_id, said)
    capture = newest(home)
    await desk.ws("capture/export", capture_id=capture["id"])

    def add(name, category=None):
        """Add a copy, as if an earlier release had made it with another prompt."""
        (run,) = capture["runs"]
        older = {"system": "Outdated", "schema": {}, "request": run["request"] | {"question": name}}
        about = {"id": name, "card": capture["card"] | {"category": category}}
        text = json.dumps(capture | about | {"runs": [run | older]})
        (shared / f"brain/corpus/{name}.json").write_text(text)

    add("a-outdated", "climate")
    add("b-refused")
    add("c-invented")

    def script(request):
        if "b-refused" in request.text:
            return scripted.fail(400)
        if "c-invented" in request.text:
            return scripted.structured(raising(FREEZER, "sensor.made_up"))
        if BRIEFS["climate"] in request.text:
            return scripted.structured(raising(PUMP, FREEZER))
        return looking(raising(FREEZER, BOILER, ROOM), FREEZER, ROOM)(request)

    api.script, api.requests = script, []
    done = await asyncio.to_thread(
        run_eval, api, "corpus", "--json", "--model", "haiku", cwd=shared / "brain"
    )

    assert done.returncode == 1, done.stderr
    assert "Cards to make with haiku, each billed to your key: 4" in done.stderr
    exported, outdated, refused, invented = (report := json.loads(done.stdout))["cases"]
    counts = {"found": 1, "missed": 1, "false": 1, "unlabelled": 1}
    assert exported["score"] == counts | {"precision": 0.5, "recall": 0.5}
    assert (exported["input_tokens"], exported["output_tokens"]) == (3 * INPUT, 15)
    assert (outdated["score"]["precision"], outdated["score"]["recall"]) == (1.0, 1.0)
    assert (refused["score"], invented["score"]) == (None, None)
    assert (refused["error"].endswith("[error]"), refused["error_key"]) == (True, "error")
    assert "sensor.made_up" in invented["error"]
    summed = report["total"]
    assert summed["score"] == counts | {"found": 3, "precision": 0.75, "recall": 0.75}
    assert (summed["scored"], summed["failed"], summed["input_tokens"]) == (2, 2, 5 * INPUT)

    first, _, last = api.requests[:3]
    assert "haiku" in first.body["model"]
    assert first.body["tools"] == then.body["tools"]
    assert first.body["messages"][0] == then.body["messages"][0]
    assert last.tool_results[0] == then.tool_results[0]
    assert "was not recorded" in last.tool_results[1]
    assert exported["unrecorded"] == [
        {"name": "get_entity_state", "arguments": {"entity_id": ROOM}}
    ]
    for request in api.requests:
        assert spec.system in request.body["system"][-1]["text"]
        assert "a-outdated" not in request.text
