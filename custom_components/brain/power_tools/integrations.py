"""Config entries: enabling, disabling, reloading and deleting them."""

from collections.abc import Sequence
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigEntryDisabler
from homeassistant.core import Context, HomeAssistant
import voluptuous as vol

from ..base.const import DOMAIN
from ..base.errors import BrainError, InvalidRequestError
from ..base.step import Step
from ..changes.changes import Plan, Response
from ..changes.operation import Operation, operation
from ..changes.record import Record
from ..changes.tables.integrations import INTEGRATIONS, footprint_of_entry
from .registered import IDS
from .registry import Request, power_tool

_ENTRIES = {vol.Required("config_entry_id"): IDS}


@power_tool(_ENTRIES)
async def enable_integration(request: Request) -> Plan:
    """Enable config entries."""
    entries = [entry for entry in _find_entries(request) if entry.disabled_by]
    return Plan(await _async_switching(request.hass, entries, None))


@power_tool(_ENTRIES)
async def disable_integration(request: Request) -> Plan:
    """Disable config entries, and with them their devices and entities."""
    hass, entries = request.hass, _find_entries(request)
    enabled = [entry for entry in entries if not entry.disabled_by]
    rows = [
        _row(entry) | {"entities_affected": len(footprint_of_entry(hass, entry.entry_id).entities)}
        for entry in entries
    ]
    steps = await _async_switching(hass, enabled, ConfigEntryDisabler.USER.value)
    return Plan(steps, {"integrations": rows})


@power_tool(_ENTRIES)
async def reload_integration(request: Request) -> Plan:
    """Reload config entries."""
    entries = _find_entries(request)
    for entry in entries:
        if entry.disabled_by:
            raise InvalidRequestError("integration_disabled", title=entry.title)
        _check_can_stop(entry)
    name = reload_config_entry.__name__
    return Plan([_operation(request.hass, name, entry, harmless=True) for entry in entries])


@power_tool(_ENTRIES)
async def delete_integration(request: Request) -> Plan:
    """Delete config entries for good, with their devices and entities."""
    entries, name = _find_entries(request), remove_config_entry.__name__
    steps = [_operation(request.hass, name, entry, harmless=False) for entry in entries]
    rows = [
        _row(entry) | {"entities_removed": len(step.entities), "devices_removed": len(step.devices)}
        for entry, step in zip(entries, steps, strict=True)
    ]

    async def result(done: Sequence[Step]) -> Response:
        results = [step.result or {} for step in done if isinstance(step, Operation)]
        return {"require_restart": any(each.get("require_restart") for each in results)}

    return Plan(steps, {"integrations": rows, "require_restart": False}, result=result)


@operation
async def reload_config_entry(hass: HomeAssistant, _: Context, arguments: dict[str, Any]) -> None:
    """Reload a config entry, and raise unless it is running again."""
    entry = hass.config_entries.async_get_known_entry(arguments["config_entry_id"])
    if not await hass.config_entries.async_reload(entry.entry_id):
        reason = entry.reason or entry.state.value
        raise BrainError("integration_not_started", title=entry.title, reason=reason)


@operation
async def remove_config_entry(
    hass: HomeAssistant, _: Context, arguments: dict[str, Any]
) -> dict[str, Any] | None:
    """Delete a config entry, unless it has gone with an earlier one, as a helper's may."""
    if hass.config_entries.async_get_entry(arguments["config_entry_id"]) is None:
        return None
    return await hass.config_entries.async_remove(arguments["config_entry_id"])


def _find_entries(request: Request) -> list[ConfigEntry]:
    entries = []
    for entry_id in request["config_entry_id"]:
        if (entry := request.hass.config_entries.async_get_entry(entry_id)) is None:
            raise InvalidRequestError("unknown_integration", config_entry_id=entry_id)
        if entry.domain == DOMAIN:
            # Unloading brAIn waits for the change under way, which would be waiting for it.
            raise InvalidRequestError("own_integration")
        entries.append(entry)
    return entries


def _check_can_stop(entry: ConfigEntry) -> None:
    if not entry.state.recoverable:
        raise InvalidRequestError("integration_stuck", title=entry.title, state=entry.state.value)


async def _async_switching(
    hass: HomeAssistant, entries: list[ConfigEntry], disabled_by: str | None
) -> list[Record]:
    steps: list[Record] = []
    for entry in entries:
        _check_can_stop(entry)
        steps += await INTEGRATIONS.async_updating(hass, entry.entry_id, disabled_by=disabled_by)
    return steps


def _operation(hass: HomeAssistant, name: str, entry: ConfigEntry, *, harmless: bool) -> Operation:
    touched = footprint_of_entry(hass, entry.entry_id)
    return Operation(
        name=name,
        arguments={"config_entry_id": entry.entry_id},
        shown=_row(entry),
        entities=sorted(touched.entities),
        devices=sorted(touched.devices),
        config_entries=[entry.entry_id],
        harmless=harmless,
    )


def _row(entry: ConfigEntry) -> Response:
    return {"config_entry_id": entry.entry_id, "domain": entry.domain, "title": entry.title}
