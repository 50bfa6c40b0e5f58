"""Shows a switch as a light, a lock or the like, through Home Assistant's `switch_as_x`."""

from collections.abc import Sequence
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, split_entity_id
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.schema_config_entry_flow import wrapped_entity_config_entry_title
from homeassistant.util.ulid import ulid_now
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..base.step import Step
from ..base.texts import Message
from ..changes.changes import Plan, Response
from ..changes.record import Record
from ..changes.tables.entities import ENTITIES
from ..changes.tables.switch_wrappers import (
    SWITCH_AS_X,
    SWITCH_WRAPPERS,
    entity_of,
    switch_of,
    wrappers_of,
)
from ..house.usages import find_usages
from .registered import check_no_helper_goes
from .registry import Request, power_tool

TARGET_DOMAINS = ("cover", "fan", "light", "lock", "siren", "valve")

_INVERTIBLE = ("cover", "lock", "valve")
_BY_WRAPPER = er.RegistryEntryHider.INTEGRATION.value


@power_tool(
    {
        vol.Required("entity_id"): cv.entity_id,
        vol.Required("target_domain"): vol.In(TARGET_DOMAINS),
        vol.Optional("invert"): cv.boolean,
    }
)
async def show_switch_as(request: Request) -> Plan:
    """Wrap a switch. A wrapper of another kind is replaced."""
    hass, switch, target = request.hass, _find_switch(request), request["target_domain"]
    if request.data.get("invert") and target not in _INVERTIBLE:
        raise InvalidRequestError("not_invertible", target_domain=target)
    wrappers = wrappers_of(hass, switch)
    if same := next((w for w in wrappers if w.options["target_domain"] == target), None):
        key = same.entry_id
        steps = await SWITCH_WRAPPERS.async_updating(hass, key, **request.given("invert"))
        invert = request.data.get("invert", same.options.get("invert", False))
        response = {"already": True, "changed": bool(steps), "invert": invert}
    else:
        key = ulid_now()
        values = {
            "title": wrapped_entity_config_entry_title(hass, switch),
            "switch_entity_id": switch,
            "target_domain": target,
            "invert": request.data.get("invert", False),
        }
        steps = [
            *await _async_unwrapping(hass, switch, wrappers),
            *_hiding(hass, switch, unwrapped=bool(wrappers)),
            SWITCH_WRAPPERS.creating(key, values),
        ]
        response = {"invert": values["invert"]}
        if wrappers:
            gone, references, note = await _async_losses(request, wrappers)
            response |= {"replaced": gone, "references_to_replaced": references, "note": note}

    def made() -> Response:
        entity = entity_of(hass, key)
        return {
            "entity_id": entity.entity_id if entity else None,
            "config_entry_id": key if hass.config_entries.async_get_entry(key) else None,
        }

    async def result(_: Sequence[Step]) -> Response:
        return made()

    response = made() | {"switch_entity_id": switch, "target_domain": target} | response
    return Plan(steps, response, result=result)


@power_tool({vol.Required("entity_id"): cv.entity_id})
async def stop_showing_switch_as(request: Request) -> Plan:
    """Remove the wrappers of a switch, and show the switch again."""
    hass, switch = request.hass, _find_switch(request)
    if not (wrappers := wrappers_of(hass, switch)):
        raise InvalidRequestError("switch_not_wrapped", entity_id=switch)
    steps = await _async_unwrapping(hass, switch, wrappers)
    gone, references, note = await _async_losses(request, wrappers)

    async def result(_: Sequence[Step]) -> Response:
        return {"require_restart": any(w.state is ConfigEntryState.FAILED_UNLOAD for w in wrappers)}

    response = {
        "switch_entity_id": switch,
        "removed_entity_ids": gone,
        "config_entry_ids": [wrapper.entry_id for wrapper in wrappers],
        "references_to_removed": references,
        "note": note,
        "require_restart": False,
    }
    return Plan(steps, response, result=result)


def _find_switch(request: Request) -> str:
    """Return the switch that the call names, itself or by its wrapper."""
    hass = request.hass
    entity_id: str = request["entity_id"]
    entry = er.async_get(hass).async_get(entity_id)
    if entry is None and hass.states.get(entity_id) is None:
        raise InvalidRequestError("unknown_entity", entity_id=entity_id)
    if split_entity_id(entity_id)[0] == Platform.SWITCH:
        return entity_id
    owner = hass.config_entries.async_get_entry(entry.config_entry_id or "") if entry else None
    if owner is None or owner.domain != SWITCH_AS_X:
        raise InvalidRequestError("not_a_switch", entity_id=entity_id)
    return switch_of(hass, owner)


def _visibility(entry: er.RegistryEntry) -> Record:
    """Return the step that hides a switch behind its wrapper."""
    return Record(
        table=ENTITIES.name,
        key=entry.id,
        before={"hidden_by": None},
        after={"hidden_by": _BY_WRAPPER},
        label=ENTITIES.label(entry.id, {"entity_id": entry.entity_id}),
    )


def _hiding(hass: HomeAssistant, switch: str, *, unwrapped: bool) -> list[Record]:
    entry = er.async_get(hass).async_get(switch)
    if entry and (not entry.hidden or (unwrapped and entry.hidden_by == _BY_WRAPPER)):
        return [_visibility(entry)]
    return []


async def _async_unwrapping(
    hass: HomeAssistant, switch: str, wrappers: list[ConfigEntry]
) -> list[Record]:
    check_no_helper_goes(hass, _entities(hass, wrappers))
    steps = [await SWITCH_WRAPPERS.async_deleting(hass, wrapper.entry_id) for wrapper in wrappers]
    entry = er.async_get(hass).async_get(switch)
    if steps and entry and entry.hidden_by == _BY_WRAPPER:
        steps.insert(0, _visibility(entry).inverse())
    return steps


async def _async_losses(
    request: Request, wrappers: list[ConfigEntry]
) -> tuple[list[str], list[dict[str, Any]], str | None]:
    """Return the entities that go with the wrappers, what uses them, and a note on that."""
    gone = [entry.entity_id for entry in _entities(request.hass, wrappers)]
    house = await request.house.async_snapshot()
    references = [usage for entity_id in gone for usage in find_usages(house, entity_id)]
    message = Message("note_still_referenced", {"entity_id": ", ".join(gone)})
    return gone, references, request.texts.say(message) if references else None


def _entities(hass: HomeAssistant, wrappers: list[ConfigEntry]) -> list[er.RegistryEntry]:
    return [entity for wrapper in wrappers if (entity := entity_of(hass, wrapper.entry_id))]
