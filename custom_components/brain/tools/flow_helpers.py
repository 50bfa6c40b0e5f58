"""The tool for helpers that a config flow makes."""

from collections.abc import Sequence
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util.ulid import ulid_now
import voluptuous as vol

from ..base.caller import Reach
from ..base.step import Step
from ..base.tool import Effect, ToolError
from ..changes.changes import Plan, Response
from ..changes.tables.flow_helpers import FLOW_HELPERS, entities_of
from .changing import async_change
from .editing import PREVIEW
from .helper_forms import async_new_helper, async_new_options
from .registry import Arguments, ToolContext, tool

HELPERS = (
    *("derivative", "filter", "generic_hygrostat", "generic_thermostat", "group", "history_stats"),
    *("integration", "min_max", "mold_indicator", "random", "statistics", "template", "threshold"),
    *("tod", "trend", "utility_meter"),
)


@tool(
    "Create, edit or remove a helper such as a template entity, group, threshold or utility meter. "
    "To create one, give helper and options; if they do not fit, the error lists the fields. To "
    "edit one, give entity_id and the options that change (null takes one away). For toggles, "
    "counters and other input helpers, call brain.create_helper instead.",
    Effect.ACT,
    Reach.HOUSE,
    {
        vol.Optional("helper"): vol.In(HELPERS),
        vol.Optional("type", description="of a new template, group or random: sensor, ..."): str,
        vol.Optional("entity_id", description="of the helper to edit or remove"): str,
        vol.Optional("options", description="the fields of its forms, such as name"): dict,
        vol.Optional("remove"): bool,
        **PREVIEW,
    },
)
async def configure_helper(context: ToolContext, arguments: Arguments) -> object:
    """Let the helper's own flow validate the options, and the change engine apply them."""
    planner = partial(_async_plan, context.hass, arguments)
    return await async_change(context, "configure_helper", arguments, planner)


async def _async_plan(hass: HomeAssistant, arguments: Arguments) -> Plan:
    options = arguments.get("options", {})
    if "entity_id" in arguments:
        entry = _helper_of(hass, arguments["entity_id"].strip())
        key = entry.entry_id
        if arguments.get("remove"):
            gone = [entity.entity_id for entity in entities_of(hass, key)]
            return Plan([await FLOW_HELPERS.async_deleting(hass, key)], {"removes": gone})
        options = await async_new_options(hass, entry, options)
        steps = await FLOW_HELPERS.async_updating(hass, key, options=options)
    elif "helper" in arguments and not arguments.get("remove"):
        record = await async_new_helper(hass, arguments["helper"], arguments.get("type"), options)
        steps = [FLOW_HELPERS.creating(key := ulid_now(), record)]
    else:
        raise ToolError("Give helper to create one, or entity_id to edit or remove one.")

    async def read_back(_: Sequence[Step]) -> Response:
        states = (hass.states.get(entity.entity_id) for entity in entities_of(hass, key))
        return {"states": {state.entity_id: state.state for state in states if state}}

    return Plan(steps, result=read_back)


def _helper_of(hass: HomeAssistant, entity_id: str) -> ConfigEntry:
    entity = er.async_get(hass).async_get(entity_id)
    entry = hass.config_entries.async_get_entry(entity.config_entry_id or "") if entity else None
    if entry is None or entry.domain not in HELPERS:
        raise ToolError(f"That is no helper made in the UI as one of: {', '.join(HELPERS)}.")
    return entry
