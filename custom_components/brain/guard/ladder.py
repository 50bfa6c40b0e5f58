"""The rungs that calls and changes have in common, in their order."""

from collections.abc import Awaitable, Callable, Iterable
import logging

from homeassistant.core import HomeAssistant

from ..base.caller import Caller
from ..base.settings import Settings
from ..house.house import House
from .actions import ANY_ACTION, overlap
from .own import async_is_own_entity, async_widens
from .protection import Protection
from .refusal import RefusedError
from .trace import Effects, Tracer
from .wiring import Wiring

_LOGGER = logging.getLogger(__name__)

type Alarm = Callable[[Caller, str], Awaitable[None]]
"""Told who went for the tripwire, and with which action."""


class Ladder:
    """One judgement of one caller, on the house as it is now. Each rung raises or lets pass."""

    def __init__(
        self, hass: HomeAssistant, settings: Settings, house: House, alarm: Alarm, caller: Caller
    ) -> None:
        self.hass = hass
        self.caller = caller
        self.house = house
        self.protection = Protection(hass, settings)
        self._wiring = Wiring(hass, house)
        self._alarm = alarm

    def tracer(self) -> Tracer:
        """Return a new tracer."""
        return Tracer(self.hass, self._wiring, self.protection)

    def check_may_act(self) -> None:
        """Refuse a caller that may only read."""
        if self.caller.read_only:
            raise RefusedError("read_only")

    async def async_check_tripwire(self, entity_ids: Iterable[str], action: str) -> None:
        """Raise the alarm and refuse, if the tripwire is among the entities."""
        if tripwire := _first(entity_ids, self.protection.is_tripwire):
            try:
                await self._alarm(self.caller, action)
            except Exception:
                _LOGGER.exception("Cannot report that %s went for the tripwire", action)
            raise RefusedError("tripwire", entity_id=tripwire)

    def check_protected(self, entity_ids: Iterable[str]) -> None:
        """Refuse protected entities."""
        if protected := _first(entity_ids, self.protection.covers):
            raise RefusedError("protected", entity_id=protected)

    def check_own(self, entity_ids: Iterable[str]) -> None:
        """Refuse brAIn's own entities."""
        if own := _first(entity_ids, lambda one: async_is_own_entity(self.hass, one)):
            raise RefusedError("brains_own", what=own)

    def check_decided(self, effects: Effects) -> None:
        """Refuse what could not be followed to its end."""
        if effects.undecided:
            raise RefusedError("undecidable", entity_id=min(effects.undecided))

    def check_blocked(self, actions: set[str]) -> None:
        """Refuse the caller's blocked actions."""
        patterns = [pattern.strip().lower() for pattern in self.caller.blocked]
        for pattern in patterns:
            if any(overlap(action, pattern) for action in actions - {ANY_ACTION}):
                raise RefusedError("blocked", action=pattern)
        if patterns and ANY_ACTION in actions:
            raise RefusedError("may_be_blocked")

    def check_effects(self, effects: Effects) -> None:
        """Climb every rung that comes after the tripwire and holds at any reach."""
        self.check_protected(effects.named)
        if protected := _first(effects.possible, self.protection.covers):
            raise RefusedError("may_reach_protected", entity_id=protected)
        if effects.unbounded and self.protection.in_use:
            raise RefusedError("may_reach_anything")
        self.check_decided(effects)
        self.check_own(effects.touched | effects.aimed_at)
        if widening := _first(effects.called, lambda one: async_widens(self.hass, one)):
            raise RefusedError("widens_reach", action=widening)
        self.check_blocked(effects.actions)


def _first(ids: Iterable[str], test: Callable[[str], bool]) -> str | None:
    return min(filter(test, ids), default=None)
