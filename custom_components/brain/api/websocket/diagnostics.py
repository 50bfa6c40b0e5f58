"""The diagnostics, and the report as a download."""

from base64 import b64encode

import voluptuous as vol

from ...runtime.diagnostics import async_diagnostics, async_report
from .registry import Call, command


@command("diagnostics/get")
async def get_diagnostics(call: Call) -> object:
    """Return what Download diagnostics does."""
    return await async_diagnostics(call.hass, call.runtime)


@command("diagnostics/report", {vol.Optional("no_names", default=False): bool})
async def get_report(call: Call) -> object:
    """Return the archive that `brain report` writes."""
    archive = await async_report(call.hass, call.runtime, names=not call["no_names"])
    return {"name": archive.name, "data": b64encode(archive.content).decode()}
