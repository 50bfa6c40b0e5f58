"""Carries out one change against the journal, and takes it back if it fails."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
import logging

from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..base.errors import BrainError
from ..base.step import ConflictError, Step
from .journal import Entry, Journal, Status
from .operation import Operation

_LOGGER = logging.getLogger(__name__)

STEP_SECONDS = 300
"""For one step or one reload. Every other change waits meanwhile."""


def in_order(steps: Iterable[Step]) -> list[Step]:
    """Return the steps with those that lead first, and those that cannot be undone last."""
    return sorted(steps, key=lambda step: (step.inverse() is None, not step.leads))


def inverses(steps: Sequence[Step]) -> list[Step]:
    """Return the steps that take these back."""
    return in_order(inverse for step in reversed(steps) if (inverse := step.inverse()))


def diff_of(steps: Sequence[Step]) -> str:
    """Return what the steps do, as one diff. This may be slow."""
    return "".join(step.diff() for step in steps)


async def async_digest(hass: HomeAssistant, steps: Iterable[Step]) -> str:
    """Return what goes with a preview and comes back with the press, so that only that is done."""
    return digest_of(await hass.async_add_executor_job(diff_of, in_order(steps)))


def digest_of(text: str) -> str:
    """Return a fingerprint of a diff or a file."""
    return sha256(text.encode(errors="replace")).hexdigest()


def _is_harmless(step: Step) -> bool:
    return isinstance(step, Operation) and step.harmless


class Execution:
    """One attempt at a change."""

    def __init__(
        self,
        hass: HomeAssistant,
        journal: Journal,
        entry: Entry,
        steps: Sequence[Step],
        context: Context,
    ) -> None:
        self._hass = hass
        self._journal = journal
        self._context = context
        self._begun = 0
        self._acted = False
        self._not_ours: set[int] = set()
        self.entry = entry
        self.steps = list(steps)

    async def async_run(self) -> None:
        """Apply and verify every step, or leave the house as it was and raise."""
        await self._async_note(Status.APPLYING, with_steps=True)
        reversible = sum(step.inverse() is not None for step in self.steps)
        try:
            await self._async_find_done()
            for index in range(reversible):
                await self._async_step(index)
            await self._async_reload(self.steps)
            for step in self.steps[:reversible]:
                await step.async_verify(self._hass)
            for index in range(reversible, len(self.steps)):
                await self._async_note(Status.ACTING)
                # Even if it fails, it may have done some of its work.
                self._acted |= not _is_harmless(self.steps[index])
                await self._async_step(index)
            done = self._ours(len(self.steps))
            applied = replace(self.entry, status=Status.APPLIED)
            self.entry = await self._journal.async_write(applied, done if self._not_ours else None)
            self.steps = done
        except Exception as error:
            if not isinstance(error, HomeAssistantError):
                _LOGGER.exception("A step of %s failed", self.entry.title)
            if self._acted or not await self.async_roll_back(self._ours(self._begun)):
                await self.async_give_up()
                raise BrainError("incomplete", change_id=self.entry.id, reason=error) from error
            if isinstance(error, BrainError):
                raise
            raise BrainError("rolled_back", reason=str(error) or type(error).__name__) from error

    async def async_roll_back(self, steps: Sequence[Step]) -> bool:
        """Take back whichever of these steps were done. Return whether that worked."""
        if not await self.async_bring_about(inverses(steps)):
            return False
        await self._journal.async_forget(self.entry.id)
        return True

    async def async_bring_about(self, steps: Sequence[Step]) -> bool:
        """Do the steps that are still to do. Return whether none failed or met a later edit."""
        whole, done = True, []
        for step in steps:
            try:
                if actual := await step.async_rebase(self._hass):
                    done.append(await actual.async_apply(self._hass, self._context))
            except ConflictError as conflict:
                _LOGGER.warning("While restoring %s: %s", self.entry.title, conflict)
                whole = False
            except Exception:
                _LOGGER.exception("Could not restore a step of %s", self.entry.title)
                whole = False
        try:
            await self._async_reload(done)
        except (HomeAssistantError, TimeoutError) as error:
            # The files are as they were, so this is a fault that they had before.
            _LOGGER.warning("While restoring %s: %s", self.entry.title, error)
        return whole

    async def async_give_up(self) -> None:
        """Keep the change in the journal as half done, so that a person can see and undo it."""
        try:
            await self._async_note(Status.INCOMPLETE)
        except BrainError:
            _LOGGER.warning("The journal still has %s as under way", self.entry.id)

    async def _async_find_done(self) -> None:
        """Note the steps that are done before we begin. One that ours bring about is ours."""
        for index, step in enumerate(self.steps):
            with suppress(ConflictError):
                if await step.async_rebase(self._hass) is None:
                    self._not_ours.add(index)

    async def _async_step(self, index: int) -> None:
        if (actual := await self.steps[index].async_rebase(self._hass)) is None:
            return
        self._not_ours.discard(index)
        await self._async_revise(index, actual)
        self._begun = index + 1
        try:
            async with asyncio.timeout(STEP_SECONDS):
                done = await actual.async_apply(self._hass, self._context)
        except ConflictError:
            self._not_ours.add(index)
            raise
        await self._async_revise(index, done)

    def _ours(self, count: int) -> list[Step]:
        """Return the first steps, less those that someone else had done: no undo may touch them."""
        return [
            step for index, step in enumerate(self.steps[:count]) if index not in self._not_ours
        ]

    async def _async_revise(self, index: int, step: Step) -> None:
        if step != self.steps[index]:
            self.steps[index] = step
            await self._async_note(self.entry.status, with_steps=True)

    async def _async_note(self, status: Status, *, with_steps: bool = False) -> None:
        entry = replace(self.entry, status=status)
        self.entry = await self._journal.async_write(entry, self.steps if with_steps else None)

    async def _async_reload(self, steps: Sequence[Step]) -> None:
        for action in sorted({action for step in steps for action in step.reloads()}):
            domain, _, name = action.partition(".")
            if self._hass.services.has_service(domain, name):
                # With no user: the change was authorised as a whole.
                context = Context(parent_id=self._context.id)
                async with asyncio.timeout(STEP_SECONDS):
                    await self._hass.services.async_call(
                        domain, name, blocking=True, context=context
                    )
        for step in steps:
            step.async_reloaded(self._hass)
