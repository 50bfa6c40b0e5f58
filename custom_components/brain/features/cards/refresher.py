"""Decides when a card is made, and files what comes of it."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import partial
import logging

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ...base.errors import BrainError, InvalidRequestError, to_keep
from ...base.run import RUN_RETRY, Failure, Priority, RunError, as_told
from ...base.scheduler import Job
from ...base.settings import AUTO_REFRESH_HOURS, REFRESH_MODE
from ...claude.runs import HeldUpError
from .deck import Deck
from .inputs import async_have_moved, async_marks
from .making import gleanings
from .making.made import Made
from .making.maker import Making, Progress
from .model import Card
from .parts import Parts

_LOGGER = logging.getLogger(__name__)


class Refresher:
    """Each card is a job of the scheduler's, which so keeps its runs apart and backs it off."""

    def __init__(self, parts: Parts, deck: Deck) -> None:
        self._parts = parts
        self._deck = deck
        self._makings: dict[str, Making] = {}
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self.readers: list[Callable[[Made], None]] = []
        """Each is told of every making that has ended, unless it was stopped or held up."""

    @callback
    def async_adopt(self, card_id: str) -> None:
        """Give a card its job."""
        self._parts.scheduler.async_add(
            Job(
                job_name(card_id),
                partial(self._async_run, card_id),
                interval=partial(self._interval, card_id),
                is_held=lambda: self._parts.runs.must_wait,
                first_retry=RUN_RETRY,
                title=lambda: self._deck.by_id[card_id].title,
            )
        )

    def progress(self, card_id: str) -> Progress | None:
        """Return how far a card has come, if it is being made."""
        return making.progress if (making := self._makings.get(card_id)) else None

    def require_idle(self, card_id: str) -> None:
        """Raise if the card is being made."""
        if card_id in self._makings:
            raise InvalidRequestError("card_busy")

    @callback
    def async_press(self, card: Card) -> None:
        """Begin to make a card, whatever holds scheduled runs up."""
        self._begin(card, Priority.PRESSED)
        self._parts.scheduler.async_request(job_name(card.id))

    async def async_cancel(self, card_id: str) -> None:
        """End the making of a card, if it is being made."""
        if task := self._tasks.get(card_id):
            task.cancel()
            await self._parts.scheduler.async_join(job_name(card_id))
        self._makings.pop(card_id, None)

    def _interval(self, card_id: str) -> timedelta | None:
        card, hours = self._deck.get(card_id), self._parts.settings[AUTO_REFRESH_HOURS]
        return timedelta(hours=hours) if card and card.recurring and hours else None

    def _begin(self, card: Card, priority: Priority) -> None:
        progress, notify = Progress(dt_util.utcnow()), self._deck.async_notify
        self._makings[card.id] = Making(self._parts, card, priority, progress, notify)
        notify()

    async def _async_run(self, card_id: str) -> None:
        if card_id not in self._makings:
            is_due = await self._async_is_due(card_id)
            # A press meanwhile has asked for a run of its own.
            if not is_due or card_id in self._makings or not (card := self._deck.get(card_id)):
                return
            # A refinement that has failed is tried again only by a press.
            self._begin(card.settled(card.error), Priority.SCHEDULED)
        work = self._async_make(self._makings[card_id])
        # A task of its own, so that Stop ends this run and not the job.
        task = self._tasks[card_id] = asyncio.create_task(work, name="brain card")
        try:
            await task
        except asyncio.CancelledError:
            if (job := asyncio.current_task()) and job.cancelling():
                raise
        except BrainError:
            if self._interval(card_id):
                raise
        finally:
            del self._tasks[card_id], self._makings[card_id]
            self._deck.async_notify()

    async def _async_is_due(self, card_id: str) -> bool:
        if not self._interval(card_id):
            return False
        card = self._deck.require(card_id)
        if self._parts.settings[REFRESH_MODE] == "always":
            return True
        return await async_have_moved(self._parts, card)

    async def _async_make(self, making: Making) -> None:
        deck, card_id = self._deck, making.card.id
        try:
            version, reply = await making.async_make()
        except HeldUpError:
            raise
        except Exception as error:
            known = as_told(error) if isinstance(error, BrainError) else RunError(Failure.ERROR)
            await deck.async_change(card_id, error=to_keep(known), unfinished=False)
            self._tell(Made(making.card, tuple(making.attempts), error=to_keep(known)))
            raise
        marks = await async_marks(self._parts, making.card, version)
        card = deck.by_id[card_id]
        wishes = card.wishes
        if making.card.keeps_wish:
            wishes = (*(one for one in wishes if one != version.wish), version.wish)
        await deck.async_put(replace(card.showing(version), marks=marks, wishes=wishes))
        raised = await gleanings.async_file(self._parts, reply, version.title)
        self._tell(Made(making.card, tuple(making.attempts), raised))

    def _tell(self, made: Made) -> None:
        for reader in self.readers:
            try:
                reader(made)
            except Exception:
                _LOGGER.exception("The making of %s could not be passed on", made.card.id)


def job_name(card_id: str) -> str:
    """Return what the scheduler calls a card's job."""
    return f"card {card_id}"
