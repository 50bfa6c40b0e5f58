from dataclasses import replace
from datetime import timedelta
from io import BytesIO

from homeassistant.util import dt as dt_util
from PIL import Image
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.support.household import Bins, Porch, Sky, add_entity

from ..home import TODO
from .reader import ADMIN, VOICE, expose, read


async def add(home, domain, entity, **options):
    await home.start(options=options)
    await add_entity(home.hass, domain, entity)
    expose(home, entity.entity_id)
    return entity


async def look(home, caller=ADMIN, **arguments):
    arguments["entity_id"] = "camera.porch"
    return await home.runtime.toolbox.async_call(caller, "get_camera_snapshot", arguments)


async def test_a_person_who_is_there_gets_a_scaled_image(home):
    await add(home, "camera", Porch())

    image = (await look(home, VOICE, max_dim=100)).image
    barred = await look(home, replace(VOICE, cameras=False))

    opened = Image.open(BytesIO(image.content))
    assert (image.media_type, opened.format, opened.size) == ("image/jpeg", "JPEG", (100, 50))
    assert (barred.is_error, barred.image) == (True, None)


async def test_an_unattended_run_needs_the_camera_ticked(home):
    await add(home, "camera", Porch())
    assert "ticked" in (await look(home)).text

    home.hass.config_entries.async_update_entry(home.entry, options={"cameras": ["camera.porch"]})

    assert (await look(home)).image
    assert not (await look(home, replace(ADMIN, cameras=False))).image


async def test_twelve_unattended_looks_a_local_day_across_restarts(home, freezer):
    freezer.move_to(dt_util.start_of_local_day() + timedelta(days=1, hours=1))
    camera = await add(home, "camera", Porch(), cameras=["camera.porch"])
    photo, camera.content = camera.content, b"<svg/>"
    assert "nothing that can be read" in (await look(home)).text
    camera.content = photo
    for _ in range(11):
        assert (await look(home)).image

    await home.restart()
    freezer.tick(timedelta(hours=21))

    assert (await look(home)).image
    assert "used up" in (await look(home)).text
    assert (await look(home, VOICE)).image
    freezer.tick(timedelta(hours=4))
    assert (await look(home)).image


async def test_the_forecast_is_one_that_the_entity_has_in_local_time(home):
    await add(home, "weather", Sky())

    result = await read(home, "get_weather_forecast", VOICE, entity_id="weather.sky")

    assert result["forecast"] == [{"datetime": "2026-07-01T05:00:00-07:00", "temperature": 21}]
    assert (result["type"], result["temperature_unit"]) == ("hourly", "°C")
    assert "only these forecasts: hourly" in await read(
        home, "get_weather_forecast", entity_id="weather.sky", forecast_type="daily"
    )
    assert "no weather entity" in await read(home, "get_weather_forecast", entity_id=TODO)


@pytest.mark.parametrize(("later", "days", "found"), [(0, 7, 0), (0, 14, 1), (9, 7, 1)])
async def test_calendar_events(home, later, days, found):
    await add(home, "calendar", Bins())
    start = {"start": str(dt_util.now().date() + timedelta(days=later))} if later else {}

    result = await read(
        home, "get_calendar_events", VOICE, entity_id="calendar.bins", days=days, **start
    )

    assert [(e["summary"], e["where"]) for e in result["events"]] == [("Paper", "Kerb")] * found


async def test_what_is_done_is_listed_only_when_asked_for(home):
    await home.start()
    (entry := MockConfigEntry(domain="shopping_list")).add_to_hass(home.hass)
    await home.hass.config_entries.async_setup(entry.entry_id)
    await home.call("todo.add_item", entity_id="todo.shopping_list", item="Milk")
    await home.call("todo.add_item", entity_id="todo.shopping_list", item="Tea")
    await home.call(
        "todo.update_item", entity_id="todo.shopping_list", item="Tea", status="completed"
    )

    async def items(**more):
        result = await read(home, "get_todo_items", VOICE, entity_id="todo.shopping_list", **more)
        return [item["summary"] for item in result["items"]]

    assert await items() == ["Milk"]
    assert await items(include_completed=True) == ["Milk", "Tea"]
