"""Previews a finding's fix, applies it, sees whether it helped, and undoes it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from homeassistant.core import Context, HomeAssistant

from ...base.errors import InvalidRequestError
from ...base.step import Step
from ...base.texts import Message, Texts, say_error
from ...changes.changes import Changes, Plan, Response
from ...changes.execution import async_digest, digest_of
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
from .applied import AppliedFixes, MadeCall
from .outcomes import STATUS_AFTER, Outcome, async_outcome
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
        applied: AppliedFixes,
    ) -> None:
        self._hass = hass
        self._texts = texts
        self._house = house
        self._findings = findings
        self._changes = changes
        self._checker = checker
        self._applied = applied
        self._announcer = Announcer(hass, texts)

    async def async_preview(self, key: str) -> Preview:
        """Return what the fix would do."""
        finding, fix = await self._async_current(key)
        response = await self._async_make(finding, fix, Context(), None, dry_run=True)
        shown = "" if response["only_acts"] else response["diff"]
        digest = digest_of(response["diff"])
        return Preview(fix.summary, shown, response["undoable"], digest, response["steps"])

    async def async_apply(self, key: str, context: Context, digest: str | None) -> Outcome:
        """Apply the fix, as previewed if a digest is given. It goes on if the caller goes away."""
        # A shell's context may have no user either, and must not pass for a press in Repairs.
        by_shell = async_get_contexts(self._hass).caller_of(context)
        work = self._async_apply(key, context if by_shell else as_press(context), digest)
        return await asyncio.shield(self._hass.async_create_task(work, "brain fix"))

    def changes_of(self, key: str) -> list[str]:
        """Return the changes of a finding's last fix that still stand, newest first, or raise."""
        finding, applied = self._findings.get(key), self._applied.by_finding.get(key)
        if finding and (finding.status is Status.FIXING or not self._applied.of(finding)):
            applied = None
        undone = self._changes.journal.undone()
        if not (
            left := [one for one in (applied.change_ids if applied else ()) if one not in undone]
        ):
            raise InvalidRequestError("fix_not_undoable")
        return left[::-1]

    async def async_undo(self, key: str, context: Context) -> None:
        """Take a finding's fix back. Its check then finds the fault again."""
        for change_id in self.changes_of(key):
            await self.async_undo_change(change_id, as_press(context))

    async def async_undo_change(self, change_id: str, context: Context) -> None:
        """Take any change back. If a finding's fix began with it, that finding opens again."""
        await self._changes.async_undo(change_id, context, dry_run=False)
        findings = self._findings.with_status(*Status)
        if fixed := next((one for one in findings if one.change_id == change_id), None):
            undone = replace(fixed, status=Status.OPEN, change_id=None, note=None)
            await self._findings.async_put(undone, context)
        if any(change_id in one.change_ids for one in self._applied.by_finding.values()):
            await self._checker.async_check()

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
            await self.async_note_failure(key, error, context)
            raise
        made = filter(None, [response.get("change_id")])
        return await self.async_conclude(before, fix.summary, list(made), [], context)

    async def async_note_failure(self, key: str, error: Exception, context: Context) -> None:
        """Say on a finding that is being fixed why that failed."""
        [reason] = await async_quotes(
            partial(async_error_redactor, self._hass, self._house), [say_error(self._hass, error)]
        )
        note = Message("fix_failed", {"reason": reason})
        failed = replace(self._findings.require(key), status=Status.FAILED, note=note)
        await self._findings.async_put(failed, context)

    async def async_conclude(
        self,
        before: Finding,
        summary: Message,
        change_ids: Sequence[str],
        calls: Sequence[MadeCall],
        context: Context,
    ) -> Outcome:
        """See whether a fix has helped, say so on its finding, and keep what it did."""
        outcome = await async_outcome(self._checker, self._findings, before)
        after = replace(
            self._findings.require(before.id),
            status=STATUS_AFTER[outcome],
            change_id=change_ids[0] if change_ids else None,
            note=Message(f"fix_outcome_{outcome}", {"fix": summary}),
        )
        await self._applied.async_add(before, change_ids, calls, watch=after.status is Status.FIXED)
        self._announcer.async_changed(after, summary, context)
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
        if digest is not None and await async_digest(self._hass, plan.steps) != digest:
            raise _OutdatedError("fix_outdated")
        only_acts = all(isinstance(step, Operation) and step.harmless for step in plan.steps)
        return replace(plan, preview={"only_acts": only_acts, "steps": plan.steps})


class _OutdatedError(InvalidRequestError):
    """Nothing was tried, as the house is no longer as it was."""
