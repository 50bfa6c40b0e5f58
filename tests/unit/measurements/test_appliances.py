"""Appliances, their cycles, and `chore.waiting`."""

from array import array
from datetime import timedelta
from itertools import batched
from math import sin
from random import Random
from statistics import fmean

from homeassistant.core import State
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.brain.findings.model import Answer, Status
from custom_components.brain.house.measurements.appliance_status import status_of
from custom_components.brain.house.measurements.kinds.appliances import (
    Appliances,
    measure_appliance,
)
from custom_components.brain.house.measurements.machines import Machine, machine_called
from custom_components.brain.house.measurements.statistics import Series
from custom_components.brain.house.probes.finished_machines import FinishedMachines
from tests.unit.tools.reader import VOICE, expose, read

from . import recorded
from .days import NOW, Days, local

CHECK = "chore.waiting"
WASHER, DOOR = "sensor.waschmaschine_leistung", "binary_sensor.waschmaschine_tur"
MINUTES = 10 * 24 * 60
# Each phase is (minutes, watts).
PROGRAMMES = {
    Machine.WASHER: [
        [(4, 20), (18, 2000), (30, 110), (12, 4), (25, 90), (10, 450)],
        [(4, 20), (15, 2000), (15, 110), (28, 4), (20, 90), (10, 450)],
        [(3, 20), (6, 2000), (15, 110), (6, 450)],
    ],
    Machine.DISHWASHER: [[(8, 45), (18, 1900), (25, 50), (32, 2), (15, 1900), (12, 3), (4, 40)]],
    Machine.DRYER: [[(70, 2200), (10, 220)], [(140, 650)]],
}


def used(machine, seed):
    """Return ten days of noisy means with gaps, and the true start and end of each cycle."""
    chance, truth = Random(seed), []
    watts = [chance.uniform(0.5, 1.5) for _ in range(MINUTES)]
    for day in (day for day in range(10) if day == 3 or chance.random() < 0.6):
        minute = day * 1440 + chance.randrange(420, 900)
        for _ in range(chance.choice((1, 1, 2))):
            began = minute
            for length, power in chance.choice(PROGRAMMES[machine]):
                for _ in range(round(length * chance.uniform(0.85, 1.15))):
                    watts[minute] = power * chance.uniform(0.8, 1.2)
                    minute += 1
            truth.append((began * 60, minute * 60))
            if machine is Machine.DRYER:
                watts[minute + 5 : minute + 55 : 10] = [25] * 5
            minute += chance.randrange(60, 120)
    rows = [(n * 300, fmean(five)) for n, five in enumerate(batched(watts, 5, strict=True))]
    kept = [row for n, row in enumerate(rows) if chance.random() > 0.02 and not 580 < n < 640]
    return kept, truth


def series(rows, scale=1):
    return Series(array("d", (at for at, _ in rows)), array("d", (v / scale for _, v in rows)))


@pytest.mark.parametrize("machine", Machine)
def test_every_cycle_is_found_and_no_other(machine):
    for seed in (*range(8), 35, 94):
        (rows, truth), scale = used(machine, seed), (1, 1000)[seed % 2]
        found = measure_appliance(series(rows, scale), scale, machine)
        assert len(found.cycles) == len(truth), seed
        for cycle, (start, end) in zip(found.cycles, truth, strict=True):
            assert abs(cycle.start - start) <= 600
            assert abs(cycle.end - end) <= 1500
        assert found.idle == pytest.approx(1, abs=0.3)


@pytest.mark.parametrize("machine", Machine)
def test_a_pause_is_never_taken_for_the_end(machine):
    for seed in range(5):
        rows, truth = used(machine, seed)
        appliance = measure_appliance(series(rows), 1, machine)
        resting = State(WASHER, "1", {"unit_of_measurement": "W"})
        for start, end in truth:
            for now in range(start, end, 290):
                known = series([row for row in rows if start - 600 < row[0] <= now - 310])
                told = status_of(appliance, resting, known, dt_util.utc_from_timestamp(now))
                assert told.phase != "finished", seed


@pytest.mark.parametrize(
    "watts",
    [
        pytest.param(
            lambda n, luck: 180 + 2000 * (n % 288 in range(200, 220)) + 90 * luck, id="house"
        ),
        pytest.param(
            lambda n, luck: -900 * (n % 288 in range(120, 170)) + 700 * (n % 288 < 9), id="grid"
        ),
        pytest.param(lambda n, luck: 12 + luck, id="router"),
        pytest.param(lambda n, luck: 400 + 50 * luck, id="server"),
        pytest.param(lambda n, luck: 90 * (n % 14 < 4) + luck, id="fridge"),
        pytest.param(lambda n, luck: max(0, 3000 * sin(n / 45.84)), id="sun"),
    ],
)
def test_what_is_no_appliance(watts):
    chance = Random(1)
    rows = [(n * 300, watts(n, chance.random())) for n in range(2880)]
    assert measure_appliance(series(rows), 1, None) is None


@pytest.mark.parametrize(
    ("machine", "names"),
    [
        (Machine.WASHER, ["Washing machine", "washer_power", "Waschmaschine", "Waschtrockner"]),
        (Machine.DRYER, ["Tumble dryer", "Wäschetrockner", "Wärmepumpentrockner", "Trockner"]),
        (Machine.DISHWASHER, ["Dish washer", "Dishwasher", "Spülmaschine", "geschirrspueler"]),
        (None, ["Hair dryer", "Haartrockner", "Pressure washer", "Waschküche", "Satellite dish"]),
    ],
)
def test_machines_are_known_by_name(machine, names):
    assert {name: machine_called(name) for name in names} == dict.fromkeys(names, machine)


def daily(moment):
    """Run from 8 to 10, with a pause."""
    return 0.001 if not 8 <= moment.hour < 10 or 10 <= moment.minute < 20 else 0.8


async def meter(home, entity_id, days=10):
    rows = recorded.generate(daily, days, recorded.FIVE_MINUTES, local("10-28 07:00"))
    await recorded.sensor(home.hass, entity_id, "power", "kW", rows, recorded.FIVE_MINUTES)


async def draw(days, kilowatts, minutes, *entity_ids):
    """Let time pass, and write the means that the recorder would."""
    hass, start = days.home.hass, dt_util.utcnow().timestamp() // 300 * 300
    for entity_id in entity_ids or [WASHER]:
        recorded.show(hass, entity_id, kilowatts, "power", "kW")
        rows = [(start + n * 300, kilowatts) for n in range(minutes // 5)]
        await recorded.record(hass, entity_id, "kW", rows, recorded.FIVE_MINUTES)
    await days.go(seconds=start + minutes * 60 + 20 - dt_util.utcnow().timestamp())


async def status(home):
    told = await read(home, "appliance_status", entity_id=WASHER)
    return told["status"], told["since"][11:16]


@pytest.fixture
async def days(recorder_mock, home, freezer):
    days = await Days.begin(home, freezer)
    home.hass.states.async_set(DOOR, "off", {"device_class": "door"})
    await meter(home, WASHER)
    await home.start()
    return days


async def test_a_new_house_claims_nothing(recorder_mock, home, freezer):
    days = await Days.begin(home, freezer)
    await meter(home, WASHER, days=3)
    await home.start()
    await draw(days, 0.8, 60)
    await draw(days, 0, 60)

    assert (await home.skipped())[CHECK] == "Still collecting: 3 of 7 days."
    assert "3 of 7 days" in await read(home, "appliance_status", entity_id=WASHER)


async def test_a_load_is_followed_until_the_door_opens(days):
    home, asked = days.home, days.count_passes(FinishedMachines)
    await draw(days, 0.8, 30)
    assert (
        "Running: waschmaschine"
        in home.hass.states.get("sensor.brain_house").attributes["sentence"]
    )
    await draw(days, 0, 15)
    assert await status(home) == ("running", "12:00")
    await draw(days, 0.8, 45)
    await draw(days, 0, 15)
    assert (asked, days.found(CHECK)) == ([], [])

    await draw(days, 0, 15)
    await draw(days, 0, 15)
    (found,) = days.found(CHECK)
    assert home.runtime.texts.say(found.report.title) == "The washing machine has finished"
    assert len(asked) == 1
    await home.restart()
    assert await status(home) == ("finished", "13:30")
    assert days.found(CHECK) == [found]

    for state in ("on", "off"):
        home.hass.states.async_set(DOOR, state, {"device_class": "door"})
        await async_wait_recording_done(home.hass)
        await days.go(seconds=1)
        assert days.found(CHECK) == []
    await home.restart()
    assert (await status(home), await home.check(CHECK)) == (("idle", "14:15"), [])


@pytest.mark.parametrize("answer", [Answer.DISMISS, Answer.FIXED])
async def test_an_answer_holds_for_one_load(days, answer):
    await draw(days, 0.8, 60)
    await draw(days, 0, 30)
    await days.home.runtime.findings.async_answer(days.found(CHECK)[0].id, answer)
    await days.home.restart()
    assert await days.home.check(CHECK) == []

    await draw(days, 0.8, 60)
    assert days.found(CHECK) == []
    await draw(days, 0, 30)
    assert [one.status for one in days.found(CHECK)] == [Status.OPEN]
    recorded.show(days.home.hass, WASHER, "unavailable", "power", "kW")
    await days.go(hours=13)
    assert len(days.found(CHECK)) == 1
    await days.go(hours=1)
    assert days.found(CHECK) == []


async def test_four_machines_are_one_finding_and_a_kiln_is_no_chore(days):
    hass, entry = days.home.hass, MockConfigEntry(domain="plugs")
    entry.add_to_hass(hass)
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("plugs", "1")}, name="Bob", model="Dishwasher"
    )
    by_model = er.async_get(hass).async_get_or_create("sensor", "plugs", "1", device_id=device.id)
    machines = [WASHER, by_model.entity_id, "sensor.dryer", "sensor.dryer_2"]
    for entity_id in (*machines[1:], "sensor.kiln", "sensor.solar_power"):
        await meter(days.home, entity_id)
    await days.measure()
    assert set(days.home.runtime.house.measurements.known(Appliances)) == {*machines, "sensor.kiln"}

    await draw(days, 0.8, 60, *machines, "sensor.kiln")
    await draw(days, 0, 30, *machines, "sensor.kiln")
    assert [set(one.report.entities) for one in days.found(CHECK)] == [set(machines)]
    await draw(days, 0.8, 10)
    assert {one.report.entity_id for one in days.found(CHECK)} == set(machines[1:])


async def test_a_machine_is_remembered_over_a_holiday(days):
    days.freezer.move_to(NOW + timedelta(days=11))
    idle = recorded.generate(lambda _: 0.001, 10, recorded.FIVE_MINUTES)
    await recorded.record(days.home.hass, WASHER, "kW", idle, recorded.FIVE_MINUTES)
    await days.measure()
    await draw(days, 0.8, 60)
    await draw(days, 0, 30)
    assert len(days.found(CHECK)) == 1


async def test_voice_is_told_only_of_an_exposed_machine(days):
    assert "no such entity" in await read(days.home, "appliance_status", VOICE, entity_id=WASHER)
    expose(days.home, WASHER)
    told = await read(days.home, "appliance_status", VOICE, entity_id=WASHER)
    assert (told["status"], told["running_watts"], told["usual_minutes"]) == ("idle", 800, 120)
