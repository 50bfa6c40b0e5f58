"""Judges firing an event."""

from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant import const
from homeassistant.core import HomeAssistant
from homeassistant.helpers.template import is_template_string

from ..base.caller import Reach
from ..base.const import DOMAIN
from ..house.handles import async_loaded_configs
from . import targets
from .calls import ResolvedCall
from .ladder import Ladder
from .refusal import RefusedError
from .trace import RUNS

FIRE = "event.fire"
"""What the ledger, the gate and a list of blocked actions call it."""

_CORE = frozenset(
    str(value) for name, value in vars(const).items() if name.startswith("EVENT_")
) | {const.MATCH_ALL, "user_added", "user_removed", "data_entry_flow_progressed"}
_ALWAYS_THERE = frozenset({DOMAIN, "homeassistant", "automation", "script", "tag", "mobile_app"})
_ENDINGS = ("_updated", "_reloaded")


async def async_judge_event(
    ladder: Ladder, event_type: str, data: Mapping[str, Any]
) -> ResolvedCall:
    """Return what the event comes to through the automations that it triggers, or raise."""
    hass = ladder.hass
    ladder.check_may_act()
    if ladder.caller.reach < Reach.HOUSE:
        raise RefusedError("needs_house_reach")
    tracer = ladder.tracer()
    tracer.add_entities(targets.async_entities_among(hass, targets.strings_in(data)), None, RUNS)
    tracer.add_entities(_triggered(hass, event_type), "automation.trigger", RUNS)
    effects = await tracer.async_finish()
    effects.actions.add(FIRE)
    await ladder.async_check_tripwire(effects.named, FIRE)
    if ladder.protection.in_use:
        raise RefusedError("event_while_protected")
    if _is_reserved(hass, event_type.strip().lower()):
        raise RefusedError("event_reserved", event_type=event_type)
    ladder.check_effects(effects)
    return ResolvedCall(FIRE, {"event_type": event_type, "event_data": dict(data)}, effects)


def _is_reserved(hass: HomeAssistant, event_type: str) -> bool:
    """Tell whether Home Assistant or an integration fires it. They begin theirs with their name."""
    return (
        event_type in _CORE
        or event_type.endswith(_ENDINGS)
        or any(
            event_type == domain or event_type.startswith((f"{domain}_", f"{domain}."))
            for domain in _ALWAYS_THERE | hass.config.top_level_components
        )
    )


def _triggered(hass: HomeAssistant, event_type: str) -> Iterator[str]:
    for entity, config in async_loaded_configs(hass, "automation"):
        wanted = _event_types([config.get("triggers"), config.get("trigger")])
        if any(one in (event_type, const.MATCH_ALL) or is_template_string(one) for one in wanted):
            yield entity.entity_id


def _event_types(triggers: Any) -> Iterator[str]:
    if isinstance(triggers, Mapping):
        yield from targets.strings_in(triggers.get("event_type"))
        yield from _event_types(triggers.get("triggers"))
    elif isinstance(triggers, list):
        for trigger in triggers:
            yield from _event_types(trigger)
