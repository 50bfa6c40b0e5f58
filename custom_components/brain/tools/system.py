"""Tools that read about Home Assistant itself."""

from collections.abc import Mapping
from typing import Any

from homeassistant.const import __version__
from homeassistant.helpers.hassio import is_hassio
from homeassistant.helpers.importlib import async_import_module
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..base.caller import Reach
from ..base.tool import Effect, ToolError
from ..house.handles import async_log_records
from .reading import loaded, present
from .registry import OFFSET, Arguments, Rows, ToolContext, tool

TRACEBACK_LINES = 12


@tool("Read the time, time zone, units, language and version.", Effect.READ, Reach.VOICE, {})
async def get_ha_config(context: ToolContext, _: Arguments) -> object:
    """Never give where the house is, or its addresses."""
    hass, config = context.hass, context.hass.config
    about = {
        "name": config.location_name,
        "version": __version__,
        "now": dt_util.now(),
        "time_zone": config.time_zone,
        "units": config.units.as_dict(),
        "language": config.language,
        "country": config.country,
        "currency": config.currency,
    }
    if not context.whole_house:
        return about
    return about | {
        "state": hass.state,
        "safe_mode": config.safe_mode,
        "integrations": sorted(config.top_level_components),
    }


@tool(
    "Read Home Assistant's log: the latest errors and warnings, with how often each occurred and "
    "the end of its traceback. For finding out why an integration, device or automation fails.",
    Effect.READ,
    Reach.HOUSE,
    {
        vol.Optional("logger", description="part of a logger's name, such as: mqtt"): str,
        vol.Optional("errors_only"): bool,
        **OFFSET,
    },
    offered_if=loaded("system_log"),
)
async def get_error_log(context: ToolContext, arguments: Arguments) -> object:
    """Have no filter on the messages: it could spell out a secret that is masked in them."""
    logger = arguments.get("logger", "").strip().lower()
    records = [
        record
        for record in async_log_records(context.hass)
        if logger in context.redactor.text(record["name"]).lower()
        and not (arguments.get("errors_only") and record["level"] == "WARNING")
    ]

    def describe(record: dict[str, Any]) -> dict[str, Any]:
        lines = context.redactor.text(record["exception"]).splitlines()
        return present(
            {
                "last": dt_util.utc_from_timestamp(record["timestamp"]),
                "first": dt_util.utc_from_timestamp(record["first_occurred"]),
                "count": record["count"],
                "level": record["level"],
                "logger": record["name"],
                "messages": record["message"],
                "traceback": "\n".join(lines[-TRACEBACK_LINES:]),
            }
        )

    return Rows("entries", records, describe)


def _picked(info: Mapping[str, Any], names: str) -> dict[str, Any]:
    return present({name: info.get(name) for name in names.split()})


@tool(
    "Read system information from the Supervisor: the operating system, the host's disk space "
    "in GB, versions, and the installed apps (add-ons) with their states and updates.",
    Effect.READ,
    Reach.HOUSE,
    OFFSET,
    offered_if=is_hassio,
)
async def get_supervisor_info(context: ToolContext, _: Arguments) -> object:
    """Read what Home Assistant last fetched, and never an app's options."""
    hass = context.hass
    hassio = await async_import_module(hass, "homeassistant.components.hassio")
    try:
        system, host = hassio.get_info(hass), hassio.get_host_info(hass)
        apps = hassio.get_addons_list(hass)
    except hassio.HassioNotReadyError:
        raise ToolError("The Supervisor has not answered yet. Say so.") from None
    about = {
        "system": _picked(
            system, "supervisor homeassistant hassos docker machine arch channel state supported"
        ),
        "host": _picked(host, "operating_system kernel disk_total disk_used disk_free"),
    }
    shown = "slug name state version version_latest update_available"
    return Rows("apps", apps, lambda app: _picked(app, shown), about=about)
