"""Finds what the doctor has left in the house, and takes it away."""

from collections.abc import Awaitable, Callable
from functools import partial
import logging

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er

from ...base.planted import PREFIX
from ...base.texts import Message
from ...changes.splice.plan import async_plan_removal
from ...changes.tables.collections import HELPERS, async_loaded_collection
from ...findings.model import CHECK_PREFIX
from ...house.references.model import OwnerKind
from ...power_tools.items import async_deletion
from .model import Result, State
from .parts import Parts
from .props import AUTOMATION, CHANGE, PROPS, Prop, async_make

_LOGGER = logging.getLogger(__name__)

SOURCE = f"{CHECK_PREFIX}{PREFIX}finding"
"""Of the doctor's finding. As a check's, an answer to it is kept as any other."""

BY_HAND = Message("doctor_advice_left")

type Removal = Callable[[], Awaitable[object]]


async def async_leftovers(parts: Parts) -> list[str]:
    """Return the files, entities and stores that hold something of the doctor's."""
    return list(dict.fromkeys(place for place, _ in await _async_find(parts)))


async def async_clean_up(parts: Parts) -> Result:
    """Remove all that can be removed, and return what a fresh look then finds. It never raises."""
    return await parts.async_result(_async_clean_up(parts), BY_HAND)


def left_behind(places: list[str]) -> Message:
    """Return the sentence that names leftovers."""
    return Message("doctor_left", {"places": ", ".join(places)})


async def _async_clean_up(parts: Parts) -> Result:
    # After a crash, the journal makes again what Home Assistant had not saved.
    await parts.changes.async_tidy()
    for place, remove in await _async_find(parts):
        try:
            await remove()
        except HomeAssistantError as error:
            _LOGGER.info("The doctor could not clean up %s: %s", place, error)
    if left := await async_leftovers(parts):
        return Result(State.FAILED, left_behind(left), BY_HAND, figures={"left": len(left)})
    # Or `brain undo` would plant it all again, in place of taking back the owner's last change.
    if any(one.wording == CHANGE for one in parts.changes.journal.entries.values()):
        await parts.changes.async_strike(lambda entry: entry.wording == CHANGE)
    return Result(State.OK, Message("doctor_cleaned"), figures={"left": 0})


async def _async_find(parts: Parts) -> list[tuple[str, Removal]]:
    """Go by the index, which has an entry of a file even if that did not load."""
    async with parts.changes.async_steady():
        owners = (await parts.house.async_snapshot()).references.owners
    files = {
        owner.registry_key[2]: owner.location.file
        for owner in owners
        if owner.kind is OwnerKind.AUTOMATION and owner.registry_key and owner.location
    }
    found: list[tuple[str, Removal]] = []
    for prop in PROPS:
        if prop.domain == AUTOMATION and prop.key in files:
            found.append((files[prop.key], partial(_async_unsplice, parts, prop)))
        if entity_id := prop.planted(parts.hass):
            found.append((entity_id, partial(_async_remove_entity, parts, prop)))
    if parts.findings.records.ids_of(SOURCE):
        found.append((".storage/brain.findings", partial(parts.findings.async_erase, SOURCE)))
    if any(fact.is_doctors for fact in await parts.memory.async_facts()):
        found.append(("memory.md", partial(_async_forget, parts)))
    return found


async def _async_unsplice(parts: Parts, prop: Prop) -> None:
    await async_make(parts, await async_plan_removal(parts.hass, AUTOMATION, prop.key), Context())


async def _async_remove_entity(parts: Parts, prop: Prop) -> None:
    """Home Assistant saves a helper and its registry entry apart, so a crash can leave either."""
    hass = parts.hass
    if (entity_id := prop.planted(hass)) is None:
        return
    if prop.domain in HELPERS and prop.key in async_loaded_collection(hass, prop.domain).data:
        await async_make(parts, (await async_deletion(hass, [entity_id], HELPERS)).steps, Context())
    elif (registry := er.async_get(hass)).async_is_registered(entity_id):
        registry.async_remove(entity_id)


async def _async_forget(parts: Parts) -> None:
    if ids := [fact.id for fact in await parts.memory.async_facts() if fact.is_doctors]:
        await parts.memory.async_forget(ids)
