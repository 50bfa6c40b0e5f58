import asyncio
import threading

import pytest

from tests.support.scripted_api import say

PATIENCE = 60


class View:
    """A subscription, applied as the panel applies it."""

    def __init__(self, client):
        self.client, self.events, self.by_id = client, [], {}

    @property
    def last(self):
        return self.events[-1]

    @property
    def head(self):
        return self.last["head"]

    @property
    def items(self):
        return list(self.by_id.values())

    @property
    def marks(self):
        return {row["id"]: row["mark"] for row in self.last["conversations"]}

    @property
    def lines(self):
        """Each item but the footnotes: a notice's key, a tool's state, or else its text."""
        shown = (one for one in self.items if one["kind"] != "footnote")
        return [one.get("key") or one.get("state") or one.get("text") for one in shown]

    def of(self, kind):
        return [one for one in self.items if one["kind"] == kind]

    async def until(self, condition):
        try:
            async with asyncio.timeout(PATIENCE):
                while not (self.events and condition(self)):
                    if data := (await self.client.receive_json(timeout=None))["event"].get("data"):
                        self._apply(data)
        except TimeoutError:
            pytest.fail(f"It stayed at {self.lines}, {self.events[-1:]}")
        return self

    def _apply(self, event):
        self.events.append(event)
        if "head" in event:
            kept = {} if event["reset"] else self.by_id
            self.by_id = {key: one for key, one in kept.items() if key >= event["first"]}
            self.by_id |= {one["id"]: dict(one) for one in event["items"]}
            for piece in event["appended"]:
                self.by_id[piece["id"]]["text"] += piece["text"]


class Chat:
    """The chat, as the panel uses it."""

    def __init__(self, home, ws, connect):
        self.home, self.ws, self.connect = home, ws, connect

    @property
    def chats(self):
        return self.home.runtime.chats

    async def _subscribe(self, name, **fields):
        client = await self.connect(self.home.hass)
        await client.send_json_auto_id({"type": f"brain/chat/{name}/subscribe", **fields})
        assert (await client.receive_json())["success"]
        return await View(client).until(lambda _: True)

    async def view(self, key, **fields):
        return await self._subscribe("conversation", conversation=key, **fields)

    async def listing(self):
        return await self._subscribe("list")

    async def send(self, text, key=None):
        return (await self.ws("chat/send", text=text, conversation=key))["conversation"]

    async def say(self, text, key=None):
        """Send a message, and return its conversation once the turn is over."""
        key = await self.send(text, key)
        await self.idle(key)
        return key

    async def idle(self, key):
        for turn in list(self.chats.turns.lines.get(key, ())):
            await turn.over.wait()

    async def lines(self, key):
        return (await self.view(key)).lines

    async def set(self, **settings):
        await self.ws("settings/set", settings=settings)


@pytest.fixture
def chat(home, ws, hass_ws_client):
    return Chat(home, ws, hass_ws_client)


@pytest.fixture
async def ready(chat, home, paired):
    await home.start(data=paired)
    return chat


@pytest.fixture
def release(api):
    """Hold back the last word of each answer to "Slowly", until this is set."""
    release = threading.Event()

    def script(request):
        said = [one for one in request.body["messages"] if one["role"] == "user"][-1]
        return say("One two three.").until(release) if "Slowly" in str(said) else say("Done.")

    api.script = script
    return release
