"""A small flat with a running integration, and what every tool for its registries must do."""

from dataclasses import dataclass

from homeassistant.components.binary_sensor import BinarySensorEntity
from homeassistant.components.sensor import SensorEntity
from homeassistant.components.switch import SwitchEntity
from homeassistant.config_entries import ConfigFlow
from homeassistant.exceptions import ConfigEntryNotReady, HomeAssistantError, Unauthorized
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    label_registry as lr,
)
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockModule,
    MockPlatform,
    mock_config_flow,
    mock_integration,
    mock_platform,
)

GADGETS = "gadgets_entry"
PLATFORMS = {"binary_sensor": BinarySensorEntity, "sensor": SensorEntity, "switch": SwitchEntity}
POWER = {"device_class": "power", "native_unit_of_measurement": "W", "native_value": 1500}
# Entity id: its device, and its attributes.
ENTITIES = {
    "switch.plug": ("plug", {"name": None, "is_on": True}),
    "sensor.power": ("plug", {"name": "Power", "suggested_display_precision": 0, **POWER}),
    "sensor.mood": ("plug", {"name": "Plug mood", "has_entity_name": False, "native_value": "ok"}),
    "binary_sensor.smoke": ("alarm", {"name": "Smoke", "device_class": "smoke"}),
    "binary_sensor.door": ("alarm", {"name": "Door", "device_class": "door"}),
    "switch.socket": ("socket", {"name": "Relay", "is_on": False}),
}
UNCOMPARED = {"created_at", "modified_at", "compat_aliases"}


class Flat:
    """A hub serves a plug and an alarm. A power strip has a socket as its child device."""

    def __init__(self, home, admin, guest):
        self.home, self.hass, self.admin, self.guest = home, home.hass, admin, guest
        self.areas, self.floors = ar.async_get(self.hass), fr.async_get(self.hass)
        self.devices, self.entities = dr.async_get(self.hass), er.async_get(self.hass)
        self.labels = lr.async_get(self.hass)
        self.entry = MockConfigEntry(domain="gadgets", title="Gadgets", entry_id=GADGETS)
        self.ids = {}
        self.starts = 0
        self.reachable = True

    async def start(self):
        self.floors.async_create("Ground", level=0, icon="mdi:home", aliases={"Downstairs"})
        self.floors.async_create("Upper")
        self.labels.async_create("Safety", color="red", icon="mdi:alert", description="Vital")
        self.labels.async_create("Spare")
        self.areas.async_create("Kitchen", floor_id="ground", labels={"safety"}, icon="mdi:stove")
        self.areas.async_create("Hall", aliases={"Lobby"})
        self._add_integration()
        await self.hass.config_entries.async_setup(GADGETS)
        self.devices.async_update_device(self.ids["plug"], area_id="kitchen", labels={"safety"})
        self.devices.async_update_device(self.ids["strip"], area_id="hall")
        self.devices.async_update_child_device(
            self.ids["socket"], area_id="kitchen", labels={"safety"}
        )
        self.entities.async_update_entity(
            "binary_sensor.smoke", area_id="kitchen", labels={"safety"}
        )
        await self.home.start()

    def _add_integration(self):
        hass = self.hass
        self.entry.add_to_hass(hass)
        for name, hub in (("hub", None), ("plug", "hub"), ("alarm", "hub"), ("strip", None)):
            self.ids[name] = self.add_device(name, via_device_id=self.ids.get(hub)).id
        socket = {"identifiers": {("gadgets", "socket")}, "parent_device_id": self.ids["strip"]}
        self.ids["socket"] = self.devices.async_get_or_create_child(
            config_entry_id=GADGETS, name="Socket", **socket
        ).id

        async def set_up(hass, entry):
            if not self.reachable:
                raise ConfigEntryNotReady("No answer")
            self.starts += 1
            await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
            return True

        async def unload(hass, entry):
            return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)

        def make(domain, entity_id):
            device, attributes = ENTITIES[entity_id]
            entity = PLATFORMS[domain]()
            entity.entity_id = entity_id
            info = socket if device == "socket" else {"identifiers": {("gadgets", device)}}
            usual = {"unique_id": entity_id, "has_entity_name": True, "should_poll": False}
            for name, value in (usual | attributes | {"device_info": info}).items():
                setattr(entity, f"_attr_{name}", value)
            return entity

        mock_integration(
            hass, MockModule("gadgets", async_setup_entry=set_up, async_unload_entry=unload)
        )
        mock_platform(hass, "gadgets.config_flow")
        for domain in PLATFORMS:

            async def provide(hass, entry, add, domain=domain):
                add(make(domain, e) for e in ENTITIES if e.startswith(f"{domain}."))

            mock_platform(hass, f"gadgets.{domain}", MockPlatform(async_setup_entry=provide))

    def add_device(self, name, entry_id=GADGETS, **more):
        return self.devices.async_get_or_create(
            config_entry_id=entry_id,
            identifiers={("gadgets", name)},
            connections={("zigbee", name)},
            name=name.title(),
            manufacturer="Acme",
            **more,
        )

    def add_orphan(self, name, domain="sensor", **more):
        entry = self.entities.async_get_or_create(
            domain, "gadgets", name, suggested_object_id=name, original_name=name.title(), **more
        )
        entry.write_unavailable_state(self.hass)
        return entry

    def area(self, area_id):
        return self.areas.async_get_area(area_id)

    def device(self, name):
        return self.devices.async_get(self.ids[name])

    def entity(self, entity_id):
        return self.entities.async_get(entity_id)

    def state(self, entity_id):
        return self.hass.states.get(entity_id)

    def picture(self):
        """Return the registries and config entries, read without brAIn."""

        def fields(entry):
            names = {n for kind in type(entry).__mro__ for n in getattr(kind, "__slots__", ())}
            return {n: getattr(entry, n) for n in names - UNCOMPARED if not n.startswith("_")}

        return {
            "areas": {key: fields(area) for key, area in self.areas.areas.items()},
            "floors": {key: fields(floor) for key, floor in self.floors.floors.items()},
            "labels": {key: fields(label) for key, label in self.labels.labels.items()},
            "devices": {
                d.id: fields(d) for d in (*self.devices.devices, *self.devices.child_devices)
            },
            "entities": {key: fields(entry) for key, entry in self.entities.entities.items()},
            "entries": {
                entry.entry_id: (entry.title, entry.disabled_by, dict(entry.options))
                for entry in self.hass.config_entries.async_entries()
            },
        }

    async def call(self, tool, /, *, user=None, **data):
        """Call a tool as the administrator. A device may be given by its name."""
        if "device_id" in data:
            named = data["device_id"]
            listed = isinstance(named, list)
            ids = [self.ids.get(name, name) for name in (named if listed else [named])]
            data["device_id"] = ids if listed else ids[0]
        response = await self.home.call(
            f"brain.{tool}", user=user or self.admin, response=True, **data
        )
        await self.hass.async_block_till_done()
        return response

    async def undo(self, response):
        return await self.call("undo", change_id=response["change_id"])

    async def refuses(self, key, tool, /, **data):
        """See a call refused with this sentence, and nothing changed."""
        before = self.picture()
        with pytest.raises(HomeAssistantError) as refusal:
            await self.call(tool, **data)
        assert refusal.value.translation_key == key
        assert self.picture() == before

    async def refuses_undo(self, response):
        await self.refuses("conflict", "undo", change_id=response["change_id"])

    async def use(self, tool, /, **data):
        """Try a tool as a guest and as a dry run, which change nothing, and then in earnest."""
        before, data = self.picture(), data | {"dry_run": False}
        with pytest.raises(Unauthorized):
            await self.call(tool, user=self.guest, **data)
        preview = await self.call(tool, **data | {"dry_run": True})
        assert preview["dry_run"] is True
        assert preview["diff"]
        assert "change_id" not in preview
        assert self.picture() == before
        response = await self.call(tool, **data)
        assert set(response) - {"change_id"} == set(preview)
        assert response["undoable"] is preview["undoable"] is ("change_id" in response)
        return Use(self, response, before, self.picture())


@dataclass
class Use:
    flat: Flat
    response: dict
    before: dict
    after: dict

    @property
    def answer(self):
        """Return the response without what every tool's has."""
        shared = ("change_id", "diff", "dry_run", "undoable")
        return {key: value for key, value in self.response.items() if key not in shared}

    async def undo(self):
        """See an undo restore everything, and the same once more after undoing the undo."""
        assert self.after != self.before
        undone = await self.flat.undo(self.response)
        assert self.flat.picture() == self.before
        redone = await self.flat.undo(undone)
        assert self.flat.picture() == self.after
        await self.flat.undo(redone)
        assert self.flat.picture() == self.before


@pytest.fixture(name="flat")
async def flat_fixture(home, hass_admin_user, hass_read_only_user):
    with mock_config_flow("gadgets", ConfigFlow):
        await (flat := Flat(home, hass_admin_user, hass_read_only_user)).start()
        yield flat
