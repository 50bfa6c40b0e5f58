"""The tools that replace a device's firmware."""

import asyncio
from contextlib import suppress
import re
from typing import Any

from homeassistant.const import STATE_OFF, STATE_ON, Platform
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event
import voluptuous as vol

from ...base.const import DOMAIN
from ...base.tool import Effect, ToolError
from ...guard.actions import INSTALL_UPDATE
from ...guard.deeds import Deed
from ...guard.refusal import RefusedError
from ..reading import present
from ..registry import Acted, Arguments, ToolContext
from .dashboard import Dashboard, DashboardError
from .devices import (
    OVER_THE_AIR,
    Device,
    async_devices_on,
    async_entries_of,
    async_flashed,
    device_in,
)
from .folder import file_name
from .jobs import Job, Kind
from .running import OTHER_FILE, async_run_job, wait_seconds
from .survey import async_survey
from .work import async_install
from .workshop import CONFIGURATION, WORKSHOP, esphome_tool

_INSTALL = f"{DOMAIN}.esphome_install"
_TARGET = re.compile(r"[0-9A-Za-z:][\w.:-]{0,252}|/dev/[\w.:/-]{1,200}", re.ASCII)


@esphome_tool(
    "Build an ESPHome device's saved YAML file and flash it. The device restarts. This cannot be "
    "undone, and a faulty firmware may need a cable: say so beforehand.",
    Effect.ACT,
    {
        **CONFIGURATION,
        vol.Optional(
            "target", default=OVER_THE_AIR, description="OTA, an address, or a serial port"
        ): str,
        **wait_seconds(60),
    },
)
async def esphome_install(context: ToolContext, arguments: Arguments) -> object:
    """Judge it before the build, and again before the upload, which may be minutes later."""
    hass, guard, caller = context.hass, context.guard, context.caller
    name, target = file_name(arguments["configuration"]), arguments["target"].strip()
    target = OVER_THE_AIR if target.upper() == OVER_THE_AIR else target
    if not _TARGET.fullmatch(target):
        raise ToolError("The target is OTA, a host name, an IP address or a port under /dev/.")
    for action in (_INSTALL, INSTALL_UPDATE):
        await guard.async_check_may_change(caller, action)
    if (survey := await async_survey(context, name)).differs:
        raise ToolError(f"{OTHER_FILE} Nothing was flashed. Tell the person.")
    hass.data[WORKSHOP].jobs.check_room(Kind.INSTALL, name)

    def flash(devices: dict[str, Device]) -> Deed:
        flashed = async_flashed(hass, devices, name, target)
        return Deed(
            action=_INSTALL,
            data={"configuration": name, "target": target},
            like=(INSTALL_UPDATE,),
            entities=flashed.sure,
            possible=flashed.possible,
            final=True,
        )

    admitted = flash(survey.devices)

    async def resolve() -> Deed:
        return admitted

    await guard.async_admit_remote(caller, resolve)

    async def errand(dashboard: Dashboard, job: Job) -> bool:
        async def check() -> None:
            # The build reads the file anew, and by now that may name another device.
            now = flash(await async_devices_on(dashboard))
            await guard.async_judge_remote(caller, now)
            if not now.entities <= admitted.entities | admitted.possible:
                raise RefusedError("changed_meanwhile")

        return await async_install(dashboard, job, target, check)

    seconds = arguments["wait_seconds"]
    return await async_run_job(context, Kind.INSTALL, name, survey, errand, seconds)


@esphome_tool(
    "Update an ESPHome device's firmware through its update entity in Home Assistant. The device "
    "restarts. This cannot be undone: say so beforehand.",
    Effect.ACT,
    {**CONFIGURATION, **wait_seconds(30)},
)
async def esphome_update_firmware(context: ToolContext, arguments: Arguments) -> object:
    """Make an ordinary call, which the guard takes to involve the whole device."""
    hass, name = context.hass, file_name(arguments["configuration"])
    entity_id = _async_update_entity(hass, await _async_device(context, name))
    if (state := hass.states.get(entity_id)) is None or state.state not in (STATE_ON, STATE_OFF):
        raise ToolError(f"{entity_id} is not available. Is the device online?")
    if state.state == STATE_OFF:
        note = "No update is offered. To flash a changed file, use esphome_install."
        return _async_versions(hass, entity_id) | {"note": note}
    done = await context.guard.async_act(context.caller, INSTALL_UPDATE, {"entity_id": entity_id})
    if done.still_running:
        await _async_until_installed(hass, entity_id, arguments["wait_seconds"])
    result = _async_versions(hass, entity_id)
    if result.get("in_progress"):
        result["note"] = "It is under way. Do not repeat it; see get_entity_state later."
    elif result["state"] != STATE_OFF:
        result["note"] = "The device does not report the new version yet. See get_error_log."
    return Acted(result)


async def _async_device(context: ToolContext, name: str) -> Device:
    """Ask the dashboard, which resolves packages. A device may update itself without one."""
    hass, workshop = context.hass, context.hass.data[WORKSHOP]
    with suppress(DashboardError):
        async with workshop.connect() as dashboard:
            if device := (await async_devices_on(dashboard)).get(name):
                return device
    if (text := await hass.async_add_executor_job(workshop.folder.read, name)) is None:
        raise ToolError("There is no such device file. See esphome_list_devices.")
    return await hass.async_add_executor_job(device_in, name, text)


@callback
def _async_update_entity(hass: HomeAssistant, device: Device) -> str:
    """Prefer the entity that builds on the dashboard, whose unique id is the device's."""
    rows = [
        (row, dr.format_mac(row.unique_id) == entry.unique_id)
        for entry in async_entries_of(hass, device)
        for row in er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
        if row.domain == Platform.UPDATE
    ]
    enabled = [(row.entity_id, builds) for row, builds in rows if not row.disabled]
    found = [one for one, builds in enabled if builds] or [one for one, _ in enabled]
    if len(found) == 1:
        return found[0]
    if found:
        raise ToolError(f"Several would do: {', '.join(found)}. Call update.install on one.")
    reason = f"{rows[0][0].entity_id} is disabled" if rows else "It has no update entity"
    raise ToolError(f"{reason} in Home Assistant. Use esphome_install.")


@callback
def _async_versions(hass: HomeAssistant, entity_id: str) -> dict[str, Any]:
    state = hass.states.get(entity_id)
    wanted = ("installed_version", "latest_version", "in_progress")
    told = {key: state.attributes.get(key) for key in wanted} if state else {}
    return {"entity_id": entity_id, "state": state and state.state} | present(told)


async def _async_until_installed(hass: HomeAssistant, entity_id: str, seconds: float) -> None:
    changed = asyncio.Event()

    @callback
    def note(_: Event[Any]) -> None:
        changed.set()

    stop = async_track_state_change_event(hass, entity_id, note)
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while _async_versions(hass, entity_id).get("in_progress"):
                    await changed.wait()
                    changed.clear()
    finally:
        stop()
