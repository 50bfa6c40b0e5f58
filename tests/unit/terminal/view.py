"""The panel's end of the terminal."""

import asyncio
from base64 import b64decode
from inspect import isawaitable
import json
from time import monotonic

from tests.unit.home import Refused

PATIENCE_SECONDS = 45
AT_CLAUDES_PROMPT = "❯"  # noqa: RUF001


async def until(condition, explain=lambda: "It never came true."):
    deadline = monotonic() + PATIENCE_SECONDS
    while not (await met if isawaitable(met := condition()) else met):
        assert monotonic() < deadline, explain()
        await asyncio.sleep(0.05)


async def tmux(home, *arguments):
    return (await home.runtime.link.async_request("terminal.tmux", arguments=arguments))["out"]


class View:
    def __init__(self, home, client):
        self.home, self.client = home, client
        self.pieces = []
        self.closed = None
        self.draws = True
        self.screen = ""
        self._reading = None

    @property
    def output(self):
        return b"".join(self.pieces).decode(errors="replace")

    async def attach(self, **fields):
        await self.client.send_json_auto_id({"type": "brain/terminal/attach", **fields})
        if not (reply := await self.client.receive_json())["success"]:
            raise Refused(reply["error"].get("translation_key") or reply["error"]["code"])
        self.handler = (await self.client.receive_json())["event"]["handler"]
        self._reading = asyncio.create_task(self._read())

    async def close(self):
        if self._reading:
            self._reading.cancel()
            await asyncio.wait([self._reading])
        await self.client.close()

    async def send(self, frame):
        await self.client.send_bytes(bytes([self.handler]) + frame)

    async def type(self, text):
        await self.send(b"0" + text.encode())

    async def resize(self, columns, rows):
        await self.send(b"1" + json.dumps({"columns": columns, "rows": rows}).encode())

    async def run(self, command, expect):
        await self.type(f"{command}\r")
        await self.shows(expect)

    async def tell_claude(self, words):
        """Enter comes apart from the words, as the CLI takes what comes at once for a paste."""
        await self.type(words)
        await self.shows(words)
        await self.type("\r")

    async def confirm(self, question):
        """Press Enter until the question has gone: the CLI ignores a press that comes at once."""
        await self.shows(question)

        async def is_gone():
            await self.type("\r")
            return question not in await tmux(self.home, "capture-pane", "-p", "-t", "=main:")

        await until(is_gone)

    async def shows(self, text, *, gone=False):
        """Wait until the window that is in front has this text, or has it no more."""

        async def has_it():
            self.screen = await tmux(self.home, "capture-pane", "-p", "-J", "-t", "=main:")
            return (text in self.screen) != gone

        await until(has_it, lambda: f"Waited for {text!r} in:\n{self.screen}")

    async def gets(self, text):
        """Wait until this text has come down the WebSocket."""
        await until(lambda: text in self.output, lambda: f"{text!r} is not in {self.output!r}")

    async def _read(self):
        async for message in self.client:
            event = message.json()["event"]
            if event["kind"] == "closed":
                self.closed = event["reason"]
                continue
            self.pieces.append(b64decode(event["data"]))
            if self.draws:
                await self.send(b"2")
