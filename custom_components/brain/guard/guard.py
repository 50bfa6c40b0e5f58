"""The ladder that whatever a model or a shell asks for has to pass."""

from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import fields, replace
from functools import partial
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant, ServiceResponse, callback

from ..base.caller import Caller, Reach
from ..base.const import DOMAIN
from ..base.run import Ask
from ..base.settings import Settings
from ..base.step import Step
from ..base.texts import Message
from ..house.house import House
from . import contract
from .access import async_is_admin
from .approvals import Approvals
from .calls import ResolvedCall, async_judge_call
from .contexts import async_get_contexts
from .deeds import Deed, async_judge_deed
from .edits import ResolvedChange, async_judge_change
from .events import async_judge_event
from .gate.gate import Gate, Passed
from .gate.request import Request
from .labels import LabelCap
from .ladder import Alarm, Ladder
from .ledger import Ledger
from .making import Done, async_make_call
from .own import only_reads
from .protection import async_follow_renames
from .refusal import RefusedError
from .trace import Effects

PATIENCE_SECONDS = 15
PATIENCE_WITH_A_PLAN = 300
EVENT_ACTION = f"{DOMAIN}_action"

_SOME_CHANGE = f"{DOMAIN}.change"
_MAX_CONFIRMED = 8


class _Previewer(Caller):
    """A caller, for as long as it only asks what a change would do."""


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
        self.approvals = Approvals(hass)
        self._confirmed: deque[tuple[str, Sequence[Step]]] = deque(maxlen=_MAX_CONFIRMED)
        """The steps last allowed on a card, by run. A rule that asks has had its answer."""
        self._gate = Gate(hass, entry, settings, house, ask, self.approvals)
        self.rules = self._gate.rules
        self._contexts = async_get_contexts(hass)
        self._labels = LabelCap(hass)
        self.ledger = Ledger(hass)

    async def async_start(self) -> None:
        """Load the ledger and begin to listen, until the entry is unloaded."""
        await self.ledger.async_load()
        await self._gate.rules.async_start()
        on_unload = self._entry.async_on_unload
        on_unload(self.ledger.async_save)
        on_unload(self.approvals.async_stop)
        on_unload(self._contexts.async_listen())
        on_unload(async_follow_renames(self._hass, self._entry))

    @callback
    def async_claude_reachable(self) -> None:
        """Compile the house rules that had to wait."""
        self._gate.rules.async_compile()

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
        self,
        caller: Caller,
        action: str,
        data: Mapping[str, Any],
        *,
        return_response: bool = False,
        seen: bool = False,
    ) -> Done:
        """Judge a call, put it to the gate, note it in the ledger and make it.

        With `seen`, an administrator has approved this very call, and it is waited for longer.
        """
        judge = partial(self.async_judge_call, caller, action, data)
        call, context = await self._async_admit(caller, judge, seen=seen)
        patience = PATIENCE_WITH_A_PLAN if seen else PATIENCE_SECONDS
        return await async_make_call(
            self._hass, call, context, patience, return_response=return_response
        )

    async def async_fire(self, caller: Caller, event_type: str, data: Mapping[str, Any]) -> None:
        """Judge an event, note it in the ledger and fire it in the caller's name."""
        _, context = await self._async_admit(
            caller, lambda: async_judge_event(self._ladder(caller), event_type, data)
        )
        self._hass.bus.async_fire(event_type, dict(data), context=context)

    async def async_admit_deed(
        self, caller: Caller, action: str, slots: Mapping[str, Any]
    ) -> Context:
        """Return the context for a deed that reaches no entity, such as a timer, or raise."""
        deed = Deed(action=action, data=slots)
        _, context = await self._async_admit(
            caller, lambda: async_judge_deed(self._ladder(caller), deed)
        )
        return context

    async def async_judge_remote(self, caller: Caller, deed: Deed) -> ResolvedCall:
        """Raise if the caller may not have another server do this. It takes an administrator."""
        await self.async_check_may_change(caller, deed.action)
        return await async_judge_deed(self._ladder(caller), deed)

    async def async_admit_remote(
        self, caller: Caller, resolve: Callable[[], Awaitable[Deed]]
    ) -> None:
        """Raise unless another server may do the deed now. After a wait it is resolved again."""

        async def judge() -> ResolvedCall:
            return await self.async_judge_remote(caller, await resolve())

        await self._async_admit(caller, judge)

    async def async_admit_change(
        self,
        caller: Caller,
        action: str,
        data: Mapping[str, Any],
        steps: Sequence[Step],
        *,
        seen: bool = False,
    ) -> Context:
        """Return the context in which to make a change that a tool has planned, or raise.

        The change engine judges the steps again by that context, but asks no model. With `seen`,
        the person has approved or typed this edit already: the ladder and the house rules hold,
        but no model is asked what they meant, and only a rule that asks shows a card.
        """

        async def judge() -> ResolvedChange:
            await self.async_check_may_change(caller, action)
            return await async_judge_change(self._ladder(caller), steps)

        change = await judge()
        if not steps:
            return self._contexts.async_new(caller)
        request = replace(_request(caller, action, data, change), steps=steps, seen=seen)
        if await self._gate.async_pass(request) is Passed.BY_PERSON:
            if await judge() != change:
                raise RefusedError("changed_meanwhile")
            self._confirmed.append((caller.run_id, steps))
        context = self._contexts.async_new(caller)
        await self._async_note(caller, ResolvedCall(action, dict(data), Effects()), context)
        return context

    @callback
    def async_preview_context(self, caller: Caller) -> Context:
        """Return the context for a dry run, which climbs the ladder but is not gated."""
        return self._contexts.async_new(
            _Previewer(**{one.name: getattr(caller, one.name) for one in fields(caller)})
        )

    async def async_check_may_change(self, caller: Caller, action: str) -> None:
        """Raise if the caller may make no change of this kind, whatever its steps."""
        ladder, context = self._ladder(caller), Context(user_id=caller.user_id)
        ladder.check_may_act()
        if caller.reach < Reach.HOUSE or not await async_is_admin(self._hass, context):
            raise RefusedError("needs_house_reach")
        ladder.check_blocked({action})

    async def async_judge_change(
        self, caller: Caller, steps: Sequence[Step], *, pressed: bool = False
    ) -> Message | None:
        """Raise if the caller may not make this change. Return why it is held, if it is.

        `pressed` says that an administrator is approving these steps, which answers a rule's ask.
        """
        change = await async_judge_change(self._ladder(caller), steps)
        if not isinstance(caller, _Previewer):
            # A script that Claude has started may ask for a change that no tool has seen.
            seen = pressed or any(
                run_id == caller.run_id and all(step in allowed for step in steps)
                for run_id, allowed in self._confirmed
            )
            self._gate.check_rules(replace(_request(caller, _SOME_CHANGE, {}, change), seen=seen))
        return change.hold

    async def _async_admit(
        self, caller: Caller, judge: Callable[[], Awaitable[ResolvedCall]], *, seen: bool = False
    ) -> tuple[ResolvedCall, Context]:
        call = await judge()
        contract.check_call(caller, call.action, call.effects)
        request = Request(caller, call.action, call.data, call.effects, seen=seen)
        if seen:
            self._gate.check_rules(request)
        elif not only_reads(call.action):
            took_time = await self._gate.async_pass(request) is not Passed.AT_ONCE
            # Meanwhile another call may have rewritten the script that this one starts.
            if took_time and await judge() != call:
                raise RefusedError("changed_meanwhile")
        self._labels.spend(caller, call.action, call.data)
        context = self._contexts.async_new(caller)
        await self._async_note(caller, call, context)
        return call, context

    async def _async_note(self, caller: Caller, call: ResolvedCall, context: Context) -> None:
        await self.ledger.async_add(caller, call, context)
        # The logbook gives the first event of a context as the cause of all that follows.
        about = {"action": call.action, "face": caller.face.value, "run_id": caller.run_id}
        self._hass.bus.async_fire(EVENT_ACTION, about, context=context)

    def _ladder(self, caller: Caller) -> Ladder:
        return Ladder(self._hass, self._settings, self._house, self._alarm, caller)


def _request(
    caller: Caller, action: str, data: Mapping[str, Any], change: ResolvedChange
) -> Request:
    return Request(
        caller, action, data, change.effects, change.edited, is_change=True, hold=change.hold
    )
