"""Actions that reload brAIn, and count what a reload could leave behind."""

import asyncio
from collections import Counter
import gc
import sys
import threading
from typing import Any

from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback
from homeassistant.helpers.dispatcher import DATA_DISPATCHER

OURS = "custom_components.brain"
POOLS = ("SyncWorker", "DbWorker", "ImportExecutor")
"""Home Assistant's pools of threads, which grow with demand up to a limit of their own."""


@callback
def async_register_census(hass: HomeAssistant, domain: str) -> None:
    """Register `reload_brain` and `census`."""
    hass.services.async_register(domain, "reload_brain", _async_reload)
    hass.services.async_register(domain, "census", _async_census, None, SupportsResponse.ONLY)


async def _async_reload(call: ServiceCall) -> None:
    """Return once the new brAIn has made its first pass, and so holds all that the old one did."""
    entry = call.hass.config_entries.async_entries("brain")[0]
    if not await call.hass.config_entries.async_reload(entry.entry_id):
        raise RuntimeError("brAIn did not load again")
    await entry.runtime_data.scheduler.async_join("checks")


@callback
def _async_census(call: ServiceCall) -> dict[str, Any]:
    hass = call.hass
    gc.collect()
    blocks = sys.getallocatedblocks()
    kinds = Counter(map(type, gc.get_objects()))
    timers: list[asyncio.TimerHandle] = vars(hass.loop)["_scheduled"]
    return {
        "blocks": blocks,
        "objects": {
            f"{kind.__module__}.{kind.__qualname__}": number
            for kind, number in kinds.items()
            if str(kind.__module__).startswith(OURS)
        },
        "listeners": sum(hass.bus.async_listeners().values())
        + sum(map(len, hass.data[DATA_DISPATCHER].values())),
        "timers": sum(not timer.cancelled() for timer in timers),
        "tasks": len(asyncio.all_tasks()),
        "threads": sum(not thread.name.startswith(POOLS) for thread in threading.enumerate()),
    }
