"""Its lines, in their order."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

from homeassistant.util import dt as dt_util

from ..model import Examination, Kind, Result
from ..parts import Parts
from . import faces, shim, works

SECONDS_EACH = 60

LINES: Mapping[str, Callable[[Parts], Awaitable[Result]]] = {
    "shim": shim.async_link,
    "sign_in": shim.async_sign_in,
    "usage": shim.async_usage,
    "shell": shim.async_shell,
    "terminal": shim.async_terminal,
    "secrets": works.async_secrets,
    "tools": faces.async_tools,
    "actions": faces.async_actions,
    "area_map": faces.async_area_map,
    "notifier": faces.async_notifier,
    "checks": works.async_checks,
    "recorder": works.async_recorder,
    "memory": works.async_memory,
    "disk": works.async_disk,
    "work": works.async_work,
}


async def async_examine(parts: Parts, leftovers: Callable[[], Awaitable[Result]]) -> Examination:
    """Look at everything, one thing after another, so that a small box stays responsive."""

    async def in_time(looking: Awaitable[Result]) -> Result:
        async with asyncio.timeout(SECONDS_EACH):
            return await looking

    at = dt_util.utcnow()
    results = {name: await parts.async_result(in_time(go(parts))) for name, go in LINES.items()}
    results["leftovers"] = await parts.async_result(leftovers())
    return Examination(Kind.FREE, at, tuple(results), results)
