"""The tools that list the devices and read a file."""

from dataclasses import replace
import json
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr

from ...base.tool import Effect, ToolError
from ..reading import present
from ..registry import OFFSET, Arguments, Rows, ToolContext
from .dashboard import DashboardError
from .devices import Device, async_entries_of, device_in
from .folder import Folder, file_name
from .kept import KEPT_NOTE, has_kept, shown_lines
from .survey import UNKNOWN_SECRETS, async_survey
from .workshop import CONFIGURATION, WORKSHOP, esphome_tool

PAGE = 14_000

ELSEWHERE = (
    "The dashboard keeps this outside Home Assistant's config folder, where brAIn can journal "
    "nothing. The person has to edit it in the dashboard."
)


@esphome_tool(
    "List the ESPHome devices: their YAML files, state and firmware versions, and recent jobs.",
    Effect.READ,
    OFFSET,
)
async def esphome_list_devices(context: ToolContext, _: Arguments) -> object:
    """Join the folder, the dashboard and the device registry. Any of them may be missing."""
    hass, workshop = context.hass, context.hass.data[WORKSHOP]
    local, names = await hass.async_add_executor_job(_in_folder, workshop.folder)
    devices, redactor = dict(local), context.redactor
    try:
        survey = await async_survey(context)
    except DashboardError as error:
        about: dict[str, Any] = {"dashboard": str(error)}
    else:
        about, redactor = {"esphome_version": survey.version}, survey.redactor or redactor
        for name, device in survey.devices.items():
            devices[name] = device if survey.redactor else replace(device, friendly_name=None)
    about["secret_names"] = names
    about["jobs"] = [
        {"job_id": job.id, "kind": job.kind, "configuration": job.configuration, "state": job.state}
        for job in workshop.jobs.all()
    ]
    rows = [_async_row(hass, devices[name], editable=name in local) for name in sorted(devices)]
    return Rows("devices", rows, redactor.strings, about=present(about))


def _in_folder(folder: Folder) -> tuple[dict[str, Device], list[str]]:
    devices = {name: device_in(name, text) for name, text in folder.devices().items()}
    return devices, sorted(folder.secret_names())


@callback
def _async_row(hass: HomeAssistant, device: Device, *, editable: bool) -> dict[str, Any]:
    registered = [
        one
        for entry in async_entries_of(hass, device)
        for one in dr.async_entries_for_config_entry(dr.async_get(hass), entry.entry_id)
    ]
    reported = next(filter(None, (one.sw_version for one in registered)), None)
    return present(
        {
            "configuration": device.configuration,
            "name": device.name,
            "friendly_name": device.friendly_name,
            "platform": device.platform,
            "state": device.state,
            "firmware": device.version or reported,
            "update_available": device.update_available,
            "device_ids": [one.id for one in registered],
            "editable": editable,
        }
    )


@esphome_tool(
    "Read an ESPHome device's YAML file, or a package beside it. Never secrets.yaml.",
    Effect.READ,
    {**CONFIGURATION, **OFFSET},
)
async def esphome_get_config(context: ToolContext, arguments: Arguments) -> object:
    """Read from the folder, or else from a dashboard that keeps its files elsewhere."""
    hass, workshop = context.hass, context.hass.data[WORKSHOP]
    name, offset = file_name(arguments["configuration"]), arguments.get("offset", 0)
    redactors, notes = [context.redactor], []
    if (text := await hass.async_add_executor_job(workshop.folder.read, name)) is not None:
        if offset and not workshop.has_read(context.caller, name, text):
            raise ToolError("The file is not as its first page showed it. Read it from the start.")
        workshop.note_reading(context.caller, name, text)
    elif workshop.address is None:
        raise ToolError("There is no such file. See esphome_list_devices.")
    elif (survey := await async_survey(context, name)).redactor:
        text, notes = survey.text, [ELSEWHERE]
        redactors.insert(0, survey.redactor)
    else:
        raise ToolError(UNKNOWN_SECRETS)
    lines = (await hass.async_add_executor_job(shown_lines, text, *redactors))[offset:]
    page = lines[: lines_that_fit(lines)]
    notes += [KEPT_NOTE] if has_kept(page) else []
    return present(
        {"configuration": name, "note": " ".join(notes)}
        | {"next_offset": offset + len(page) if len(page) < len(lines) else None}
    ) | {"content": "".join(f"{line}\n" for line in page)}


def lines_that_fit(lines: list[str]) -> int:
    """Count the first lines that make a page, and at least one."""
    room = PAGE
    for count, line in enumerate(lines):
        if (room := room - len(json.dumps(line, ensure_ascii=False)) - 1) < 0:
            return max(count, 1)
    return len(lines)
