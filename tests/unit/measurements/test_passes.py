"""The nightly pass, its progress and its cache."""

from datetime import timedelta

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.brain.base.errors import BrainError
from custom_components.brain.house.measurements import cache
from custom_components.brain.house.measurements.kinds.baselines import Baselines
from custom_components.brain.house.measurements.kinds.trends import Trends

from ..checks.equipment import elapse
from .recorded import generate, sensor
from .weeks import LEVELS, NOW, begin, measure

HALL = "sensor.hall"


@pytest.fixture
async def house(recorder_mock, home, freezer):
    await begin(home, freezer)
    rows = generate(lambda at: None if at.hour == 5 else 20 + at.hour / 10, 30)
    await sensor(home.hass, HALL, "temperature", "°C", rows)
    await home.start()
    return home


def standing(home, kind=Baselines):
    return home.runtime.house.measurements.standing(kind)


def break_baselines(monkeypatch):
    async def fail(*_):
        raise OSError("disk I/O error")

    monkeypatch.setattr(Baselines, "async_measure", fail)


async def test_with_no_recorder_nothing_is_available(home):
    await home.start()

    assert {standing(home, kind).progress for kind in (Baselines, Trends)} == {"not_available"}
    skipped = await home.skipped()
    assert {skipped[one] for one in LEVELS} == {"The recorder integration is not in use."}


async def test_a_new_house_is_collecting_and_claims_nothing(recorder_mock, home):
    await sensor(home.hass, HALL, "temperature", "°C", generate(lambda at: at.hour, 3))
    await home.start()

    assert {standing(home, kind).progress for kind in (Baselines, Trends)} == {"collecting"}
    assert (standing(home).ready, standing(home).waiting) == (0, 1)
    assert (await home.skipped())["base.unusual"] == "Still collecting: 3 of 14 days."
    assert await home.check("base.stale") == []


async def test_results_outlast_a_restart(house, freezer):
    def figures():
        known = house.runtime.house.measurements.ready
        return repr((known(Baselines), known(Trends)))

    before = figures()
    await elapse(house, freezer, hours=2)
    await house.restart()

    assert (standing(house).progress, standing(house).measured_at) == ("ready", NOW)
    assert figures() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[:-40],
        lambda text: text.splitlines()[0],
        lambda text: text.replace("null,", "", 1),
        lambda text: text.replace('"format":1', '"format":99'),
        lambda text: text.replace("+00:00", ""),
    ],
    ids=["empty", "cut", "a line lost", "an hour lost", "newer", "no time zone"],
)
async def test_a_damaged_file_is_measured_again(house, freezer, damage):
    path = cache.folder(house.hass) / "baselines.jsonl"
    path.write_text(damage(path.read_text()))
    await elapse(house, freezer, hours=2)
    await house.restart()

    assert (standing(house).ready, standing(house).measured_at) == (1, NOW + timedelta(hours=2))


async def test_it_runs_at_twenty_past_three_on_the_house_s_clock(house, freezer):
    await elapse(house, freezer, hours=23, minutes=19)
    assert standing(house).measured_at == NOW

    await elapse(house, freezer, minutes=1)
    assert standing(house).measured_at == NOW + timedelta(hours=23, minutes=20)


async def test_a_failing_measurement_costs_only_itself_and_goes_stale(house, freezer, monkeypatch):
    with monkeypatch.context() as patch:
        break_baselines(patch)
        for days, progress, findings in ((9, "ready", 0), (2, "stale", 1)):
            freezer.tick(timedelta(days))
            with pytest.raises(BrainError) as caught:
                await measure(house)
            await house.settle()
            assert caught.value.translation_placeholders == {"names": "baselines"}
            assert (standing(house).progress, standing(house).measured_at) == (progress, NOW)
            assert standing(house, Trends).measured_at > NOW
            assert len(await house.check("base.stale")) == findings
        assert "11 days ago" in (await house.skipped())["base.unusual"]

    await measure(house)
    assert standing(house).progress == "ready"
    assert await house.check("base.stale") == []


async def test_a_long_time_switched_off_raises_no_finding(house, freezer):
    events = async_capture_events(house.hass, "brain_finding")
    await house.hass.config_entries.async_unload(house.entry.entry_id)
    freezer.tick(timedelta(11))
    await house.hass.config_entries.async_setup(house.entry.entry_id)
    await house.settle()

    assert standing(house).progress == "ready"
    assert [one for one in events if one.data["source"] == "check:base.stale"] == []
