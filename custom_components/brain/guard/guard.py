"""The ladder that whatever a model or a shell asks for has to pass."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant, ServiceResponse, State
from homeassistant.util import dt as dt_util

from ..base.caller import Caller
from ..base.const import DOMAIN
from ..base.run import Ask
from ..base.settings import Settings
from ..base.step import Step
from ..base.texts import Message
from ..house.house import House
from .calls import ResolvedCall, async_judge_call
from .contexts import async_get_contexts
from .edits import async_judge_change
from .ladder import Alarm, Ladder
from .ledger import Ledger
from .protection import async_follow_renames

EVENT_ACTION = f"{DOMAIN}_action"


@dataclass(frozen=True, slots=True)
class Done:
    """A call that was made."""

    at: datetime
    before: Mapping[str, State]
    """Each entity that it reached, as it was just before."""
    response: ServiceResponse


class Guard:
    """Judges calls and changes."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        house: House,
        alarm: Alarm,
        ask: Ask,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._house = house
        self._alarm = alarm
        self._ask = ask
        self._contexts = async_get_contexts(hass)
        self.ledger = Ledger(hass)

    async def async_start(self) -> None:
        """Load the ledger and begin to listen, until the entry is unloaded."""
        await self.ledger.async_load()
        on_unload = self._entry.async_on_unload
        on_unload(self.ledger.async_save)
        on_unload(self._contexts.async_listen())
        on_unload(async_follow_renames(self._hass, self._entry))

    def caller_of(self, context: Context) -> Caller | None:
        """Return whose doing this context is, or None if no model or shell is behind it."""
        return self._contexts.caller_of(context)

    async def async_judge_call(
        self, caller: Caller, action: str, data: Mapping[str, Any]
    ) -> ResolvedCall:
        """Raise if the caller may not make this call, whose data includes its target."""
        return await async_judge_call(self._ladder(caller), action, data)

    async def async_call(
        self, caller: Caller, action: str, data: Mapping[str, Any], *, return_response: bool = False
    ) -> ServiceResponse:
        """Make a call as `async_act` does, and return only its response."""
        done = await self.async_act(caller, action, data, return_response=return_response)
        return done.response

    async def async_act(
        self, caller: Caller, action: str, data: Mapping[str, Any], *, return_response: bool = False
    ) -> Done:
        """Judge a call, note it in the ledger and make it in the caller's name."""
        call = await self.async_judge_call(caller, action, data)
        context = self._contexts.async_new(caller)
        await self.ledger.async_add(caller, call, context)
        # The logbook gives the first event of a context as the cause of all that follows.
        about = {"action": call.action, "face": caller.face.value, "run_id": caller.run_id}
        self._hass.bus.async_fire(EVENT_ACTION, about, context=context)
        domain, _, name = call.action.partition(".")
        states = filter(None, map(self._hass.states.get, sorted(call.effects.touched)))
        at, before = dt_util.utcnow(), {state.entity_id: state for state in states}
        response = await self._hass.services.async_call(
            domain, name, call.data, blocking=True, context=context, return_response=return_response
        )
        return Done(at, before, response)

    async def async_judge_change(self, caller: Caller, steps: Sequence[Step]) -> Message | None:
        """Raise if the caller may not make this change. Return why it is held, if it is."""
        return await async_judge_change(self._ladder(caller), steps)

    def _ladder(self, caller: Caller) -> Ladder:
        return Ladder(self._hass, self._settings, self._house, self._alarm, caller)
