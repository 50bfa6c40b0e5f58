"""Remedies that try again to get an integration, an app or a Z-Wave node going."""

import asyncio
from contextlib import suppress
from typing import Any

from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE, Platform
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event

from ....base.errors import BrainError, InvalidRequestError
from ....changes.changes import Plan
from ....changes.operation import Operation, call_action, operation
from ....changes.tables.devices import all_devices, entities_of
from ....changes.tables.links import get_device
from ....findings.fix import Remedy
from ....house.probes.apps import PATIENCE_SECONDS, async_hassio
from ....power_tools.integrations import reload_integration
from ....power_tools.registered import name_of
from ....power_tools.registry import Request
from .registry import async_plan_with, remedy

PING_SECONDS = 10
"""How long a node is given to answer. Pressing its button does not wait for that."""

_FAILED = (ConfigEntryState.SETUP_ERROR, ConfigEntryState.SETUP_RETRY)
_RUNNING = ("started", "startup")
_DEAD = "dead"
_ZWAVE = "zwave_js"


@remedy(Remedy.RELOAD_ENTRY)
async def reload_entry(request: Request) -> Plan:
    """Reload an integration that could not be set up."""
    entry = request.hass.config_entries.async_get_entry(request["entry_id"])
    if entry is None or entry.disabled_by or entry.state not in _FAILED:
        return Plan()
    return await async_plan_with(reload_integration, request, config_entry_id=[entry.entry_id])


@remedy(Remedy.START_ADDON)
async def start_addon(request: Request) -> Plan:
    """Start an app that is not running."""
    hass, slug = request.hass, request["slug"]
    app = await _async_app(hass, slug)
    if app is None or app.state in _RUNNING:
        return Plan()
    devices = [device.id for device in all_devices(hass) if ("hassio", slug) in device.identifiers]
    step = Operation(
        name=start_app.__name__,
        arguments={"slug": slug, "name": app.name},
        entities=[entry.entity_id for device in devices for entry in entities_of(hass, device)],
        devices=devices,
        harmless=True,
    )
    return Plan([step])


@remedy(Remedy.PING_NODE)
async def ping_node(request: Request) -> Plan:
    """Ping a dead Z-Wave node. If it answers, the controller takes it for alive again."""
    hass, status = request.hass, request["entity_id"]
    entry = er.async_get(hass).async_get(status)
    if entry is None or not hass.states.is_state(status, _DEAD):
        return Plan()
    device = get_device(hass, entry.device_id or "")
    name = name_of(device) if device else status
    action, target = _way_to_ping(hass, entry, name)
    others = (one.entity_id for one in (entities_of(hass, device.id) if device else ()))
    step = Operation(
        name=ping_zwave_node.__name__,
        arguments={"action": action, "data": {ATTR_ENTITY_ID: target}, "status": status},
        shown={"name": name, "action": action, ATTR_ENTITY_ID: target},
        entities=sorted({status, target, *others}),
        devices=[device.id] if device else [],
        harmless=True,
    )
    return Plan([step])


@operation
async def start_app(hass: HomeAssistant, context: Context, arguments: dict[str, Any]) -> None:
    """Start an app, and raise unless the Supervisor then has it as running."""
    slug, name = arguments["slug"], arguments["name"]
    try:
        await call_action(hass, context, {"action": "hassio.app_start", "data": {"app": slug}})
    except HomeAssistantError as error:
        raise BrainError("app_not_started", name=name, reason=error.__cause__ or error) from error
    app = await _async_app(hass, slug)
    if app is None or app.state not in _RUNNING:
        raise BrainError("app_not_started", name=name, reason=app.state if app else slug)


@operation
async def ping_zwave_node(hass: HomeAssistant, context: Context, arguments: dict[str, Any]) -> None:
    """Call the action that pings, and wait a little for the node's `status` to change."""
    changed = asyncio.Event()
    stop = async_track_state_change_event(
        hass, arguments["status"], callback(lambda _: changed.set())
    )
    try:
        await call_action(hass, context, arguments)
        with suppress(TimeoutError):
            async with asyncio.timeout(PING_SECONDS):
                await changed.wait()
    finally:
        stop()


async def _async_app(hass: HomeAssistant, slug: str) -> Any:
    """Return an installed app as the Supervisor has it now, or None."""
    hassio = await async_hassio(hass)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            apps = await hassio.get_supervisor_client(hass).addons.list()
    except hassio.SupervisorError, TimeoutError:
        raise BrainError("supervisor_silent") from None
    return next((app for app in apps if app.slug == slug), None)


def _way_to_ping(hass: HomeAssistant, status: er.RegistryEntry, name: str) -> tuple[str, str]:
    """Return an action and its entity. Z-Wave prefers the button, which a person may disable."""
    unique_id = f"{status.unique_id.removesuffix('.node_status')}.ping"
    button = er.async_get(hass).async_get_entity_id(Platform.BUTTON, _ZWAVE, unique_id)
    if (state := hass.states.get(button or "")) and state.state != STATE_UNAVAILABLE:
        return "button.press", state.entity_id
    if hass.services.has_service(_ZWAVE, "ping"):
        return f"{_ZWAVE}.ping", status.entity_id
    raise InvalidRequestError("node_cannot_be_pinged", name=name)
