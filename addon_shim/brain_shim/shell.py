"""What all confined processes share, and the requests that the integration may make about it."""

from collections.abc import Awaitable, Callable
import shlex

from .door import Door
from .jail import PACKAGE, PYTHON, Jail
from .protocol import JsonObject
from .relay import ToolRelay
from .storage import Storage

Service = Callable[[JsonObject], Awaitable[JsonObject]]
"""Carries out a `request`. What it raises becomes the reply's `error`."""


class Shell:
    """There is one for the shim, whatever the number of links."""

    def __init__(self, storage: Storage, user: str | None) -> None:
        self.storage = storage
        self.jail = Jail(storage, user)
        self.door = Door()
        self.services: dict[str, Service] = {}
        self.home: ToolRelay | None = None
        """The way up for what belongs to no run: the link that made the last request."""
        for name in ("brain", "ha"):
            self.install(name, "client.py")

    def install(self, name: str, script: str) -> None:
        """Put one of our scripts on the shell's PATH. Its first argument is its name."""
        command = shlex.join([str(PYTHON), "-I", "-S", str(PACKAGE / script), name])
        (program := self.storage.bin / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        program.chmod(0o755)

    async def ask(self, terminal: str, kind: str, body: JsonObject) -> JsonObject:
        """Ask the integration in the name of a terminal session."""
        if self.home is None:
            raise ConnectionError("Home Assistant is not connected.")
        return await self.home.ask(kind, body, terminal)
