"""What a command is given, and what it returns."""

from argparse import Namespace
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
import json
import posixpath
from typing import Any

from ...base.errors import BrainError, InvalidRequestError
from ...base.redaction import MASK
from ...base.shell import CommandLine
from ...base.texts import Message
from ...base.tool import Effect, ToolError
from ...guard.access import may_use
from ...guard.refusal import RefusedError
from ...runtime import Runtime
from ...tools.registry import TOOLS, Rows, ToolContext
from ...tools.results import draft
from .page import Page

CONFIG = "/config"


class Code(IntEnum):
    """How a command exits."""

    DONE = 0
    FAILED = 1
    USAGE = 2
    HELD = 3
    """Nothing has changed yet: it waits for an administrator."""


@dataclass(frozen=True, slots=True)
class Reply:
    """What `--json` prints, and what the client does next, as in `Output`. None prints nothing."""

    data: Mapping[str, Any] | None
    code: Code = Code.DONE
    again: str | None = None
    run: tuple[str, ...] = ()
    become: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Ran:
    """How the program went that the client was asked to run."""

    code: int
    out: str
    err: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Call:
    """One use of one command."""

    runtime: Runtime
    context: ToolContext
    """The caller, and the parts of brAIn, as a tool has them."""
    line: CommandLine
    args: Namespace
    page: Page
    """For a person. It is left out with `--json`."""
    aside: Page
    """Goes to standard error either way."""

    async def async_tool(
        self,
        name: str,
        arguments: Mapping[str, Any],
        *,
        limit: int | None = None,
        otherwise: BrainError | None = None,
    ) -> dict[str, Any]:
        """Use one of Claude's tools, and return its result masked. `limit` is for its rows.

        What a tool says when it cannot answer is meant for a model, so `otherwise` replaces it.
        """
        context, tool = self.context, TOOLS[name]
        if not may_use(context.caller, tool):
            raise RefusedError("read_only")
        if tool.effect is Effect.ACT and MASK in str(arguments):
            raise InvalidRequestError("cmd_mask_given")
        try:
            result = await tool.handler(context, tool.schema(dict(arguments)))
        except ToolError as error:
            raise otherwise or InvalidRequestError("cmd_invalid", reason=error) from None
        if limit and isinstance(result, Rows):
            result = replace(result, limit=limit)

        def masked() -> Any:
            page = draft(result, 0)
            rows = {page.name: page.rows, "total": page.total} if page.name else {}
            return context.redactor.data(page.body | rows)

        data: dict[str, Any] = await context.hass.async_add_executor_job(masked)
        return data

    async def async_sync(self) -> None:
        """Bring the working copy and the config folder in step, or raise with what was not kept."""
        remark = await self.runtime.shell.copy.async_sync(self.context.caller)
        if remark.problem or remark.unsaved:
            raise InvalidRequestError("cmd_copy_refused", reason=remark.problem or remark.note)
        self.aside.say(remark.note)

    def say(self, message: Message) -> str:
        """Return a message in the house's language."""
        return self.context.texts.say(message)

    def absolute(self, path: str) -> str:
        """Return a path as the shell means it. No link is followed: the files are not here."""
        return "/" + posixpath.normpath(posixpath.join(self.line.cwd, path)).lstrip("/")

    def in_copy(self, path: str) -> str | None:
        """Return a path relative to the working copy, or None if it lies outside."""
        link, absolute = self.runtime.link, self.absolute(path)
        for folder in (link.status.folder if link else CONFIG, CONFIG):
            if is_within(absolute, folder):
                return posixpath.relpath(absolute, folder)
        return None

    @property
    def ran(self) -> Ran | None:
        """Return how the program of an earlier `Reply.run` went, or None the first time."""
        if self.line.again is None:
            return None
        try:
            code, out, err = json.loads(self.line.again)
            return Ran(int(code), str(out), str(err))
        except OverflowError, RecursionError, TypeError, ValueError:
            raise InvalidRequestError("cmd_invalid", reason="again") from None


def is_within(path: str, folder: str) -> bool:
    """Tell whether a normalised path is the folder, or below it."""
    return f"{path}/".startswith(f"{folder}/")
