"""What a run sends to the API and brings back, through the real shim and CLI."""

from base64 import b64encode
import json
import random
import struct
import zlib

import pytest

from devtools.shim import run_shim
from tests.support.scripted_api import (
    API_KEY,
    TOOL_PREFIX,
    ScriptedAPI,
    call_tool,
    fail,
    hang,
    out_of_credit,
    refuse,
    say,
    search_tools,
    structured,
)
from tests.support.shim_link import STATE_TOOL, cli_processes, open_link, until

SCHEMA = {"type": "object", "properties": {"lamps": {"type": "integer"}}, "required": ["lamps"]}
PLANTED = "planted-instruction"


@pytest.fixture(scope="module")
def shared_api():
    with ScriptedAPI() as api:
        yield api


@pytest.fixture(scope="module")
def shim(shared_api, tmp_path_factory):
    """One shim for the module, below and among files that the CLI must not read."""
    parent = tmp_path_factory.mktemp("shim")
    data = parent / "data"
    with run_shim(data, env=shared_api.env) as shim:
        for folder in (parent, data / "workspace", data / "home/.claude"):
            folder.mkdir(exist_ok=True)
            (folder / "CLAUDE.md").write_text(PLANTED)
            (folder / "AGENTS.md").write_text(PLANTED)
        yield shim
    assert shim.process.returncode == 0


@pytest.fixture
def api(shared_api):
    shared_api.script = lambda _: say("Done.")
    shared_api.requests.clear()
    return shared_api


@pytest.fixture
async def link(shim, api):
    """Open a link, and check afterwards that each run ended once and left no process."""
    async with open_link(shim) as link:
        yield link
        assert cli_processes(shim) == []
        await link.send("key.set", id="last", key=None)
        await link.expect("reply", id="last")
    ended = [frame["run"] for frame in link.frames if frame["type"] in {"run.done", "run.failed"}]
    assert len(ended) == len(set(ended))


def use_tool_once(request):
    if request.tool_results:
        return say("Noted.")
    return call_tool("get_entity_state", {"entity_id": "light.hall"})


def png(side):
    """Return a square of noise, which does not compress."""

    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    noise = random.Random(0)
    rows = b"".join(b"\0" + noise.randbytes(3 * side) for _ in range(side))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    file = b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")
    return {"media_type": "image/png", "data": b64encode(file).decode()}


async def test_answer_is_streamed_and_then_given_whole(api, link):
    api.script = lambda _: say("Die Küche ist hell. 💡")
    done = await link.run("Wie ist die Küche?", system="Sei kurz.", model="sonnet")

    assert (done["type"], done["text"], done["data"]) == (
        "run.done",
        "Die Küche ist hell. 💡",
        None,
    )
    pieces = [frame["text"] for frame in link.frames if frame["type"] == "run.text"]
    assert pieces == ["Die ", "Küche ", "ist ", "hell. ", "💡"]
    assert (done["usage"]["input_tokens"], done["usage"]["output_tokens"]) == (100, 5)
    assert done["usage"]["cost_usd"] > 0
    [request] = api.requests
    assert request.body["messages"][0]["content"] == "Wie ist die Küche?"
    assert request.body["system"][-1]["text"] == "Sei kurz."
    assert "sonnet" in request.body["model"]
    assert request.headers["x-api-key"] == API_KEY
    assert request.tool_names == []
    assert PLANTED not in request.text


async def test_system_prompt_may_be_longer_than_an_argument(api, link):
    system = "light.hall " * 15_000 + "end"
    assert (await link.run(system=system))["type"] == "run.done"
    assert api.requests[0].body["system"][-1]["text"] == system


@pytest.mark.parametrize("prompt", ["Read @{file} now", "/context"])
async def test_mentions_and_commands_stay_text(api, link, tmp_path, prompt):
    (file := tmp_path / "note.txt").write_text(PLANTED)
    prompt = prompt.format(file=file)
    assert (await link.run(prompt))["text"] == "Done."
    assert api.requests[0].body["messages"][0]["content"] == prompt
    assert PLANTED not in api.requests[0].text


@pytest.mark.parametrize(
    ("reply", "schema", "text", "data"),
    [
        (structured({"lamps": 2}), SCHEMA, '{"lamps":2}', {"lamps": 2}),
        (
            structured({"lamps": 2}),
            SCHEMA | {"$schema": "https://json-schema.org/draft/2020-12/schema"},
            '{"lamps":2}',
            {"lamps": 2},
        ),
        (say("Two."), SCHEMA, "Two.", None),
        (say(""), None, "", None),
    ],
    ids=["structured", "named draft", "prose for a schema", "empty"],
)
async def test_kinds_of_answer(api, link, reply, schema, text, data):
    api.script = lambda _: reply
    done = await link.run(schema=schema)
    assert (done["type"], done["text"], done["data"]) == ("run.done", text, data)


@pytest.mark.parametrize(
    ("text", "is_error"),
    [("on", False), ("No such entity.", True), ("state " * 15_000 + "end", False)],
    ids=["result", "error", "long"],
)
async def test_tool_call_is_relayed(api, link, text, is_error):
    api.script = use_tool_once
    bare = STATE_TOOL | {"name": "restart", "input_schema": {"type": "object"}, "read_only": False}
    run = await link.start(tools=[STATE_TOOL, bare])
    call = await link.expect("tool.call", run=run)
    assert (call["name"], call["arguments"]) == ("get_entity_state", {"entity_id": "light.hall"})
    await link.answer(call, text, is_error=is_error)
    done = await link.ending(run)

    assert (done["text"], done["usage"]["input_tokens"]) == ("Noted.", 200)
    first, second = api.requests
    assert first.tool_names == [f"{TOOL_PREFIX}get_entity_state", f"{TOOL_PREFIX}restart"]
    assert first.body["tools"][0]["input_schema"] == STATE_TOOL["input_schema"]
    assert first.body["tools"][0]["description"] == STATE_TOOL["description"]
    assert not first.body["tools"][1]["input_schema"].get("properties")
    assert second.tool_results == [text]
    assert second.blocks("tool_result")[0].get("is_error", False) is is_error


async def test_tools_outside_the_core_are_found_by_search(api, link):
    tools = [
        STATE_TOOL | {"name": f"tool_{n}", "description": "Does a thing. " * 60, "core": n < 15}
        for n in range(60)
    ]
    replies = [search_tools("tool_42"), call_tool("tool_42"), say("Noted.")]
    api.script = lambda request: replies[len(request.tool_results)]
    run = await link.start(tools=tools)
    await link.answer(await link.expect("tool.call", name="tool_42"), "on")
    assert (await link.ending(run))["text"] == "Noted."

    first, second, _ = api.requests
    ours = {name for name in first.tool_names if name.startswith(TOOL_PREFIX)}
    assert ours == {f"{TOOL_PREFIX}tool_{n}" for n in range(15)}
    assert "ToolSearch" in first.tool_names
    assert f"{TOOL_PREFIX}tool_59" in first.text
    assert len(first.text.encode()) < 32_000 < len(json.dumps(tools))
    assert set(second.tool_names) - set(first.tool_names) == {f"{TOOL_PREFIX}tool_42"}


async def test_images_and_documents_reach_the_model_and_not_the_disk(api, link, shim):
    pdf = {"media_type": "application/pdf", "data": b64encode(b"%PDF-1.4\n%%EOF").decode()}
    images = [png(8), png(700), {"media_type": "image/png", "data": "not base64"}]
    api.script = lambda request: (
        say("Seen.") if len(request.tool_results) == 3 else call_tool("get_entity_state")
    )
    run = await link.start("Who is it?", tools=[STATE_TOOL], attachments=[png(8), png(700), pdf])
    for image in images:
        call = await link.expect("tool.call")
        files = [path for path in shim.log.parent.rglob("*") if path.is_file()]
        await link.send(
            "tool.result", run=run, call=call["call"], text="Door.", is_error=False, image=image
        )
    assert (await link.ending(run))["text"] == "Seen."

    request = api.requests[-1]
    assert request.blocks("image")[0]["source"] == {"type": "base64", **png(8)}
    assert len(request.blocks("image")) == 2
    assert request.blocks("document")[0]["source"] == {"type": "base64", **pdf}
    assert "Who is it?" in [block["text"] for block in request.blocks("text")]
    small, large, _ = (result["content"] for result in request.blocks("tool_result"))
    assert (small[0]["text"], small[1]["source"]["data"]) == ("Door.", png(8)["data"])
    assert [block["type"] for block in large] == ["text", "image"]
    assert "cannot be shown" in request.tool_results[2]
    assert [path for path in files if path.suffix in {".png", ".jpg", ".jpeg", ".pdf"}] == []
    assert [path for path in files if "tool-results" in path.parts] == []


async def test_parallel_calls_are_matched_to_their_answers(api, link):
    both = call_tool("get_entity_state", {"entity_id": "light.a"}) + call_tool(
        "get_entity_state", {"entity_id": "light.b"}
    )
    api.script = lambda request: structured({"lamps": 2}) if request.tool_results else both
    run = await link.start(tools=[STATE_TOOL], schema=SCHEMA)
    calls = [await link.expect("tool.call"), await link.expect("tool.call")]
    for call in reversed(calls):
        await link.answer(call, call["arguments"]["entity_id"])
        await link.answer(call, "A second answer is dropped.")

    assert (await link.ending(run))["data"] == {"lamps": 2}
    request = api.requests[-1]
    asked = {use["id"]: use["input"]["entity_id"] for use in request.blocks("tool_use")}
    answered = [result["tool_use_id"] for result in request.blocks("tool_result")]
    assert dict(zip(answered, request.tool_results, strict=True)) == asked


async def test_only_the_runs_own_tools_exist(api, link, tmp_path):
    (file := tmp_path / "note.txt").write_text(PLANTED)
    calls = (
        call_tool("Bash", {"command": f"touch {tmp_path}/made"}, prefix="")
        + call_tool("Read", {"file_path": str(file)}, prefix="")
        + call_tool("restart")
        + call_tool("get_entity_state", {"entity_id": "light.hall"})
    )
    api.script = lambda request: say("Noted.") if request.tool_results else calls
    run = await link.start(tools=[STATE_TOOL])
    await link.answer(await link.expect("tool.call", name="get_entity_state"), "on")
    await link.ending(run)

    *refused, allowed = api.requests[-1].tool_results
    assert ["No such tool" in result for result in refused] == [True, True, True]
    assert allowed == "on"
    assert not (tmp_path / "made").exists()


async def test_runs_leave_no_files(api, link, shim):
    data = shim.log.parent
    api.script = use_tool_once
    run = await link.start("A private remark.", system="A private house.", tools=[STATE_TOOL])
    call = await link.expect("tool.call")
    assert any((data / "scratch").iterdir())
    await link.answer(call, "A private state.")
    assert (await link.ending(run))["type"] == "run.done"

    files = [path for path in data.rglob("*") if path.is_file()]
    assert [path for path in files if path.suffix == ".jsonl" or "plugins" in path.parts] == []
    assert [path for path in files if b"A private" in path.read_bytes()] == []
    assert not any((data / "scratch").iterdir())


@pytest.mark.parametrize(
    ("reply", "fields", "code", "detail"),
    [
        (fail(403), {}, "auth", "403"),
        (out_of_credit(), {}, "budget", "Credit"),
        (fail(400, "You have reached your specified API usage limits."), {}, "budget", "limits"),
        (fail(429, headers={"retry-after": "30"}), {}, "rate_limit", "429"),
        (fail(500, headers={"x-should-retry": "false"}), {}, "overloaded", "500"),
        (fail(529), {}, "overloaded", "529"),
        (refuse(), {}, "refused", "declined"),
        (say("The first half", stop_reason="max_tokens"), {}, "partial", "output tokens"),
        (call_tool("absent"), {"max_turns": 2}, "partial", "turns"),
        (structured({"lamps": "two"}), {"schema": SCHEMA}, "schema", "integer"),
        (hang(), {"timeout": 1}, "timeout", "1 s"),
        (fail(400, "Bad request"), {}, "error", "Bad request"),
        (say("Unused."), {"schema": SCHEMA | {"required": 3}}, "error", "JSON Schema"),
        (
            say("Unused."),
            {"tools": [STATE_TOOL | {"input_schema": {"type": "object", "properties": 3}}]},
            "error",
            "get_entity_state",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_failure_codes(api, link, reply, fields, code, detail):
    api.script = lambda _: reply
    failed = await link.run(**fields)
    assert (failed["type"], failed["code"]) == ("run.failed", code)
    assert detail in failed["detail"]


async def test_rejected_key_fails_before_the_retries_run_out(api, link):
    api.script = lambda _: fail(401)
    assert (await link.run())["code"] == "auth"
    assert len(api.requests) == 2


@pytest.mark.parametrize("status", [401, 529])
async def test_passing_failure_is_retried(api, link, status):
    api.script = lambda _: fail(status) if len(api.requests) == 1 else say("Back.")
    assert (await link.run())["text"] == "Back."


async def test_cancel_during_a_tool_call(api, link):
    api.script = use_tool_once
    run = await link.start(tools=[STATE_TOOL])
    call = await link.expect("tool.call")
    await link.send("run.cancel", run=run)
    await link.send("run.cancel", run=run)
    assert (await link.ending(run))["code"] == "cancelled"
    await link.answer(call, "Too late.")
    assert len(api.requests) == 1


async def test_cancel_while_the_cli_starts(api, link, shim):
    api.script = lambda _: hang()
    at_once = await link.start()
    await link.send("run.cancel", run=at_once)
    assert (await link.ending(at_once))["code"] == "cancelled"
    spawned = await link.start("Hello.", tools=[STATE_TOOL])
    await until(lambda: cli_processes(shim))
    await link.send("run.cancel", run=spawned)
    assert (await link.ending(spawned))["code"] == "cancelled"


async def test_six_runs_at_once_and_the_rest_wait(api, link, shim):
    api.script = lambda request: hang() if "Busy" in request.text else say("My turn.")
    busy = [await link.start("Busy") for _ in range(6)]
    await until(lambda: len(api.requests) == 6)
    async with open_link(shim) as other:
        patient, cancelled = await other.start(), await other.start()
        impatient = await other.run(timeout=0.5)
        assert (impatient["code"], "waited" in impatient["detail"]) == ("timeout", True)
        await other.send("run.cancel", run=cancelled)
        assert (await other.ending(cancelled))["code"] == "cancelled"
        assert len(cli_processes(shim)) == len(api.requests) == 6

        await link.send("run.cancel", run=busy[0])
        assert (await other.ending(patient))["text"] == "My turn."
    for run in busy:
        await link.send("run.cancel", run=run)
        assert (await link.ending(run))["code"] == "cancelled"


async def test_run_belongs_to_its_link_and_ends_with_it(api, link, shim):
    api.script = use_tool_once
    await link.start(run="same", tools=[STATE_TOOL])
    call = await link.expect("tool.call")
    [survivor] = cli_processes(shim)
    async with open_link(shim) as other:
        await other.answer(call, "From a stranger.")
        await other.send("run.cancel", run="same")
        await other.start(run="same", tools=[STATE_TOOL])
        await other.expect("tool.call")
        assert len(cli_processes(shim)) == 2
    await until(lambda: cli_processes(shim) == [survivor])

    await link.answer(call, "on")
    assert (await link.ending("same"))["type"] == "run.done"
    assert api.requests[-1].tool_results == ["on"]


@pytest.mark.parametrize(
    "fields",
    [
        {"prompt": None},
        {"prompt": " "},
        {"system": 3},
        {"model": ""},
        {"schema": {"type": "array"}},
        {"tools": "all"},
        {"tools": ["get_entity_state"]},
        {"tools": [STATE_TOOL, STATE_TOOL]},
        {"tools": [STATE_TOOL | {"name": "a,Bash"}]},
        {"tools": [STATE_TOOL | {"input_schema": {}}]},
        {"tools": [STATE_TOOL | {"core": "no"}]},
        {"attachments": [{"media_type": "text/plain", "data": "AAAA"}]},
        {"attachments": [{"media_type": "image/png", "data": "not base64"}]},
        {"session": 3},
        {"history": ["Hello."]},
        {"finish": True},
        {"urgent": "yes"},
        {"max_turns": 0},
        {"max_turns": True},
        {"timeout": 0},
        {"timeout": float("nan")},
        {"timeout": 10**400},
        {"run": None},
    ],
    ids=lambda fields: next(iter(fields)),
)
async def test_malformed_start_is_answered(api, link, fields):
    failed = await link.run(**fields)
    assert failed["code"] == "error"
    assert failed["detail"].startswith("Malformed run.start")
    assert api.requests == []


async def test_bad_frames_disturb_neither_the_link_nor_its_run(api, link):
    api.script = use_tool_once
    run = await link.start("Half a pair: \ud83d", tools=[STATE_TOOL], from_the_future=1)
    call = await link.expect("tool.call")
    frames = [
        [],
        None,
        {"type": []},
        {"type": "from.the.future", "run": run},
        {"type": "run.cancel", "run": [run]},
        {"type": "run.cancel", "run": "absent"},
        {"type": "tool.result", "run": run, "call": call["call"], "text": 3, "is_error": False},
        {"type": "tool.result", "run": run, "call": "absent", "text": "", "is_error": False},
        {"type": "key.set"},
        {"type": "session.end"},
        {"type": "spare.set"},
        {"type": "spare.set", "name": "half", "model": "haiku"},
    ]
    for text in ["", "{", "[" * 1_000_000, *map(json.dumps, frames)]:
        await link.socket.send_str(text)
    await link.socket.send_bytes(b"\xff")
    await link.answer(call, "on \ud83d")

    assert (await link.ending(run))["text"] == "Noted."
    assert api.requests[-1].tool_results == ["on ?"]


async def test_id_in_use_is_refused_and_its_run_goes_on(api, shim):
    api.script = use_tool_once
    async with open_link(shim) as link:
        run = await link.start(tools=[STATE_TOOL])
        call = await link.expect("tool.call")
        assert (await link.run(run=run))["code"] == "error"
        await link.answer(call, "on")
        assert (await link.ending(run))["type"] == "run.done"
