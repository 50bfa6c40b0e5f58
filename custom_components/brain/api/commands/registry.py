"""How a command is declared."""

from argparse import ArgumentError, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NoReturn, override

from ...base.errors import InvalidRequestError
from ...base.texts import Message
from .call import Call, Reply

type Handler = Callable[[Call], Awaitable[Reply]]


class _Parser(ArgumentParser):
    """Never prints and never exits. Its own messages are in English, so none is passed on."""

    @override
    def error(self, message: str) -> NoReturn:
        raise ArgumentError(None, message)


@dataclass(frozen=True, slots=True)
class Argument:
    """What `add_argument` is given."""

    names: tuple[str, ...]
    options: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Command:
    """A command. Its line of help is `cmd_<words>`, and what `--help` adds `cmd_<words>_more`."""

    words: tuple[str, ...]
    usage: str
    parser: ArgumentParser
    handler: Handler

    @property
    def name(self) -> str:
        """Return it as it is typed."""
        return " ".join(self.words)

    @property
    def help(self) -> Message:
        """Return what it does, in a line."""
        return Message(f"cmd_{'_'.join(self.words).replace('-', '_')}")

    @property
    def more(self) -> Message:
        """Return what else there is to know."""
        return Message(f"{self.help.key}_more")

    def parse(self, argv: Sequence[str]) -> Namespace:
        """Return the arguments, or raise."""
        try:
            args, unknown = self.parser.parse_known_intermixed_args(argv)
        except ArgumentError as error:
            if error.argument_name is None:
                raise UsageError("cmd_incomplete") from None
            raise UsageError("cmd_bad_value", name=error.argument_name) from None
        if unknown:
            raise UsageError("cmd_unexpected", word=unknown[0])
        return args


class UsageError(InvalidRequestError):
    """The command was not typed as it goes. Its usage is shown."""


COMMANDS: dict[tuple[str, ...], Command] = {}


def command(words: str, *arguments: Argument) -> Callable[[Handler], Handler]:
    """Register a command. `--json` and `--help` go without saying."""
    parser = _Parser(prog="", add_help=False, allow_abbrev=False, exit_on_error=False, color=False)
    for one in arguments:
        parser.add_argument(*one.names, **one.options)
    usage = " ".join(parser.format_usage().partition(":")[2].split())

    def register(handler: Handler) -> Handler:
        key = tuple(words.split())
        COMMANDS[key] = Command(key, usage, parser, handler)
        return handler

    return register


def argument(*names: str, **options: Any) -> Argument:
    """Declare an argument as argparse does. A positional one is shown in capitals."""
    shown = {} if names[0].startswith("-") else {"metavar": names[0].upper()}
    return Argument(names, shown | options)


def flag(*names: str) -> Argument:
    """Declare an option that takes no value."""
    return argument(*names, action="store_true")


def count(default: int, most: int) -> Argument:
    """Declare `-n N`."""

    def number(text: str) -> int:
        if not 1 <= (value := int(text)) <= most:
            raise ArgumentTypeError
        return value

    return argument("-n", dest="count", metavar="N", type=number, default=default)


def below(words: Sequence[str]) -> list[Command]:
    """Return the commands that begin with these words: groups by name, each as it was declared."""
    found = [one for one in COMMANDS.values() if one.words[: len(words)] == tuple(words)]
    return sorted(found, key=lambda one: one.words[:2])
