"""`sensor.brain_house`."""

from datetime import time

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.features.situation import situation

from .measurements.days import Days, local
from .tools.reader import VOICE, expose, read

HOUSE = "sensor.brain_house"
MOTION, LAMP, BED = "binary_sensor.hall", "light.sofa", "binary_sensor.bed"
CLASSES = {MOTION: "motion", BED: "occupancy"}


class Family(CalendarEntity):
    _attr_name, event, asked, is_down = "Family", None, 0, False

    async def async_get_events(self, hass, start_date, end_date):
        self.asked += 1
        if self.is_down:
            raise OSError
        hours = {"Besuch bei Oma": (11, 13), "Gäste zum Essen": (18, 21), "Dentist": (15, 16)}
        return [
            CalendarEvent(*(dt_util.as_local(local(f"10-28 {h}:00")) for h in span), summary)
            for summary, span in hours.items()
        ]


@pytest.fixture
async def days(home, freezer):
    days = await Days.begin(home, freezer)
    for entity_id, room in ((MOTION, "Hall"), (LAMP, "Lounge"), (BED, "Bedroom")):
        domain, name = entity_id.split(".")
        er.async_get(home.hass).async_get_or_create(domain, "test", name, suggested_object_id=name)
        area = ar.async_get(home.hass).async_create(room)
        er.async_get(home.hass).async_update_entity(entity_id, area_id=area.id)
        put(days, entity_id, "off")
    await home.start()
    return days


def put(days, entity_id, state, **about):
    about |= {"device_class": CLASSES[entity_id]} if entity_id in CLASSES else {}
    days.home.hass.states.async_set(entity_id, state, about)


def shown(days, attribute=None):
    state = days.home.hass.states.get(HOUSE)
    return state.attributes.get(attribute) if attribute else state.state


async def at(days, moment):
    await days.go(moment)
    return shown(days)


async def walk(days, *moments):
    for moment in moments:
        await days.go(moment)
        put(days, MOTION, "on")
        put(days, MOTION, "off")
    await days.go(minutes=3)
    return shown(days)


async def test_with_no_people_only_movement_tells(days):
    assert shown(days) == "unknown"
    assert "tracks no person" in shown(days, "reason")
    assert await walk(days, "10-28 12:10") == "home"
    assert (shown(days, "rooms_in_use"), shown(days, "reason")) == (["Hall"], None)
    assert await at(days, "10-28 12:30") == "unknown"


async def test_away_needs_fresh_word_of_everybody(days):
    put(days, "device_tracker.phone", "not_home")
    put(days, "person.ada", "not_home", source="device_tracker.phone")
    put(days, "person.bo", "unknown")
    await days.home.settle()
    assert shown(days) == "unknown"
    assert "are: bo." in shown(days, "reason")

    put(days, "person.bo", "Work")
    await days.home.settle()
    assert shown(days) == "away"
    assert await at(days, "10-29 00:10") == "unknown"
    put(days, "device_tracker.phone", "not_home")
    put(days, "person.bo", "Work")
    assert await at(days, "10-29 00:20") == "away"

    put(days, "person.ada", "home")
    await days.home.settle()
    assert (shown(days), shown(days, "because")) == ("home", ["At home: ada."])


async def test_what_does_not_go_together_is_named(days):
    put(days, "person.ada", "not_home")
    put(days, "binary_sensor.study_door", "on", device_class="door")
    put(days, "weather.here", "sunny", temperature=20, temperature_unit="°C")
    await days.go(minutes=3)
    assert shown(days, "unusual_together") == []

    put(days, "binary_sensor.skylight", "on", device_class="window")
    put(days, "weather.here", "snowy", temperature=20, temperature_unit="°F")
    assert await walk(days, "10-28 12:10") == "away"
    assert shown(days, "unusual_together") == [
        "Everybody is out, but a sensor has noticed somebody: Hall.",
        "Open while everybody is out: skylight.",
        "Open in rain or snow: skylight.",
        "Open in frost: skylight.",
    ]


async def test_a_night_with_a_trip_to_the_bathroom(days):
    put(days, "person.ada", "home")
    put(days, LAMP, "on")
    assert await at(days, "10-28 23:10") == "home"
    assert shown(days, "sentence") == "Somebody is home. In use: Lounge."
    put(days, LAMP, "off")
    put(days, BED, "on")
    assert await at(days, "10-28 23:20") == "home"
    assert await at(days, "10-28 23:35") == "asleep"
    assert await walk(days, "10-29 02:00", "10-29 02:04") == "asleep"
    assert await walk(days, "10-29 03:00", "10-29 03:10", "10-29 03:20") == "home"
    assert await at(days, "10-29 04:00") == "asleep"
    assert await at(days, "10-29 07:30") == "asleep"
    assert await walk(days, "10-29 07:40") == "waking"
    assert await at(days, "10-29 08:20") == "home"


async def test_what_goes_on_outdoors_tells_nothing_of_the_household(days):
    areas = ar.async_get(days.home.hass)
    areas.async_update("hall", name="Front garden")
    areas.async_update("lounge", name="Terrasse")
    put(days, LAMP, "on")
    assert await walk(days, "10-28 12:10") == "unknown"

    put(days, "person.ada", "home")
    assert await walk(days, "10-28 23:05") == "asleep"
    assert await walk(days, "10-29 03:00", "10-29 03:10", "10-29 03:20") == "asleep"

    areas.async_update("lounge", name="Garden room")
    assert await walk(days, "10-29 12:00", "10-29 12:40") == "home"
    assert shown(days, "rooms_in_use") == ["Garden room"]


async def test_the_night_is_the_house_s_own(days, hass_admin_user):
    put(days, "person.ada", "home")
    assert await at(days, "10-28 21:00") == "home"
    await days.keep_hours(hass_admin_user, 14, time(5, 30), time(20, 30))
    assert await at(days, "11-12 21:00") == "asleep"


async def test_only_the_chosen_calendars_are_read(days, ws):
    hass, calendar = days.home.hass, Family()
    assert await async_setup_component(hass, "calendar", {})
    await hass.data["calendar"].async_add_entities([calendar])
    put(days, "person.ada", "home")
    await days.go(minutes=3)
    assert (shown(days, "coming_up"), calendar.asked) == ([], 0)

    await ws("settings/set", settings={"calendars": ["calendar.family"]})
    await days.go(minutes=3)
    assert (shown(days), calendar.asked) == ("home", 1)
    assert shown(days, "coming_up") == [
        "Today at 15:00: Dentist",
        "Today at 18:00: Gäste zum Essen",
    ]
    calendar.is_down = True
    assert await at(days, "10-28 18:05") == "guests"
    assert await at(days, "10-28 21:05") == "home"


async def test_a_guest_mode_outweighs_an_empty_house_and_speaks_german(days):
    put(days, "person.ada", "not_home")
    put(days, "input_boolean.guest_room_heating", "on")
    assert await at(days, "10-28 12:10") == "away"
    put(days, "input_boolean.gastemodus", "on")
    await days.home.hass.config.async_update(language="de")
    await days.home.settle()
    assert await at(days, "10-28 12:20") == "guests"
    assert shown(days, "sentence") == "Es sind Gäste da."


async def test_an_old_picture_is_not_shown(days, monkeypatch):
    put(days, "person.ada", "not_home")
    await days.home.settle()
    monkeypatch.setattr(situation, "read_signs", None)
    assert (await at(days, "10-28 12:17"), shown(days, "published_age_minutes")) == ("away", 17)
    assert await at(days, "10-28 12:21") == "unknown"
    assert "20 minutes" in shown(days, "reason")
    monkeypatch.undo()
    assert await at(days, "10-28 12:25") == "away"


async def test_an_unchanged_house_writes_nothing_and_voice_needs_it_exposed(days):
    before = days.home.hass.states.get(HOUSE)
    await days.go(minutes=3)
    assert days.home.hass.states.get(HOUSE) is before

    assert "no such entity" in await read(days.home, "get_entity_state", VOICE, entity_id=HOUSE)
    expose(days.home, HOUSE)
    assert (await read(days.home, "get_entity_state", VOICE, entity_id=HOUSE))["state"] == "unknown"
