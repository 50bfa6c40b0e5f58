"""A house with ESPHome's folder, and two of its devices in Home Assistant."""

import json

from homeassistant.helpers import device_registry as dr, entity_registry as er
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.unit.guard.twins import AGENT

WIFI = "correct-horse-battery"
SECRETS = f'# Ours\nwifi_ssid: "Birdhouse 5G"\nwifi_password: {WIFI}  # upstairs\n'
KITCHEN = """\
substitutions:
  room: kitchen
esphome:
  name: ${room}
  friendly_name: Kitchen
esp8266:
  board: d1_mini
logger:
wifi:
  ssid: !secret wifi_ssid
  password: !secret wifi_password
  use_address: 127.0.0.1
"""
GATE = KITCHEN.replace("kitchen", "gate").replace("Kitchen", "Gate")


class Bench:
    def __init__(self, home):
        self.home = home
        self.hass = home.hass
        self.folder = home.root / "esphome"
        self.said = []
        """Every result that a model was given."""
        self.write("secrets.yaml", SECRETS)
        self.write("kitchen.yaml", KITCHEN)

    def write(self, name, text):
        self.home.write(f"esphome/{name}", text.encode())

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    async def start(self, **options):
        await self.home.start(options=options)

    def configure(self, **settings):
        options = {**self.home.entry.options, **settings}
        self.hass.config_entries.async_update_entry(self.home.entry, options=options)

    def add_device(self, name, host, *entity_ids, mac="aa:bb:cc:00:00:01"):
        """Register a device as Home Assistant's integration does, which needs it to answer."""
        entry = MockConfigEntry(
            domain="esphome", data={"device_name": name, "host": host}, unique_id=mac
        )
        entry.add_to_hass(self.hass)
        device = dr.async_get(self.hass).async_get_or_create(
            config_entry_id=entry.entry_id, connections={("mac", mac)}, sw_version="2026.8.1"
        )
        for domain, key in (one.split(".") for one in entity_ids):
            er.async_get(self.hass).async_get_or_create(
                domain,
                "esphome",
                mac.upper() if domain == "update" else key,
                suggested_object_id=key,
                config_entry=entry,
                device_id=device.id,
            )
        self.home.add_states(*entity_ids)
        return device

    async def use(self, tool, caller=AGENT, /, **arguments):
        """Return a tool's result as data, or the text of its error."""
        name = tool if tool in ("undo_change", "call_service") else f"esphome_{tool}"
        result = await self.home.runtime.toolbox.async_call(caller, name, arguments)
        self.said.append(result.text)
        assert len(result.text) <= 16_000
        return result.text if result.is_error else json.loads(result.text)

    async def approve(self, held):
        assert held["held"], held
        await self.home.runtime.changes.async_decide(held["change_id"], approve=True)
        return held["change_id"]

    async def undo(self, change_id, **more):
        return await self.home.call("brain.undo", response=True, change_id=change_id, **more)

    def everything_kept(self):
        """Return what was said to a model, with the journal and the ledger."""
        journal = [path.read_text() for path in (self.home.root / ".brain").rglob("*.*")]
        return "\n".join([*self.said, *journal, str(self.home.runtime.guard.ledger.of_run("run"))])
