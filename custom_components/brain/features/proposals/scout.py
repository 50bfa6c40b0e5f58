"""Looks for what to propose."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from itertools import batched
from pathlib import Path

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback

from ...base.notifier import Notifier
from ...base.settings import FINDINGS_NOTIFY_SERVICE, Settings
from ...base.texts import Texts
from ...guard.protection import Protection
from ...guard.ways_in import async_may_let_in
from ...house import handles
from ...house.activity.model import CONTROLLED
from ...house.effects import async_acted_on, async_with_members
from ...house.house import House
from ...house.measurements.kinds.habits import Habits
from ...house.references.model import OwnerKind
from ...house.snapshot import Snapshot
from .model import AUTOMATION, Proposal
from .sources.conditions import conditions
from .sources.habits import habits
from .sources.known import Automation, Known
from .sources.playbooks import playbooks
from .sources.scenes import scenes

_SOURCES = (habits, conditions, playbooks, scenes)
_PER_TURN = 50


async def async_candidates(
    hass: HomeAssistant, settings: Settings, texts: Texts, house: House
) -> list[Proposal]:
    """Return all that could be proposed now."""
    snapshot = await house.async_snapshot()
    handled = house.measurements.known(Habits).values()
    protection = Protection(hass, settings)
    known = Known(
        house=snapshot,
        root=Path(hass.config.config_dir),
        habits=[
            habit
            for one in handled
            for habit in one.habits
            if not async_may_let_in(hass, protection, habit.entity_id, habit.state)
        ],
        moves=house.activity.moves(),
        automations=await _async_automations(hass, snapshot),
        ways_in=await _async_ways_in(hass, protection),
        off_limits=await _async_off_limits(hass, protection),
        notifiers=_async_notifiers(hass, settings),
        say=texts.say,
    )
    return await hass.async_add_executor_job(
        lambda: [proposal for source in _SOURCES for proposal in source(known)]
    )


async def _async_paced[T](items: Iterable[T]) -> AsyncIterator[T]:
    """Give each of them, and the event loop a turn now and then."""
    for batch in batched(list(items), _PER_TURN, strict=False):
        await asyncio.sleep(0)
        for item in batch:
            yield item


async def _async_automations(hass: HomeAssistant, house: Snapshot) -> list[Automation]:
    owners = (one for one in house.references.owners if one.kind is OwnerKind.AUTOMATION)
    calls = {house.entity_of(owner): owner.calls for owner in owners}
    return [
        Automation(
            entity_id=entity.entity_id,
            key=entity.unique_id,
            config=config,
            acts_on=frozenset(async_acted_on(hass, calls.get(entity.entity_id, ()))),
        )
        async for entity, config in _async_paced(handles.async_loaded_configs(hass, AUTOMATION))
    ]


async def _async_ways_in(hass: HomeAssistant, protection: Protection) -> frozenset[str]:
    controlled = hass.states.async_entity_ids(("alarm_control_panel", "cover", "lock", "switch"))
    return frozenset(
        [one async for one in _async_paced(controlled) if async_may_let_in(hass, protection, one)]
    )


async def _async_off_limits(hass: HomeAssistant, protection: Protection) -> frozenset[str]:
    domains = CONTROLLED | {"binary_sensor", "sensor"} if protection.in_use else "input_boolean"
    return frozenset(
        [
            entity_id
            async for entity_id in _async_paced(hass.states.async_entity_ids(domains))
            for one in async_with_members(hass, [entity_id])
            if protection.covers(one) or protection.is_tripwire(one)
        ]
    )


@callback
def _async_notifiers(hass: HomeAssistant, settings: Settings) -> list[str]:
    """Return every phone, and where findings are sent."""
    actions = hass.services.async_services_for_domain(Platform.NOTIFY)
    found = {f"{Platform.NOTIFY}.{name}" for name in actions if name.startswith("mobile_app_")}
    chosen = Notifier(hass, settings[FINDINGS_NOTIFY_SERVICE] or "")
    if chosen.exists and not chosen.phone_action:
        found.add(chosen.target)
    return sorted(found)
