"""The house whose stored data is under tests/formats/, in a folder for each format."""

import json
from pathlib import Path

import pytest

from devtools.environments import ROOT
from tests.unit.home import automation

FORMATS = Path(__file__).parents[2] / "formats"
UNRELEASED = "2"
"""The folder that write.py replaces. Once it is released, count this up."""
each_release = pytest.mark.parametrize("release", sorted(p.name for p in FORMATS.iterdir()))

LAMP, FAN, BELL, SAFE = (f"input_boolean.{name}" for name in ("lamp", "fan", "bell", "safe"))
ROOM, METER, LEAK = "sensor.room_temperature", "sensor.grid", "binary_sensor.cellar_floor"
LOADED = ("input_boolean", "lovelace")
HELPERS = "input_boolean: {lamp: {name: Lamp}, fan: {name: Fan}, bell: {}, safe: {}}\n"
FAULTY = ("porch", "attic", "shed", "stairs", "pond", "garage", "patio")
AUTOMATIONS = (
    "# Written by hand\n"
    + automation("dusk", LAMP)
    + automation("airing", FAN)
    + "".join(automation(name, f"light.{name}") for name in FAULTY)
)
RULE = "Never switch the bell on at night."
TAUGHT = "The cellar is aired on dry mornings"
API_KEY = "sk-ant-api03-made-up-for-the-format"


def sentence_keys():
    """Return the keys by which a store may name a sentence."""
    english = ROOT / "custom_components/brain/translations/en.json"
    return set(json.loads(english.read_bytes())["common"])


def furnish(home):
    """Add what no store holds: states, and a phone."""
    states = home.hass.states
    states.async_set(ROOM, "20", {"device_class": "temperature", "unit_of_measurement": "°C"})
    states.async_set(METER, "1", {"unit_of_measurement": "kWh", "friendly_name": "Grid"})
    home.add_actions("notify.mobile_app_phone")
