"""Automations run for real over a weekend, and the replay of what the recorder kept of it."""

from collections import defaultdict
from datetime import datetime, timedelta
from pathlib import Path
from pprint import pformat
from random import Random

from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.const import MATCH_ALL
from homeassistant.core import Context, SupportsResponse, callback
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    setup_test_component_platform,
)
import yaml

from .conftest import START

AUTOMATIONS = Path(__file__).with_name("automations.yaml").read_text()
END = START + timedelta(days=3, hours=6)
REPLAYED = timedelta(days=2, hours=12)
LATE_SECONDS = 0.6
"""A real clock trigger is up to half a second late, at random."""

HEAT = {"device_class": "temperature", "unit_of_measurement": "°C"}
HELPERS = """
light: [{platform: test}, {platform: group, name: Study, entities: [light.desk, light.shelf]}]
sun:
zone:
counter: {visits: }
input_number: {limit: {min: 0, max: 40, initial: 21}}
input_select: {room: {options: [desk, shelf]}}
input_datetime: {alarm: {has_time: true, has_date: false, initial: "06:30:00"}}
"""
BLUEPRINT = """
blueprint: {name: Follow, domain: automation, input: {sensor: , lights: , wait: {default: 120}}}
mode: restart
triggers: {trigger: state, entity_id: !input sensor, to: "on"}
actions:
  - {action: light.turn_off, target: !input lights}
  - wait_for_trigger: {trigger: state, entity_id: !input sensor, to: "off"}
  - delay: !input wait
  - {action: test.note}
"""


@pytest.fixture
def recorder_config():
    return {"exclude": {"entities": ["sensor.excluded"], "event_types": ["unrecorded"]}}


@pytest.fixture
def expected_lingering_timers():
    """Allow those of the sun, which goes on."""
    return True


class Lamp(LightEntity):
    _attr_should_poll = False
    _attr_is_on = False
    _attr_color_mode = ColorMode.BRIGHTNESS
    _attr_supported_color_modes = frozenset({ColorMode.BRIGHTNESS})

    def __init__(self, name):
        self._attr_name = self._attr_unique_id = name

    async def async_turn_on(self, brightness=255, **_):
        self._attr_is_on, self._attr_brightness = True, brightness
        self.async_write_ha_state()

    async def async_turn_off(self, **_):
        self._attr_is_on = False
        self.async_write_ha_state()


async def furnish(home):
    hass = home.hass
    (entry := MockConfigEntry(domain="test")).add_to_hass(hass)
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("test", "lamps")}
    )
    study, registry = ar.async_get(hass).async_create("Study"), er.async_get(hass)
    for entity_id in ("light.desk", "light.shelf", "binary_sensor.motion"):
        domain, name = entity_id.split(".")
        registry.async_get_or_create(domain, "test", name, suggested_object_id=name)
        registry.async_update_entity(entity_id, area_id=study.id)
    setup_test_component_platform(hass, "light", [*map(Lamp, ("desk", "shelf", "spare"))])
    hass.services.async_register("test", "note", callback(lambda _: None))
    hass.services.async_register(
        "test", "ask", callback(lambda _: {"said": "yes"}), None, SupportsResponse.ONLY
    )
    hass.states.async_set("binary_sensor.motion", "off", {"device_class": "motion"})
    for entity_id in ("binary_sensor.door", "sensor.excluded"):
        hass.states.async_set(entity_id, "off")
    hass.states.async_set("sensor.heat", "20", HEAT | {"trend": "up", "read_at": START})
    hass.states.async_set("sensor.prices", "1", {"today": ["0.1234"] * 4000})
    home.write("blueprints/automation/follow.yaml", BLUEPRINT)
    home.write("scripts.yaml", "slow: {sequence: {delay: 90}}")
    home.write(
        "custom_templates/heat.jinja",
        "{% macro is_warm() %}{{ states('sensor.heat') | float(0) > 23 }}{% endmacro %}",
    )
    helpers = list(yaml.safe_load(HELPERS))
    await home.start(extra=HELPERS, load=helpers)
    await home.call("homeassistant.reload_custom_templates")
    await home.set_automations(AUTOMATIONS.replace("DEVICE", device.id))


async def live(days, user):
    """Have something happen every few minutes."""
    hass, random = days.hass, Random(9)

    def flip(entity_id, **attributes):
        state = "off" if hass.states.is_state(entity_id, "on") else "on"
        hass.states.async_set(entity_id, random.choice([state] * 9 + ["unavailable"]), attributes)

    def call(action, **data):
        context = Context(user_id=random.choice([user.id, None]))
        hass.async_create_task(hass.services.async_call(*action.split("."), data, context=context))

    def heat():
        value = random.choice([random.randrange(17, 29)] * 9 + ["unavailable"])
        about = {"trend": random.choice(["up", "down"]), "read_at": dt_util.now()}
        hass.states.async_set("sensor.heat", str(value), HEAT | about)

    def move():
        latitude, state = random.choice([(51.5074, "home"), (52, "not_home")])
        where = {"latitude": latitude, "longitude": -0.1278, "gps_accuracy": 5}
        hass.states.async_set("device_tracker.phone", state, where | {"source_type": "gps"})

    happenings = [
        *[lambda: flip("binary_sensor.motion", device_class="motion"), heat] * 3,
        *[lambda: flip("binary_sensor.door")] * 2,
        *[lambda: call("light.toggle", entity_id=random.choice(["light.desk", "light.shelf"]))] * 3,
        lambda: call("light.turn_on", entity_id="light.desk", brightness=random.randrange(1, 255)),
        lambda: call("input_select.select_next", entity_id="input_select.room"),
        lambda: call(
            "input_number.set_value", entity_id="input_number.limit", value=random.randrange(19, 25)
        ),
        lambda: call(
            "input_datetime.set_datetime",
            entity_id="input_datetime.alarm",
            time=f"{random.randrange(24):02}:20:00",
        ),
        lambda: hass.bus.async_fire(
            "remote_pressed", {"button": random.randrange(1, 3), "held": random.random() < 0.5}
        ),
        lambda: (hass.bus.async_fire("unrecorded"), flip("sensor.excluded")),
        lambda: hass.bus.async_fire("tag_scanned", {"tag_id": "key"}),
        move,
    ]
    while dt_util.utcnow() < END:
        await days.pass_(seconds=random.uniform(5, 900))
        random.choice(happenings)()
    await days.pass_(seconds=5)


def watch(hass):
    """Return each automation's real runs, which fill as they happen."""
    runs, calls_of = defaultdict(list), {}

    @callback
    def hear(event):
        calls, data = calls_of.get(event.context.id), event.data
        if event.event_type == "automation_triggered":
            calls_of[event.context.id] = calls = []
            runs[data["entity_id"]].append((event.time_fired, calls))
        elif calls is not None and event.event_type == "call_service":
            action, given = f"{data['domain']}.{data['service']}", dict(data["service_data"])
            if isinstance(given.get("entity_id"), str):
                given["entity_id"] = [given["entity_id"]]
            calls.append((event.time_fired, action, given))
        elif calls is not None and event.event_type == "shelf_lit":
            calls.append(
                (event.time_fired, "event", {"event_type": "shelf_lit", "event_data": data})
            )

    hass.bus.async_listen(MATCH_ALL, hear)
    return runs


def first_difference(real, replayed):
    def near(moment, text):
        return abs((moment - datetime.fromisoformat(text)).total_seconds()) < LATE_SECONDS

    for (at, calls), run in zip(real, replayed, strict=False):
        if not (near(at, run["at"]) and len(calls) == len(run["calls"])) or not all(
            near(when, call["at"])
            and (action, data) == (call["action"], call["data"] | call["target"])
            for (when, action, data), call in zip(calls, run["calls"], strict=True)
        ):
            return (at, calls), run
    return None if len(real) == len(replayed) else (len(real), len(replayed))


@pytest.mark.timeout(900)
@pytest.mark.slow
async def test_a_replay_is_what_happened_or_says_why_not(days, hass_admin_user):
    hass = days.hass
    await furnish(days.home)
    runs = watch(hass)
    await live(days, hass_admin_user)
    for entity_id in hass.states.async_entity_ids("automation"):
        assert hass.states.is_state(entity_id, "on"), entity_id

    agreed, excused, wrong = {}, [], {}
    for config in yaml.safe_load(AUTOMATIONS):
        entity_id = er.async_get(hass).async_get_entity_id("automation", "automation", config["id"])
        replay = await days.home.call(
            "brain.replay", response=True, entity_id=entity_id, days=REPLAYED / timedelta(days=1)
        )
        real = [run for run in runs[entity_id] if run[0] >= dt_util.utcnow() - REPLAYED]
        difference = first_difference(real, replay["runs"])
        gaps, excuse = [gap["kind"] for gap in replay["not_replayed"]], config.get("description")
        if real and not excuse and not difference and not gaps:
            agreed[config["id"]] = len(real)
        elif excuse and difference and set(gaps) == {excuse}:
            excused.append(config["id"])
        else:
            wrong[config["id"]] = (len(real), difference, replay["not_replayed"])
        assert len(replay["really_ran"]) == len(real)

    assert not wrong, pformat(wrong)
    assert (len(agreed), len(excused)) == (37, 11)
    assert (agreed["time_in_the_repeated_hour"], agreed["time_on_weekdays"]) == (3, 1)
