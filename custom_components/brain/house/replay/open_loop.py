"""Calls change nothing in a replay. This notes where that could matter."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from homeassistant.core import HomeAssistant, callback

from .. import handles
from ..effects import async_acted_on, async_reached, async_with_members
from ..files.nodes import as_dict, parts_of
from ..references.model import FIRE_EVENT
from ..references.single import walk_written
from .model import Aim, Gap, GapKind, Run

_APPLY = "scene.apply"
_TAKES_TIME = ("delay", "wait_template", "wait_for_trigger")


async def async_gaps(
    hass: HomeAssistant, runs: Sequence[Run], read: Collection[str], event_types: Collection[str]
) -> set[Gap]:
    """Return what it reads and also writes, the scripts that would hold it up, and dead actions."""
    aims, fired = await hass.async_add_executor_job(_distinct, runs)
    scripts = {
        name: config
        for entity, config in handles.async_loaded_configs(hass, "script")
        for name in (entity.entity_id, f"script.{entity.unique_id}")
    }
    gaps, written = set[Gap](), set[str]()
    for action, target in aims:
        if action in scripts and _takes_time(scripts[action], scripts):
            gaps.add(Gap(GapKind.SCRIPT, action))
        if not _async_exists(hass, action):
            gaps.add(Gap(GapKind.MISSING_ACTION, action))
        written |= {action, *async_reached(hass, action, dict(target))}
    followed: set[str] = set()
    while script := min(written & scripts.keys() - followed, default=None):
        followed.add(script)
        calls = (await hass.async_add_executor_job(walk_written, "script", scripts[script])).calls
        written |= async_acted_on(hass, calls) | {call.action or "" for call in calls}
    written = async_with_members(hass, written)
    own = {one for one in read if not written.isdisjoint(async_with_members(hass, [one]))}
    # Such as `timer.finished`, of a timer that it starts.
    domains = {one.partition(".")[0] for one in written}
    own |= {one for one in event_types if one in fired or one.rpartition(".")[0] in domains - {""}}
    return gaps | {Gap(GapKind.OWN_EFFECT, one) for one in own}


def _distinct(runs: Sequence[Run]) -> tuple[set[Aim], set[str]]:
    calls = [call for run in runs for call in run.calls]
    fired = {call.data["event_type"] for call in calls if call.action == FIRE_EVENT}
    aims = {call.aim for call in calls if call.action != FIRE_EVENT}
    applied = (as_dict(call.data.get("entities")) for call in calls if call.action == _APPLY)
    return aims | {(_APPLY, (("entity_id", tuple(map(str, ids))),)) for ids in applied}, fired


@callback
def _async_exists(hass: HomeAssistant, action: str) -> bool:
    domain, _, name = action.partition(".")
    return name == "device_action" or hass.services.has_service(domain, name)


def _takes_time(config: Any, scripts: Collection[str]) -> bool:
    """Count a script that calls another, too."""
    return any(word in _TAKES_TIME or word in scripts for word in _words(config))


def _words(config: Any) -> Iterator[str]:
    return (part for part in parts_of(config) if isinstance(part, str))
