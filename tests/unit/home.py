"""A real Home Assistant core on a config folder of the test's own."""

import asyncio
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from textwrap import dedent

from homeassistant.config import async_hass_config_yaml
from homeassistant.core import Context, HomeAssistant
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from custom_components.brain.checks.checker import JOB
from custom_components.brain.checks.registry import CHECKS

SENSOR = "sensor.brain_findings_open_findings"
TODO = "todo.brain_system_brain"

CONFIGURATION = """\
automation: !include automations.yaml
script: !include scripts.yaml
scene: !include scenes.yaml
"""


def automation(name, entity_id, action="homeassistant.turn_on"):
    """Return an automation whose entity id stands on its sixth line."""
    return (
        f"- id: {name}\n  alias: {name}\n  triggers: {{trigger: event, event_type: {name}}}\n"
        f"  actions:\n    - action: {action}\n      target: {{entity_id: {entity_id}}}\n"
    )


async def checks_done():
    """Let a pass end, whose time limits would run out if the test moved the clock under it."""
    if running := [one for one in asyncio.all_tasks() if one.get_name() == f"brain job {JOB}"]:
        await asyncio.wait(running)


class Refused(Exception):  # noqa: N818
    """A WebSocket command's error, by its translation key or its code."""


@dataclass
class Home:
    hass: HomeAssistant
    root: Path
    entry: MockConfigEntry | None = None

    @property
    def runtime(self):
        return self.entry.runtime_data

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).encode())

    def add_states(self, *entity_ids):
        for entity_id in entity_ids:
            self.hass.states.async_set(entity_id, "on")

    def add_actions(self, *actions):
        for action in actions:
            self.hass.services.async_register(*action.split("."), lambda call: None)

    async def start(self, automations="[]", *, extra="", load=(), data=None, options=None):
        """Write the files that the test has not, load them, and set brAIn up."""
        defaults = {
            "configuration.yaml": CONFIGURATION + dedent(extra),
            "automations.yaml": automations,
            "scripts.yaml": "{}",
            "scenes.yaml": "[]",
        }
        for name, text in defaults.items():
            if not (self.root / name).exists():
                self.write(name, text)
        config = await async_hass_config_yaml(self.hass)
        for domain in ("homeassistant", "automation", "script", "scene", *load):
            assert await async_setup_component(self.hass, domain, config), domain
        # Left on, the Resident would take the replies that a test has scripted for other runs.
        options = {"resident": False} | (options or {})
        self.entry = MockConfigEntry(domain="brain", data=data or {}, options=options)
        self.entry.add_to_hass(self.hass)
        await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()

    async def settle(self):
        """Wait until no check is running. The link to a shim may go on."""
        await self.hass.async_block_till_done(wait_background_tasks=not self.entry.data)
        await checks_done()

    async def wait(self, **delta):
        """Fire the timers that are due within this time."""
        await self.settle()
        async_fire_time_changed(self.hass, dt_util.utcnow() + timedelta(**delta))
        await self.settle()

    async def restart(self):
        assert await self.hass.config_entries.async_reload(self.entry.entry_id)
        await self.settle()

    async def call(self, action, /, *, user=None, response=False, **data):
        context = Context(user_id=user.id if user else None)
        return await self.hass.services.async_call(
            *action.split("."), data, blocking=True, context=context, return_response=response
        )

    async def set_automations(self, text):
        self.write("automations.yaml", text)
        await self.call("automation.reload")

    async def check(self, *checks):
        """Return the open findings, of these checks if any are named. Those must have run."""
        result = await self.call("brain.check", response=True)
        assert result["failed"] == {}, result["failed"]
        assert set(checks) <= CHECKS.keys() - result["skipped"].keys()
        sources = {f"check:{check}" for check in checks}
        return [one for one in result["findings"] if not checks or one["source"] in sources]

    async def skipped(self):
        return (await self.call("brain.check", response=True))["skipped"]

    async def missing(self):
        return {wanted for finding in await self.check() for wanted in finding["missing"]}

    async def references(self, wanted):
        return (await self.call("brain.find_references", response=True, id=wanted))["references"]

    async def todo_items(self):
        result = await self.call("todo.get_items", response=True, entity_id=TODO)
        return result[TODO]["items"]

    @property
    def open_count(self):
        return int(self.hass.states.get(SENSOR).state)
