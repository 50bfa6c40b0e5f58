"""The commands that can be typed: the CLI's own, and `brain` and `ha`."""

import asyncio
from contextlib import aclosing, suppress
from dataclasses import dataclass
from math import inf
import shlex
from time import monotonic

from ...base.run import Offered, RunError, RunSpec, SessionState
from ...claude.runner import Runner
from ..shell.shell import Shell
from .models import Models

FRESH_SECONDS = 60
TERMINAL_ONLY = ("help", "login", "resume", "rewind")
"""What people will try, and the CLI lists only where it has a screen of its own."""


@dataclass(frozen=True, slots=True)
class Command:
    """A line of the palette."""

    name: str
    hint: str = ""
    description: str = ""
    terminal_only: bool = False


class Palette:
    """Asks both for their lists."""

    def __init__(self, runner: Runner, shell: Shell, models: Models) -> None:
        self._runner = runner
        self._shell = shell
        self._models = models
        self._slashed: tuple[Offered, ...] = ()
        self._asked_at = -inf
        self._lock = asyncio.Lock()

    def commands(self) -> list[Command]:
        """Return what is known now."""
        named = {one.name: one for one in self._slashed if not one.name.startswith("_")}
        return [
            *(Command(f"/{one.name}", one.label, one.description) for one in named.values()),
            *(Command(f"/{one}", terminal_only=True) for one in TERMINAL_ONLY if one not in named),
            *(Command(one.words, one.usage, one.help) for one in self._shell.commands.listing()),
        ]

    def argv(self, text: str) -> tuple[str, ...] | None:
        """Return a message's words if it is one of our commands, and not prose that begins so."""
        if "\n" in text or text.partition(" ")[0] not in ("brain", "ha"):
            return None
        try:
            words = shlex.split(text)
        except ValueError:
            return None
        known = (one.words.split() for one in self._shell.commands.listing())
        return tuple(words) if any(words[: len(one)] == one for one in known) else None

    async def async_refresh(self, probe: RunSpec) -> None:
        """Start a process only to hear its commands and models. A failure leaves the last ones."""
        async with self._lock:
            if monotonic() - self._asked_at < FRESH_SECONDS:
                return
            with suppress(RunError):
                async with aclosing(self._runner.async_stream(probe)) as events:
                    async for event in events:
                        if isinstance(event, SessionState) and event.commands is not None:
                            self._slashed, self._asked_at = event.commands, monotonic()
                            self._models.learn(event)
