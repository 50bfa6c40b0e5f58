"""Carries a plan out. It stops at the first step that fails, and takes its edits back."""

from dataclasses import replace
from functools import partial
import logging

from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ...base.caller import Caller, Contract, Face, Reach
from ...base.errors import BrainError, InvalidRequestError
from ...base.run import TURNS_WITH_TOOLS, Ask, RunSpec
from ...base.step import Step
from ...base.texts import Message, Texts
from ...changes.changes import Changes, Plan
from ...changes.execution import async_digest, inverses
from ...changes.journal import Entry, Status
from ...claude.tally import one_line
from ...guard.contract import reach_of
from ...guard.guard import Guard
from ...guard.own import is_own_action, only_reads
from ...house.house import House
from ..fixes.applied import MadeCall
from .drafting import call_of
from .edits import async_fingerprints, async_steps_of
from .model import FixPlan, PlanStep, StepKind
from .prompt import WORKER_SCHEMA, work_request, worker_prompt

_LOGGER = logging.getLogger(__name__)

TIMEOUT_SECONDS = 600

_UNDO = "brain.undo"


class OutdatedError(InvalidRequestError):
    """Nothing was tried, as the house is no longer as it was when the plan was made."""


class Application:
    """One press of Apply. Only a step of the kind `claude` involves a model."""

    def __init__(
        self,
        hass: HomeAssistant,
        texts: Texts,
        house: House,
        guard: Guard,
        changes: Changes,
        plan: FixPlan,
        context: Context,
    ) -> None:
        self._hass = hass
        self._texts = texts
        self._house = house
        self._guard = guard
        self._changes = changes
        self._plan = plan
        self._context = context
        self._edit: str | None = None
        self._steps: list[Step] = []
        self._caller = Caller(
            face=Face.FIX,
            reach=Reach.HOUSE,
            read_only=False,
            run_id=f"{plan.id}-apply",
            user_id=context.user_id,
            words="",
            language=hass.config.language,
            cameras=False,
        )

    @property
    def change_ids(self) -> list[str]:
        """Return the changes that it has made and that can be undone, oldest first."""
        later = (entry.id for entry in self._by_claude(Status.APPLIED) if entry.undoable)
        return [*filter(None, [self._edit]), *later]

    @property
    def is_held(self) -> bool:
        """Tell whether an edit of Claude's waits for an administrator."""
        return bool(self._by_claude(Status.HELD))

    @property
    def calls(self) -> list[MadeCall]:
        """Return the actions that it has called."""
        return [
            MadeCall(entry.action, entry.before)
            for entry in self._guard.ledger.of_run(self._caller.run_id)
            if not (is_own_action(entry.action) or only_reads(entry.action))
        ]

    async def async_run(self, title: Message, ask: Ask, model: str) -> None:
        """Carry every step out, or raise."""
        made = await self._changes.async_make(
            self._texts.say(title), self._async_edits, self._context, dry_run=False, wording=title
        )
        self._edit = made.get("change_id")
        does = {StepKind.CLAUDE: partial(self._async_delegate, ask, model)}
        for step in self._plan.steps:
            # What comes after may rest on the edit that waits.
            if self.is_held:
                return
            try:
                if not step.kind.is_edit:
                    await does.get(step.kind, self._async_call)(step)
            except Exception as error:
                key = "plan_step_failed" if await self._async_take_back() else "plan_step_stuck"
                reason = self._texts.say_error(error)
                raise BrainError(key, step=step.asked["says"], reason=reason) from error

    async def _async_edits(self) -> Plan:
        """Plan the edits anew, and see that they and their files are as they were shown."""
        hass, plan = self._hass, self._plan
        now = await async_fingerprints(hass, plan.files)
        if changed := [file for file in now if now[file] != plan.files[file]]:
            raise OutdatedError("plan_file_changed", file=changed[0])
        steps, user_id = list[Step](), self._context.user_id
        try:
            for step in (one for one in plan.steps if one.kind.is_edit):
                steps += await async_steps_of(hass, self._house, self._texts, step.asked, user_id)
        except InvalidRequestError as error:
            raise OutdatedError("plan_outdated") from error
        if await async_digest(hass, steps) != plan.digest:
            raise OutdatedError("plan_outdated")
        await self._guard.async_judge_change(self._caller, steps, pressed=True)
        for step in (one for one in plan.steps if one.kind is StepKind.CALL):
            if not await self._async_is_as_shown(step):
                raise OutdatedError("plan_outdated")
        self._steps = steps
        return Plan(steps)

    async def _async_is_as_shown(self, step: PlanStep) -> bool:
        call = await self._guard.async_judge_call(self._caller, *call_of(step.asked))
        return reach_of(call.effects).issubset(step.calls[call.action])

    async def _async_call(self, step: PlanStep) -> None:
        # The edits may have changed what it reaches.
        if not await self._async_is_as_shown(step):
            raise InvalidRequestError("plan_reaches_further")
        done = await self._guard.async_act(self._caller, *call_of(step.asked), seen=True)
        if done.still_running:
            raise BrainError("plan_call_lasts")

    async def _async_delegate(self, ask: Ask, model: str, step: PlanStep) -> None:
        caller = replace(
            self._caller,
            reach=Reach.FULL if step.files else Reach.HOUSE,
            words=step.asked["task"],
            contract=Contract(step.calls, step.files),
        )
        spec = RunSpec(
            caller=caller,
            system=worker_prompt(self._hass),
            prompt=work_request(step),
            model=model,
            max_turns=TURNS_WITH_TOOLS,
            timeout=TIMEOUT_SECONDS,
            schema=WORKER_SCHEMA,
        )
        answer = (await ask(spec)).data
        if not answer["done"] and not self.is_held:
            raise HomeAssistantError(one_line(answer["report"]))

    async def _async_take_back(self) -> bool:
        """Return whether no edit is left."""
        try:
            for entry in self._by_claude(Status.HELD):
                await self._changes.async_decide(entry.id, approve=False)
            for change_id in reversed(self.change_ids):
                await self._changes.async_undo(change_id, self._context, dry_run=False)
            if self._edit is None and self._steps:
                await self._changes.async_make(
                    _UNDO, self._async_inverse, self._context, dry_run=False
                )
        except HomeAssistantError as error:
            _LOGGER.warning("The edits of a fix that failed could not be taken back: %s", error)
            return False
        return all(entry.undoable for entry in self._by_claude(Status.APPLIED))

    async def _async_inverse(self) -> Plan:
        """Plan what takes the edits back, where the journal keeps no copies."""
        return Plan(inverses(self._steps))

    def _by_claude(self, status: Status) -> list[Entry]:
        return [
            entry
            for entry in self._changes.journal.entries.values()
            if entry.status is status
            and entry.caller
            and entry.caller.run_id == self._caller.run_id
        ]
