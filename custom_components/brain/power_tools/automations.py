"""Saving and removing one automation."""

from collections.abc import Sequence
from typing import Any

from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..base.step import Step
from ..changes.changes import Plan
from ..changes.splice.plan import async_plan_removal, async_plan_save
from ..changes.splice.step import async_entity_id
from .registry import NAME, Request, power_tool

DOMAIN = "automation"


@power_tool({vol.Required("config"): dict, vol.Optional("id"): NAME})
async def save_automation(request: Request) -> Plan:
    """Add an automation, or replace the one with its id."""
    hass, key = request.hass, _id_of(request)
    steps = await async_plan_save(hass, DOMAIN, key, request["config"])

    async def read_back(_: Sequence[Step]) -> dict[str, Any]:
        return {"entity_id": async_entity_id(hass, DOMAIN, key)}

    return Plan(steps, {"id": key}, result=read_back)


@power_tool({vol.Required("id"): NAME})
async def remove_automation(request: Request) -> Plan:
    """Remove the automation with this id."""
    return Plan(
        await async_plan_removal(request.hass, DOMAIN, request["id"]), {"id": request["id"]}
    )


def _id_of(request: Request) -> str:
    inside = request["config"].get("id")
    if inside is not None and (
        type(inside) is bool or not isinstance(inside, str | int) or inside == ""
    ):
        raise InvalidRequestError("invalid_entry", reason=f"id: {inside!r}")
    given = {str(key) for key in (inside, request.data.get("id")) if key is not None}
    if len(given) > 1:
        raise InvalidRequestError("ids_differ", id=request["id"], inside=inside)
    if given:
        return given.pop()
    number = int(dt_util.utcnow().timestamp() * 1000)
    while async_entity_id(request.hass, DOMAIN, str(number)):
        number += 1
    return str(number)
