"""Fixes that Claude plans, and what has become of the fixes that were applied."""

from collections.abc import Iterable
from typing import Any, override

import voluptuous as vol

from ...base.listeners import Observable
from ...features.fixes.applied import RECHECKS, Applied, MadeCall
from ...features.fixes.putting_back import PutBack, async_objections
from .feed import Feed, feed
from .registry import Call, command

_ONE = {vol.Required("finding_id"): str}


@command("plan/begin", _ONE)
async def begin(call: Call) -> None:
    """Have Claude plan a fix. The finding's status tells how that goes."""
    await call.runtime.plans.async_begin(call["finding_id"], call.context)


@command("plan/get", _ONE)
async def get(call: Call) -> object:
    """Return a finding's plan."""
    return call.runtime.plans.get(call["finding_id"]).describe(call.texts)


@command("plan/discard", _ONE)
async def discard(call: Call) -> None:
    """Drop a plan, or stop its making."""
    await call.runtime.plans.async_discard(call["finding_id"])


@command("plan/apply", _ONE | {vol.Required("plan_id"): str})
async def apply(call: Call) -> object:
    """Carry out the plan that was shown."""
    key = call["finding_id"]
    outcome = await call.runtime.plans.async_apply(key, call["plan_id"], call.context)
    finding = call.runtime.findings.get(key)
    return {"outcome": outcome or "waits", "change_id": finding and finding.change_id}


@command("fix/put_back", _ONE | {vol.Optional("index"): int})
async def put_back(call: Call) -> object:
    """Set back what one of a fix's calls changed, or all of them."""
    runtime = call.runtime
    press = PutBack(call.hass, runtime.settings, runtime.guard, call.context)
    left = await press.async_run(runtime.applied, call["finding_id"], call["index"])
    return {"left": {entity_id: call.texts.say(why) for entity_id, why in left.items()}}


@command("fixes/list")
async def list_fixes(call: Call) -> object:
    """Return the fixes that were applied lately, the newest first."""
    fixes = reversed(call.runtime.applied.by_finding.values())
    return {"fixes": [_fix(call, one) for one in fixes]}


@feed("fixes")
class Fixes(Feed):
    """The same, whenever it changes."""

    @override
    def follows(self) -> Iterable[Observable]:
        return (self.call.runtime.applied, self.call.runtime.changes)

    @override
    async def async_read(self) -> object:
        return await list_fixes(self.call)


def _fix(call: Call, applied: Applied) -> dict[str, Any]:
    undone = call.runtime.applied.is_undone(applied)
    return {
        "finding_id": applied.finding.id,
        "title": call.texts.say(applied.finding.report.title),
        "at": applied.at,
        "change_id": next(iter(applied.change_ids), None),
        "undone": undone,
        "rechecks": {name: applied.rechecks[name] for name in RECHECKS if name in applied.rechecks},
        "next_check": None if undone else applied.due,
        "calls": [_call(call, one) for one in applied.calls],
    }


def _call(call: Call, made: MadeCall) -> dict[str, Any]:
    objections = async_objections(call.hass, call.runtime.settings, made)
    return {
        "action": made.action,
        "put_back": made.put_back,
        "entities": [
            {
                "entity_id": entity_id,
                "was": before["state"],
                "stays": call.texts.say(why) if (why := objections.get(entity_id)) else None,
            }
            for entity_id, before in made.before.items()
        ],
    }
