"""Previews a finding's fix, applies it, sees whether it helped, and undoes it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from hashlib import sha256

from homeassistant.core import Context, HomeAssistant

from ...base.errors import InvalidRequestError
from ...base.step import Step
from ...base.texts import Message, Texts, say_error
from ...changes.changes import Changes, Plan, Response
from ...changes.execution import diff_of, in_order
from ...changes.operation import Operation
from ...changes.origin import as_press
from ...checks.checker import Checker
from ...findings.events import Announcer
from ...findings.fix import Fix
from ...findings.model import Finding, Status
from ...findings.store import FindingsStore
from ...guard.contexts import async_get_contexts
from ...house.house import House
from ...house.probes.quoting import async_error_redactor, async_quotes
from ...power_tools.registry import Request
from .remedies.registry import PLANNERS


@dataclass(frozen=True, slots=True)
class Preview:
    """What a fix would do now."""

    summary: Message
    diff: str
    """Empty if it only reloads, starts or pings something."""
    undoable: bool
    digest: str
    """Given back with the press, so that only what was seen is applied."""
    steps: Sequence[Step]


class Outcome(StrEnum):
    """What the finding's check said after the fix."""

    HELD = "held"
    PARTLY = "partly"
    STILL_THERE = "still_there"
    UNCHECKED = "unchecked"


_STATUS = {
    Outcome.HELD: Status.FIXED,
    Outcome.UNCHECKED: Status.FIXED,
    Outcome.PARTLY: Status.OPEN,
    Outcome.STILL_THERE: Status.FAILED,
}


class Fixer:
    """No model is involved. A press, self-healing, or a shell past the gate leads here."""

    def __init__(
        self,
        hass: HomeAssistant,
        texts: Texts,
        house: House,
        findings: FindingsStore,
        changes: Changes,
        checker: Checker,
    ) -> None:
        self._hass = hass
        self._texts = texts
        self._house = house
        self._findings = findings
        self._changes = changes
        self._checker = checker
        self._announcer = Announcer(hass, texts)

    async def async_preview(self, key: str) -> Preview:
        """Return what the fix would do."""
        finding, fix = await self._async_current(key)
        response = await self._async_make(finding, fix, Context(), None, dry_run=True)
        shown = "" if response["only_acts"] else response["diff"]
        digest = _digest(response["diff"])
        return Preview(fix.summary, shown, response["undoable"], digest, response["steps"])

    async def async_apply(self, key: str, context: Context, digest: str | None) -> Outcome:
        """Apply the fix, as previewed if a digest is given. It goes on if the caller goes away."""
        # A shell's context may have no user either, and must not pass for a press in Repairs.
        by_shell = async_get_contexts(self._hass).caller_of(context)
        work = self._async_apply(key, context if by_shell else as_press(context), digest)
        return await asyncio.shield(self._hass.async_create_task(work, "brain fix"))

    async def async_undo(self, key: str, context: Context) -> None:
        """Take a finding's fix back. Its check then finds the fault again."""
        finding = self._findings.require(key)
        if finding.change_id is None or finding.status is Status.FIXING:
            raise InvalidRequestError("fix_not_undoable")
        await self._changes.async_undo(finding.change_id, as_press(context), dry_run=False)
        if (now := self._findings.get(key)) and now.change_id == finding.change_id:
            undone = replace(now, status=Status.OPEN, change_id=None, note=None)
            await self._findings.async_put(undone, context)
        await self._checker.async_check()

    async def async_undo_change(self, change_id: str, context: Context) -> None:
        """Take any change back. If it was a finding's fix, that finding opens again."""
        findings = self._findings.with_status(*Status)
        if fixed := next((one for one in findings if one.change_id == change_id), None):
            await self.async_undo(fixed.id, context)
        else:
            await self._changes.async_undo(change_id, context, dry_run=False)

    async def _async_apply(self, key: str, context: Context, digest: str | None) -> Outcome:
        before, fix = await self._async_current(key)
        fixing = replace(before, status=Status.FIXING, snoozed_until=None)
        await self._findings.async_put(fixing, context)
        try:
            response = await self._async_make(before, fix, context, digest, dry_run=False)
        except _OutdatedError:
            await self._findings.async_put(replace(fixing, status=Status.OPEN), context)
            raise
        except Exception as error:
            [reason] = await async_quotes(
                partial(async_error_redactor, self._hass, self._house),
                [say_error(self._hass, error)],
            )
            note = Message("fix_failed", {"reason": reason})
            await self._findings.async_put(
                replace(fixing, status=Status.FAILED, note=note), context
            )
            raise
        outcome = await self._async_outcome(before)
        after = replace(
            self._findings.require(key),
            status=_STATUS[outcome],
            change_id=response.get("change_id"),
            note=Message(f"fix_outcome_{outcome}", {"fix": fix.summary}),
        )
        self._announcer.async_changed(after, fix.summary, context)
        await self._findings.async_put(after, context)
        return outcome

    async def _async_current(self, key: str) -> tuple[Finding, Fix]:
        """Check first: the fault may have gone, or changed, since it was filed."""
        self._findings.require(key)
        await self._checker.async_check()
        finding = self._findings.require(key)
        if finding.fix is None:
            raise InvalidRequestError("no_fix")
        return finding, finding.fix

    async def _async_make(
        self, finding: Finding, fix: Fix, context: Context, digest: str | None, *, dry_run: bool
    ) -> Response:
        request = Request(
            self._hass, self._house, self._texts, fix.arguments, context.user_id, by_model=False
        )
        title = Message("fix_title", {"fix": fix.summary, "title": finding.report.title})
        planner = partial(self._async_plan, fix, request, digest)
        return await self._changes.async_make(
            self._texts.say(title), planner, context, dry_run=dry_run, wording=title
        )

    async def _async_plan(self, fix: Fix, request: Request, digest: str | None) -> Plan:
        plan = await PLANNERS[fix.remedy](request)
        if not plan.steps:
            raise _OutdatedError("fix_nothing_to_do")
        if digest is not None:
            diff = await self._hass.async_add_executor_job(diff_of, in_order(plan.steps))
            if _digest(diff) != digest:
                raise _OutdatedError("fix_outdated")
        only_acts = all(isinstance(step, Operation) and step.harmless for step in plan.steps)
        return replace(plan, preview={"only_acts": only_acts, "steps": plan.steps})

    async def _async_outcome(self, before: Finding) -> Outcome:
        try:
            result = await self._checker.async_check()
        except Exception:  # noqa: BLE001 - the change is made, whatever became of the pass
            return Outcome.UNCHECKED
        if before.id not in result.reported:
            return Outcome.HELD if result.could_judge(before) else Outcome.UNCHECKED
        left = self._findings.require(before.id).report.named
        return Outcome.PARTLY if left < before.report.named else Outcome.STILL_THERE


class _OutdatedError(InvalidRequestError):
    """Nothing was tried, as the house is no longer as it was."""


def _digest(diff: str) -> str:
    return sha256(diff.encode(errors="replace")).hexdigest()
