"""Judges a change by the footprints of its steps."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..base.caller import Reach
from ..base.const import DOMAIN
from ..base.step import Footprint, Step, Written
from ..base.texts import Message
from ..house.files.nodes import Tagged
from ..house.references.model import FIRE_EVENT, Owner
from ..house.references.single import walk_written
from . import contract, own, targets
from .actions import ANY_ACTION, UPDATE_ENTITY
from .ladder import Ladder
from .peeking import hold_for_peeking
from .refusal import RefusedError
from .trace import MENTIONED, RUNS, Effects, Route

_ANY_CHANGE = f"{DOMAIN}.*"


@dataclass(frozen=True, slots=True)
class _Config:
    domain: str
    owner: Owner
    tag: str | None


@dataclass(frozen=True, slots=True)
class ResolvedChange:
    """A change that has passed, and what it comes to."""

    effects: Effects
    """What the configuration that it writes would do."""
    edited: frozenset[str]
    hold: Message | None
    """Why it waits for an administrator, if it does."""


async def async_judge_change(ladder: Ladder, steps: Sequence[Step]) -> ResolvedChange:
    """Return what the change resolves to, or raise."""
    hass = ladder.hass
    ladder.check_may_act()
    if ladder.caller.reach < Reach.HOUSE:
        raise RefusedError("needs_house_reach")
    prints = [step.footprint(hass) for step in steps]
    written, replaced, own_files = await hass.async_add_executor_job(
        _read, Path(hass.config.config_dir), prints
    )
    entities = {one.lower() for footprint in prints for one in footprint.entities}
    devices = {one for footprint in prints for one in footprint.devices}
    entries = {one for footprint in prints for one in footprint.config_entries}

    edited = await _async_trace(ladder, replaced, MENTIONED, entities)
    done = await _async_trace(ladder, map(_without_held_parts, written), RUNS)
    behind = targets.async_entities_of_devices(hass, devices)
    behind |= targets.async_entities_of_entries(hass, entries)
    involved = edited.named | done.named | behind

    await ladder.async_check_tripwire(involved, _ANY_CHANGE)
    ladder.check_protected(involved)
    ladder.check_decided(edited)
    ladder.check_own(entities)
    if ours := [
        *own_files,
        *(one for one in devices if own.async_is_own_device(hass, one)),
        *(one for one in entries if own.async_is_own_entry(hass, one)),
    ]:
        raise RefusedError("brains_own", what=ours[0])
    ladder.check_effects(done)
    contract.check_change(ladder.caller, prints)
    ladder.check_blocked(
        {call.action for one in written for call in one.owner.calls if call.action} - {FIRE_EVENT}
    )
    held = next((footprint.hold for footprint in prints if footprint.hold), None)
    effects = await _async_trace(ladder, written, RUNS)
    hold = held or _hold(ladder, written, effects) or await _async_hold_reading(ladder, prints)
    return ResolvedChange(effects, frozenset(entities | behind), hold)


def _read(root: Path, prints: list[Footprint]) -> tuple[list[_Config], list[_Config], list[str]]:
    def walk(entry: Written) -> _Config:
        return _Config(entry.domain, walk_written(entry.domain, entry.config), _tag(entry.config))

    return (
        [walk(entry) for footprint in prints for entry in footprint.written],
        [walk(entry) for footprint in prints for entry in footprint.replaced],
        own.own_files(root, (file for footprint in prints for file in footprint.files)),
    )


def _tag(config: Any) -> str | None:
    if isinstance(config, Tagged):
        return config.tag
    if isinstance(config, Mapping):
        config = [*config, *config.values()]
    return next(filter(None, map(_tag, config)), None) if isinstance(config, list | tuple) else None


async def _async_hold_reading(ladder: Ladder, prints: list[Footprint]) -> Message | None:
    if not (configs := [entry.config for footprint in prints for entry in footprint.written]):
        return None
    hass, redactor = ladder.hass, await ladder.house.async_redactor()
    return await hass.async_add_executor_job(
        hold_for_peeking, configs, hass.states.async_all(), redactor
    )


def _without_held_parts(config: _Config) -> _Config:
    """Leave out what an administrator is asked about. The ids that it names still count.

    So a templated action stands in as one that names its target and gives it no command.
    """
    calls = [
        replace(call, open_target=False, action=call.action or UPDATE_ENTITY)
        for call in config.owner.calls
        if not own.is_own_action(call.action or "")
    ]
    return replace(config, owner=replace(config.owner, calls=calls))


async def _async_trace(
    ladder: Ladder, configs: Iterable[_Config], route: Route, entities: Iterable[str] = ()
) -> Effects:
    tracer = ladder.tracer()
    tracer.add_entities(entities, None, route)
    for config in configs:
        tracer.add_owner(config.owner, route)
        if config.domain == "scene":
            tracer.add_entities(tracer.entities_named(config.owner), ANY_ACTION, route)
    return await tracer.async_finish()


def _hold(ladder: Ladder, written: list[_Config], effects: Effects) -> Message | None:
    """Return why the entries wait. They will run with no caller, so nothing judges them then."""
    if tag := next((config.tag for config in written if config.tag), None):
        return Message("hold_tag", {"tag": tag})
    if ANY_ACTION in effects.actions:
        return Message("hold_open_action")
    if action := min(filter(own.is_own_action, effects.called), default=None):
        return Message("hold_brain_action", {"action": action})
    calls = [call for config in written for call in config.owner.calls]
    if ladder.protection.in_use:
        if any(call.open_target for call in calls):
            return Message("hold_open_target")
        if any(call.action == FIRE_EVENT for call in calls):
            return Message("hold_event")
    try:
        ladder.check_effects(effects)
    except RefusedError:
        return Message("hold_open_target")
    return None
