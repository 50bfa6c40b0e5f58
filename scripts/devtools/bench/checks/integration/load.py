"""Actions that play a generated house's traffic, and have its devices obey meanwhile."""

import asyncio
from collections import Counter
from functools import partial
from itertools import count, islice
from typing import Any

from homeassistant.core import Event, HomeAssistant, ServiceCall, SupportsResponse, callback
from homeassistant.helpers.recorder import get_instance
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from .layout import things
from .traffic import changes

BURST = 4
"""Changes that arrive together, as a device reports several values in one message."""
_OUTCOMES = {
    "light.turn_on": "on",
    "light.turn_off": "off",
    "light.toggle": "on",
    "switch.turn_on": "on",
    "switch.turn_off": "off",
    "climate.set_temperature": "heat",
    "cover.close_cover": "closed",
    "cover.set_cover_position": "open",
}


@callback
def async_register_load(hass: HomeAssistant, domain: str, entities: int) -> None:
    """Register `start_load`, `stop_load`, `load_so_far` and `await_recorder`."""
    load, register = _Load(hass, entities), hass.services.async_register
    register(domain, "start_load", load.async_start)
    register(domain, "stop_load", load.async_stop)
    register(domain, "load_so_far", load.async_so_far, None, SupportsResponse.ONLY)
    register(domain, "await_recorder", _async_await_recorder)


class _Load:
    def __init__(self, hass: HomeAssistant, entities: int) -> None:
        self._hass = hass
        self._entities = entities
        self._counts: Counter[str] = Counter(changes=0, runs=0)
        self._task: asyncio.Task[None] | None = None

    @callback
    def async_start(self, call: ServiceCall) -> None:
        hass = self._hass
        for action, state in _OUTCOMES.items():
            domain, service = action.split(".")
            hass.services.async_register(domain, service, callback(partial(_async_obey, state)))
        hass.bus.async_listen("automation_triggered", self._async_triggered)
        self._task = hass.async_create_background_task(self._async_play(call.data["rate"]), "load")

    @callback
    def async_stop(self, _: ServiceCall) -> None:
        if self._task:
            self._task.cancel()

    @callback
    def async_so_far(self, _: ServiceCall) -> dict[str, Any]:
        return {**self._counts, "backlog": get_instance(self._hass).backlog}

    @callback
    def _async_triggered(self, _: Event[Any]) -> None:
        self._counts["runs"] += 1

    async def _async_play(self, rate: int) -> None:
        """Keep to the clock, so that a house that is held up catches up."""
        traffic, now = changes(things(self._entities)), self._hass.loop.time
        for due in count(now(), BURST / rate):
            await asyncio.sleep(due - now())
            for change in islice(traffic, BURST):
                self._hass.states.async_set(*change)
            self._counts["changes"] += BURST


async def _async_await_recorder(call: ServiceCall) -> None:
    await get_instance(call.hass).async_block_till_done()


def _async_obey(outcome: str, call: ServiceCall) -> None:
    states = call.hass.states
    named = async_extract_referenced_entity_ids(call.hass, TargetSelection(call.data))
    for state in filter(None, map(states.get, named.referenced | named.indirectly_referenced)):
        if state.domain == call.domain:
            back = call.service == "toggle" and state.state == outcome
            new = "off" if back else outcome
            states.async_set(state.entity_id, new, state.attributes, context=call.context)
