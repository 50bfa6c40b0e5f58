"""Decides, in order: by the house rules, as an obvious case, by a small model, by the person."""

from dataclasses import replace
from enum import Enum, auto
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...base.caller import Asks, Face, Reach
from ...base.notation import weekday_and_minute
from ...base.run import Ask
from ...base.settings import Settings
from ...house.house import House
from ...house.snapshot import Snapshot
from ..approvals import Approvals, asks_of, refusal_for
from ..refusal import RefusedError
from . import card, prompts
from .clause import Verdict
from .describe import describe
from .model import SmallModel, as_prompt
from .obvious import is_obvious
from .request import Request
from .rules import HouseRules

LONGEST_PROMPT = 100_000
"""A longer one is not cut, since what matters could be in the part that was left out."""
LONGEST_REASON = 300


class Passed(Enum):
    """Who let a request pass. Unless it was at once, the house may have changed meanwhile."""

    AT_ONCE = auto()
    BY_MODEL = auto()
    BY_PERSON = auto()


class Gate:
    """Stands between the ladder and the house. It can only refuse more."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        house: House,
        ask: Ask,
        approvals: Approvals,
    ) -> None:
        self._hass = hass
        self._house = house
        self._approvals = approvals
        self._model = SmallModel(ask)
        self.rules = HouseRules(hass, entry, settings, house, self._model)

    async def async_pass(self, request: Request) -> Passed:
        """Raise unless the request may go ahead."""
        caller = request.caller
        shows_card = (
            asks_of(caller) in (Asks.FIRST, Asks.ALWAYS)
            and not request.seen
            and not self._approvals.granted(caller, request.action)
        )
        doubts = await self._async_doubts(request)
        if not doubts and not shows_card:
            return Passed.AT_ONCE if doubts is None else Passed.BY_MODEL
        await self._async_ask_person(request, doubts or [])
        return Passed.BY_PERSON

    def check_rules(self, request: Request) -> None:
        """Raise if a compiled rule denies it, or asks and the person has not seen it."""
        if self.rules.in_use:
            doubt = self._ruled(self._house.async_glance(), request)
            if doubt and not request.seen:
                raise doubt

    async def _async_ask_person(self, request: Request, doubts: list[RefusedError]) -> None:
        """Return if the person agrees, and the house rules have nothing new to say by then."""
        caller, shown = request.caller, [card.worded(doubt) for doubt in doubts]
        if caller.conversation is None:
            raise doubts[0] if doubts else RefusedError("nobody_to_ask")
        granted = self._approvals.granted(caller, request.action)
        decision = await self._approvals.async_ask(
            caller,
            await card.async_subject(self._hass, request),
            doubts=shown,
            offer=None if granted or request.seen else card.offer_for(request),
        )
        if not decision.allowed:
            raise refusal_for(decision)
        doubt = self._ruled(self._house.async_glance(), request)
        if doubt and card.worded(doubt) not in shown:
            raise RefusedError("changed_meanwhile")

    async def _async_doubts(self, request: Request) -> list[RefusedError] | None:
        """Raise on a denial. Return what a person has to be asked, or None if code allows it."""
        needs_consent = _needs_consent(request)
        if not needs_consent and not self.rules.in_use:
            return None
        house, caller = self._house.async_glance(), request.caller
        request = replace(request, caller=replace(caller, words=self._approvals.words_of(caller)))
        doubts = [doubt] if (doubt := self._ruled(house, request)) else []
        # Where the person could say yes, the other rules must first have had their say.
        sentences = self.rules.uncompiled(house) if caller.conversation or not doubts else []
        if not sentences and (
            doubts
            or not needs_consent
            or await self._hass.async_add_executor_job(is_obvious, house, request)
        ):
            return doubts or None
        document = describe(house, request, await self._house.async_redactor())
        # Two questions, so that no wording of a rule can talk the model into allowing more.
        if sentences:
            rules = {"house_rules": sentences, "now": weekday_and_minute(dt_util.now())}
            doubts += filter(None, [await self._async_consult(prompts.RULED, rules | document)])
        if needs_consent and not doubts:
            doubts += filter(None, [await self._async_consult(prompts.WANTED, document)])
        return doubts

    def _ruled(self, house: Snapshot, request: Request) -> RefusedError | None:
        broken = self.rules.broken_by(house, request)
        if Verdict.DENY in broken:
            raise RefusedError("rule_denies", rule=broken[Verdict.DENY])
        return RefusedError("rule_asks", rule=broken[Verdict.ASK]) if broken else None

    async def _async_consult(self, system: str, document: dict[str, Any]) -> RefusedError | None:
        if len(prompt := as_prompt(document)) > LONGEST_PROMPT:
            return RefusedError("gate_too_large")
        if (answer := await self._model.async_ask(system, prompt, prompts.DECISION)) is None:
            return RefusedError("gate_unreachable")
        self.rules.async_compile()
        reason = str(answer.get("reason", ""))[:LONGEST_REASON]
        match answer.get("decision"):
            case "allow":
                return None
            case "deny":
                raise RefusedError("gate_denies", reason=reason)
        return RefusedError("gate_asks", reason=reason)


def _needs_consent(request: Request) -> bool:
    """Tell whether the caller is bounded by what was asked, since its reach hardly bounds it."""
    caller = request.caller
    if request.seen or asks_of(caller) is Asks.NEVER:
        return False
    return caller.reach >= Reach.HOUSE and caller.face is not Face.VOICE
