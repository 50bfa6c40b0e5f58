"""What can be done with a proposal. Every door comes through here."""

import asyncio
from dataclasses import replace
from datetime import timedelta
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ...base.errors import BrainError, InvalidRequestError
from ...base.scheduler import Job, Scheduler
from ...base.settings import Settings
from ...base.state_changes import async_listen_past_readings
from ...base.texts import Message, Texts
from ...changes.changes import Changes, Response
from ...checks.checker import JOB as CHECKS_JOB
from ...guard.guard import Guard
from ...house.house import House
from ...house.replay.replayer import last_days
from ...house.replay.report import Report, async_report
from ...house.replay.subject import async_proposed
from . import one_offs
from .board import Board
from .model import AUTOMATION, TRIAL, WAITING, Kind, Proposal, Status
from .one_offs import MAX_ARMED, Standing
from .scout import async_candidates
from .verdicts import summary_of
from .writing import Writer

JOB = "proposals"
SPENT_AFTER = timedelta(days=28)
INTERVAL = timedelta(hours=6)
INTERVAL_IN_A_TRIAL = timedelta(hours=1)


class Proposals:
    """No model is involved."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        texts: Texts,
        scheduler: Scheduler,
        house: House,
        guard: Guard,
        changes: Changes,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._texts = texts
        self._scheduler = scheduler
        self._house = house
        self._changes = changes
        self._deciding = asyncio.Lock()
        self.board = Board(hass)
        self.writer = Writer(hass, texts, guard, changes)
        scheduler.async_add(Job(JOB, self._async_look, self._interval, after=CHECKS_JOB))

    async def async_start(self) -> None:
        """Load the store and begin, until the entry is unloaded."""
        await self.board.async_load()
        on_unload = self._entry.async_on_unload
        on_unload(self._house.measurements.async_listen(self._async_measured))
        on_unload(self._changes.async_listen(self._async_changed))
        on_unload(
            async_listen_past_readings(self._hass, self._async_switched, _switches_an_automation)
        )
        self.async_look_soon()

    @callback
    def async_look_soon(self) -> None:
        """Look for what to propose."""
        self._scheduler.async_request(JOB)

    async def async_look(self) -> None:
        """Look now, and wait for it."""
        await self._scheduler.async_run(JOB)

    async def async_accept(self, key: str, context: Context, digest: str) -> str | None:
        """Write what was previewed, and return the change's id. It goes on if the caller goes."""
        work = self._hass.async_create_task(
            self._async_accept(key, context, digest), "brain accept"
        )
        return await asyncio.shield(work)

    async def async_decline(self, key: str) -> None:
        """Turn it down for good. What a sentence brought about is merely dropped."""
        async with self._deciding:
            proposal = self.board.require(key, *WAITING)
            if proposal.kind.is_asked_for and not proposal.entries:
                await self.board.async_drop(key)
            else:
                await self.board.async_move(proposal, Status.DECLINED)
        self.async_look_soon()

    async def async_reopen(self, key: str) -> None:
        """Take a refusal back, or end a trial early."""
        proposal = self.board.require(key, Status.DECLINED, Status.TRIAL)
        await self.board.async_add(replace(proposal, status=Status.OPEN))

    async def async_try(self, key: str) -> None:
        """Begin its trial. Nothing is written or enabled: the week is replayed when it is over."""
        if not (proposal := self.board.require(key, Status.OPEN)).can_be_tried:
            raise InvalidRequestError("proposal_no_trial")
        if "recorder" not in self._hass.config.components:
            raise InvalidRequestError("replay_no_history")
        await self.board.async_move(proposal, Status.TRIAL, trial=None)
        self._scheduler.async_reschedule()

    async def async_remove(self, key: str, context: Context) -> Response:
        """Take an accepted one-off out of its file. Nothing else ever does."""
        async with self._deciding:
            proposal = self.board.require(key, Status.ACCEPTED)
            if proposal.kind is not Kind.ONE_OFF:
                raise InvalidRequestError("proposal_moved_on")
            response = await self.writer.async_remove(proposal, context)
            # It stays, unlisted, so that an undo of this brings its card back.
            self.board.async_notify()
        return response

    async def async_replay(self, proposal: Proposal, days: float) -> Report:
        """Replay its trial so far, or else the last days."""
        if not proposal.is_replayable:
            raise InvalidRequestError("proposal_no_replay")
        start, end = last_days(days)
        if proposal.status is Status.TRIAL:
            start, end = proposal.at, min(end, proposal.at + TRIAL)
        subject = await async_proposed(self._hass, proposal.entries[0].config)
        hass, also = self._hass, proposal.entities
        return await async_report(hass, self._house, subject, (start, end), also=also)

    def standing(self, proposal: Proposal) -> Standing | None:
        """Return what has become of it, if it is an accepted one-off."""
        is_ours = (proposal.kind, proposal.status) == (Kind.ONE_OFF, Status.ACCEPTED)
        return one_offs.async_standing(self._hass, proposal) if is_ours else None

    def check_room_for_one_off(self) -> None:
        """Raise if no further one may be armed."""
        standings = map(self.standing, self.board.with_status(Status.ACCEPTED))
        if sum(one in (Standing.ARMED, Standing.OVERDUE) for one in standings) >= MAX_ARMED:
            raise InvalidRequestError("too_many_one_offs", limit=MAX_ARMED)

    async def _async_accept(self, key: str, context: Context, digest: str) -> str | None:
        async with self._deciding:
            proposal = self.board.require(key, Status.OPEN, Status.TRIAL)
            if proposal.kind is Kind.ONE_OFF:
                self.check_room_for_one_off()
            response = await self.writer.async_write(proposal, context, digest)
            change_id: str | None = response.get("change_id")
            await self.board.async_move(proposal, Status.ACCEPTED, change_id=change_id)
            if proposal.kind is Kind.ONE_OFF:
                await one_offs.async_arm(self._hass, proposal, context)
        self.async_look_soon()
        return change_id

    def _interval(self) -> timedelta:
        return INTERVAL_IN_A_TRIAL if self.board.with_status(Status.TRIAL) else INTERVAL

    @callback
    def _async_measured(self) -> None:
        if not self._house.measurements.is_measuring:
            self.async_look_soon()

    @callback
    def _async_changed(self) -> None:
        if self._turned():
            self.async_look_soon()

    @callback
    def _async_switched(self, _: Event[EventStateChangedData]) -> None:
        if any(map(self.standing, self.board.with_status(Status.ACCEPTED))):
            self.board.async_notify()

    def _turned(self) -> list[Proposal]:
        """Return those whose change has been undone, or redone, since their status was set."""
        journal = self._changes.journal
        made = [one for one in self.board.with_status(*Status) if one.change_id in journal.entries]
        undone = journal.undone() if made else {}
        return [one for one in made if (one.change_id in undone) == (one.status is Status.ACCEPTED)]

    def _is_spent(self, proposal: Proposal) -> bool:
        is_over = proposal.status is Status.IMPOSSIBLE or self.standing(proposal) is Standing.GONE
        return is_over and dt_util.utcnow() - proposal.at > SPENT_AFTER

    async def _async_look(self) -> None:
        async with self._deciding:
            while turned := self._turned():
                status = Status.OPEN if turned[0].status is Status.ACCEPTED else Status.ACCEPTED
                await self.board.async_move(turned[0], status)
        for proposal in filter(self._is_spent, self.board.with_status(*Status)):
            await self.board.async_drop(proposal.id)
        for proposal in self.board.with_status(Status.TRIAL):
            if dt_util.utcnow() >= proposal.at + TRIAL:
                await self._async_end_trial(proposal)
        async with self._changes.async_steady():
            found = await async_candidates(self._hass, self._settings, self._texts, self._house)
        async with self._deciding:
            await self.board.async_revise(found)
        # A one-off may have become overdue.
        self.board.async_notify()

    async def _async_end_trial(self, proposal: Proposal) -> None:
        try:
            result = summary_of(await self.async_replay(proposal, TRIAL.days))
        except BrainError as error:
            result = Message("trial_failed", {"reason": self._texts.say_error(error)})
        if self.board.get(proposal.id) == proposal:
            await self.board.async_move(proposal, Status.OPEN, trial=result)


@callback
def _switches_an_automation(data: EventStateChangedData) -> bool:
    old, new = data["old_state"], data["new_state"]
    return data["entity_id"].startswith(f"{AUTOMATION}.") and not (
        old and new and old.state == new.state
    )
