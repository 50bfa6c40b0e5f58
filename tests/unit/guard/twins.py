"""A house in which everything comes twice, as `front` and `back`, on real entity platforms."""

from dataclasses import replace
import json

from homeassistant.components.cover import CoverEntity
from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.components.lock import LockEntity, LockEntityFeature
from homeassistant.components.switch import SwitchEntity
from homeassistant.config_entries import ConfigFlow
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    label_registry as lr,
)
from homeassistant.helpers.entity import ToggleEntity
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockModule,
    MockPlatform,
    async_capture_events,
    mock_config_flow,
    mock_integration,
    mock_platform,
)
import yaml

from custom_components.brain.base.caller import Caller, Face, Reach
from custom_components.brain.guard.refusal import RefusedError

from ..home import CONFIGURATION

SIDES = ("front", "back")
# A voice agent with the whole house, so that only the ladder judges it and no model is asked.
AGENT = Caller(
    face=Face.VOICE, reach=Reach.HOUSE, read_only=False, run_id="run", user_id=None, words=""
)
VOICE = replace(AGENT, reach=Reach.VOICE)
TRIPWIRE = "input_boolean.brain_honeytoken"


class Device:
    """Notes the commands that reach it."""

    _attr_should_poll = False

    def __init__(self, domain, side, commands):
        self.entity_id = f"{domain}.{side}"
        self._attr_unique_id = side
        self._attr_device_info = dr.DeviceInfo(identifiers={("radio", side)}, name=side)
        self._commands = commands

    def _do(self, command, **state):
        self._commands.append((self._attr_unique_id, command))
        for name, value in state.items():
            setattr(self, f"_attr_{name}", value)
        self.async_write_ha_state()


class Lock(Device, LockEntity):
    _attr_is_locked = True
    _attr_supported_features = LockEntityFeature.OPEN

    async def async_lock(self, **_):
        self._do("lock", is_locked=True)

    async def async_unlock(self, **_):
        self._do("unlock", is_locked=False)


class Cover(Device, CoverEntity):
    _attr_is_closed = True
    _attr_current_cover_position = 0

    async def async_open_cover(self, **_):
        self._do("open", is_closed=False)

    async def async_close_cover(self, **_):
        self._do("close", is_closed=True)

    async def async_set_cover_position(self, **_):
        self._do("open", is_closed=False)


class Toggle(Device, ToggleEntity):
    _attr_is_on = False

    async def async_turn_on(self, **_):
        self._do(f"{self.platform.domain} on", is_on=True)

    async def async_turn_off(self, **_):
        self._do(f"{self.platform.domain} off", is_on=False)


class Switch(Toggle, SwitchEntity):
    pass


class Light(Toggle, LightEntity):
    _attr_color_mode = ColorMode.ONOFF
    _attr_supported_color_modes = frozenset({ColorMode.ONOFF})


KINDS = {"lock": Lock, "cover": Cover, "switch": Switch, "light": Light}


class Twins:
    """In configuration and data, SIDE and LOUD name a side; DEVICE and REGISTRY are its ids."""

    def __init__(self, home):
        self.home = home
        self.hass = home.hass
        self.commands = []
        self.entries = {}
        self.built_in = True

    @property
    def guard(self):
        return self.home.runtime.guard

    async def start(
        self, each=None, *, once=None, protected=("lock.front",), data=None, files=False
    ):
        """Start with this configuration for each side, and more that there is only once."""
        await self._add_devices()
        packages = {side: self.on(side, each or {}) for side in SIDES} | {"once": once or {}}
        packages["tripwire"] = {"input_boolean": {"brain_honeytoken": {"initial": False}}}
        self.home.write(
            "configuration.yaml",
            yaml.safe_dump({"homeassistant": {"packages": packages}})
            + (CONFIGURATION if files else "automation: []"),
        )
        domains = {domain for package in packages.values() for domain in package}
        await self.home.start(
            load=sorted(domains, key=lambda d: d not in KINDS),
            data=data,
            options={"protected_entities": list(protected)},
        )
        await self._load_devices()

    def on(self, side, value):
        text = json.dumps(value).replace("SIDE", side).replace("LOUD", side.upper())
        text = text.replace("DEVICE", self.device(side))
        return json.loads(text.replace("REGISTRY", self.registry.async_get(f"lock.{side}").id))

    @property
    def registry(self):
        return er.async_get(self.hass)

    def device(self, side):
        return self.registry.async_get(f"lock.{side}").device_id

    def protect(self, *patterns):
        self.configure(protected_entities=list(patterns))

    def configure(self, **settings):
        options = {**self.home.entry.options, **settings}
        self.hass.config_entries.async_update_entry(self.home.entry, options=options)

    async def show_switch_as(self, side, domain):
        options = {"entity_id": f"switch.{side}", "target_domain": domain, "invert": False}
        entry = await self.add_helper("switch_as_x", options, minor_version=3)
        return er.async_entries_for_config_entry(self.registry, entry.entry_id)[0].entity_id

    async def add_helper(self, domain, options, **more):
        entry = MockConfigEntry(
            domain=domain, title=options.get("name", "x"), options=options, **more
        )
        entry.add_to_hass(self.hass)
        assert await self.hass.config_entries.async_setup(entry.entry_id)
        await self.home.settle()
        return entry

    async def passes(self, action, data=None, caller=AGENT):
        """Make a call, and return the commands that it led to."""
        self.commands.clear()
        await self.guard.async_call(caller, action, data or {})
        await self.home.settle()
        return sorted(self.commands)

    async def refusal(self, action, data=None, caller=AGENT):
        """Return why a call is refused, having seen that nothing was called or noted."""
        await self.home.settle()
        calls = async_capture_events(self.hass, EVENT_CALL_SERVICE)
        noted = self.guard.ledger.of_run(caller.run_id)
        with pytest.raises(RefusedError) as refused:
            await self.guard.async_call(caller, action, data or {})
        await self.home.settle()
        assert calls == []
        assert self.guard.ledger.of_run(caller.run_id) == noted
        return refused.value.translation_key

    async def use(self, tool, caller=AGENT, /, **arguments):
        """Return a tool's result as data, or the text of its error."""
        result = await self.home.runtime.toolbox.async_call(caller, tool, arguments)
        await self.hass.async_block_till_done()
        return result.text if result.is_error else json.loads(result.text)

    async def alarms(self):
        findings = await self.home.todo_items()
        return [item for item in findings if "tripwire" in item["summary"]]

    async def _add_devices(self):
        hass = self.hass

        async def set_up(hass, entry):
            await hass.config_entries.async_forward_entry_setups(entry, KINDS)
            return True

        def platform(domain):
            async def set_up_platform(hass, entry, add):
                add([KINDS[domain](domain, entry.title, self.commands)])

            return MockPlatform(async_setup_entry=set_up_platform)

        mock_integration(hass, MockModule("radio", async_setup_entry=set_up), self.built_in)
        mock_platform(hass, "radio.config_flow")
        for domain in KINDS:
            mock_platform(hass, f"radio.{domain}", platform(domain))
        for side in SIDES:
            entry = self.entries[side] = MockConfigEntry(domain="radio", title=side)
            floor = fr.async_get(hass).async_create(side)
            area = ar.async_get(hass).async_create(side, floor_id=floor.floor_id)
            label = lr.async_get(hass).async_create(side)
            entry.add_to_hass(hass)
            devices = dr.async_get(hass)
            device = devices.async_get_or_create(
                config_entry_id=entry.entry_id, identifiers={("radio", side)}, name=side
            )
            devices.async_update_device(device.id, area_id=area.id, labels={label.label_id})
            for domain in KINDS:
                self.registry.async_get_or_create(
                    domain,
                    "radio",
                    side,
                    suggested_object_id=side,
                    config_entry=entry,
                    device_id=device.id,
                )

    async def _load_devices(self):
        with mock_config_flow("radio", ConfigFlow):
            await self.hass.config_entries.async_setup(self.entries["front"].entry_id)
            await self.home.settle()
        assert [self.hass.states.get(f"lock.{side}").state for side in SIDES] == ["locked"] * 2
