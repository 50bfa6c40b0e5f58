"""The tools that change ESPHome's folder. Each change waits for an administrator."""

from collections.abc import Callable
from itertools import count
from pathlib import PurePosixPath
import re
from typing import Any

import voluptuous as vol

from ...base import limits
from ...base.tool import Effect, ToolError
from ...changes.changes import Plan, Response
from ...changes.copy.checking import check_syntax
from ...changes.copy.shelf import Text
from ...changes.esphome.device_file import FOLDER, DeviceFile
from ...changes.esphome.secrets import FreshKey, SetSecret, read_secrets, seal_of
from ...changes.esphome.secrets_text import value_in
from ...power_tools.registry import DRY_RUN
from ..changing import async_change
from ..registry import Arguments, ToolContext
from .folder import Folder, file_name, stated
from .kept import masks_for, restored
from .looking import ELSEWHERE
from .template import BOARDS, WIFI_SECRETS, new_device
from .workshop import CONFIGURATION, WORKSHOP, esphome_tool

ARCHIVE = "archive"
LONGEST_SECRET = 10_000

_PREVIEW: dict[Any, Any] = {vol.Optional(DRY_RUN, description="only show the diff"): bool}
_DEVICE_NAME = re.compile(r"[a-z0-9](?:[a-z0-9-]{0,22}[a-z0-9])?")
_BOARD = re.compile(r"[\w.-]{1,64}", re.ASCII)
# ESPHome evaluates what follows a dollar sign, and keeps the slash for its web addresses.
_FRIENDLY_NAME = re.compile(r"(?:(?!\{%)[^$/]){1,60}")
_SECRET_NAME = re.compile(r"\w[\w.-]{0,99}", re.ASCII)


async def _async_edit(
    context: ToolContext,
    tool: str,
    arguments: Arguments,
    about: dict[str, str],
    planner: Callable[[Folder], Plan],
) -> Response:
    """Plan in a thread. The gate and the ledger are told `about`, and no content or value."""
    workshop = context.hass.data[WORKSHOP]

    def plan() -> Plan:
        if workshop.has_own_address and not workshop.folder.path.is_dir():
            raise ToolError(ELSEWHERE)
        return planner(workshop.folder)

    async def async_plan() -> Plan:
        return await context.hass.async_add_executor_job(plan)

    told = about | {DRY_RUN: True} if arguments.get(DRY_RUN) else about
    return await async_change(context, tool, told, async_plan)


def _file(name: str, before: str | None, after: str | None, masks: dict[str, str]) -> DeviceFile:
    return DeviceFile(file=f"{FOLDER}/{name}", before=before, after=after, masks=masks)


@esphome_tool(
    "Save an ESPHome YAML file whole. Read it first with esphome_get_config, unless you create it. "
    "Use !secret for passwords. It is saved once an administrator approves; only then can it be "
    "validated or installed.",
    Effect.ACT,
    {**CONFIGURATION, vol.Required("content"): str, vol.Optional("create"): bool, **_PREVIEW},
)
async def esphome_write_config(context: ToolContext, arguments: Arguments) -> object:
    """Check only the syntax: ESPHome's own check may run code that the text names."""
    name, content = file_name(arguments["configuration"]), arguments["content"]
    workshop = context.hass.data[WORKSHOP]

    def plan(folder: Folder) -> Plan:
        before = folder.read(name)
        if before is None and not arguments.get("create"):
            raise ToolError("There is no such file. See esphome_list_devices, or pass create.")
        if before is not None and not workshop.has_read(context.caller, name, before):
            raise ToolError(
                "The file exists, and you have not read it as it is now. Nothing was saved. Read "
                "it with esphome_get_config, and make your change to that."
            )
        if not content.strip() or len(content.encode(errors="replace")) > limits.COPY_FILE_BYTES:
            raise ToolError("The content is empty, or over 2 MiB. Send the whole file.")
        after = restored(_encodable(content), before or "", context.redactor)
        check_syntax(name, None, Text(after), is_included=False)
        masks = masks_for(before or "", context.redactor)
        return Plan([] if after == before else [_file(name, before, after, masks)])

    about = {"configuration": name}
    return await _async_edit(context, "esphome_write_config", arguments, about, plan)


def _encodable(text: str) -> str:
    if text.encode(errors="ignore").decode() != text:
        raise ToolError("The text holds half a character. Write it again.")
    return text


@esphome_tool(
    "Create the YAML file of a new ESPHome device, with Wi-Fi, the API and updates over the air. "
    "Fresh keys go into ESPHome's secrets.yaml, unseen. An administrator has to approve.",
    Effect.ACT,
    {
        vol.Required("name", description="its host name, such as: porch-sensor"): str,
        vol.Optional("platform", default="esp32"): vol.In(list(BOARDS)),
        vol.Optional("board", description="such as: esp32-c3-devkitm-1"): str,
        vol.Optional("friendly_name"): str,
        **_PREVIEW,
    },
)
async def esphome_create_device(context: ToolContext, arguments: Arguments) -> object:
    """Plan the file and its keys as one change."""
    name, platform = arguments["name"].strip(), arguments["platform"]
    board = arguments.get("board", "").strip() or BOARDS[platform] or ""
    friendly_name = arguments.get("friendly_name", "").strip() or name.replace("-", " ").title()
    if not _DEVICE_NAME.fullmatch(name):
        raise ToolError("A name has up to 24 small letters, digits and inner hyphens. Change it.")
    if not _BOARD.fullmatch(board):
        raise ToolError(f"Give the id of a {platform} board, as ESPHome's manual spells it.")
    if not (_FRIENDLY_NAME.fullmatch(friendly_name) and friendly_name.isprintable()):
        raise ToolError("A friendly name is one line of up to 60 characters, with no $, / or {%.")
    file = file_name(f"{name}.yaml")

    def plan(folder: Folder) -> Plan:
        names = {stated(text, "name") for text in folder.devices().values()}
        if name in names or folder.read(file) is not None:
            raise ToolError("There is a device of that name. Choose another, or edit its file.")
        taken = folder.secret_names()
        device = new_device(name, friendly_name, platform, board, taken)
        _rehearse(folder, *device.keys)
        response: Response = {"configuration": file}
        if missing := [one for one in WIFI_SECRETS if one not in taken]:
            response["secrets_still_to_set"] = missing
        return Plan([*device.keys, _file(file, None, device.text, {})], response)

    about = {"configuration": file, "platform": platform}
    return await _async_edit(context, "esphome_create_device", arguments, about, plan)


def _rehearse(folder: Folder, *steps: FreshKey | SetSecret) -> None:
    """Refuse now what would fail only at the administrator's press."""
    text = read_secrets(folder.root)
    for step in steps:
        text = step.edited(text)


@esphome_tool(
    "Delete an ESPHome device's YAML file by moving it to archive/. The device keeps running, and "
    "stays in Home Assistant. An administrator has to approve.",
    Effect.ACT,
    {**CONFIGURATION, **_PREVIEW},
)
async def esphome_delete_device(context: ToolContext, arguments: Arguments) -> object:
    """Never replace a file that is in the archive already."""
    name = file_name(arguments["configuration"])

    def plan(folder: Folder) -> Plan:
        if "/" in name or (text := folder.read(name)) is None:
            raise ToolError("The folder has no such device file. See esphome_list_devices.")
        if (folder.path / name).is_symlink():
            raise ToolError("That file is a link to another. The person has to remove it.")
        path = PurePosixPath(ARCHIVE, name)
        places = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
        place = next(str(one) for one in places if folder.read(str(one)) is None)
        masks = masks_for(text, context.redactor)
        steps = [_file(place, None, text, masks), _file(name, text, None, masks)]
        return Plan(steps, {"archived_as": place})

    about = {"configuration": name}
    return await _async_edit(context, "esphome_delete_device", arguments, about, plan)


@esphome_tool(
    "Set one entry of ESPHome's secrets.yaml, for use as !secret. No value can be read back. "
    "Replacing one cannot be undone. An administrator has to approve.",
    Effect.ACT,
    {
        vol.Required("key"): str,
        vol.Optional("value", description="leave out for a new random key or password"): str,
        **_PREVIEW,
    },
)
async def esphome_set_secret(context: ToolContext, arguments: Arguments) -> object:
    """Answer alike whether or not the value is the present one."""
    name, value = arguments["key"].strip(), arguments.get("value")
    if not _SECRET_NAME.fullmatch(name):
        raise ToolError("A key has letters, digits, _, - and dots, such as wifi_password.")
    if value is not None and not 0 < len(_encodable(value)) <= LONGEST_SECRET:
        raise ToolError(f"A value has 1 to {LONGEST_SECRET} characters. Ask the person for it.")

    def plan(folder: Folder) -> Plan:
        step: FreshKey | SetSecret
        if value is not None:
            replaces = value_in(read_secrets(folder.root), name) is not None
            step = SetSecret(name=name, value=value, replaces=replaces, seal=seal_of(value))
        elif name in folder.secret_names():
            raise ToolError("That secret exists. Give a value to replace it, or another key.")
        else:
            step = FreshKey(name=name)
        _rehearse(folder, step)
        return Plan([step])

    return await _async_edit(context, "esphome_set_secret", arguments, {"name": name}, plan)
