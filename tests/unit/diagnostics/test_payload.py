"""What the diagnostics and system health say."""

from dataclasses import replace
from datetime import timedelta
import json

from homeassistant.components import system_health
from homeassistant.const import __version__
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest
from syrupy.filters import props

from custom_components.brain.checks.registry import CHECKS
from custom_components.brain.claude import connection

from ..home import automation
from ..runs.support import outcome, start_paired, until

# A pass of the checks may come between two reads.
TIMES = ("checked_at", "last_run", "duration_ms")
MOVING = props("brain", "home_assistant", "at", "run_id", *TIMES)


def timeless(value):
    if not isinstance(value, dict):
        return value
    return {key: key in TIMES or timeless(one) for key, one in value.items()}


async def health_lines(home):
    assert await async_setup_component(home.hass, "system_health", {})
    return (await system_health.get_info(home.hass))["brain"]


async def test_every_door_gives_the_same(home, ws, download, report, snapshot, monkeypatch):
    broken = replace(CHECKS["auto.dead_service"], rule=lambda _: 1 / 0)
    monkeypatch.setitem(CHECKS, broken.id, broken)
    options = {"protected_entities": ["lock.*"]}
    await home.start(automation("dusk", "light.gone"), options=options)
    await home.call("brain.add_todo", text="Oil the gate")
    assert [await outcome(home) for _ in range(2)] == ["no_shim"] * 2
    records = home.runtime.runs.journal.records
    records[0] = replace(records[0], at=dt_util.utcnow() - timedelta(hours=25))

    payload = (await download())["data"]

    assert timeless(payload) == timeless(await ws("diagnostics/get"))
    assert timeless(payload) == timeless(json.loads((await report())["diagnostics.json"]))
    assert payload == snapshot(exclude=MOVING)
    assert payload["versions"]["home_assistant"] == __version__
    assert payload["health"]["state"] == "degraded"
    assert payload["checks"]["failed"] == {broken.id: "ZeroDivisionError"}
    assert (payload["stores"]["runs"], payload["runs"]["outcomes"]) == (2, {"no_shim": 1})
    assert (payload["stores"]["findings"], payload["stores"]["chores"]) == ({"open": 1}, 1)
    lines = await health_lines(home)
    assert (lines["health"], lines["link"], lines["open_findings"]) == ("degraded", "no_shim", 1)


# aiohttp sets its heartbeat timer again when a frame comes while it closes a socket.
@pytest.mark.parametrize("expected_lingering_timers", [True])
async def test_the_shims_versions_also_when_the_protocols_differ(home, ws, paired, monkeypatch):
    await start_paired(home, paired)
    payload, lines = await ws("diagnostics/get"), await health_lines(home)
    versions = payload["versions"]
    assert versions["shim"] == versions["brain"] == lines["shim_version"]
    assert versions["cli"] == lines["cli_version"]
    assert versions["cli"].count(".") == 2
    assert (payload["link"]["state"], lines["credential"]) == ("connected", "api_key")

    monkeypatch.setattr(connection, "PROTOCOL", 2)
    await home.restart()
    await until(lambda: home.runtime.link.failure)

    payload = await ws("diagnostics/get")
    assert (payload["versions"], payload["link"]["state"]) == (versions, "shim_version")


async def test_when_set_up_has_failed_it_says_why(home, download, hass_storage):
    hass_storage["brain.chores"] = {"version": 1, "key": "brain.chores", "data": {}}
    await home.start()

    assert (await download())["data"]["entry"] == {"state": "setup_error", "error": "store_damaged"}
    assert (await health_lines(home))["health"] == "not_loaded"
