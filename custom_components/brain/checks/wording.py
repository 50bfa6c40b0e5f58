"""How checks put lists, names and dates into a report."""

from collections.abc import Collection, Iterable
from itertools import islice

from ..base.texts import Message

MAX_LINES = 10
MAX_NAMES = 10


def lines(messages: Iterable[Message], count: int) -> tuple[Message, ...]:
    """Return the first of `count` lines, and one that counts the others."""
    shown = tuple(islice(messages, MAX_LINES))
    rest = count - len(shown)
    return (*shown, Message("and_more", {"count": rest})) if rest > 0 else shown


def names(every: Collection[str]) -> str | Message:
    """Return the first names, and how many more there are, to fill a placeholder."""
    shown = ", ".join(map(one_line, islice(every, MAX_NAMES)))
    rest = len(every) - MAX_NAMES
    return Message("names_and_more", {"names": shown, "count": rest}) if rest > 0 else shown


def one_line(name: str) -> str:
    """Return a name without its line breaks."""
    return " ".join(name.split())
