"""Passes what a shell asks to the part that decides it."""

from dataclasses import dataclass, replace
from typing import Protocol

from ...base.caller import Caller
from ...base.shell import CommandLine, Output, Permit, Remark, ToolUse
from .copy import WorkingCopy
from .permissions import Permissions


@dataclass(frozen=True, slots=True, kw_only=True)
class Listed:
    """A command, as `help` and the chat's palette show it."""

    words: str
    """Such as `ha entity get`."""
    usage: str
    """What follows the words, such as `ENTITY`. It may be empty."""
    help: str
    """One line, in the house's language."""


class Commands(Protocol):
    """The `brain` and `ha` commands."""

    async def __call__(self, caller: Caller, line: CommandLine) -> Output:
        """Carry out a command in this caller's name."""

    def listing(self) -> list[Listed]:
        """Return every command, in the order of `help`."""


class Shell:
    """The `ShellHost` of every run and of the terminal."""

    commands: Commands
    """Registered by `api` as the entry is set up."""

    def __init__(self, copy: WorkingCopy, permissions: Permissions) -> None:
        self.copy = copy
        self.permissions = permissions

    async def async_prepare(self) -> None:
        """Fill the copy, since `CLAUDE.md` is read before any hook fires."""
        await self.copy.async_pull()

    async def async_prompted(self, caller: Caller) -> Remark:
        """Bring the copy up to date. What was refused meanwhile does not hold up the turn."""
        remark = await self.copy.async_sync(caller)
        return Remark(note="\n".join(filter(None, (remark.problem, remark.note))))

    async def async_before(self, caller: Caller, use: ToolUse) -> Remark:
        """Bring the copy up to date, and refuse an edit that could not be kept."""
        if objection := self.permissions.objection(caller, use):
            return Remark(problem=objection)
        remark = await self.copy.async_before(caller, use)
        return replace(remark, confirm=self.permissions.must_confirm(caller, use))

    async def async_after(self, caller: Caller) -> Remark:
        """Make what was written in the copy a change of the house."""
        return await self.copy.async_after(caller)

    async def async_permit(self, caller: Caller, use: ToolUse) -> Permit:
        """Decide on one of the CLI's own tools."""
        return await self.permissions.async_decide(caller, use)

    async def async_command(self, caller: Caller, line: CommandLine) -> Output:
        """Carry out a command."""
        return await self.commands(caller, line)
