"""brAIn's lines under Settings > System > Repairs > System information."""

from typing import Any

from homeassistant.components.system_health import SystemHealthRegistration
from homeassistant.core import HomeAssistant, callback

from .base.const import DOMAIN
from .features.diagnostics.sections import of_link, of_versions
from .findings.model import WAITING
from .runtime import BrainConfigEntry


@callback
def async_register(hass: HomeAssistant, register: SystemHealthRegistration) -> None:
    """Offer the lines, and a link to the panel's diagnostics."""
    register.async_register_info(_async_info, f"/{DOMAIN}/settings/diagnostics")


async def _async_info(hass: HomeAssistant) -> dict[str, Any]:
    entries: list[BrainConfigEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    if not entries:
        return {"version": of_versions(hass, None)["brain"], "health": "not_loaded"}
    runtime = entries[0].runtime_data
    versions, link = of_versions(hass, runtime.link), of_link(runtime.link)
    checked_at = runtime.checker.checked_at
    info = {
        "version": versions["brain"],
        "health": runtime.health.verdict.state,
        "link": link["state"],
        "shim_version": versions["shim"],
        "cli_version": versions["cli"],
        "credential": link.get("credential"),
        "open_findings": len(runtime.findings.with_status(*WAITING)),
        "checked_at": checked_at and {"type": "date", "value": checked_at.isoformat()},
    }
    return {key: value for key, value in info.items() if value is not None}
