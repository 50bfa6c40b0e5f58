"""Giving an entity another id, and putting one entity in another's place."""

from dataclasses import replace
from typing import Any

from homeassistant.core import split_entity_id
from homeassistant.helpers import config_validation as cv, entity_registry as er
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..base.step import Step
from ..base.texts import Message
from ..changes.changes import Plan
from ..changes.repoint.plan import async_plan_repointing
from ..changes.tables.entities import ENTITIES
from ..house.usages import find_usages
from .registry import Request, power_tool

_IDS: dict[Any, Any] = {
    vol.Required("entity_id"): cv.entity_id,
    vol.Required("new_entity_id"): cv.entity_id,
}


@power_tool(_IDS)
async def replace_entity(request: Request) -> Plan:
    """Point every reference to one entity, which need not exist, at another."""
    hass, old, new = request.hass, request["entity_id"], request["new_entity_id"]
    if old == new:
        raise InvalidRequestError("same_entity_id")
    if not (hass.states.get(new) or er.async_get(hass).async_is_registered(new)):
        raise InvalidRequestError("unknown_entity", entity_id=new)
    repointing = await async_plan_repointing(hass, request.house, old, new, renamed=False)
    return Plan(repointing.steps, repointing.response)


@power_tool({**_IDS, vol.Optional("update_references", default=False): cv.boolean})
async def change_entity_id(request: Request) -> Plan:
    """Rename an entity, and report or rewrite what names it."""
    hass, old, new = request.hass, request["entity_id"], request["new_entity_id"]
    registry = er.async_get(hass)
    if (entry := registry.async_get(old)) is None:
        raise InvalidRequestError("unknown_entity", entity_id=old)
    if split_entity_id(new)[0] != entry.domain:
        raise InvalidRequestError("other_domain", domain=entry.domain)
    if old == new:
        raise InvalidRequestError("same_entity_id")
    if registry.async_is_registered(new) or not hass.states.async_available(new):
        raise InvalidRequestError("entity_id_taken", entity_id=new)
    [rename] = await ENTITIES.async_updating(hass, entry.id, entity_id=new)
    steps: list[Step] = [replace(rename, leads=True)]
    house = await request.house.async_snapshot()
    usages = await hass.async_add_executor_job(find_usages, house, old)
    references = [row for row in usages if row["id"] != entry.id and row["kind"] == "entity"]
    response = {"entity_id": old, "new_entity_id": new, "references_to_old_id": references}
    left = references
    if request["update_references"]:
        repointing = await async_plan_repointing(hass, request.house, old, new, renamed=True)
        steps += repointing.steps
        response |= repointing.response
        left = response["not_rewritten"]
    note = Message("rename_left", {"count": len(left)}) if left else Message("rename_complete")
    return Plan(steps, response | {"note": request.texts.say(note)})
