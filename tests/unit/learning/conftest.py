import asyncio
import json

import pytest

from custom_components.brain.base.caller import Face
from custom_components.brain.memory.model import Lesson
from tests.unit.chat.conftest import chat  # noqa: F401 - a fixture
from tests.unit.watching import watch_specs


async def until(test):
    async with asyncio.timeout(60):
        while not test():  # noqa: ASYNC110 - the shim is another process
            await asyncio.sleep(0.02)


def given(spec):
    """Return the JSON with which a run's prompt ends."""
    return json.loads(spec.prompt.rpartition("\n\n")[2])


class Mind:
    """A house's memory, and the runs that learning has asked for."""

    def __init__(self, home):
        self.home = home

    async def start(self, **more):
        await self.home.start(**more)
        await self._watch()

    async def restart(self):
        await self.home.restart()
        await self._watch()

    async def _watch(self):
        self._specs = watch_specs(self.home)
        if link := self.home.runtime.link:
            await until(lambda: link.status.credential)

    @property
    def specs(self):
        return [spec for spec in self._specs if spec.caller.face is not Face.GATE]

    @property
    def memory(self):
        return self.home.runtime.memory

    @property
    def learning(self):
        return self.home.runtime.learning

    @property
    def inbox(self):
        return [fact.text for fact in self.memory.facts if fact.pending]

    @property
    def filed(self):
        return [fact.text for fact in self.memory.facts if not fact.pending]

    async def teach(self, *texts, confirmed=True, **more):
        for text in texts:
            lesson = Lesson(text=text, source="service", confirmed=confirmed, **more)
            await self.memory.async_teach(lesson)

    async def set(self, **values):
        self.home.runtime.settings.async_store(self.home.hass, values)
        await self.home.settle()

    async def wait(self, **delta):
        """Fire the timers that are due within this time, and let what they begin come to an end."""
        if delta:
            await self.home.wait(**delta)
        ours = ("brain reflection", "brain study", "brain job consolidation", "brain job why")
        await self.home.settle()
        while tasks := [task for task in asyncio.all_tasks() if task.get_name() in ours]:
            await asyncio.wait(tasks)
        await self.home.settle()


@pytest.fixture
def mind(home):
    return Mind(home)
