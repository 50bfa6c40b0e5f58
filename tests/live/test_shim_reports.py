"""What the shim tells of its credential, a subscription's limits, usage and landings."""

import json
import time

import pytest

from devtools.shim import run_shim
from tests.support.scripted_api import (
    OAUTH_TOKEN,
    ScriptedAPI,
    call_tool,
    fail,
    hang,
    limit_headers,
    refuse,
    say,
    structured,
)
from tests.support.shim_link import STATE_TOOL, cli_processes, open_link, until

SCHEMA = {"type": "object", "properties": {"lamps": {"type": "integer"}}, "required": ["lamps"]}
FINISH = "Answer now with what you have."
LOOK = call_tool("get_entity_state")
NOTHING = call_tool("absent")


@pytest.fixture(scope="module")
def shared_api():
    with ScriptedAPI() as api:
        yield api


@pytest.fixture(scope="module")
def shim(shared_api, tmp_path_factory):
    with run_shim(tmp_path_factory.mktemp("shim"), env=shared_api.env) as shim:
        yield shim
    assert "Traceback" not in shim.log.read_text()


@pytest.fixture
def api(shared_api):
    shared_api.script = lambda _: say("Done.")
    shared_api.headers = {}
    shared_api.requests.clear()
    return shared_api


@pytest.fixture
async def link(shim, api):
    async with open_link(shim) as link:
        yield link
        assert cli_processes(shim) == []


def in_turn(*replies):
    def script(request):
        return replies[sum(message["role"] == "assistant" for message in request.body["messages"])]

    return script


async def test_status_follows_hello_and_each_change(link):
    await link.run()
    assert [frame["type"] for frame in link.frames[:2]] == ["hello", "status"]
    assert [frame for frame in link.frames if frame["type"] == "status"] == [
        {"type": "status", "credential": "api_key", "processes": count, "spares": 0}
        | {"shell": "bubblewrap", "folder": "/config", "conversations": []}
        for count in (0, 1, 0)
    ]


async def test_credential_that_only_the_cli_knows(api, tmp_path):
    with run_shim(tmp_path, env={"ANTHROPIC_BASE_URL": api.url}) as shim:
        async with open_link(shim) as link:
            assert (await link.expect("status"))["credential"] == "none"
            await link.set_key("sk-ant-api03-made-up")
            await link.status(credential="api_key")
            await link.set_key(None)
            await link.status(credential="none", processes=0)

        sign_in = {
            "accessToken": OAUTH_TOKEN,
            "expiresAt": int(time.time() + 86400) * 1000,
            "scopes": ["user:inference"],
        }
        stored = tmp_path / "home/.claude/.credentials.json"
        stored.write_text(json.dumps({"claudeAiOauth": sign_in}))
        async with open_link(shim) as link:
            await link.status(credential="subscription", processes=0)
            stored.unlink()
            assert (await link.run())["code"] == "auth"
            await link.status(credential="none", processes=0)
    assert api.requests == []


async def test_limits_of_a_subscription(api, tmp_path):
    soon, later = int(time.time()) + 3600, int(time.time()) + 86400
    with run_shim(tmp_path, env=api.subscription_env) as shim:
        async with open_link(shim) as link:
            assert (await link.expect("status"))["credential"] == "subscription"
            for used, reported in ((0.42, 0.42), (1.04, 1)):
                api.headers = limit_headers(five_hour=(used, soon), seven_day=(0.17, later))
                await link.run(session="a")
                assert (await link.expect("limits"))["windows"] == {
                    "five_hour": {"utilization": reported, "resets_at": soon},
                    "seven_day": {"utilization": 0.17, "resets_at": later},
                }

            api.headers = {
                "anthropic-ratelimit-unified-status": "rejected",
                "anthropic-ratelimit-unified-representative-claim": "seven_day",
                "anthropic-ratelimit-unified-reset": str(later),
            }
            api.script = lambda _: fail(429)
            assert (await link.run())["code"] == "budget"
            assert (await link.expect("limits"))["windows"] == {
                "seven_day": {"utilization": 1, "resets_at": later}
            }
    assert OAUTH_TOKEN not in str(link.frames) + shim.log.read_text()


@pytest.mark.parametrize(
    ("third", "fields", "code", "turns"),
    [
        (NOTHING, {"max_turns": 3}, "partial", 3),
        (fail(403), {}, "auth", 2),
        (fail(429, headers={"retry-after": "30"}), {}, "rate_limit", 2),
        (refuse(), {}, "refused", 3),
        (hang(), {}, "cancelled", 2),
        (LOOK, {"tools": [STATE_TOOL]}, "cancelled", 3),
    ],
    ids=["turns", "auth", "rate limit", "refused", "waiting for the API", "waiting for a tool"],
)
async def test_failed_run_says_what_it_used(api, link, third, fields, code, turns):
    one_turn = (await link.run(session="a", **fields))["usage"]
    replies = in_turn(None, NOTHING, NOTHING, third, hang())
    # After a refusal the CLI may ask again before it is stopped, and an answer would count too.
    api.script = lambda one: hang() if code == "refused" and api.requests[4:] else replies(one)
    run = await link.start(session="a", **fields)
    if code == "cancelled":
        await (link.expect("tool.call") if third is LOOK else until(lambda: len(api.requests) == 4))
        await link.send("run.cancel", run=run)
    failed = await link.ending(run)
    assert failed["code"] == code
    assert failed["usage"] == pytest.approx({name: turns * n for name, n in one_turn.items()})


async def test_usage_is_left_out_where_unknown(api, link):
    api.script = lambda _: hang()
    failed = await link.run(timeout=0.5)
    assert (failed["code"], "usage" in failed) == ("timeout", False)


@pytest.mark.parametrize(
    ("max_turns", "schema", "landing", "text", "data"),
    [
        (3, None, [say("So far.")], "So far.", None),
        (3, None, [NOTHING, say("So far.")], "So far.", None),
        (1, None, [NOTHING, say("So far.")], "So far.", None),
        (3, SCHEMA, [NOTHING, structured({"lamps": 2})], '{"lamps":2}', {"lamps": 2}),
        (3, SCHEMA, [say("Two."), structured({"lamps": 2})], '{"lamps":2}', {"lamps": 2}),
    ],
    ids=["at once", "second turn", "limit of one", "structured", "reminded"],
)
async def test_landing(api, link, max_turns, schema, landing, text, data):
    api.script = in_turn(*[NOTHING] * max_turns, *landing)
    done = await link.run(max_turns=max_turns, schema=schema, finish=FINISH)
    assert (done["type"], done["text"], done["data"]) == ("run.done", text, data)
    assert [FINISH in request.text for request in api.requests] == (
        [False] * max_turns + [True] * len(landing)
    )
    assert done["usage"]["input_tokens"] == 100 * len(api.requests)


@pytest.mark.parametrize(
    ("schema", "landing"),
    [
        (None, [NOTHING, LOOK]),
        (None, [say(""), say("")]),
        (SCHEMA, [say("Two."), say("Two.")]),
        (SCHEMA, [structured({"lamps": "two"})] * 2),
    ],
    ids=["more tools", "silence", "prose", "invalid"],
)
async def test_failed_landing_is_partial(api, link, schema, landing):
    third = say("Too late.") if schema is None else structured({"lamps": 2})
    api.script = in_turn(*[NOTHING] * 4, *landing, third)
    failed = await link.run(max_turns=4, schema=schema, finish=FINISH, tools=[STATE_TOOL])
    assert failed["code"] == "partial"
    assert failed["usage"]["input_tokens"] >= 500
    assert [frame for frame in link.frames if frame["type"] == "tool.call"] == []


async def test_finish_is_unsent_within_the_limit(api, link):
    api.script = in_turn(NOTHING, say("In time."))
    assert (await link.run(max_turns=2, finish=FINISH))["text"] == "In time."
    assert FINISH not in api.requests[-1].text
