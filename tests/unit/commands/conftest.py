from dataclasses import dataclass, replace
import json
import shlex

import pytest

from custom_components.brain.base.caller import TERMINAL, Asks, Caller, Face, Reach
from custom_components.brain.base.shell import CommandLine

from ..home import Home

SHELL = Caller(
    face=Face.TERMINAL,
    reach=Reach.FULL,
    read_only=False,
    run_id="terminal",
    user_id=None,
    words="",
    asks=Asks.NEVER,
    conversation=TERMINAL,
)
UNATTENDED = {"face": Face.TASK, "asks": Asks.IN_DOUBT, "conversation": None}
"""With no Claude to ask, the gate refuses whatever such a caller puts to it."""


@dataclass
class Shell:
    home: Home

    async def __call__(self, text, *, columns=80, again=None, cwd="/config", **caller):
        line = CommandLine(argv=tuple(shlex.split(text)), cwd=cwd, again=again, columns=columns)
        return await self.home.runtime.shell.async_command(replace(SHELL, **caller), line)

    async def json(self, text, **more):
        """Return the data of a command that must succeed."""
        output = await self(f"{text} --json", **more)
        assert output.code == 0, output
        return json.loads(output.out)

    async def error(self, text, **more):
        """Return the key of the error of a command that must fail."""
        output = await self(f"{text} --json", **more)
        data = json.loads(output.out)
        assert output.code != 0
        assert data["message"] != data["error"]
        assert output.err
        return data["error"]

    async def text(self, text, **more):
        """Return what a command that must succeed prints."""
        output = await self(text, **more)
        assert output.code == 0, output
        assert "cmd_" not in output.out + output.err
        return output.out


@pytest.fixture
def sh(home):
    return Shell(home)
