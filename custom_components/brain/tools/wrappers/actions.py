"""Finds an add-on's actions for a purpose, describes them, and calls one."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from homeassistant.core import Context, HomeAssistant, SupportsResponse
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...base.tool import ToolError
from ...guard.add_ons import READS, Purpose, purpose_of
from ...guard.guard import PATIENCE_SECONDS
from ...guard.targets import async_entities_of_integration
from ..acting import async_act
from ..catalogue import async_catalogue, async_describer
from ..reading import present
from ..registry import Arguments, Rows, ToolContext

CALL: dict[Any, Any] = {
    vol.Optional("action", description="leave it out to list the actions and their fields"): str,
    vol.Optional("data"): dict,
}


def has_actions(domain: str) -> Callable[[HomeAssistant], bool]:
    """Offer a tool only where this domain has registered an action."""
    return lambda hass: bool(hass.services.async_services_for_domain(domain))


async def async_use(
    context: ToolContext, arguments: Arguments, domain: str, *purposes: Purpose
) -> object:
    """Call one of the actions for these purposes, with only fields that it declares."""
    hass = context.hass
    names = _names(context, domain, *purposes)
    if not names:
        raise ToolError(f"No action for this is open to you. See get_service_details for {domain}.")
    describe = await async_describer(hass, domain)
    if not (name := arguments.get("action", "").strip().lower().removeprefix(f"{domain}.")):
        note = {"note": "Nothing was done. Call again with one of these as action."}
        return Rows("actions", names, describe, about=note)
    if name not in names:
        raise ToolError(f"That is not among this tool's actions for you: {', '.join(names)}.")
    action, data = f"{domain}.{name}", arguments.get("data", {})
    fields = _fields(hass, action, describe(name))
    if data.keys() - fields:
        raise ToolError(f"{name} takes only: {', '.join(sorted(fields)) or 'no data'}.")
    if _only_answers(hass, action):
        return {"called": action, "response": await _async_read(context, action, data)}
    return await async_act(context, action, data, respond=True)


async def async_status(context: ToolContext, domain: str) -> object:
    """Return the add-on's entities, and the answers of its actions that ask for a status."""
    hass, answers = context.hass, {}
    for name in _names(context, domain, Purpose.STATUS):
        if _only_answers(hass, action := f"{domain}.{name}"):
            try:
                answers[name] = await _async_read(context, action, {})
            except (HomeAssistantError, ToolError, vol.Invalid) as error:
                answers[name] = {"error": str(error)}
    seen = filter(context.can_see, sorted(async_entities_of_integration(hass, domain)))
    entities = [
        {"entity_id": state.entity_id, "state": state.state, "attributes": state.attributes}
        for state in filter(None, map(hass.states.get, seen))
    ]
    told = present({"answers": answers, "entities": entities})
    return told or {"note": "It has no action that tells its status, and no entity in your reach."}


def _names(context: ToolContext, domain: str, *purposes: Purpose) -> list[str]:
    names = async_catalogue(context).get(domain, ())
    return [name for name in names if purpose_of(f"{domain}.{name}") in purposes]


def _fields(hass: HomeAssistant, action: str, described: Mapping[str, Any]) -> set[str]:
    """Return the fields of its description and of its schema."""
    domain, _, name = action.partition(".")
    schema = getattr(hass.services.async_services_for_domain(domain)[name].schema, "schema", None)
    fields = {field["name"] for field in described.get("fields", ())}
    if described.get("takes_target"):
        fields.update(map(str, cv.TARGET_SERVICE_FIELDS))
    return fields.union(map(str, schema)) if isinstance(schema, dict) else fields


def _only_answers(hass: HomeAssistant, action: str) -> bool:
    """Tell whether it is named like a question, and gives an answer."""
    support = hass.services.supports_response(*action.partition(".")[::2])
    return purpose_of(action) in READS and support is not SupportsResponse.NONE


async def _async_read(context: ToolContext, action: str, data: Mapping[str, Any]) -> object:
    """Keep to the caller's reach and blocked actions. A read is neither gated nor noted."""
    caller, (domain, _, name) = context.caller, action.partition(".")
    call = await context.guard.async_judge_call(replace(caller, read_only=False), action, data)
    in_name = Context(user_id=caller.user_id)
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await context.hass.services.async_call(
                domain, name, call.data, blocking=True, context=in_name, return_response=True
            )
    except TimeoutError:
        raise ToolError(f"{action} did not answer. Say that the add-on may be down.") from None
