"""Decides, in order: by the house rules, as an obvious case, or by asking a small model."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...base.caller import Caller, Face, Reach
from ...base.run import Ask
from ...base.settings import Settings
from ...house.house import House
from ...house.snapshot import Snapshot
from ..refusal import RefusedError
from . import prompts
from .clause import Verdict
from .describe import describe
from .model import SmallModel, as_prompt
from .obvious import is_obvious
from .request import Request
from .rules import HouseRules

LONGEST_PROMPT = 100_000
"""A longer one is not cut, since what matters could be in the part that was left out."""
LONGEST_REASON = 300


class Gate:
    """Stands between the ladder and the house. It can only refuse more."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        house: House,
        ask: Ask,
    ) -> None:
        self._hass = hass
        self._house = house
        self._model = SmallModel(ask)
        self.rules = HouseRules(hass, entry, settings, house, self._model)

    async def async_pass(self, request: Request) -> bool:
        """Raise unless the request may go ahead. Return whether that took time to find out."""
        needs_consent = _needs_consent(request.caller)
        if not needs_consent and not self.rules.in_use:
            return False
        house = self._house.async_glance()
        doubts = await self._async_doubts(house, request, needs_consent=needs_consent)
        if doubts:
            await self._async_ask_person(request, doubts[0])
        return doubts is not None

    def check_rules(self, request: Request) -> None:
        """Raise if a compiled rule has anything against what nobody can be asked about."""
        if self.rules.in_use and (doubt := self._ruled(self._house.async_glance(), request)):
            raise doubt

    async def _async_ask_person(self, request: Request, doubt: RefusedError) -> None:
        """Return if the person agrees. No face can ask yet, so every doubt is a refusal."""
        raise doubt

    async def _async_doubts(
        self, house: Snapshot, request: Request, *, needs_consent: bool
    ) -> list[RefusedError] | None:
        """Raise on a denial. Return what a person has to be asked, or None if code allows it."""
        if doubt := self._ruled(house, request):
            return [doubt]
        sentences = self.rules.uncompiled(house)
        if not sentences and (
            not needs_consent or await self._hass.async_add_executor_job(is_obvious, house, request)
        ):
            return None
        document = describe(house, request, await self._house.async_redactor())
        # Two questions, so that no wording of a rule can talk the model into allowing more.
        if sentences:
            rules = {"house_rules": sentences, "now": dt_util.now().strftime("%A %Y-%m-%d %H:%M")}
            doubt = await self._async_consult(prompts.RULED, rules | document)
        if needs_consent and not doubt:
            doubt = await self._async_consult(prompts.WANTED, document)
        return [doubt] if doubt else []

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


def _needs_consent(caller: Caller) -> bool:
    """Tell whether the caller is bounded by what was asked, since its reach hardly bounds it."""
    return caller.reach >= Reach.HOUSE and caller.face is not Face.VOICE
