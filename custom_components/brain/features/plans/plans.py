"""Asks Claude for a finding's plan, keeps it, and has it applied."""

import asyncio
from dataclasses import replace
import logging
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.ulid import ulid_now

from ...base.caller import Caller, Face, Reach
from ...base.errors import InvalidRequestError
from ...base.run import DEFAULT_MODEL, TURNS_WITH_TOOLS, RunError, RunSpec
from ...base.settings import EDIT_JOURNAL_DAYS, MODEL, Settings
from ...base.storage import BrainStore, Stored, StoreName
from ...base.texts import Message, Texts
from ...changes.changes import Changes
from ...claude.runs import Runs
from ...claude.tally import one_line
from ...findings.model import WITH_PLAN, Finding, Status
from ...findings.store import FindingsStore
from ...guard.guard import Guard
from ...house.house import House
from ..fixes.applied import AppliedFixes
from ..fixes.fixer import Fixer
from ..fixes.outcomes import Outcome
from .applying import Application, OutdatedError
from .drafting import Drafter
from .model import FixPlan
from .prompt import SCHEMA, planner_prompt, planning_request

_LOGGER = logging.getLogger(__name__)

TIMEOUT_SECONDS = 600

_HELD = Message("plan_held")


class Plans:
    """A plan lasts for as long as its finding stands as planned."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        house: House,
        guard: Guard,
        changes: Changes,
        findings: FindingsStore,
        runs: Runs,
        fixer: Fixer,
        applied: AppliedFixes,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._texts = texts
        self._house = house
        self._guard = guard
        self._changes = changes
        self._findings = findings
        self._runs = runs
        self._fixer = fixer
        self._applied = applied
        self._store = BrainStore(hass, StoreName.PLANS)
        self._plans: dict[str, FixPlan] = {}
        self._applying: set[asyncio.Task[Outcome | None]] = set()
        self._planning: dict[str, asyncio.Task[None]] = {}

    async def async_start(self) -> None:
        """Load the store and begin, until the entry is unloaded."""
        await self._store.async_restore(self._restore)
        for finding in self._findings.with_status(*WITH_PLAN):
            if finding.status is Status.PLANNING or finding.id not in self._plans:
                await self._async_note(finding.id, Status.OPEN, Message("plan_interrupted"))
        self._entry.async_on_unload(self._findings.async_listen(self._async_cancel_unwanted))
        self._entry.async_on_unload(self._changes.async_listen(self._async_decided))

    def get(self, key: str) -> FixPlan:
        """Return a finding's plan, or raise."""
        if self._findings.require(key).status is not Status.PLANNED or key not in self._plans:
            raise InvalidRequestError("plan_gone")
        plan = self._plans[key]
        return plan if self._settings[EDIT_JOURNAL_DAYS] else replace(plan, undoable=False)

    async def async_begin(self, key: str, context: Context, agreed: str | None = None) -> None:
        """Have Claude plan a fix, or the change that was `agreed` on. This does not wait."""
        finding = self._findings.require(key)
        if not finding.can_be_planned:
            raise InvalidRequestError("answer_does_not_fit")
        self._runs.require_claude()
        planning = replace(finding, status=Status.PLANNING, note=None, snoozed_until=None)
        work = self._async_plan(planning, context.user_id, agreed)
        task = self._entry.async_create_background_task(self._hass, work, "brain plan", False)
        self._planning[key] = task
        await self._findings.async_put(planning, context)

    async def async_wait(self, key: str) -> None:
        """Return when a finding is no longer being planned."""
        if task := self._planning.get(key):
            await asyncio.wait([task])

    async def async_discard(self, key: str) -> None:
        """Drop a plan, or stop its making."""
        if self._findings.require(key).status not in WITH_PLAN:
            raise InvalidRequestError("plan_gone")
        await self._async_note(key, Status.OPEN, None)
        await self._async_save()

    async def async_apply(self, key: str, plan_id: str, context: Context) -> Outcome | None:
        """Carry out the plan that was shown. None says that part of it waits for approval."""
        work = self._hass.async_create_task(self._async_apply(key, plan_id, context), "brain fix")
        self._applying.add(work)
        work.add_done_callback(self._applying.discard)
        return await asyncio.shield(work)

    async def async_stop(self) -> None:
        """Wait for the plans under way, which need the other parts to take their edits back."""
        if self._applying:
            await asyncio.wait(self._applying)

    @property
    def _model(self) -> str:
        return self._settings[MODEL] or DEFAULT_MODEL

    async def async_draft(
        self, finding: Finding, user_id: str | None, agreed: str | None
    ) -> FixPlan | str:
        """Return Claude's plan, or its summary if it has no steps. Nothing is kept."""
        caller = Caller(
            face=Face.FIX,
            reach=Reach.HOUSE,
            read_only=True,
            run_id=ulid_now(),
            user_id=user_id,
            words=self._texts.say(finding.report.title),
            language=self._hass.config.language,
            cameras=False,
        )
        spec = RunSpec(
            caller=caller,
            system=planner_prompt(self._hass),
            prompt=planning_request(finding, self._texts, agreed),
            model=self._model,
            max_turns=TURNS_WITH_TOOLS,
            timeout=TIMEOUT_SECONDS,
            schema=SCHEMA,
        )
        answer = (await self._runs.async_answer(spec)).data
        if not answer["steps"]:
            return str(answer["summary"])
        drafter = Drafter(self._hass, self._texts, self._house, self._guard, caller)
        return await drafter.async_plan(answer["summary"], answer["steps"])

    def application(self, plan: FixPlan, context: Context) -> Application:
        """Return what carries a plan out."""
        parts = (self._hass, self._texts, self._house, self._guard, self._changes)
        return Application(*parts, plan, context)

    async def _async_plan(self, finding: Finding, user_id: str | None, agreed: str | None) -> None:
        try:
            plan = await self.async_draft(finding, user_id, agreed)
            if isinstance(plan, str):
                status, note = Status.NEEDS_YOU, _quoted(plan)
            else:
                self._plans[finding.id] = plan
                status, note = Status.PLANNED, _quoted(plan.summary)
                await self._async_save()
        except Exception as error:
            if not isinstance(error, HomeAssistantError):
                _LOGGER.exception("A fix could not be planned")
            key = "plan_no_answer" if isinstance(error, RunError) else "plan_void"
            status, note = Status.OPEN, Message(key, {"reason": self._texts.say_error(error)})
        del self._planning[finding.id]
        await self._async_note(finding.id, status, note)

    async def _async_apply(self, key: str, plan_id: str, context: Context) -> Outcome | None:
        plan, before = self.get(key), self._findings.require(key)
        if plan.id != plan_id:
            raise InvalidRequestError("plan_gone")
        await self._findings.async_put(replace(before, status=Status.FIXING, note=None), context)
        await self._async_save()
        summary = _quoted("; ".join(step.asked["says"].rstrip(". ") for step in plan.steps))
        title = Message("fix_title", {"fix": Message("fix_by_plan"), "title": before.report.title})
        run = self.application(plan, context)
        try:
            await run.async_run(title, self._runs.async_answer, self._model)
        except OutdatedError as error:
            await self._async_note(key, Status.OPEN, _quoted(self._texts.say_error(error)))
            raise
        except Exception as error:
            undone = self._changes.journal.undone()
            if (left := [one for one in run.change_ids if one not in undone]) or run.calls:
                await self._applied.async_add(before, left, run.calls, watch=False)
            await self._fixer.async_note_failure(key, error, context)
            raise
        outcome = await self._fixer.async_conclude(
            before, summary, run.change_ids, run.calls, context
        )
        if not run.is_held or outcome is Outcome.HELD:
            return outcome
        await self._async_note(key, Status.NEEDS_YOU, _HELD)
        return None

    async def _async_note(self, key: str, status: Status, note: Message | None) -> None:
        finding = replace(self._findings.require(key), status=status, note=note)
        await self._findings.async_put(finding, Context())

    @callback
    def _async_decided(self) -> None:
        """Open the findings again that waited for a held edit, once none is held."""
        if any(one.caller and one.caller.face is Face.FIX for one in self._changes.held()):
            return
        for finding in self._findings.with_status(Status.NEEDS_YOU):
            if finding.note == _HELD:
                self._entry.async_create_task(
                    self._hass, self._async_note(finding.id, Status.OPEN, None)
                )

    @callback
    def _async_cancel_unwanted(self) -> None:
        for key in list(self._planning):
            if (
                finding := self._findings.get(key)
            ) is None or finding.status is not Status.PLANNING:
                self._planning.pop(key).cancel()

    async def _async_save(self) -> None:
        wanted = {one.id for one in self._findings.with_status(*WITH_PLAN)}
        self._plans = {key: plan for key, plan in self._plans.items() if key in wanted}
        plans = {key: plan.to_stored() for key, plan in self._plans.items()}
        await self._store.async_save({"plans": plans})

    def _restore(self, stored: Stored) -> None:
        self._plans = {key: FixPlan.from_stored(row) for key, row in stored["plans"].items()}


def _quoted(text: str) -> Message:
    return Message("quoted", {"text": one_line(text)})
