import asyncio
from datetime import timedelta

from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.base.caller import Face
from tests.support.scripted_api import structured
from tests.support.shim_link import until
from tests.unit.learning.conftest import given
from tests.unit.watching import watch_specs

OURS = ("brain upkeep", "brain job overnight", "brain job house_book")


class Desk:
    """Upkeep as the panel has it, with the real shim and CLI."""

    def __init__(self, home, ws, client, api, paired):
        self.home, self.hass, self.ws, self.api = home, home.hass, ws, api
        self._client, self._paired = client, paired
        self._owner = MockConfigEntry(domain="test")
        self._owner.add_to_hass(self.hass)

    async def start(self, *automations, claude=True, **more):
        await self.home.start(*automations, data=self._paired if claude else None, **more)
        await self._watch()

    async def restart(self):
        await self.home.restart()
        await self._watch()

    async def _watch(self):
        self._specs = watch_specs(self.home)
        if link := self.home.runtime.link:
            await until(lambda: link.status.credential)

    @property
    def specs(self):
        """The runs since the last start."""
        return [spec for spec in self._specs if spec.caller.face is Face.UPKEEP]

    @property
    def sent(self):
        """All that has reached the model."""
        return "".join(request.text for request in self.api.requests)

    def answers(self, answer):
        """Have Claude give this answer, or what this function makes of the request's JSON."""
        self.api.script = lambda _: structured(
            answer(given(self.specs[-1])) if callable(answer) else answer
        )

    async def read(self, kind, **fields):
        client = await self._client()
        await client.send_json_auto_id({"type": f"brain/upkeep/{kind}/subscribe", **fields})
        assert (await client.receive_json())["success"]
        event = (await client.receive_json())["event"]
        await client.close()
        return event["data"]

    async def press(self, kind, answer=None, **fields):
        if answer is not None:
            self.answers(answer)
        await self.ws(f"upkeep/{kind}/begin", **fields)
        await self.finish()
        return await self.read(kind)

    async def finish(self):
        await self.home.settle()
        while tasks := [task for task in asyncio.all_tasks() if task.get_name() in OURS]:
            await asyncio.wait(tasks)

    async def set(self, **values):
        self.home.runtime.settings.async_store(self.hass, values)
        await self.home.settle()

    def room(self, name):
        return ar.async_get(self.hass).async_get_or_create(name).id

    def device(self, name):
        return dr.async_get(self.hass).async_get_or_create(
            config_entry_id=self._owner.entry_id, identifiers={("test", name)}, name=name
        )

    def entity(self, entity_id, name=None, *, state="on", attributes=(), platform="test", **more):
        domain, key = entity_id.split(".")
        entry = er.async_get(self.hass).async_get_or_create(
            domain,
            platform,
            more.pop("unique_id", key),
            suggested_object_id=key,
            original_name=name or key,
            **more,
        )
        shown = {"friendly_name": name or key, **dict(attributes)}
        self.hass.states.async_set(entity_id, state, shown)
        return entry


@pytest.fixture
def desk(home, ws, api, paired, hass_ws_client, hass_access_token):
    return Desk(home, ws, lambda: hass_ws_client(home.hass, hass_access_token), api, paired)


@pytest.fixture
def wake(desk, monkeypatch):
    """Return what sets the house's clock, fires the daily timers and counts the runs."""
    real, today = dt_util.now, dt_util.now().date()

    async def wake(days, hour, minute=30):
        moment = dt_util.start_of_local_day(today + timedelta(days=days))
        moment = moment.replace(hour=hour, minute=minute)
        monkeypatch.setattr(dt_util, "now", lambda zone=None: real(zone) if zone else moment)
        before = len(desk.specs)
        await desk.home.wait(days=2)
        await desk.finish()
        return len(desk.specs) - before

    return wake
