"""The queue by itself."""

import asyncio

import pytest

from custom_components.brain.base import limits
from custom_components.brain.base.run import Priority, RunError
from custom_components.brain.claude import seats as seats_module
from custom_components.brain.claude.seats import Seats

AT_ONCE, SAFETY, PRESSED, SCHEDULED = Priority


class Room:
    def __init__(self):
        self.changes = []
        self.seats = Seats(asyncio.get_running_loop(), lambda: self.changes.append(True))
        self.served, self.refused, self.tasks = [], {}, {}

    async def come(self, priority, *names, timeout=100):
        for name in names:
            self.tasks[name] = asyncio.create_task(self._sit(name, priority, timeout))
        await self.settle()

    async def leave(self, *names):
        for name in names:
            self.tasks[name].cancel()
        await self.settle()

    async def settle(self):
        for _ in range(5):
            await asyncio.sleep(0)

    async def _sit(self, name, priority, timeout):
        try:
            async with self.seats.async_take(priority, asyncio.get_running_loop().time() + timeout):
                self.served.append(name)
                await asyncio.Event().wait()
        except RunError as error:
            self.refused[name] = error.code


@pytest.fixture
async def room():
    room = Room()
    yield room
    await room.leave(*room.tasks)
    assert (room.seats.taken, room.seats.waiting) == (0, 0)


async def test_the_most_urgent_goes_first_and_equals_in_their_order(room):
    await room.come(PRESSED, *"abc")
    await room.come(SCHEDULED, "card 1", "card 2")
    await room.come(PRESSED, "press 1", "press 2")
    await room.come(SAFETY, "leak", "smoke")
    assert room.served == [*"abc"]

    for _ in range(6):
        await room.leave(room.served[-1])

    assert room.served[3:] == ["leak", "smoke", "press 1", "press 2", "card 1", "card 2"]


async def test_one_seat_is_kept_from_scheduled_work(room):
    await room.come(SCHEDULED, *"abc")
    await room.come(PRESSED, "press")
    assert room.served == ["a", "b", "press"]

    await room.leave("press")
    assert "c" not in room.served
    await room.leave("a")
    assert "c" in room.served


async def test_the_last_in_line_is_turned_away_and_voice_never_waits(room):
    await room.come(PRESSED, *"abc")
    await room.come(SCHEDULED, *range(limits.WAITING_RUNS))
    assert room.refused == {}

    await room.come(SCHEDULED, "late")
    await room.come(SAFETY, "leak")
    await room.come(AT_ONCE, "voice")

    assert room.refused == {"late": "busy", limits.WAITING_RUNS - 1: "busy"}
    assert (room.served[3:], room.seats.taken, room.seats.waiting) == (
        ["voice"],
        3,
        limits.WAITING_RUNS,
    )


async def test_waiting_ends_at_the_deadline(room):
    await room.come(PRESSED, *"abc")
    await room.come(PRESSED, "hasty", timeout=0.01)
    await room.come(PRESSED, "patient")

    await room.tasks["hasty"]
    await room.leave("a")

    assert (room.refused, room.served[3:]) == ({"hasty": "timeout"}, ["patient"])


async def test_a_run_that_is_cancelled_as_it_is_called_passes_the_seat_on(room):
    await room.come(PRESSED, *"abc", "next", "after")

    room.tasks["a"].cancel()
    await asyncio.sleep(0)
    await room.leave("next")

    assert room.served[3:] == ["after"]


async def test_a_seat_that_is_never_given_up_is_taken_back(room, monkeypatch):
    monkeypatch.setattr(seats_module, "OVERSTAY_SECONDS", 0)
    await room.come(PRESSED, *"ab")
    await room.come(PRESSED, "forgotten", timeout=0.01)
    await room.come(PRESSED, "next")

    while "next" not in room.served:  # noqa: ASYNC110 - a timer brings it about
        await asyncio.sleep(0.01)
    await room.leave("forgotten")
    assert (room.seats.jammed, room.changes, room.seats.taken) == (True, [True], 3)

    await room.leave("next")
    assert not room.seats.jammed
