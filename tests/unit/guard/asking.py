"""A person in the chat, and the gate's model, for tests of the cards."""

import asyncio
from dataclasses import replace
import json

from custom_components.brain.base.approval import Choice
from custom_components.brain.base.caller import TERMINAL, Asks, Face, Reach
from custom_components.brain.base.run import Answered
from custom_components.brain.guard.gate import prompts

from .twins import AGENT

CHAT = replace(
    AGENT, face=Face.CHAT, reach=Reach.FULL, words="Do it", asks=Asks.FIRST, conversation="one"
)
DISCUSS = replace(CHAT, asks=Asks.ALWAYS)
UNASKED = replace(CHAT, asks=Asks.NEVER)
CLASSIC = replace(CHAT, face=Face.TERMINAL, asks=Asks.IN_DOUBT, conversation=TERMINAL)
TASK = replace(CHAT, face=Face.TASK, asks=Asks.IN_DOUBT, conversation=None)


class Model:
    """Stands in for the run that the gate starts. `test_gate.py` drives the real one."""

    def __init__(self):
        self.decisions = {prompts.WANTED: "allow", prompts.RULED: "allow"}
        self.wanted = []

    async def answer(self, spec):
        if spec.system == prompts.WANTED:
            self.wanted.append(json.loads(spec.prompt))
        return Answered("", {"decision": self.decisions.get(spec.system), "reason": "Because."})


class Asking:
    """Some work that has got as far as its card."""

    def __init__(self, approvals, task, card):
        self._approvals, self.task, self.card = approvals, task, card

    async def press(self, choice, *replies):
        self._approvals.async_answer(self.card.id, Choice(choice), replies)
        return await self.task


async def reach_card(approvals, work):
    """Start the work, and return once it waits on a card. It is an error if it ends first."""
    task, changed = asyncio.ensure_future(work), asyncio.Event()
    before = approvals.waiting()
    stop = approvals.async_listen(changed.set)
    task.add_done_callback(lambda _: changed.set())
    while not (new := [card for card in approvals.waiting() if card not in before]):
        assert not task.done(), f"No card, but {task.result()}"
        await changed.wait()
        changed.clear()
    stop()
    return Asking(approvals, task, *new)


async def without_card(approvals, work):
    """Return the work's result. It is an error if it shows a card."""
    task = asyncio.ensure_future(work)
    stop = approvals.async_listen(task.cancel)
    await asyncio.wait([task])
    stop()
    assert not task.cancelled(), "It showed a card"
    return task.result()
