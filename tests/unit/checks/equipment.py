"""Integrations, devices and entities for the tests of the device checks."""

from datetime import timedelta

from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.util import dt as dt_util, slugify
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from custom_components.brain.findings.model import Status

GONE = "unavailable"


class Maker:
    """One config entry, and what it provides."""

    def __init__(self, home, domain="acme", title="Acme", state=None, **more):
        # A loaded entry is unloaded at the end, which would import a real integration.
        state = state or (ConfigEntryState.LOADED if domain == "acme" else None)
        self.hass = home.hass
        self.entry = MockConfigEntry(domain=domain, title=title, state=state, **more)
        self.entry.add_to_hass(self.hass)

    def device(self, name, via=None, **more):
        return dr.async_get(self.hass).async_get_or_create(
            config_entry_id=self.entry.entry_id,
            identifiers={(self.entry.domain, name)},
            name=name,
            **({"via_device_id": via.id} if via else {}),
            **more,
        )

    def entity(self, entity_id, device=None, state="on", attributes=None, *, hours=0, **more):
        domain, name = entity_id.split(".")
        er.async_get(self.hass).async_get_or_create(
            domain,
            self.entry.domain,
            more.pop("unique_id", name),
            config_entry=self.entry,
            device_id=device and device.id,
            suggested_object_id=name,
            **more,
        )
        put(self.hass, entity_id, state, attributes, hours=hours)
        return entity_id

    def thing(self, name, state="on", *, domain="switch", via=None, hours=0):
        """Add a device with one entity, and return that."""
        return self.entity(f"{domain}.{slugify(name)}", self.device(name, via), state, hours=hours)


def put(hass, entity_id, state, attributes=None, *, hours=0):
    at = dt_util.utcnow() - timedelta(hours=hours)
    hass.states.async_set(entity_id, state, attributes, timestamp=at.timestamp())


def waits_for(name, trigger, action="{event: done}"):
    return f"- id: {name}\n  alias: {name}\n  triggers: [{trigger}]\n  actions: [{action}]\n"


def on_state(entity_id):
    return f"{{trigger: state, entity_id: {entity_id}}}"


def filed(home, check):
    """Return the reports that stand, without asking for a pass."""
    findings = home.runtime.findings.with_status(Status.OPEN)
    return [one.report for one in findings if one.source == f"check:{check}"]


async def elapse(home, freezer, **delta):
    await home.settle()
    freezer.tick(timedelta(**delta))
    async_fire_time_changed(home.hass)
    await home.settle()


async def reboot(home, *entity_ids):
    """Do to brAIn and to these states what a restart of Home Assistant does."""
    hass = home.hass
    assert await hass.config_entries.async_unload(home.entry.entry_id)
    for state in map(hass.states.get, entity_ids):
        hass.states.async_remove(state.entity_id)
        hass.states.async_set(state.entity_id, state.state, state.attributes)
    assert await hass.config_entries.async_setup(home.entry.entry_id)
    await home.settle()
