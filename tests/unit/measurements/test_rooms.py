"""The physics of rooms, against simulated rooms of which the truth is known."""

from dataclasses import replace

from homeassistant.const import EntityCategory
from homeassistant.helpers import area_registry as ar
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
import pytest

from custom_components.brain.house.measurements.kinds.rooms import Rooms
from custom_components.brain.house.measurements.thermal.choice import (
    outdoor_thermometer,
    room_thermometer,
)
from custom_components.brain.house.measurements.thermal.cooling import fit
from custom_components.brain.house.measurements.thermal.room import Thermometer
from custom_components.brain.house.measurements.thermal.thermometers import candidates

from ..checks.equipment import Maker
from ..tools.reader import VOICE, offered, read
from .heated import ZONE, Plan, at, install, place, simulate
from .recorded import show


@pytest.fixture(autouse=True)
async def berlin(recorder_mock, hass):
    await hass.config.async_set_time_zone(ZONE.key)


async def measure(home):
    await home.runtime.scheduler.async_run("measurements")
    standing = home.runtime.house.measurements.standing(Rooms)
    return standing.progress, standing.reason and standing.reason.key


async def test_the_time_constant_is_found_within_15_percent():
    for tau in (5, 10, 20, 40, 60):
        for seed, walls in ((0, True), (1, False), (2, True)):
            room = simulate(Plan(tau=tau, seed=seed, walls=walls)).room()
            assert room.time_constant == pytest.approx(tau, rel=0.15), (tau, seed)
            assert all(abs(point.measured - point.modelled) < 0.6 for point in room.curve)


async def test_a_held_floor_and_tilted_windows_do_not_bend_it():
    for plan in (
        Plan(tau=10, setback=15, walls=False),
        Plan(tau=30, setback=16),
        Plan(tau=60, setback=18.5),
        Plan(tau=20, ajar=0.3),
    ):
        assert simulate(plan).room().time_constant == pytest.approx(plan.tau, rel=0.15), plan


async def test_nothing_is_claimed_without_free_cooling_into_a_colder_night():
    assert simulate(Plan(setback=21)).room() is None
    assert simulate(Plan(tau=10, setback=18)).room() is None
    assert simulate(Plan(tau=10, outdoors=21)).room() is None

    run = simulate(Plan())
    inside, outside = run.month(run.readings, at(30)), run.month(run.outdoors, at(30))
    assert fit(inside, outside)
    assert fit(inside, outside, driven=inside) is None


async def test_thermometers_are_told_apart_by_name_place_and_company(home):
    hass, acme = home.hass, Maker(home)

    def add(name, area, *beside, **more):
        device = acme.device(name)
        for entity_id in beside:
            acme.entity(entity_id, device, attributes={"device_class": entity_id.split("_")[-1]})
        place(hass, f"sensor.{name}", area, device, **more)
        show(hass, f"sensor.{name}", 20, "temperature", "°C")

    for name in ("fridge", "backofen", "pi_cpu", "vorlauf", "hot_water", "heizkoerper"):
        add(name, "Küche")
    add("plug", "Küche", entity_category=EntityCategory.DIAGNOSTIC)
    add("head", "Küche", "climate.head")
    add("leak", "Küche", "binary_sensor.leak_moisture")
    add("a_motion", "Küche")
    add("kitchen_air", "Küche", "sensor.kitchen_humidity")
    add("heizungskeller_temperatur", "Heizungskeller")
    add("wintergarten", "Wintergarten")
    add("desk", "Office")
    add("radiator_shelf", None)
    ar.async_get(hass).async_update("office", temperature_entity_id="sensor.radiator_shelf")
    add("waermepumpe_aussentemperatur", "Heizungskeller")
    add("wall", "Terrasse")
    add("pool", "Terrasse")
    add("home", None, "weather.home")
    add("outdoor_dew_point", None)
    add("golf_outside", None, "device_tracker.golf")
    add("t7", None)
    await home.start()

    found = candidates(home.runtime.house.async_glance())
    assert found.rooms == {
        "kuche": ["sensor.kitchen_air", "sensor.a_motion"],
        "heizungskeller": ["sensor.heizungskeller_temperatur"],
        "wintergarten": ["sensor.wintergarten"],
        "office": ["sensor.radiator_shelf"],
    }
    assert found.outdoors == ["sensor.home", "sensor.waermepumpe_aussentemperatur", "sensor.wall"]
    assert found.unplaced == ["sensor.t7"]


async def test_the_readings_settle_what_names_leave_open():
    run = simulate(Plan())
    room = Thermometer("room", run.month(run.readings, at(30)))
    shade = Thermometer("shade", run.month(run.outdoors, at(30)))
    sunny = replace(shade, entity_id="sunny", means={h: t + 2 for h, t in shade.means.items()})
    fridge = Thermometer("fridge", {hour: 4 + hour % 2 for hour in room.means})

    assert room_thermometer([fridge, room]) is room
    assert outdoor_thermometer([sunny, fridge, shade], [], [room]) is shade
    assert outdoor_thermometer([], [fridge, room, shade], [room]) is shade
    assert outdoor_thermometer([], [fridge, room], [room]) is None


async def test_a_house_is_told_what_it_lacks_and_a_new_one_is_collecting(home, freezer):
    freezer.move_to(dt_util.utc_from_timestamp(at(4, 12)))
    run = simulate(Plan(days=5))
    await home.start()
    assert await measure(home) == ("not_available", "rooms_no_sensor")

    await install(home.hass, "sensor.den", "Den", run)
    assert await measure(home) == ("not_available", "rooms_no_outdoor_sensor")

    await install(home.hass, "sensor.outdoor", None, run, run.outdoors)
    assert await measure(home) == ("collecting", "measurement_collecting")
    assert "4 of 7 days" in await read(home, "room_physics", area="Den")
    skipped = await home.skipped()
    assert all(f"climate.{one}" in skipped for one in ("window", "freeze", "underheated"))


async def test_mixed_units_through_the_recorder_a_restart_and_a_summer(home, freezer):
    hass, run = home.hass, simulate(Plan(tau=20))
    freezer.move_to(dt_util.utc_from_timestamp(at(30)))
    hass.config.units = US_CUSTOMARY_SYSTEM
    await install(hass, "sensor.den", "Den", run, unit="°F")
    await install(hass, "sensor.hall", "Hall", simulate(Plan(setback=21)))
    await install(hass, "sensor.t7", None, run, run.outdoors)
    await home.start()
    assert await measure(home) == ("ready", None)

    told, truth = await read(home, "room_physics", area="den"), run.room(at(30))
    assert (told["unit"], told["outdoor_sensor"]) == ("°F", "sensor.t7")
    assert told["time_constant_hours"] == pytest.approx(20, rel=0.15)
    assert told["loss_per_hour"] == pytest.approx(truth.loss_rate * 1.8, rel=0.05)
    assert "Measured are: Den." in await read(home, "room_physics", area="Hall")
    assert "no area" in await read(home, "room_physics", area="Attic")
    assert "room_physics" in offered(home) - offered(home, VOICE)

    rooms = home.runtime.house.measurements.known(Rooms)
    assert 50 < rooms["den"].curve[0].measured < 70
    await home.restart()
    assert home.runtime.house.measurements.known(Rooms) == rooms

    await hass.config_entries.async_unload(home.entry.entry_id)
    freezer.move_to(dt_util.utc_from_timestamp(at(70)))
    summer = simulate(Plan(tau=10, days=70, outdoors=24))
    await install(hass, "sensor.den", "Den", summer, unit="°F")
    await install(hass, "sensor.garden", None, summer, summer.outdoors)
    await hass.config_entries.async_setup(home.entry.entry_id)
    await measure(home)
    assert home.runtime.house.measurements.known(Rooms)["den"].cooling == rooms["den"].cooling
