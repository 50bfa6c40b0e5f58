"""The health sensor and its Repair."""

from dataclasses import replace
from datetime import timedelta

from homeassistant.helpers import issue_registry as ir

from custom_components.brain.base.run import Failure, Priority, RunError
from custom_components.brain.base.scheduler import Job
from custom_components.brain.checks.registry import CHECKS
from custom_components.brain.claude import seats
from custom_components.brain.features.health import problems
from tests.support.scripted_api import fail, say

from .support import outcome, pass_time, sensor, start_paired, until


def health(home):
    state = sensor(home, "health")
    assert state.state == home.runtime.health.verdict.state
    return state.state, state.attributes["problems"]


def repair(home):
    return ir.async_get(home.hass).async_get_issue("brain", "health")


def asks_to_sign_in(home):
    return any(home.entry.async_get_active_flows(home.hass, {"reauth"}))


async def test_no_shim_and_a_pause_are_ok(home, freezer):
    await home.start(options={"auto_enabled": False})

    for priority in [Priority.PRESSED, Priority.SCHEDULED] * 3:
        assert await outcome(home, priority=priority) in ("no_shim", "paused")
    await pass_time(home, freezer, minutes=10)

    assert (health(home), repair(home)) == (("ok", []), None)
    assert sensor(home, "health").attributes["reason"] is None


async def test_a_shim_gets_a_grace_and_the_words_follow_the_language(home, away, freezer):
    await home.start(data=away)
    await pass_time(home, freezer, seconds=90)
    assert health(home) == ("ok", [])

    await pass_time(home, freezer, seconds=31)
    assert health(home) == ("failed", ["shim_down"])
    assert repair(home).severity is ir.IssueSeverity.ERROR
    assert sensor(home, "health").attributes["switch"].startswith("Start the shim")

    await home.hass.config.async_update(language="de")
    await home.settle()
    await pass_time(home, freezer, seconds=31)
    assert sensor(home, "health").attributes["reason"].startswith("Der Shim antwortet nicht")
    assert "Starte den Shim" in repair(home).translation_placeholders["problems"]

    await home.hass.config_entries.async_unload(home.entry.entry_id)
    assert repair(home) is None


async def test_it_recovers_when_the_shim_comes_back(home, away, api, pair, monkeypatch):
    monkeypatch.setattr(problems, "SHIM_GRACE", timedelta())
    await home.start(data=away)
    assert health(home) == ("failed", ["shim_down"])

    with pair(api.env, port=int(away["shim_url"].rpartition(":")[2]), token=away["shim_token"]):
        await until(lambda: home.runtime.link.connected)
        assert (health(home), repair(home)) == (("ok", []), None)


async def test_a_refused_token_is_left_to_the_reauth(home, paired):
    await home.start(data=paired | {"shim_token": "another"})

    await until(lambda: asks_to_sign_in(home))

    assert (health(home), repair(home)) == (("failed", ["shim_token"]), None)


async def test_no_credential_until_one_is_given(home, api, pair):
    with pair({"ANTHROPIC_BASE_URL": api.url}) as shim:
        await start_paired(home, {"shim_url": shim.url, "shim_token": shim.token})
        assert health(home) == ("failed", ["no_credential"])
        assert repair(home).translation_key == "health_failed"
        assert sensor(home, "usage_tracker").state == "no_oauth_token"

        assert await outcome(home) == "auth"
        await until(lambda: asks_to_sign_in(home))
        assert (health(home), repair(home)) == (("failed", ["no_credential"]), None)

        connection = await home.runtime.link.async_connection()
        await connection.async_request("key.set", key="sk-made-up")
        await until(lambda: home.runtime.link.status.credential == "api_key")
        assert health(home) == ("ok", [])


async def test_failures_count_until_a_run_answers(home, impatient, api):
    await start_paired(home, impatient)
    api.script = lambda _: fail(400)
    assert [await outcome(home), await outcome(home)] == ["error"] * 2
    assert health(home) == ("ok", [])

    await outcome(home)
    assert health(home) == ("degraded", ["runs_failing"])
    assert "3 runs" in repair(home).translation_placeholders["problems"]

    api.script = lambda _: fail(401)
    assert await outcome(home) == "auth"
    assert health(home) == ("failed", ["credential_refused", "runs_failing"])
    assert repair(home).translation_key == "health_degraded"

    api.script = lambda _: say("Done.")
    await outcome(home)
    assert (health(home), repair(home)) == (("ok", []), None)


async def test_old_failures_no_longer_count(home, away, freezer):
    await home.start(data=away)
    home.write("secrets.yaml", 'wifi: "unclosed\n')
    assert [await outcome(home) for _ in range(3)] == ["secrets"] * 3

    await pass_time(home, freezer, hours=23)
    assert "runs_failing" in health(home)[1]
    await pass_time(home, freezer, hours=1)
    assert "runs_failing" not in health(home)[1]


async def test_a_job_that_keeps_failing(home, freezer, monkeypatch):
    await home.start()

    with monkeypatch.context() as broken:
        broken.setattr(home.runtime.house, "async_snapshot", lambda: 1 / 0)
        home.runtime.checker.async_press()
        await home.settle()
        await pass_time(home, freezer, minutes=1)
        await pass_time(home, freezer, minutes=1)
        assert health(home) == ("ok", [])
        await pass_time(home, freezer, minutes=1)
        await pass_time(home, freezer, minutes=1)
    assert health(home) == ("degraded", ["job_failing"])
    assert "“checks” has failed 3 times" in sensor(home, "health").attributes["reason"]

    await pass_time(home, freezer, minutes=3)
    await pass_time(home, freezer, minutes=1)
    assert (health(home), repair(home)) == (("ok", []), None)


async def test_a_job_that_only_lacks_a_shim_is_no_fault(home):
    await home.start()
    scheduler = home.runtime.scheduler

    async def run():
        raise RunError(code)

    scheduler.async_add(Job("card 7", run, lambda: None, title=lambda: "Energy"))
    for code, expected in ((Failure.NO_SHIM, "ok"), (Failure.EMPTY, "degraded")):  # noqa: B007
        for _ in range(3):
            scheduler.async_request("card 7")
            await home.settle()
        await home.wait(seconds=31)
        assert health(home)[0] == expected
    assert "“Energy”" in sensor(home, "health").attributes["reason"]


async def test_a_check_that_cannot_run(home, monkeypatch):
    check = CHECKS["auto.dead_ref"]
    with monkeypatch.context() as broken:
        broken.setitem(CHECKS, check.id, replace(check, rule=lambda _: 1 / 0))
        await home.start()
        await home.wait(seconds=31)
    assert health(home) == ("degraded", ["checks_not_run"])
    assert check.id in sensor(home, "health").attributes["reason"]

    await home.check()
    await home.wait(seconds=62)
    assert health(home) == ("ok", [])


async def test_a_jammed_queue(home, freezer):
    await home.start()

    async with home.runtime.runs.seats.async_take(Priority.PRESSED, home.hass.loop.time()):
        await pass_time(home, freezer, seconds=seats.OVERSTAY_SECONDS + 1)
    assert health(home) == ("degraded", ["queue"])

    await outcome(home)
    assert health(home) == ("ok", [])
