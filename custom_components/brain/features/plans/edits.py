"""Turns a plan's edits into the steps of a change, on the house as it is now."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ...base.const import DOMAIN
from ...base.errors import InvalidRequestError
from ...base.step import Step
from ...base.texts import Texts
from ...changes.execution import digest_of
from ...changes.file import read_file
from ...changes.operation import Operation
from ...changes.splice.plan import async_plan_removal, async_plan_save
from ...house.house import House
from ...power_tools.registry import DRY_RUN, POWER_TOOLS, Request
from .model import StepKind

_TYPED = ("save_automation", "remove_automation")
"""These have kinds of their own, whose drafts are checked and replayed."""


async def async_steps_of(
    hass: HomeAssistant, house: House, texts: Texts, asked: Mapping[str, Any], user_id: str | None
) -> list[Step]:
    """Return what one edit comes to, or raise."""
    if asked["kind"] == StepKind.SAVE:
        return [*await async_plan_save(hass, asked["domain"], asked["id"], asked["config"])]
    if asked["kind"] == StepKind.REMOVE:
        return [*await async_plan_removal(hass, asked["domain"], asked["id"])]
    name = asked["name"].removeprefix(f"{DOMAIN}.")
    if name not in POWER_TOOLS or name in _TYPED:
        raise InvalidRequestError("no_such_action", action=f"{DOMAIN}.{name}")
    try:
        data = POWER_TOOLS[name].schema(asked["data"] | {DRY_RUN: False})
    except vol.Invalid as error:
        raise InvalidRequestError("invalid_entry", reason=error) from None
    plan = await POWER_TOOLS[name].plan(Request(hass, house, texts, data, user_id, by_model=True))
    if not all(s.inverse() or (isinstance(s, Operation) and s.harmless) for s in plan.steps):
        raise InvalidRequestError("plan_irreversible", action=f"{DOMAIN}.{name}")
    return list(plan.steps)


async def async_fingerprints(hass: HomeAssistant, files: Iterable[str]) -> dict[str, str]:
    """Return one for each file, which need not exist. Raises for one that brAIn may not write."""
    root = Path(hass.config.config_dir)
    return await hass.async_add_executor_job(
        lambda: {file: digest_of(repr(read_file(root, file))) for file in sorted(files)}
    )
