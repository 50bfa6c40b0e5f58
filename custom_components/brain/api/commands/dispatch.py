"""Finds the command that was typed, carries it out, and words whatever went wrong."""

from collections.abc import Sequence
from dataclasses import dataclass

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
import voluptuous as vol

from ...base.caller import Caller, Reach
from ...base.errors import InvalidRequestError
from ...base.extent import check_request
from ...base.redaction import Redactor
from ...base.shell import CommandLine, Output
from ...base.texts import Message
from ...features.shell.shell import Listed
from ...guard.refusal import RefusedError
from ...runtime import Runtime
from .call import Call, Code, Reply
from .help import explain, listed, overview
from .page import Page, as_json
from .registry import COMMANDS, Command, UsageError, below

_JSON = "--json"
_HELP = ("--help", "-h")


@dataclass(frozen=True, slots=True)
class _Typed:
    """A command line, less the two options that every command takes."""

    words: list[str]
    json: bool
    help: bool


class Dispatcher:
    """The `Commands` of every shell."""

    def __init__(self, hass: HomeAssistant, runtime: Runtime) -> None:
        self._hass = hass
        self._runtime = runtime

    def listing(self) -> list[Listed]:
        """Return every command, in the order of `help`."""
        return [listed(one, self._runtime.texts) for one in below(())]

    async def __call__(self, caller: Caller, line: CommandLine) -> Output:
        """Carry out a command in this caller's name."""
        texts, typed = self._runtime.texts, _typed(line.argv)
        page, aside = Page(texts, line.columns), Page(texts, line.columns)
        redactor = await self._runtime.house.async_redactor()
        command = _find(typed.words)
        try:
            check_request(line.argv)
            if command is None:
                reply = self._group(typed, page)
            elif typed.help:
                reply = explain(command, page, texts)
            elif caller.reach < Reach.HOUSE:
                raise RefusedError("needs_house_reach")
            else:
                args = command.parse(typed.words[len(command.words) :])
                context = await self._runtime.toolbox.async_context(caller, redactor)
                call = Call(
                    runtime=self._runtime,
                    context=context,
                    line=line,
                    args=args,
                    page=page,
                    aside=aside,
                )
                reply = await command.handler(call)
        except vol.Invalid as error:
            reply = self._failed(InvalidRequestError("cmd_invalid", reason=error), command, aside)
        except HomeAssistantError as error:
            reply = self._failed(error, command, aside)
        return await self._hass.async_add_executor_job(
            _output, reply, None if typed.json else page, aside, redactor
        )

    def _group(self, typed: _Typed, page: Page) -> Reply:
        """Answer `ha` or `ha entity` with what could follow."""
        if below(typed.words):
            return overview(typed.words, page, self._runtime.texts)
        known = typed.words[:2] if below(typed.words[:2]) else typed.words[:1]
        unknown = " ".join(typed.words[: len(known) + 1])
        raise UsageError("cmd_unknown", command=unknown, group=" ".join(known))

    def _failed(self, error: HomeAssistantError, command: Command | None, aside: Page) -> Reply:
        message = self._runtime.texts.say_error(error)
        aside.say(message)
        if isinstance(error, UsageError) and command:
            aside.say(f"{command.name} {command.usage}", 2)
            aside.say(Message("cmd_see_help", {"command": command.name}))
        code = Code.USAGE if isinstance(error, UsageError) else Code.FAILED
        return Reply({"error": error.translation_key or "failed", "message": message}, code)


def _typed(argv: Sequence[str]) -> _Typed:
    end = argv.index("--") if "--" in argv else len(argv)
    options = argv[:end]
    words = [word for word in options if word not in (_JSON, *_HELP)]
    return _Typed([*words, *argv[end:]], _JSON in options, any(one in options for one in _HELP))


def _find(words: Sequence[str]) -> Command | None:
    return COMMANDS.get(tuple(words[:3])) or COMMANDS.get(tuple(words[:2]))


def _output(reply: Reply, page: Page | None, aside: Page, redactor: Redactor) -> Output:
    if page:
        out = page.render(redactor)
    elif reply.data is None:
        out = ""
    else:
        out = as_json(reply.data, redactor, one_line=reply.again is not None)
    return Output(
        out=out,
        err=aside.render(redactor),
        code=int(reply.code),
        again=reply.again,
        run=reply.run,
        become=reply.become,
    )
