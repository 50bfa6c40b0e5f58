"""Writes a proposal, or takes a one-off out again, as one change."""

from collections.abc import Sequence
from functools import partial

from homeassistant.core import Context, HomeAssistant

from ...base.caller import Caller, Face, Reach
from ...base.errors import InvalidRequestError
from ...base.step import Step
from ...base.texts import Message, Texts
from ...changes.changes import Changes, Plan, Response
from ...changes.execution import async_digest
from ...changes.splice.plan import async_plan_removal, async_plan_save
from ...guard.guard import Guard
from .model import AUTOMATION, Proposal


class Writer:
    """A press lifts a hold, but the guard's floors and the house rules stay."""

    def __init__(self, hass: HomeAssistant, texts: Texts, guard: Guard, changes: Changes) -> None:
        self._hass = hass
        self._texts = texts
        self._guard = guard
        self._changes = changes

    async def async_preview(self, proposal: Proposal) -> Response:
        """Return the `diff`, its `digest`, and a `caution` if a model's change would be held."""
        return await self._async_make(proposal, Context(), None, dry_run=True)

    async def async_write(self, proposal: Proposal, context: Context, digest: str) -> Response:
        """Write, reload and verify what was previewed."""
        return await self._async_make(proposal, context, digest, dry_run=False)

    async def async_remove(self, proposal: Proposal, context: Context) -> Response:
        """Take its automation out of its file."""

        async def plan() -> Plan:
            return Plan(await async_plan_removal(self._hass, AUTOMATION, proposal.key()))

        title = Message("proposal_removal", {"title": proposal.title})
        return await self._changes.async_make(
            self._texts.say(title), plan, context, dry_run=False, wording=title
        )

    async def _async_make(
        self, proposal: Proposal, context: Context, digest: str | None, *, dry_run: bool
    ) -> Response:
        title = Message("proposal_change", {"title": proposal.title})
        planner = partial(self._async_plan, proposal, context, digest)
        return await self._changes.async_make(
            self._texts.say(title), planner, context, dry_run=dry_run, wording=title
        )

    async def _async_plan(self, proposal: Proposal, context: Context, digest: str | None) -> Plan:
        steps = await self._async_steps(proposal)
        caller = Caller(
            face=Face.PROPOSAL,
            reach=Reach.HOUSE,
            read_only=False,
            run_id=proposal.id,
            user_id=context.user_id,
            words="",
            blocked=proposal.blocked,
        )
        caution = await self._guard.async_judge_change(caller, steps, pressed=True)
        now = await async_digest(self._hass, steps)
        if digest not in (None, now):
            raise InvalidRequestError("proposal_outdated")
        return Plan(steps, preview={"digest": now, "caution": caution})

    async def _async_steps(self, proposal: Proposal) -> Sequence[Step]:
        steps = []
        for index, entry in enumerate(proposal.entries):
            key, config = proposal.key(index), dict(entry.config)
            own = await async_plan_save(self._hass, entry.domain, key, config)
            if entry.replaces and any(step.old != entry.replaces for step in own):
                raise InvalidRequestError("proposal_entry_changed")
            steps += own
        return steps
