"""A camera, a weather service and a calendar. It can be installed as an integration."""

from datetime import timedelta
from io import BytesIO

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.components.camera import Camera
from homeassistant.components.weather import WeatherEntity, WeatherEntityFeature
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from PIL import Image


class Porch(Camera):
    _attr_name = "Porch"

    def __init__(self):
        super().__init__()
        Image.new("RGBA", (400, 200), "red").save(buffer := BytesIO(), "PNG")
        self.content = buffer.getvalue()

    async def async_camera_image(self, width=None, height=None):
        return self.content


class Sky(WeatherEntity):
    _attr_name = "Sky"
    _attr_condition = "sunny"
    _attr_native_temperature_unit = "°C"
    _attr_supported_features = WeatherEntityFeature.FORECAST_HOURLY

    async def async_forecast_hourly(self):
        return [{"datetime": "2026-07-01T12:00:00+00:00", "native_temperature": 21}]


class Bins(CalendarEntity):
    _attr_name = "Bins"
    event = None

    async def async_get_events(self, hass, start_date, end_date):
        day = dt_util.now().date() + timedelta(days=10)
        event = CalendarEvent(day, day + timedelta(days=1), "Paper", location="Kerb")
        return [event] if start_date.date() <= day < end_date.date() else []


async def add_entity(hass, domain, entity):
    assert await async_setup_component(hass, domain, {})
    await hass.data[DATA_INSTANCES][domain].async_add_entities([entity])


async def async_setup(hass, config):
    await add_entity(hass, "camera", await hass.async_add_executor_job(Porch))
    await add_entity(hass, "weather", Sky())
    await add_entity(hass, "calendar", Bins())
    return True
