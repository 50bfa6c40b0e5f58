"""The checks on the Supervisor's apps."""

import pytest

from tests.support.supervisor import supervisor  # noqa: F401 - a fixture

# ruff: noqa: F811 - tests ask for the fixture by its name

DOWN, UNPROTECTED = "sys.addon_down", "sec.addon_unprotected"


async def test_with_no_supervisor_they_are_skipped(home):
    await home.start()
    skipped = await home.skipped()
    assert skipped[DOWN] == skipped[UNPROTECTED] == "This installation has no Supervisor."


async def test_apps_that_should_run_and_do_not(home, supervisor):
    supervisor.add("core_mosquitto", "Mosquitto broker", state="stopped")
    supervisor.add("zigbee", "Zigbee bridge", state="error", boot="manual")
    supervisor.add("editor", state="stopped", boot="manual")
    supervisor.add("certificates", state="stopped", startup="once")
    supervisor.add("slow", state="startup")
    supervisor.add("samba")
    await supervisor.set_up()
    await home.start()
    found = {one["title"]: (one["severity"], bool(one["fix"])) for one in await home.check(DOWN)}
    assert found == {
        "The app Mosquitto broker is not running": ("warning", True),
        "The app Zigbee bridge is not running": ("serious", False),
    }


async def test_a_start_and_a_changed_setting_are_seen_at_once(home, supervisor):
    supervisor.add("broker", state="stopped")
    editor = supervisor.add("editor", state="stopped")
    await supervisor.set_up()
    await home.start()
    assert len(await home.check(DOWN)) == 2
    await home.call("hassio.app_start", app="broker")
    editor.boot = "manual"
    assert supervisor.started == ["broker"]
    assert await home.check(DOWN) == []


@pytest.mark.parametrize("why", ["startup", "freeze", "updating", "silent"])
async def test_nothing_is_concluded_while_the_supervisor_is_at_work(home, supervisor, why):
    app = supervisor.add("broker", state="stopped")
    await supervisor.set_up()
    app.updating, supervisor.answering = why == "updating", why != "silent"
    supervisor.state = why if why in ("startup", "freeze") else "running"
    await home.start()
    assert "busy" in (await home.skipped())[DOWN]
    app.updating, supervisor.answering, supervisor.state = False, True, "running"
    assert len(await home.check(DOWN)) == 1


async def test_an_unprotected_app(home, supervisor):
    app = supervisor.add("ssh", "Terminal", protected=False)
    supervisor.add("samba")
    await supervisor.set_up()
    await home.start()
    (found,) = await home.check(UNPROTECTED)
    assert found["title"] == "The app Terminal runs without protection mode"
    app.protected = True
    assert await home.check(UNPROTECTED) == []
