"""Tools that change the configuration. Each can be previewed, and most can be undone."""

from collections.abc import Sequence
from typing import Any

from homeassistant.helpers import config_validation as cv
from homeassistant.util.ulid import ulid_now
import voluptuous as vol

from ..base.caller import Reach
from ..base.step import Step
from ..base.tool import Effect, ToolError
from ..changes.changes import Plan, Response
from ..changes.journal import Entry
from ..changes.splice.plan import async_plan_removal, async_plan_save
from ..changes.splice.step import async_entity_id
from ..power_tools.registry import DRY_RUN
from ..power_tools.switch_as import TARGET_DOMAINS
from .changing import async_change, async_undo, async_use_power_tool
from .registry import OFFSET, Arguments, Rows, ToolContext, tool

PREVIEW: dict[Any, Any] = {vol.Optional(DRY_RUN, description="only show what would change"): bool}

_ID = vol.All(str, vol.Length(min=1, max=255))
_HOW = (
    "It is validated, written without disturbing the rest of the file, reloaded and verified. "
    "config replaces the whole entry, so read it first and send all that is to stay."
)


def _entry_fields(about_id: str) -> dict[Any, Any]:
    return {
        vol.Optional("id", description=about_id): _ID,
        vol.Optional("config", description="the entry as in YAML; needed unless removing"): dict,
        vol.Optional("remove", description="remove the entry with this id"): bool,
        **PREVIEW,
    }


def _is_removal(arguments: Arguments) -> bool:
    removing = bool(arguments.get("remove"))
    if removing == ("config" in arguments) or (removing and "id" not in arguments):
        raise ToolError("Give either config, or id with remove: true.")
    return removing


@tool(
    f"Add, replace or remove one automation. {_HOW}",
    Effect.ACT,
    Reach.HOUSE,
    _entry_fields("its config id, not its entity id; leave it out to add one"),
)
async def save_automation(context: ToolContext, arguments: Arguments) -> object:
    """Wrap the two Power Tools."""
    name = "remove_automation" if _is_removal(arguments) else "save_automation"
    data = {key: value for key, value in arguments.items() if key != "remove"}
    return await async_use_power_tool(context, name, data)


@tool(
    f"Add, replace or remove one script. {_HOW}",
    Effect.ACT,
    Reach.HOUSE,
    _entry_fields("its key, such as movie_night; always needed"),
)
async def save_script(context: ToolContext, arguments: Arguments) -> object:
    """Take the key from the caller, since it becomes the script's action."""
    if "id" not in arguments:
        raise ToolError("Give id: the script's key, such as movie_night.")
    return await _async_save(context, "script", cv.slug(arguments["id"]), arguments)


@tool(
    f"Add, replace or remove one scene, with its name and entities. {_HOW}",
    Effect.ACT,
    Reach.HOUSE,
    _entry_fields("its id attribute, not its entity id; leave it out to add one"),
)
async def save_scene(context: ToolContext, arguments: Arguments) -> object:
    """Refuse two ids, of which one would be another scene's."""
    given = (arguments.get("id"), arguments.get("config", {}).get("id"))
    if len(keys := {str(key) for key in given if key not in (None, "")}) > 1:
        raise ToolError("id and the id inside config differ. Give only one.")
    return await _async_save(context, "scene", keys.pop() if keys else ulid_now(), arguments)


async def _async_save(context: ToolContext, domain: str, key: str, arguments: Arguments) -> object:
    hass, removing = context.hass, _is_removal(arguments)

    async def read_back(_: Sequence[Step]) -> Response:
        return {"entity_id": async_entity_id(hass, domain, key)}

    async def plan() -> Plan:
        if removing:
            return Plan(await async_plan_removal(hass, domain, key), {"id": key})
        steps = await async_plan_save(hass, domain, key, arguments["config"])
        return Plan(steps, {"id": key}, result=read_back)

    name = f"remove_{domain}" if removing else f"save_{domain}"
    return await async_change(context, name, arguments, plan)


@tool(
    "Point every reference to one entity, which need no longer exist, at another: in automations, "
    "scripts, scenes, templates, helpers and dashboards. It lists what it could not rewrite.",
    Effect.ACT,
    Reach.HOUSE,
    {vol.Required("entity_id"): str, vol.Required("new_entity_id"): str, **PREVIEW},
)
async def replace_entity(context: ToolContext, arguments: Arguments) -> object:
    """Wrap the Power Tool."""
    return await async_use_power_tool(context, "replace_entity", arguments)


@tool(
    "Change what entities are shown as, such as a contact sensor as a door or a window. Without "
    "device_class, they go back to their integration's.",
    Effect.ACT,
    Reach.HOUSE,
    {
        vol.Required("entity_id"): [str],
        vol.Optional("device_class"): str,
        vol.Optional(
            "confirm_safety",
            description="only if the person asked to reclass a smoke, gas, CO or leak detector",
        ): bool,
        **PREVIEW,
    },
)
async def set_device_class(context: ToolContext, arguments: Arguments) -> object:
    """Wrap the Power Tool."""
    return await async_use_power_tool(context, "set_device_class", arguments)


@tool(
    "Show a switch, such as a smart plug, as a light, fan, lock or the like. This makes a new "
    "entity and hides the switch.",
    Effect.ACT,
    Reach.HOUSE,
    {
        vol.Required("entity_id"): str,
        vol.Required("target_domain"): vol.In(TARGET_DOMAINS),
        vol.Optional("invert", description="for a cover, lock or valve"): bool,
        **PREVIEW,
    },
)
async def show_switch_as(context: ToolContext, arguments: Arguments) -> object:
    """Wrap the Power Tool."""
    return await async_use_power_tool(context, "show_switch_as", arguments)


@tool(
    "Show a switch as a switch again, and remove the entity that it was shown as.",
    Effect.ACT,
    Reach.HOUSE,
    {vol.Required("entity_id"): str, **PREVIEW},
)
async def stop_showing_switch_as(context: ToolContext, arguments: Arguments) -> object:
    """Wrap the Power Tool."""
    return await async_use_power_tool(context, "stop_showing_switch_as", arguments)


@tool(
    "Choose the decimals or the unit in which sensors are shown. null goes back to the default.",
    Effect.ACT,
    Reach.HOUSE,
    {
        vol.Required("entity_id"): [str],
        vol.Optional("display_precision"): vol.Any(int, None),
        vol.Optional("unit_of_measurement"): vol.Any(str, None),
        **PREVIEW,
    },
)
async def set_sensor_display(context: ToolContext, arguments: Arguments) -> object:
    """Wrap the Power Tool."""
    return await async_use_power_tool(context, "set_sensor_display", arguments)


@tool(
    "Take back a change to the configuration. Without change_id, it lists the changes, newest "
    "first. Calls of actions are not among them, and cannot be taken back.",
    Effect.ACT,
    Reach.HOUSE,
    {vol.Optional("change_id"): _ID, **PREVIEW, **OFFSET},
)
async def undo_change(context: ToolContext, arguments: Arguments) -> object:
    """List the journal, or undo one entry."""
    if "change_id" in arguments:
        dry_run = bool(arguments.get(DRY_RUN))
        return await async_undo(context, arguments["change_id"], dry_run=dry_run)
    return Rows("changes", list(reversed(context.changes.journal.entries.values())), _listed)


def _listed(entry: Entry) -> Response:
    row = {
        "change_id": entry.id,
        "at": entry.at,
        "what": entry.title,
        "status": entry.status,
        "undoable": entry.undoable,
        "by_claude": entry.caller is not None,
    }
    return row | {"undoes": entry.undoes} if entry.undoes else row
