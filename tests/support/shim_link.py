"""The integration's end of the shim's protocol, frame by frame, and a view of the shim's CLIs."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

import aiohttp

from devtools.shim import Shim

PATIENCE_SECONDS = 30

type Frame = dict[str, Any]

STATE_TOOL = {
    "name": "get_entity_state",
    "description": "Read one entity's state.",
    "input_schema": {
        "type": "object",
        "properties": {"entity_id": {"type": "string", "pattern": "^[a-z_]+\\.[a-z0-9_]+$"}},
        "required": ["entity_id"],
        "additionalProperties": False,
    },
    "read_only": True,
}

SETTINGS = {"system": "You look after a house.", "model": "haiku", "tools": [], "max_turns": 10}


class Link:
    """An open link. `frames` holds all that was read so far."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self.socket = socket
        self.frames: list[Frame] = []
        self._unclaimed: list[Frame] = []

    async def send(self, kind: str, **fields: Any) -> None:
        """Send a frame."""
        await self.socket.send_json({"type": kind, **fields})

    async def expect(self, *kinds: str, **fields: Any) -> Frame:
        """Return the first frame not yet returned that is of such a type and has these fields."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                for frame in self._unclaimed:
                    if frame["type"] in kinds and fields.items() <= frame.items():
                        self._unclaimed.remove(frame)
                        return frame
                await self._read()

    async def _read(self) -> None:
        self.frames.append(await self.socket.receive_json())
        self._unclaimed.append(self.frames[-1])

    async def status(self, **fields: Any) -> Frame:
        """Wait until the shim has read all that was sent, and its status has these fields."""
        # A malformed request is answered in its turn, and changes nothing.
        await self.send("key.set", id=(request := uuid4().hex))
        await self.expect("reply", id=request)
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                known = [frame for frame in self.frames if frame["type"] == "status"]
                if known and fields.items() <= known[-1].items():
                    return known[-1]
                await self._read()

    async def set_spare(self, name: str = "voice", **fields: Any) -> None:
        """Ask for a spare that fits the runs of `start`."""
        await self.send("spare.set", name=name, **SETTINGS | fields)

    async def path(self, prompt: Any = "Hello.", **fields: Any) -> str:
        """See a run through to a good end, and return which kind of process took it."""
        ending = await self.run(prompt, **fields)
        assert ending["type"] == "run.done", ending
        return (await self.expect("run.started", run=ending["run"]))["path"]

    async def start(self, prompt: Any = "Hello.", **fields: Any) -> str:
        """Start a run and return its id."""
        start = {
            "run": uuid4().hex,
            "prompt": prompt,
            **SETTINGS,
            "schema": None,
            "timeout": 60,
        } | fields
        await self.send("run.start", **start)
        return start["run"]

    async def ending(self, run: str | None) -> Frame:
        """Return a run's last frame."""
        return await self.expect("run.done", "run.failed", run=run)

    async def run(self, prompt: Any = "Hello.", **fields: Any) -> Frame:
        """Start a run and return its last frame."""
        return await self.ending(await self.start(prompt, **fields))

    async def answer(self, call: Frame, text: str, *, is_error: bool = False) -> None:
        """Answer a `tool.call`."""
        await self.send(
            "tool.result", run=call["run"], call=call["call"], text=text, is_error=is_error
        )

    async def set_key(self, key: Any) -> Frame:
        """Send `key.set` and return the reply."""
        await self.send("key.set", id=(request := uuid4().hex), key=key)
        return await self.expect("reply", id=request)


@asynccontextmanager
async def open_link(shim: Shim, token: str | None = None) -> AsyncIterator[Link]:
    """Dial the shim, with its own token unless given another."""
    headers = {"Authorization": f"Bearer {shim.token if token is None else token}"}
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"{shim.url}/link", headers=headers) as socket,
    ):
        yield Link(socket)


async def until[T](condition: Callable[[], T]) -> T:
    """Wait for a true value, and return it."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not (value := condition()):  # noqa: ASYNC110 - other processes have no event to set
            await asyncio.sleep(0.002)
    return value


def cli_processes(shim: Shim) -> list[int]:
    """Return the ids of the shim's children, dead ones that it has not reaped included."""
    pid = shim.process.pid
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def is_running(pid: int) -> bool:
    """Say whether a process exists and is not a zombie."""
    with suppress(FileNotFoundError, ProcessLookupError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False
