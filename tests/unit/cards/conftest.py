import asyncio
import json

import pytest

from custom_components.brain.base.caller import Face
from tests.support.cards import answering, reply
from tests.unit.runs.support import until
from tests.unit.watching import watch_specs
from tests.unit.websocket.conftest import subscribe  # noqa: F401 - a fixture

ROOM = "sensor.room_temperature"


class Desk:
    """A house with Claude, its cards, and the runs that they have asked for."""

    def __init__(self, home, ws, api, paired):
        self.home, self.ws, self.api, self._paired = home, ws, api, paired

    async def start(self, *, load=(), **options):
        about = {"device_class": "temperature", "unit_of_measurement": "°C"}
        self.home.hass.states.async_set(ROOM, "20", about)
        self.says(reply(entities=[ROOM]))
        await self.home.start(data=self._paired, options=options, load=load)
        await self._watch()

    async def restart(self):
        await self.home.restart()
        await self._watch()

    async def _watch(self):
        self._specs = watch_specs(self.home, "async_stream")
        await until(lambda: self.home.runtime.link.status.credential)

    @property
    def specs(self):
        return [spec for spec in self._specs if spec.caller.face is Face.CARD]

    @property
    def given(self):
        return json.loads(self.specs[-1].prompt)

    @property
    def deck(self):
        return self.home.runtime.cards.deck

    @property
    def card(self):
        return self.deck.cards[0]

    @property
    def failure(self):
        return self.card.error and self.card.error.translation_key

    def says(self, answer, route="card"):
        self.api.script = answering(answer, route)

    async def do(self, name, **fields):
        """Send a command about the newest card, and wait for what it begins."""
        result = await self.ws(f"cards/{name}", card_id=self.card.id, **fields)
        await self.wait()
        return result

    async def ask(self, sentence="How warm is it?"):
        await self.ws("cards/ask", sentence=sentence, route="card")
        await self.wait()

    async def wait(self, **delta):
        """Fire the timers that are due within this time, and let what they begin come to an end."""
        if delta:
            await self.home.wait(**delta)
        await self.home.settle()
        ours = ("brain job card", "brain job ideas", "brain job published")
        while tasks := [one for one in asyncio.all_tasks() if one.get_name().startswith(ours)]:
            await asyncio.wait(tasks)
            await self.home.settle()


@pytest.fixture
def desk(home, ws, api, paired):
    return Desk(home, ws, api, paired)
