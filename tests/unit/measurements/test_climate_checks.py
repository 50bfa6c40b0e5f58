"""The climate checks: silent in a healthy house, and one finding for each fault."""

from dataclasses import replace
from datetime import time

from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.brain.findings.corrections import Scope, extents_of
from custom_components.brain.findings.model import Status
from custom_components.brain.findings.places import Places
from custom_components.brain.house.activity.model import Cause, Move
from custom_components.brain.house.measurements.kinds.rooms import Rooms
from custom_components.brain.house.measurements.thermal.comfort import late_start, shortfall

from ..checks.equipment import elapse, filed, put, reboot
from .heated import DAY, HOUR, STEP, ZONE, Plan, alarms, at, install, place, simulate
from .recorded import show

WAKE = time(6, 30)
HEALTHY = Plan(days=35, ajar=0, on=3.5)
WEAK = Plan(tau=40, days=38, power=0.25, ajar=0)
LATE = replace(HEALTHY, days=38, on=6.5, tau=30)
CHECKS = [f"climate.{one}" for one in ("underheated", "heat_loss", "window", "freeze")]


@pytest.fixture(autouse=True)
async def berlin(recorder_mock, hass):
    await hass.config.async_set_time_zone(ZONE.key)


async def test_five_healthy_weeks_raise_nothing_at_any_hour():
    for seed, tau in enumerate((10, 20, 35, 60)):
        for plan in (
            replace(HEALTHY, tau=tau, seed=seed, airings=False),
            replace(HEALTHY, tau=max(tau, 25), seed=seed + 4, showers=True, outdoors=-2),
        ):
            run = simulate(plan)
            early, late = run.room(at(21)), run.room()
            assert alarms(run, early or late, 0, thermostat=seed % 2) == [], plan
            assert (shortfall(late), late_start(late, WAKE)) == (None, None), plan


async def test_each_planted_fault_is_seen_once():
    for seed, tau in enumerate((20, 40, 60)):
        plan = replace(HEALTHY, tau=tau, seed=seed, days=38)
        run = simulate(replace(plan, windows=((at(30, 19), at(30, 21.5)),)))
        [(kind, when)] = alarms(run, run.room(at(30)), at(30))
        assert kind == "window"
        assert at(30, 19.4) < when <= at(30, 20)

        run = simulate(replace(plan, outdoors=-5, failures=((at(31, 12), at(38)),)))
        [(kind, when)] = alarms(run, run.room(at(31)), at(30))
        assert kind == "freeze"
        assert when < next(now for now, one in run.readings.items() if one <= 5)

        weak = replace(plan, power=12 / tau, outdoors=-2, setback=-10)
        assert shortfall(simulate(weak).room()).target == 21
        assert 30 <= late_start(simulate(replace(plan, on=6.5)).room(), WAKE).minutes <= 120


async def test_a_valve_that_is_content_or_wide_open_is_no_fault():
    room = simulate(WEAK).room()
    assert shortfall(room)
    targets = room.heating.targets
    for heating in (
        replace(room.heating, met=frozenset(targets)),
        replace(room.heating, targets=dict.fromkeys(targets, 30)),
    ):
        assert shortfall(replace(room, heating=heating)) is None


async def test_a_room_that_is_always_cold_may_freeze_unless_a_thermostat_guards_it():
    plan = replace(HEALTHY, comfort=12, setback=8, outdoors=-5, airings=False, walls=False)
    run = simulate(replace(plan, failures=((at(31), at(35)),)))
    room = run.room(at(31))
    assert alarms(run, room, 0, thermostat=False) == []
    assert [kind for kind, _ in alarms(run, room, 0)] == ["freeze"]


async def settle_in(home, freezer, now, **runs):
    """Start a house at a moment, with a month of these rooms behind it."""
    freezer.move_to(dt_util.utc_from_timestamp(now))
    for name, run in runs.items():
        await install(home.hass, f"sensor.{name}", name.title(), run)
    await install(home.hass, "sensor.outdoor", None, run, run.outdoors)
    await home.start()


async def thermostat(home, name, run, start, end):
    """Record a thermostat's schedule."""
    place(home.hass, f"climate.{name}", name.title())
    for now in range(start, end, HOUR // 2):
        hours = (dt_util.utcnow().timestamp() - now) / HOUR
        put(home.hass, f"climate.{name}", "heat", {"temperature": run.targets[now]}, hours=hours)
    await async_wait_recording_done(home.hass)


async def measure(home):
    await home.runtime.scheduler.async_run("measurements")
    await home.settle()


async def play(home, freezer, run, end, *names):
    """Live through a run up to a moment, and return how many passes of the checks that took."""
    passes = set()
    while (now := int(dt_util.utcnow().timestamp()) // STEP * STEP) < end:
        show(home.hass, "sensor.outdoor", run.outdoors[now], "temperature", "°C")
        for name in names:
            show(home.hass, f"sensor.{name}", run.readings[now], "temperature", "°C")
        passes.add(home.runtime.checker.checked_at)
        await elapse(home, freezer, seconds=STEP - 10)
        await elapse(home, freezer, seconds=10)
    return len(passes) - 1


async def test_standing_faults_through_the_recorder(home, freezer):
    weak, good = simulate(WEAK), simulate(replace(HEALTHY, days=38, tau=30))
    late = simulate(LATE)
    leaky = simulate(replace(HEALTHY, days=38, tau=5, walls=False))
    freezer.move_to(dt_util.utc_from_timestamp(at(37)))
    await thermostat(home, "study", weak, at(27), at(37))
    await thermostat(home, "den", good, at(27), at(37))
    await thermostat(home, "bath", late, at(27), at(37))
    await settle_in(home, freezer, at(37), study=weak, den=good, loft=leaky, bath=late)
    await measure(home)
    assert "climate.preheat" in await home.skipped()

    moment = dt_util.utc_from_timestamp
    moves = [
        Move(moment(at(day, hour)), f"light.l{index}", "off", "on", Cause.PERSON)
        for day in range(7, 26)
        for index, hour in enumerate((6.5, 6.6, 7, 18, 22, 22.2))
    ]
    await home.runtime.house.activity.async_take_in(moves, moment(at(7)), moment(at(26)))
    await measure(home)
    [cold] = await home.check("climate.preheat")
    assert cold["title"] == "Bath is still cold when you get up"
    assert "short of its target at 06:30" in cold["detail"]

    found = {one["title"]: one["detail"] for one in await home.check(*CHECKS)}
    assert sorted(found) == [
        "Loft loses heat much faster than the other rooms",
        "Study does not get warm",
    ]
    assert "usually set to 21.0 °C" in found["Study does not get warm"]

    await home.call("recorder.purge", keep_days=0)
    await async_wait_recording_done(home.hass)
    freezer.move_to(dt_util.utc_from_timestamp(at(38)))
    await measure(home)
    targets = home.runtime.house.measurements.known(Rooms)["study"].heating.targets
    assert min(targets) * HOUR < at(38) - 10 * DAY
    assert len(await home.check(*CHECKS)) == 2


async def test_an_open_window_is_found_between_passes_and_outlasts_a_restart(home, freezer):
    run = simulate(replace(HEALTHY, tau=40, days=31, windows=((at(30, 19), at(30, 20.5)),)))
    freezer.move_to(dt_util.utc_from_timestamp(at(30, 18.5)))
    about = {"device_class": "temperature", "unit_of_measurement": "°C"}
    place(home.hass, "sensor.den", "Den")
    for now in range(at(30, 13), at(30, 18.5), STEP):
        put(home.hass, "sensor.den", run.readings[now], about, hours=(at(30, 18.5) - now) / HOUR)
    await settle_in(home, freezer, at(30, 18.5), den=run)
    await measure(home)
    await play(home, freezer, run, at(30, 18.75), "den")

    assert await play(home, freezer, run, at(30, 19.4), "den") == 0
    assert filed(home, "climate.window") == []
    await play(home, freezer, run, at(30, 19.8), "den")
    assert await play(home, freezer, run, at(30, 20.2), "den") == 0
    [report] = filed(home, "climate.window")
    assert report.urgent

    await reboot(home, "sensor.den")
    [finding] = await home.check(*CHECKS)
    assert finding["title"] == "A window may be open in Den"
    await play(home, freezer, run, at(30, 21), "den")
    assert filed(home, "climate.window") == []


async def test_a_failed_boiler_is_one_critical_finding_that_stands_until_it_is_warm(home, freezer):
    plan = replace(HEALTHY, tau=40, days=35, outdoors=-5, failures=((at(30, 12), at(35)),))
    run = simulate(plan)
    [(_, due)] = alarms(run, run.room(at(30)), at(30))
    rooms = ("den", "hall", "study", "bath")
    await settle_in(home, freezer, due - 1.5 * HOUR, **dict.fromkeys(rooms, run))
    await measure(home)
    assert await home.check(*CHECKS) == []

    await play(home, freezer, run, due + HOUR // 2, *rooms)
    assert len(filed(home, "climate.freeze")) == 1
    [finding] = await home.check(*CHECKS)
    assert (finding["title"], finding["severity"]) == ("The house is at risk of frost", "critical")
    assert "reaches 5.0 °C within" in finding["detail"]

    for name, state in zip(rooms, ("unavailable", 17, 17, 17), strict=True):
        show(home.hass, f"sensor.{name}", state, "temperature", "°C")
    await home.restart()
    assert [one["title"] for one in await home.check(*CHECKS)] == ["Den is at risk of frost"]

    [finding] = [f for f in home.runtime.findings.with_status(Status.OPEN) if f.report.urgent]
    extents = extents_of(finding, Places(home.hass, home.runtime.settings))
    assert [one.scope for one in extents] == [Scope.ONCE]
