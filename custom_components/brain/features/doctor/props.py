"""The automations and helpers that the doctor creates for a while."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from homeassistant.const import ATTR_ICON, ATTR_ID
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er

from ...base.planted import PREFIX
from ...base.step import Step
from ...base.texts import Message
from ...changes.changes import Plan, Response
from ...changes.execution import inverses
from ...changes.splice.plan import async_plan_save
from ...changes.tables.collections import HELPERS
from ...guard.protection import Protection
from ...power_tools.items import async_creation
from .parts import Parts

AUTOMATION = "automation"
CHANGE = Message("doctor_change")
"""The title of each change that the doctor makes."""
ICON = "mdi:stethoscope"
"""Tells the doctor's helper from one that the owner has called "Brain test helper"."""


@dataclass(frozen=True, slots=True)
class Prop:
    """One thing to create. Its key is its id, its name and the object id of its entity."""

    domain: str
    key: str
    config: Mapping[str, Any]
    check: str | None = None
    """The check that should report it. With None, none should."""
    missing: str | None = None
    """What it names that does not exist."""

    @property
    def entity_id(self) -> str:
        """Return the entity that it makes."""
        return f"{self.domain}.{self.key}"

    @property
    def purpose(self) -> Message:
        """Return what it is for."""
        return Message(f"doctor_prop_{self.key.removeprefix(PREFIX)}")

    def namesake(self, hass: HomeAssistant) -> str | None:
        """Return the entity that has its key or its entity id, whoever made that."""
        registry = er.async_get(hass)
        if by_key := registry.async_get_entity_id(self.domain, self.domain, self.key):
            return by_key
        is_there = hass.states.get(self.entity_id) or registry.async_is_registered(self.entity_id)
        return self.entity_id if is_there else None

    def planted(self, hass: HomeAssistant) -> str | None:
        """Return its entity, if the doctor has made one."""
        if (entity_id := self.namesake(hass)) is None:
            return None
        if entry := er.async_get(hass).async_get(entity_id):
            key, icon = entry.unique_id, entry.original_icon
        else:
            attributes = state.attributes if (state := hass.states.get(entity_id)) else {}
            key, icon = attributes.get(ATTR_ID, ""), attributes.get(ATTR_ICON)
        is_ours = key == self.key if self.domain == AUTOMATION else icon == ICON
        return entity_id if is_ours else None


def _automation(name: str, check: str, missing: str, action: Mapping[str, Any]) -> Prop:
    key = PREFIX + name
    # Nothing fires this event, so it never runs.
    config = {"alias": key, "triggers": [{"trigger": "event", "event_type": key}]}
    return Prop(AUTOMATION, key, config | {"actions": [action]}, check, missing)


_LIGHT, _NOTIFIER = f"light.{PREFIX}hall", f"notify.{PREFIX}phone"
REHEARSED = (
    _automation(
        "dead_ref",
        "auto.dead_ref",
        _LIGHT,
        {"action": "homeassistant.turn_on", "target": {"entity_id": _LIGHT}},
    ),
    _automation(
        "dead_service",
        "auto.dead_service",
        _NOTIFIER,
        {"action": _NOTIFIER, "data": {"message": "Hello"}},
    ),
    Prop("input_number", f"{PREFIX}reading", {"min": 0, "max": 40, "initial": 21}),
)
RENAMED = Prop("input_boolean", f"{PREFIX}helper", {})
PROPS = (*REHEARSED, RENAMED)


def protected_among(parts: Parts, props: Sequence[Prop]) -> str | None:
    """Return the first entity of these that `protected_entities` covers."""
    covers = Protection(parts.hass, parts.settings).covers
    return next(filter(covers, (prop.entity_id for prop in props)), None)


def taken_among(parts: Parts, props: Sequence[Prop]) -> str | None:
    """Return the first entity of the owner's that stands in the place of one of these."""
    absent = (prop for prop in props if not prop.planted(parts.hass))
    return next(filter(None, (prop.namesake(parts.hass) for prop in absent)), None)


async def async_make(parts: Parts, steps: Sequence[Step], context: Context) -> list[Step]:
    """Make a change the way that every change goes, and return its steps as they were done."""
    done: list[Step] = []

    async def read_back(made: Sequence[Step]) -> Response:
        done.extend(made)
        return {}

    async def planned() -> Plan:
        return Plan(steps, result=read_back)

    title = parts.texts.say(CHANGE)
    await parts.changes.async_make(title, planned, context, dry_run=False, wording=CHANGE)
    return done


async def async_steps(parts: Parts, props: Sequence[Prop]) -> list[Step]:
    """Return what would create them, or raise."""
    steps: list[Step] = []
    for prop in props:
        if prop.domain == AUTOMATION:
            steps += await async_plan_save(parts.hass, AUTOMATION, prop.key, dict(prop.config))
        else:
            item = {**prop.config, "name": prop.key, "icon": ICON}
            steps += (await async_creation(parts.hass, HELPERS[prop.domain], item)).steps
    return steps


@asynccontextmanager
async def async_planted(
    parts: Parts, props: Sequence[Prop], context: Context
) -> AsyncIterator[None]:
    """Have them in the house meanwhile, and then put each file back as it was.

    What that fails to remove is left to `leftovers`.
    """
    steps = await async_make(parts, await async_steps(parts, props), context)
    try:
        yield
    finally:
        with suppress(HomeAssistantError):
            await async_make(parts, inverses(steps), context)
