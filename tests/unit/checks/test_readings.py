from homeassistant.const import EntityCategory
import pytest

from .equipment import GONE, Maker, elapse, filed, put, reboot

BATTERY = {"device_class": "battery", "unit_of_measurement": "%"}
LOW = "dev.battery_low"
WEEK = 7 * 24


def measuring(device_class, unit):
    return {"device_class": device_class, "unit_of_measurement": unit}


async def test_low_batteries_are_graded_and_reported_once_for_each_device(home):
    acme = Maker(home)
    for level in ("16", "15", "5", "unknown", GONE, "nan", "-1"):
        device = acme.device(f"At {level}")
        acme.entity(f"sensor.b{level.replace('-', 'minus')}", device, level, BATTERY)
    acme.entity("binary_sensor.b5", acme.device("At 5"), "on", {"device_class": "battery"})
    acme.entity("binary_sensor.flag", acme.device("Flag"), "on", {"device_class": "battery"})
    acme.entity("sensor.volts", None, "3", measuring("battery", "V"))
    await home.start()

    assert {one["title"]: one["severity"] for one in await home.check(LOW)} == {
        "At 15 is low on battery": "warning",
        "At 5 is low on battery": "serious",
        "Flag is low on battery": "warning",
    }


async def test_what_is_recharged_may_run_low(home):
    acme = Maker(home)
    for name, beside in (("Pixel", "device_tracker.p"), ("Robot", "vacuum.r"), ("Lock", "lock.l")):
        acme.entity(beside, device := acme.device(name))
        acme.entity(f"sensor.{name.lower()}", device, "3", BATTERY)
    acme.entity("binary_sensor.l", device, "off", {"device_class": "battery_charging"})
    acme.entity("sensor.hausspeicher_ladezustand", None, "3", BATTERY)
    await home.start()

    assert [one["entity_id"] for one in await home.check(LOW)] == ["sensor.lock"]


async def test_silence_is_counted_across_a_restart_and_ends_with_any_report(home, freezer):
    acme = Maker(home)
    device = acme.device("Contact")
    entities = [
        acme.entity("sensor.contact", device, "80", BATTERY, hours=WEEK - 5),
        acme.entity("binary_sensor.contact", device, hours=WEEK - 5),
    ]
    await home.start(options={"checks_interval_hours": 168})
    await reboot(home, *entities)
    await elapse(home, freezer, hours=4)
    assert filed(home, LOW) == []

    await elapse(home, freezer, hours=2)
    assert [one.title.key for one in filed(home, LOW)] == ["battery_low_silent"]

    put(home.hass, "binary_sensor.contact", "on")
    await elapse(home, freezer, seconds=10)
    assert filed(home, LOW) == []


async def test_silence_proves_nothing_where_it_is_usual_or_nobody_listened(home, freezer):
    Maker(home, "mqtt").entity("sensor.leak", None, "80", BATTERY, hours=WEEK * 3)
    acme = Maker(home)
    acme.entity("sensor.busy", device := acme.device("Busy"), "80", BATTERY, hours=WEEK * 3)
    acme.entity("binary_sensor.busy", device)
    await home.start()
    assert await home.check(LOW) == []

    await home.hass.config_entries.async_unload(home.entry.entry_id)
    await elapse(home, freezer, days=8)
    put(home.hass, "binary_sensor.busy", "off")
    await home.hass.config_entries.async_setup(home.entry.entry_id)
    assert await home.check(LOW) == []


READINGS = [
    ("Bedroom", "temperature", "°C", 60, 85),
    ("Garden", "temperature", "°C", -40, -127),
    ("Den", "temperature", "°F", 140, 185),
    ("Küche", "temperature", "K", 293, 20),
    ("Bath", "humidity", "%", 100, 104),
    ("Remote", "battery", "%", 100, 255),
    ("Porch", "illuminance", "lx", 120_000, 250_000),
    ("Hall", "atmospheric_pressure", "hPa", 1013, 700),
    ("Hall", "atmospheric_pressure", "inHg", 29.9, 1013),
    ("Barometer", "pressure", "mbar", 990, 0),
]


async def test_a_reading_is_judged_in_its_own_unit(home):
    await home.start()
    for column, expected in ((3, 0), (4, len(READINGS))):
        for n, row in enumerate(READINGS):
            attributes = {"friendly_name": row[0], **measuring(*row[1:3])}
            put(home.hass, f"sensor.s{n}", str(row[column]), attributes)

        assert len(await home.check("dev.implausible")) == expected


async def test_hot_things_and_other_pressures_are_left_alone(home):
    hot = (
        *("Oven", "CPU temperature", "3D printer nozzle", "Boiler flow", "Sauna", "Grill probe 2"),
        *("Backofen", "Vorlauftemperatur", "Düse", "Warmwasser", "Prozessor", "Kessel", "Öl"),
    )
    acme, celsius = Maker(home), measuring("temperature", "°C")
    for n, name in enumerate(hot):
        put(home.hass, f"sensor.s{n}", "210", {"friendly_name": name, **celsius})
    for n, name in enumerate(("Tyre", "Water pressure", "Reifenluftdruck", "Pressure")):
        attributes = {"friendly_name": name, **measuring("pressure", "hPa")}
        put(home.hass, f"sensor.p{n}", "2400", attributes)
    acme.entity("sensor.left", acme.device("Workshop", model="Prusa MK4"), "215", celsius)
    acme.entity("sensor.relay", None, "75", celsius, entity_category=EntityCategory.DIAGNOSTIC)
    acme.entity("sensor.landing", None, "210", celsius)
    await home.start()

    assert [one["entity_id"] for one in await home.check("dev.implausible")] == ["sensor.landing"]


@pytest.mark.parametrize(("metres", "found"), [(0, 1), (2500, 0)])
async def test_thin_air_is_plausible_in_the_mountains(home, metres, found):
    await home.start()
    home.hass.config.elevation = metres
    put(home.hass, "sensor.hall", "745", measuring("atmospheric_pressure", "hPa"))

    assert len(await home.check("dev.implausible")) == found
