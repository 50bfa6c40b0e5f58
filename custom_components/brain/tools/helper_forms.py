"""Fills in a helper's forms as a person would, but keeps the result instead of applying it."""

from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import HANDLERS, SOURCE_USER, ConfigEntry, ConfigFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import FlowResultType
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.json import json_bytes, json_dumps
from homeassistant.helpers.schema_config_entry_flow import (
    SchemaConfigFlowHandler,
    SchemaOptionsFlowHandler,
)
from homeassistant.requirements import async_get_integration_with_requirements
from homeassistant.util.json import json_loads_object
import probatio
import voluptuous as vol

from ..base.tool import ToolError
from ..changes.record import Fields
from ..house.files.compiling import async_compiled

MAX_FORMS = 10

_HIDE_MEMBERS = "hide_members"
"""A group's flow hides them as it ends, which no step would record."""


async def async_new_helper(
    hass: HomeAssistant, domain: str, kind: str | None, given: Mapping[str, Any]
) -> Fields:
    """Return the record of a helper with these options."""
    flow = (await _async_flow_class(hass, domain))()
    flow.hass, flow.handler, flow.context = hass, domain, {"source": SOURCE_USER}
    async with async_compiled(hass, given):
        result = await _async_fill_in(flow, SOURCE_USER, kind, given, {})
    return {
        "domain": domain,
        "title": result["title"],
        "options": json_loads_object(json_bytes(result["options"])),
        "version": [flow.VERSION, flow.MINOR_VERSION],
    }


async def async_new_options(
    hass: HomeAssistant, entry: ConfigEntry, given: Mapping[str, Any]
) -> Fields:
    """Return a helper's options with these changed. One given as None is taken away."""
    if (forms := (await _async_flow_class(hass, entry.domain)).options_flow) is None:
        raise ToolError("This helper has no options. Remove it, and make another.")
    flow = SchemaOptionsFlowHandler(entry, forms)
    flow.hass, flow.handler, flow.context = hass, entry.entry_id, {}
    async with async_compiled(hass, given):
        result = await _async_fill_in(flow, "init", None, given, entry.options)
    return json_loads_object(json_bytes(result["data"]))


async def _async_flow_class(hass: HomeAssistant, domain: str) -> type[SchemaConfigFlowHandler]:
    integration = await async_get_integration_with_requirements(hass, domain)
    await integration.async_get_platform("config_flow")
    # Only this kind of flow is known to do nothing before its entry is made.
    if not (
        integration.is_built_in and issubclass(kind := HANDLERS[domain], SchemaConfigFlowHandler)
    ):
        raise ToolError("This kind of helper can only be set up by hand, in Settings > Helpers.")
    return kind


async def _async_fill_in(
    flow: object, first: str, kind: str | None, given: Mapping[str, Any], current: Mapping[str, Any]
) -> ConfigFlowResult:
    if _HIDE_MEMBERS in given and bool(given[_HIDE_MEMBERS]) != bool(current.get(_HIDE_MEMBERS)):
        raise ToolError(f"Leave {_HIDE_MEMBERS} out. Hide entities with brain.hide_entity.")
    values = {name: value for name, value in {**current, **given}.items() if value is not None}
    asked: set[str] = set()
    result: ConfigFlowResult = await getattr(flow, f"async_step_{first}")()
    for _ in range(MAX_FORMS):
        if result["type"] is FlowResultType.CREATE_ENTRY:
            if unknown := [n for n in sorted(given.keys() - asked) if given[n] != current.get(n)]:
                raise ToolError(f"These cannot be set: {unknown}. These can: {sorted(asked)}.")
            return result
        if result["type"] is FlowResultType.MENU:
            if kind not in (choices := result["menu_options"]):
                raise ToolError(f"Give type, as one of: {choices}.")
            result = await getattr(flow, f"async_step_{kind}")()
        elif result["type"] is FlowResultType.FORM and (form := result["data_schema"]):
            asked |= (fields := {str(key) for key in form.schema})
            answers = {name: value for name, value in values.items() if name in fields}
            if errors := result.get("errors"):
                raise _mistake(", ".join(map(str, errors.values())), form)
            try:
                result = await getattr(flow, f"async_step_{result['step_id']}")(form(answers))
            except vol.Invalid as error:
                raise _mistake(str(error), form) from None
        else:
            break
    raise ToolError(f"Home Assistant would not make this helper: {result.get('reason')}.")


def _mistake(reason: str, form: vol.Schema) -> ToolError:
    fields = probatio.to_field_list(form, custom_serializer=cv.custom_serializer)
    return ToolError(
        f"Correct the options ({reason}). This form takes: {json_dumps(fields)[:6000]}"
    )
