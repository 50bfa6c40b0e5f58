from contextlib import contextmanager
from dataclasses import dataclass

from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.brain.memory.model import Lesson, Rewritten, Section

from ..home import Home

FILE = ".brain/memory/memory.md"


@contextmanager
def refused(key):
    with pytest.raises(HomeAssistantError) as caught:
        yield
    assert caught.value.translation_key == key


def line(text, *sources, section=Section.PREFERENCES):
    return Rewritten(text=text, section=section, from_ids=tuple(one.id for one in sources))


def same(*facts):
    return [line(fact.text, fact, section=fact.section) for fact in facts]


@dataclass
class Mind:
    home: Home

    @property
    def memory(self):
        return self.home.runtime.memory

    @property
    def path(self):
        return self.home.root / FILE

    @property
    def text(self):
        return self.path.read_bytes().decode()

    def edit(self, old, new):
        assert old in self.text
        self.home.write(FILE, self.text.replace(old, new).encode())

    async def teach(self, text, *, confirmed=True, source="chat", **more):
        lesson = Lesson(text=text, source=source, confirmed=confirmed, **more)
        return await self.memory.async_teach(lesson)

    async def filed(self, *texts, **more):
        ids = [(await self.teach(text, **more)).id for text in texts]
        await self.memory.async_file()
        by_id = {fact.id: fact for fact in await self.memory.async_facts()}
        return [by_id[one] for one in ids]

    async def facts(self, can_see=None):
        return {fact.text: fact for fact in await self.memory.async_facts(can_see)}

    async def pending(self):
        return {text for text, fact in (await self.facts()).items() if fact.pending}


@pytest.fixture
async def mind(home):
    await home.start()
    return Mind(home)
