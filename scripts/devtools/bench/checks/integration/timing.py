"""Actions that time one pass, and watch the event loop while it runs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
import gc
from itertools import pairwise
from time import perf_counter
from typing import Any

from homeassistant.config_entries import SOURCE_USER
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState, HomeAssistant, ServiceCall, SupportsResponse, callback

BEAT_SECONDS = 0.001
SETTLE_SECONDS = 1.5
"""For what removing brAIn and setting it up leave to do, such as saving the registries."""
OLDEST_GENERATION = 2


@callback
def async_register_timers(hass: HomeAssistant, domain: str) -> None:
    """Register `first_pass` and `next_pass`."""
    for name, handler in (("first_pass", _async_first_pass), ("next_pass", _async_next_pass)):
        hass.services.async_register(domain, name, handler, None, SupportsResponse.ONLY)


async def _async_first_pass(call: ServiceCall) -> dict[str, Any]:
    """Install brAIn anew, and time the pass that it makes once Home Assistant has started."""
    hass = call.hass
    for entry in hass.config_entries.async_entries("brain"):
        await hass.config_entries.async_remove(entry.entry_id)
    hass.set_state(CoreState.starting)
    flows = hass.config_entries.flow
    form = await flows.async_init("brain", context={"source": SOURCE_USER})
    runtime = (await flows.async_configure(form["flow_id"], {}))["result"].runtime_data
    # What earlier installations left behind is not this one's to collect.
    began = perf_counter()
    gc.collect()
    collection_ms = (perf_counter() - began) * 1000
    await asyncio.sleep(SETTLE_SECONDS)
    if runtime.house.references.owners or runtime.findings.with_status("open"):
        raise RuntimeError("brAIn knows the house before its first pass")
    async with timed(watch=call.data["watch"]) as figures:
        hass.set_state(CoreState.running)
        hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
        await runtime.scheduler.async_join("checks")
    found = runtime.findings.with_status("open")
    # The other jobs of a start must not run into the passes that are timed next.
    while running := list(filter(runtime.scheduler.is_running, runtime.scheduler.status)):
        await runtime.scheduler.async_join(running[0])
    return figures | {
        "missing": [wanted for finding in found for wanted in finding.report.missing],
        "collection_ms": collection_ms,
        "failed": runtime.checker.last.failed,
    }


async def _async_next_pass(call: ServiceCall) -> dict[str, Any]:
    """Give an entity a state, and time `brain.check` straight afterwards."""
    hass, entity_id = call.hass, call.data["entity_id"]
    if (before := hass.states.get(entity_id)) is None:
        raise RuntimeError(f"{entity_id} has no state")
    hass.states.async_set(entity_id, call.data["state"], before.attributes)
    async with timed(watch=call.data["watch"]) as figures:
        answer = await hass.services.async_call(
            "brain", "check", blocking=True, return_response=True
        )
    hass.states.async_set(entity_id, before.state, before.attributes)
    return figures | {"answer": answer}


@asynccontextmanager
async def timed(*, watch: bool) -> AsyncIterator[dict[str, Any]]:
    """Give a mapping that afterwards holds the block's time and the loop's longest stall.

    The stall means something only with `watch`, whose every beat interrupts the threads.
    """
    loop = asyncio.get_running_loop()
    figures: dict[str, Any] = {}
    full_collections = gc.get_stats()[OLDEST_GENERATION]["collections"]
    beats = [perf_counter()]
    timer: asyncio.TimerHandle

    def beat() -> None:
        nonlocal timer
        beats.append(perf_counter())
        timer = loop.call_later(BEAT_SECONDS, beat)

    timer = loop.call_later(BEAT_SECONDS, beat)
    if not watch:
        timer.cancel()
    try:
        yield figures
    finally:
        beats.append(perf_counter())
        timer.cancel()
    figures["ms"] = (beats[-1] - beats[0]) * 1000
    figures["stall_ms"] = max(after - before for before, after in pairwise(beats)) * 1000
    figures["collected"] = gc.get_stats()[OLDEST_GENERATION]["collections"] > full_collections
