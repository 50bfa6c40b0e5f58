"""What a shell asks of Home Assistant, and what it is told. None of it is to be trusted."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol

from .caller import Caller

READERS = frozenset({"Glob", "Grep", "Read"})
"""The CLI's own tools that look at files."""
WRITERS = frozenset({"Bash", "Edit", "Write", "NotebookEdit"})
"""The CLI's own tools that can change something."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ToolUse:
    """One of the CLI's own tools, such as `Bash` or `Edit`, with its arguments."""

    tool: str
    input: Mapping[str, Any]
    use: str | None = None
    """The CLI's id for this use of it."""
    rules: tuple[str, ...] = ()
    """The rules under which the CLI would not ask again, such as `Bash(ls *)`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Remark:
    """The answer to a hook."""

    note: str = ""
    """For Claude to read."""
    problem: str = ""
    """Before a tool it refuses the tool. After one it says what was not kept."""
    confirm: bool = False
    """Has the CLI ask for permission, even if it sees no need."""
    unsaved: bool = False
    """The copy may hold edits that could be neither saved nor refused yet."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Permit:
    """Whether one of the CLI's own tools may be used."""

    allow: bool
    reason: str = ""
    always: bool = False
    """The process keeps the rules that it suggested."""
    answers: Mapping[str, str] = field(default_factory=dict)
    """To Claude's questions, by question."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CommandLine:
    """A `brain` or `ha` command as it was typed."""

    argv: tuple[str, ...]
    cwd: str
    again: str | None = None
    """What its last answer said to come back with, or how its `run` went."""
    columns: int = 80


@dataclass(frozen=True, slots=True, kw_only=True)
class Output:
    """What a command prints, and its exit code."""

    out: str = ""
    err: str = ""
    code: int = 0
    again: str | None = None
    """Has the command ask again in a second, with this."""
    run: tuple[str, ...] = ()
    """Has it run this as the shell's user, and ask again with JSON of its code, out and err."""
    become: tuple[str, ...] = ()
    """Has it give way to this program."""


class ShellHost(Protocol):
    """Home Assistant's end of a shell, for runs and the terminal alike."""

    async def async_prepare(self) -> None:
        """Get ready for a CLI that reads the working copy as it starts."""

    async def async_prompted(self, caller: Caller) -> Remark:
        """Get ready for a turn."""

    async def async_before(self, caller: Caller, use: ToolUse) -> Remark:
        """Get ready for a tool that works on files, or refuse it."""

    async def async_after(self, caller: Caller) -> Remark:
        """Take in what a tool, or a whole run, has written."""

    async def async_permit(self, caller: Caller, use: ToolUse) -> Permit:
        """Decide on a tool, asking the person if need be."""

    async def async_command(self, caller: Caller, line: CommandLine) -> Output:
        """Carry out a `brain` or `ha` command."""
