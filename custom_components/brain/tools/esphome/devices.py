"""ESPHome's devices, and what Home Assistant has of each."""

from collections.abc import Iterable
from dataclasses import dataclass
import re
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr

from ...base.tool import ToolError
from ...guard.targets import async_entities_of_devices, async_entities_of_entries
from ...house.files.nodes import as_dict, as_list
from .dashboard import NOT_UNDERSTOOD, Dashboard, DashboardError
from .folder import stated

INTEGRATION = "esphome"
OVER_THE_AIR = "OTA"

_MAC_SUFFIX = re.compile(r"-[0-9a-f]{6}$")


@dataclass(frozen=True, slots=True, kw_only=True)
class Device:
    """A device file, with what the dashboard knows of it."""

    configuration: str
    name: str | None
    friendly_name: str | None = None
    hosts: frozenset[str] = frozenset()
    mac: str | None = None
    platform: str | None = None
    state: str | None = None
    version: str | None = None
    update_available: bool | None = None


def device_in(configuration: str, text: str) -> Device:
    """Return what a file alone tells. It blocks."""
    name, friendly_name = (stated(text, key) for key in ("name", "friendly_name"))
    return Device(configuration=configuration, name=name, friendly_name=friendly_name)


async def async_devices_on(dashboard: Dashboard) -> dict[str, Device]:
    """Return the dashboard's devices by their files. It reads its folder anew for this."""
    match await dashboard.async_command("devices/list"):
        case {"configured": list(rows)} if all(map(_is_device, rows)):
            return {device.configuration: device for device in map(_device, rows)}
    raise DashboardError(NOT_UNDERSTOOD)


def _is_device(row: Any) -> bool:
    return isinstance(as_dict(row).get("configuration"), str) and all(
        isinstance(row.get(key), str | None) for key in ("name", "mac_address")
    )


def _device(row: Any) -> Device:
    live = as_dict(row.get("runtime_state")) or row
    hosts = (row.get("address"), row.get("ip"), *as_list(live.get("ip_addresses")))
    return Device(
        configuration=row["configuration"],
        name=row.get("name"),
        friendly_name=row.get("friendly_name"),
        hosts=frozenset(_host(one) for one in hosts if one),
        mac=row.get("mac_address") and dr.format_mac(row["mac_address"]),
        platform=row.get("target_platform"),
        state=live.get("state"),
        version=live.get("deployed_version"),
        update_available=row.get("update_available"),
    )


def _host(host: object) -> str:
    return str(host).lower().removesuffix(".").removesuffix(".local")


@callback
def async_entries_of(hass: HomeAssistant, device: Device) -> list[ConfigEntry[Any]]:
    """Return the entries that may be this device. One file can serve many, by a MAC suffix."""
    known = {*device.hosts, _host(device.name or ""), device.mac} - {"", None}

    def names(entry: ConfigEntry[Any]) -> set[str | None]:
        name = _host(entry.data.get("device_name") or "")
        return {name, _MAC_SUFFIX.sub("", name), _host(entry.data.get("host")), entry.unique_id}

    return [entry for entry in _async_entries(hass) if names(entry) & known]


@callback
def _async_entries(hass: HomeAssistant) -> list[ConfigEntry[Any]]:
    return hass.config_entries.async_entries(INTEGRATION, include_ignore=False)


@callback
def async_entities_of(hass: HomeAssistant, entries: Iterable[ConfigEntry[Any]]) -> set[str]:
    """Return the entities of these entries, their sub-devices' included."""
    return async_entities_of_entries(hass, [entry.entry_id for entry in entries])


@dataclass(frozen=True, slots=True)
class Flashed:
    """The entities on what a flash would reach."""

    sure: frozenset[str]
    possible: frozenset[str]
    """Those of the devices that cannot be ruled out."""


@callback
def async_flashed(
    hass: HomeAssistant, devices: dict[str, Device], configuration: str, target: str
) -> Flashed:
    """Work out whose firmware would be replaced."""
    if (device := devices.get(configuration)) is None:
        raise ToolError("The dashboard has no such device. See esphome_list_devices.")
    entries, doubtful = async_entries_of(hass, device), []
    if target != OVER_THE_AIR:
        aimed_at = async_entries_of(hass, Device(configuration=configuration, name=target))
        entries += aimed_at
        doubtful = [] if aimed_at else _async_entries(hass)
    elif not entries:
        taken = {e.entry_id for other in devices.values() for e in async_entries_of(hass, other)}
        doubtful = [entry for entry in _async_entries(hass) if entry.entry_id not in taken]
    # A device that reports by MQTT has no entry of its own.
    connection = (dr.CONNECTION_NETWORK_MAC, device.mac)
    same_mac = [one.id for one in dr.async_get(hass).devices if connection in one.connections]
    sure = async_entities_of(hass, entries) | async_entities_of_devices(hass, same_mac)
    return Flashed(frozenset(sure), frozenset(async_entities_of(hass, doubtful) - sure))
