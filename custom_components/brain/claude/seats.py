"""The queue in which runs take turns."""

import asyncio
from bisect import insort
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
import logging

from ..base import limits
from ..base.run import Failure, Priority, RunError

_LOGGER = logging.getLogger(__name__)

SEATS = 3
SCHEDULED_SEATS = SEATS - 1
OVERSTAY_SECONDS = 60
"""A seat is taken back this long after its run's deadline: nobody is reading that run any more."""


@dataclass(eq=False, slots=True)
class _Ticket:
    priority: Priority
    deadline: float
    called: asyncio.Event
    refusal: Failure | None = None


class Seats:
    """Seats runs by priority, and in the order of their coming within each."""

    def __init__(self, loop: asyncio.AbstractEventLoop, on_change: Callable[[], None]) -> None:
        self._loop = loop
        self._on_change = on_change
        self._waiting: list[_Ticket] = []
        self._seated: dict[_Ticket, asyncio.TimerHandle] = {}
        self.jammed = False
        """Whether the last seat to come free had to be taken back. `on_change` hears of it."""

    @property
    def taken(self) -> int:
        """Return how many seats are taken."""
        return len(self._seated)

    @property
    def waiting(self) -> int:
        """Return how many runs wait."""
        return len(self._waiting)

    @asynccontextmanager
    async def async_take(self, priority: Priority, deadline: float) -> AsyncIterator[bool]:
        """Hold a seat, or raise by the deadline on the loop's clock. Yield whether it waited."""
        if priority is Priority.AT_ONCE:
            yield False
            return
        ticket = _Ticket(priority, deadline, asyncio.Event())
        insort(self._waiting, ticket, key=lambda one: one.priority)
        try:
            self._advance()
            # The last in line makes room, so that a backlog of scheduled work shuts nobody out.
            if len(self._waiting) > limits.WAITING_RUNS:
                _refuse(self._waiting.pop(), Failure.BUSY)
            if waited := not ticket.called.is_set():
                try:
                    async with asyncio.timeout_at(deadline):
                        await ticket.called.wait()
                except TimeoutError:
                    raise RunError(Failure.TIMEOUT) from None
            if ticket.refusal:
                raise RunError(ticket.refusal)
            yield waited
        finally:
            self._leave(ticket)

    def close(self) -> None:
        """Send everyone away."""
        while self._waiting:
            _refuse(self._waiting.pop(), Failure.SHIM_LOST)
        while self._seated:
            self._seated.popitem()[1].cancel()

    def _advance(self) -> None:
        while self._waiting and self._has_room(self._waiting[0].priority):
            ticket = self._waiting.pop(0)
            until = ticket.deadline + OVERSTAY_SECONDS
            self._seated[ticket] = self._loop.call_at(until, self._take_back, ticket)
            ticket.called.set()

    def _has_room(self, priority: Priority) -> bool:
        scheduled = sum(one.priority is Priority.SCHEDULED for one in self._seated)
        return len(self._seated) < SEATS and (
            priority is not Priority.SCHEDULED or scheduled < SCHEDULED_SEATS
        )

    def _leave(self, ticket: _Ticket) -> None:
        if ticket in self._waiting:
            self._waiting.remove(ticket)
        elif timer := self._seated.pop(ticket, None):
            timer.cancel()
            self.jammed = False
            self._advance()

    def _take_back(self, ticket: _Ticket) -> None:
        _LOGGER.warning("A run kept its seat long past its time limit, and has lost it")
        self._leave(ticket)
        self.jammed = True
        self._on_change()


def _refuse(ticket: _Ticket, code: Failure) -> None:
    ticket.refusal = code
    ticket.called.set()
