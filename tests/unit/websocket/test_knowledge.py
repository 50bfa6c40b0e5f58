"""The commands for the measurements and the activity."""

from datetime import UTC, datetime, timedelta

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.house.activity.model import Cause

from ..activity.moves import ago, move
from ..home import Refused
from ..measurements.recorded import generate, sensor, show
from ..measurements.weeks import NOW, begin

HALL = "sensor.hall"


@pytest.fixture
async def house(recorder_mock, home, freezer):
    await begin(home, freezer)
    return home


@pytest.fixture
def hass_access_token(freezer, request):
    """Issue the token on the frozen clock, on which it is then checked."""
    freezer.move_to(NOW)
    return request.getfixturevalue("hass_access_token")


async def measure_hall(house, ws):
    rows = generate(lambda at: 20 + at.hour / 10, 30)
    await sensor(house.hass, HALL, "temperature", "°C", rows, friendly_name="Hall")
    await house.start()
    return await ws("measurements/run")


async def test_a_baseline_is_shown_as_a_week_and_as_today(house, ws):
    standings = {one["name"]: one for one in (await measure_hall(house, ws))["measurements"]}

    [row] = (await ws("measurements/subjects", name="baselines"))["subjects"]
    detail = await ws("measurements/detail", name="baselines", subject=HALL)

    assert (standings["baselines"]["progress"], standings["baselines"]["ready"]) == ("ready", 1)
    assert (row["id"], row["name"]) == (HALL, "Hall")
    assert "20.4 °C" in row["summary"]
    assert detail["heat"]["values"] == pytest.approx([20 + n % 24 / 10 for n in range(168)])
    today, usual = ([value for _, value in line["points"]] for line in detail["plot"]["lines"])
    assert today == pytest.approx([20, 20.1, 20.2, 20.3])
    assert usual == pytest.approx([20 + hour / 10 for hour in range(24)])
    band = detail["plot"]["band"]["points"]
    assert all(low < value < high for (_, low, high), value in zip(band, usual, strict=True))


async def test_today_is_not_drawn_against_a_band_in_another_unit(house, ws):
    await measure_hall(house, ws)
    show(house.hass, HALL, 68, "temperature", "°F")

    detail = await ws("measurements/detail", name="baselines", subject=HALL)

    assert (detail["plot"], detail["heat"]["unit"]) == (None, "°C")


@pytest.mark.parametrize(("name", "subject"), [("baselines", "sensor.attic"), ("moods", HALL)])
async def test_what_is_not_measured_is_refused(house, ws, name, subject):
    await measure_hall(house, ws)

    with pytest.raises(Refused, match="not_measured"):
        await ws("measurements/detail", name=name, subject=subject)


async def test_a_day_tells_who_overrode_what(house, ws):
    house.hass.states.async_set("light.a", "off", {"friendly_name": "Porch"})
    house.hass.states.async_set("automation.dusk", "on", {"friendly_name": "Dusk"})
    await house.start()
    done = move(ago(hours=1), "on", Cause.AUTOMATION, "automation.dusk")
    undone = move(done.at + timedelta(seconds=30), "off")
    activity = house.runtime.house.activity
    await activity.async_take_in([done, undone], ago(days=30), ago(seconds=1))

    [episode] = (await ws("activity/day"))["episodes"]

    assert {(m["name"], m["cause"], m["by"], m["overrides"]) for m in episode["moves"]} == {
        ("Porch", "automation", "Dusk", None),
        ("Porch", "person", None, "Dusk"),
    }


async def test_the_day_on_which_summer_time_ends_has_25_hours(house, ws):
    await house.start()
    midnight = datetime(2026, 10, 24, 22, tzinfo=UTC)
    times = [midnight + timedelta(hours=hours) for hours in (-0.5, 0.5, 24.5, 25.5)]
    moves = [move(at, entity_id=f"switch.no_{n}") for n, at in enumerate(times)]
    house.add_states(*(one.entity_id for one in moves))
    await house.runtime.house.activity.async_take_in(moves, ago(days=30), ago(seconds=1))

    day = await ws("activity/day", day="2026-10-25")

    found = [dt_util.parse_datetime(m["at"]) for one in day["episodes"] for m in one["moves"]]
    assert found == [times[2], times[1]]
    with pytest.raises(Refused, match="invalid_format"):
        await ws("activity/day", day="9999-12-31")
