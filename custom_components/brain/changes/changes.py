"""Makes changes, one at a time."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from homeassistant.core import Context, CoreState, HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..base.caller import Caller
from ..base.errors import BrainError, InvalidRequestError
from ..base.listeners import Observable
from ..base.settings import EDIT_JOURNAL_DAYS, Settings
from ..base.step import Step
from ..base.texts import Message
from ..guard.guard import Guard
from .execution import Execution, diff_of, in_order, inverses
from .foresight import async_foresee
from .journal import Entry, Journal, Status
from .origin import Origin, async_origin_of
from .touched import touched_by
from .upkeep import JournalUpkeep

MAX_HELD = 20
MAX_TOUCHED = 4

type Response = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Plan:
    """The steps of a change, and what to tell whoever asked for it."""

    steps: Sequence[Step] = ()
    response: Response = field(default_factory=dict)
    preview: Response = field(default_factory=dict)
    """Added to the response when nothing is done."""
    result: Callable[[Sequence[Step]], Awaitable[Response]] | None = None
    """Given the steps as they were done, reads back what is added to the response."""


@dataclass(frozen=True, slots=True)
class _Request:
    title: str
    context: Context
    dry_run: bool
    origin: Origin | None
    undoes: str | None = None
    wording: Message | None = None


class Changes(Observable):
    """Every change goes through here. Listeners hear when the journal may differ."""

    def __init__(self, hass: HomeAssistant, settings: Settings, guard: Guard) -> None:
        super().__init__()
        self._hass = hass
        self._settings = settings
        self._guard = guard
        self._lock = asyncio.Lock()
        self._stopped = False
        self._held_steps: dict[str, list[Step]] = {}
        """As they were asked for: the journal has them without their passwords."""
        self.journal = Journal(hass)
        self._upkeep = JournalUpkeep(hass, settings, self.journal, self.async_tidy)

    async def async_make(
        self,
        title: str,
        planner: Callable[[], Awaitable[Plan]],
        context: Context,
        *,
        dry_run: bool,
        wording: Message | None = None,
    ) -> Response:
        """Plan a change, with no other under way, and make it unless it is a dry run or is held."""
        origin = async_origin_of(self._hass, context)
        request = _Request(title, context, dry_run, origin, wording=wording)

        async def make() -> Response:
            return await self._async_make(await planner(), request)

        return await self._async_alone(make)

    async def async_undo(self, change_id: str, context: Context, *, dry_run: bool) -> Response:
        """Take a change back. That is a change too, so it can be taken back in turn."""
        origin = async_origin_of(self._hass, context)
        request = _Request("brain.undo", context, dry_run, origin, undoes=change_id)

        async def undo() -> Response:
            entry = self.journal.entries.get(change_id)
            if entry is None or entry.status is Status.HELD:
                raise InvalidRequestError("unknown_change", change_id=change_id)
            if not entry.undoable:
                raise InvalidRequestError("not_undoable", change_id=change_id)
            if change_id in self.journal.undone():
                raise InvalidRequestError("already_undone", change_id=change_id)
            plan = Plan(inverses(await self.journal.async_steps(change_id)), {"undone": change_id})
            response = await self._async_make(plan, request)
            if dry_run:
                await async_foresee(self._hass, plan.steps)
            return response

        return await self._async_alone(undo)

    @asynccontextmanager
    async def async_steady(self) -> AsyncIterator[None]:
        """Keep changes waiting meanwhile, so that the house is not seen half changed."""
        async with self._lock:
            yield

    def held(self) -> list[Entry]:
        """Return the changes that wait for an administrator."""
        return [entry for entry in self.journal.entries.values() if entry.status is Status.HELD]

    def get_held(self, change_id: str) -> Entry:
        """Return a change that waits for an administrator, or raise."""
        entry = self.journal.entries.get(change_id)
        if entry is None or entry.status is not Status.HELD:
            raise InvalidRequestError("unknown_change", change_id=change_id)
        return entry

    async def async_diff(self, change_id: str) -> str:
        """Return the diff of a change in the journal."""
        if (entry := self.journal.entries.get(change_id)) is None:
            raise InvalidRequestError("unknown_change", change_id=change_id)
        if not entry.has_diff:
            raise InvalidRequestError("diff_not_kept")
        if entry.diff_kept:
            return await self.journal.async_kept_diff(change_id)
        steps = await self.journal.async_steps(change_id)
        return await self._hass.async_add_executor_job(diff_of, steps)

    async def async_decide(
        self, change_id: str, *, approve: bool, user_id: str | None = None
    ) -> None:
        """Apply or drop a held change. Only an administrator's press may lead here."""

        async def decide() -> None:
            entry = self.get_held(change_id)
            if approve and entry.caller:
                steps = self._held_steps.get(change_id) or await self.journal.async_steps(change_id)
                # A press lifts the hold, not the floors, and those may have risen since.
                await self._guard.async_judge_change(entry.caller, steps, pressed=True)
                del self.journal.entries[change_id]
                entry = replace(entry, at=dt_util.utcnow(), approved_by=user_id)
                await self._async_execute(entry, steps, Context(user_id=entry.user_id))
            else:
                await self.journal.async_forget(change_id)

        await self._async_alone(decide)

    async def async_strike(self, wanted: Callable[[Entry], bool]) -> None:
        """Take changes that came to nothing out of the journal, and their undos with them."""

        async def strike() -> None:
            gone: set[str] = set()
            for entry in list(self.journal.entries.values()):
                if wanted(entry) or entry.undoes in gone:
                    gone.add(entry.id)
                    await self.journal.async_forget(entry.id)

        await self._async_alone(strike)

    async def async_tidy(self) -> None:
        """Finish what a crash interrupted, and prune the journal."""
        if not self._stopped:
            await self._async_alone(self._upkeep.async_tidy)

    async def async_stop(self) -> None:
        """Wait for the change under way, and take no more."""
        async with self._lock:
            self._stopped = True
            await self._upkeep.async_stop()

    async def _async_alone[T](self, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Do the work in its turn, and to its end even if the caller is cancelled.

        An automation that saves itself is cancelled by the reload that it brings about.
        """

        async def in_turn() -> T:
            async with self._lock:
                if self._stopped or self._hass.is_stopping:
                    raise InvalidRequestError("not_loaded")
                if self._hass.state is not CoreState.running:
                    raise BrainError("starting_no_changes")
                await self._upkeep.async_recover()
                try:
                    return await work()
                finally:
                    waiting = {entry.id for entry in self.held()}
                    self._held_steps = {k: s for k, s in self._held_steps.items() if k in waiting}
                    self.async_notify()

        return await asyncio.shield(self._hass.async_create_task(in_turn(), "brain change"))

    async def _async_make(self, plan: Plan, request: _Request) -> Response:
        steps = in_order(plan.steps)
        caller = self._guard.caller_of(request.context)
        hold = await self._guard.async_judge_change(caller, steps) if caller else None
        undoable = self._settings[EDIT_JOURNAL_DAYS] > 0 and all(s.inverse() for s in steps)
        response = {**plan.response, "dry_run": request.dry_run, "undoable": undoable}
        if hold:
            response["held"] = True
        if request.dry_run or not steps:
            response |= (
                plan.preview if request.dry_run or not plan.result else await plan.result([])
            )
        else:
            entry = self._entry(request, steps, caller, hold, undoable=undoable)
            if hold:
                await self._async_hold(entry, steps)
                response |= plan.preview
            else:
                steps = await self._async_execute(entry, steps, request.context)
                response |= await plan.result(steps) if plan.result else {}
            if hold or undoable:
                response["change_id"] = entry.id
        return response | {"diff": await self._hass.async_add_executor_job(diff_of, steps)}

    def _entry(
        self,
        request: _Request,
        steps: Sequence[Step],
        caller: Caller | None,
        hold: Message | None,
        *,
        undoable: bool,
    ) -> Entry:
        touched = touched_by(steps) if self._settings[EDIT_JOURNAL_DAYS] > 0 else []
        return Entry(
            id=ulid_now(),
            at=dt_util.utcnow(),
            title=request.title,
            status=Status.HELD if hold else Status.APPLYING,
            undoable=undoable,
            user_id=request.context.user_id,
            caller=caller,
            undoes=request.undoes,
            hold=hold,
            wording=request.wording,
            origin=request.origin,
            touched=tuple(touched[:MAX_TOUCHED]),
            touched_more=len(touched[MAX_TOUCHED:]),
            irreversible=not all(step.inverse() for step in steps),
        )

    async def _async_hold(self, entry: Entry, steps: list[Step]) -> None:
        if len(self.held()) >= MAX_HELD:
            raise BrainError("too_many_held", limit=MAX_HELD)
        await self.journal.async_write(entry, steps)
        self._held_steps[entry.id] = steps

    async def _async_execute(self, entry: Entry, steps: list[Step], context: Context) -> list[Step]:
        execution = Execution(self._hass, self.journal, entry, steps, context)
        await execution.async_run()
        await self._upkeep.async_applied(execution.entry, execution.steps)
        return execution.steps
