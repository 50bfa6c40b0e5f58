"""What the faults in automations and registries share."""

from datetime import timedelta

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from .plant import async_append

LONG_AGO = timedelta(days=95)


def backdate(entry: object) -> None:
    """Make a registry entry old. The registries offer no way to, and their entries are frozen."""
    object.__setattr__(entry, "created_at", dt_util.utcnow() - LONG_AGO)


async def async_add_package(hass: HomeAssistant, name: str, text: str, *domains: str) -> None:
    """Write a package, and reload these domains in turn."""
    await async_append(hass, f"packages/{name}.yaml", text)
    for domain in domains:
        await hass.services.async_call(domain, "reload", blocking=True)
