"""Devices that died, batteries that ran down and integrations that no longer start."""

from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from homeassistant.components.person import async_create_person
from homeassistant.config_entries import SOURCE_USER, ConfigEntry
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from .fittings import add_device, add_entity, ago, brain
from .plant import async_append, plant

EARLIER_RELEASE = "2026.9.3"
BEDS = ("Herb bed", "Rose bed", "Vegetable patch", "Lawn")

GATE_AUTOMATION = """\
    automation:
      - id: side_gate_lantern
        alias: Lantern on when the side gate opens
        triggers:
          - trigger: state
            entity_id: binary_sensor.side_gate
            to: "on"
        actions:
          - action: light.turn_on
            target:
              entity_id: light.porch_lantern
"""
WATERING_AUTOMATION = """\
    automation:
      - id: water_the_herbs
        alias: Water the herbs when they are dry
        triggers:
          - trigger: numeric_state
            entity_id: sensor.herb_bed_valve_moisture
            below: 25
        actions:
          - action: switch.turn_on
            target:
              entity_id: switch.herb_bed_valve
"""


@plant("dev.unavailable")
async def silent_hub(hass: HomeAssistant) -> str:
    """Unplug the hub of the garden's valves."""
    hub, hours = add_device(hass, "Irrigation hub", "garden"), timedelta(hours=5)
    for bed in BEDS:
        valve = add_device(hass, f"{bed} valve", "garden", via_device_id=hub.id)
        add_entity(hass, valve, "switch", "", STATE_UNAVAILABLE, age=hours)
        add_entity(hass, valve, "sensor", "moisture", STATE_UNAVAILABLE, age=hours)
    await _async_automate(hass, "watering", WATERING_AUTOMATION)
    return "Irrigation hub"


@plant("auto.trigger_unavailable")
async def dead_trigger(hass: HomeAssistant) -> str:
    """Leave an automation waiting for a contact sensor that has gone."""
    gate = add_device(hass, "Side gate", "garden")
    add_entity(hass, gate, "binary_sensor", "", STATE_UNAVAILABLE, age=timedelta(days=4))
    await _async_automate(hass, "side_gate", GATE_AUTOMATION)
    return "Lantern on when the side gate opens"


@plant("dev.battery_low")
async def flat_battery(hass: HomeAssistant) -> str:
    """Run a remote control down."""
    remote = add_device(hass, "Bedside remote", "bedroom")
    add_entity(
        hass, remote, "sensor", "battery", "4", device_class="battery", unit_of_measurement="%"
    )
    return "Bedside remote"


@plant("dev.implausible")
async def broken_thermometer(hass: HomeAssistant) -> str:
    """Give a thermometer the reading of a loose wire."""
    shed = add_device(hass, "Shed sensor", "garden")
    measures: dict[str, Any] = {"device_class": "temperature", "unit_of_measurement": "°C"}
    add_entity(hass, shed, "sensor", "temperature", "-127", **measures)
    return "Shed sensor temperature"


@plant("dev.restored")
async def leftover(hass: HomeAssistant) -> str:
    """Leave the registry entry of a template sensor that was deleted from its file."""
    entry = er.async_get(hass).async_get_or_create(
        "sensor", "template", "days_until_holiday", suggested_object_id="days_until_holiday"
    )
    attributes = {"restored": True, "friendly_name": "Days until holiday"}
    hass.states.async_set(
        entry.entity_id, STATE_UNAVAILABLE, attributes, timestamp=ago(timedelta(days=20))
    )
    return "Days until holiday"


@plant("dev.zwave_dead")
async def dead_node(hass: HomeAssistant) -> str:
    """Stand in for Z-Wave JS with the status sensor of one node."""
    node = add_device(hass, "Towel rail relay", "bathroom")
    entry = er.async_get(hass).async_get_or_create(
        "sensor",
        "zwave_js",
        "3245146787.14.node_status",
        device_id=node.id,
        suggested_object_id="towel_rail_relay_node_status",
    )
    hass.states.async_set(entry.entity_id, "dead", {"friendly_name": f"{node.name} node status"})
    return "Towel rail relay"


@plant("dev.zha_unseen")
async def unseen_button(hass: HomeAssistant) -> str:
    """Stand in for ZHA's gateway with one device."""
    button = add_device(hass, "Doorbell button", "hallway")
    add_entity(hass, button, "event", "", "unknown")
    radio = SimpleNamespace(last_seen=ago(timedelta(days=12)), is_coordinator=False)
    proxies = {button.id: SimpleNamespace(device_id=button.id, device=radio)}
    hass.data["zha"] = SimpleNamespace(gateway_proxy=SimpleNamespace(device_proxies=proxies))
    return "Doorbell button"


@plant("people.dead_tracker")
async def replaced_phone(hass: HomeAssistant) -> str:
    """Give a person a tracker that is long gone."""
    phone, old = "device_tracker.lodger_phone", "device_tracker.old_tablet"
    hass.states.async_set(phone, "not_home", {"friendly_name": "Lodger phone"})
    await async_create_person(hass, "Lodger", device_trackers=[phone, old])
    return old


@plant("sys.entry_failed")
async def missing_file(hass: HomeAssistant) -> str:
    """Take away the file that an integration watches."""
    return (await _async_failing_entry(hass, "doorbell_snapshot.jpg")).title


@plant("sys.after_update")
async def broken_by_update(hass: HomeAssistant) -> str:
    """Break an integration, and have brAIn remember it as working under an earlier release."""
    entry = await _async_failing_entry(hass, "meter_readings.csv")
    _notes(hass, "last_update").update(version=EARLIER_RELEASE, working=[entry.entry_id])
    return entry.title


async def _async_automate(hass: HomeAssistant, package: str, text: str) -> None:
    await async_append(hass, f"packages/{package}.yaml", text)
    await hass.services.async_call("automation", "reload", blocking=True)


async def _async_failing_entry(hass: HomeAssistant, name: str) -> ConfigEntry:
    """Add a File size entry that has been missing its file for some hours."""
    await async_append(hass, f"www/{name}", "")
    file, flows = Path(hass.config.path("www", name)), hass.config_entries.flow
    form = await flows.async_init("filesize", context={"source": SOURCE_USER})
    entry = (await flows.async_configure(form["flow_id"], {"file_path": str(file)}))["result"]
    await hass.async_add_executor_job(file.unlink)
    await hass.config_entries.async_reload(entry.entry_id)
    _notes(hass, "entry_states").setdefault("failing", {})[entry.entry_id] = ago(timedelta(hours=3))
    return entry


def _notes(hass: HomeAssistant, probe: str) -> dict[str, Any]:
    """Return what one of brAIn's probes remembers, to give it a past."""
    notes: dict[str, Any] = brain(hass).checker.probes._notes[probe]  # noqa: SLF001
    return notes
