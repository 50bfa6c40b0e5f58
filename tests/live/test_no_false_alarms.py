"""Houses with nothing wrong, in other units and other words."""

import pytest

from devtools.home_assistant import run_home_assistant, wait_for
from devtools.integrations import link_brain
from devtools.sample_house import build_sample_house
from tests.support.extent import RELEASES
from tests.support.logs import complaints

CORE = "config:\nfrontend:\nhistory:\nlogbook:\nrecorder:\nenergy:\n"
FAHRENHEIT = [
    ("Attic temperature", "temperature", "°F", 128),
    ("Porch temperature", "temperature", "°F", -22),
    ("Freezer temperature", "temperature", "°F", -4),
    ("Oven temperature", "temperature", "°F", 425),
    ("Printer nozzle", "temperature", "°F", 410),
    ("Barometer", "atmospheric_pressure", "inHg", 29.92),
    ("Front left tire", "pressure", "psi", 34),
]
GERMAN = [
    ("Backofen Temperatur", "temperature", "°C", 220),
    ("Sauna Temperatur", "temperature", "°C", 90),
    ("Heizung Vorlauftemperatur", "temperature", "°C", 68),
    ("Warmwasserspeicher oben", "temperature", "°C", 64),
    ("Prozessortemperatur", "temperature", "°C", 71),
    ("3D-Drucker Düse", "temperature", "°C", 215),
    ("Solarkollektor", "temperature", "°C", 118),
    ("Außentemperatur", "temperature", "°C", -18),
    ("Küche Luftfeuchtigkeit", "humidity", "%", 55),
    ("Reifendruck vorne links", "pressure", "hPa", 2400),
]


def findings(house):
    result = house.call("brain.check", response=True)
    assert result["failed"] == {}
    return [(one["source"], one["title"], one["detail"]) for one in result["findings"]]


def report(house, number, name, device_class, unit, value):
    attributes = {
        "friendly_name": name,
        "device_class": device_class,
        "unit_of_measurement": unit,
        "state_class": "measurement",
    }
    house.post(f"/api/states/sensor.reading_{number}", {"state": value, "attributes": attributes})


@pytest.mark.parametrize("release", RELEASES)
def test_home_assistants_demo_integration(tmp_path, release):
    (tmp_path / "configuration.yaml").write_text(CORE + "demo:\n")
    link_brain(tmp_path)
    with run_home_assistant(tmp_path, environment=release) as house:
        house.add_brain()
        wait_for(lambda: len(house.get("/api/states")) > 100, 30)

        assert findings(house) == []


@pytest.mark.parametrize(
    ("core", "readings", "impossible", "words"),
    [
        ({"unit_system": "us_customary"}, FAHRENHEIT, ("Den", "temperature", "°F", 185), "Den"),
        ({"language": "de"}, GERMAN, ("Wohnzimmer", "temperature", "°C", 85), "meldet"),
    ],
    ids=["fahrenheit", "german"],
)
def test_another_kind_of_house(tmp_path, core, readings, impossible, words):
    build_sample_house(tmp_path, faults=False)
    with run_home_assistant(tmp_path) as house:
        house.ws("config/core/update", **core)
        house.add_brain()
        for number, reading in enumerate(readings):
            report(house, number, *reading)
        assert findings(house) == []

        report(house, len(readings), *impossible)
        [(source, title, _)] = findings(house)
        assert source == "check:dev.implausible"
        assert words in title
    assert complaints(house.log) == []
