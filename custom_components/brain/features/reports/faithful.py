"""Holds what Claude wrote against the points that it was given. It runs in a thread."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
import re
from unicodedata import category, normalize

from ...house.snapshot import Snapshot

_WORD = re.compile(r"[^\W_]+")
_FIGURE = re.compile(r"\d+(?:[.,:]\d+)*")
# An entity id, a file's name or an address, but no abbreviation such as "e.g.".
_DOTTED = re.compile(r"\w+://\S*|[\w-]+(?:\.[^\W\d][\w-]+)+")
_COUNTED = {
    word: str(number)
    for words in (
        "two three four five six seven eight nine ten eleven twelve",
        "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    )
    for number, word in enumerate(words.split(), 2)
}
_OTHER_NUMBER = re.compile(
    r"(thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|(hundred|thousand|million|dozen)s?|half|halved|twice|doubled?|tripled?"
    r"|\w+zehn|\w*(zwanzig|dreissig|(vier|fünf|sech|sieb|acht|neun)zig|hundert|tausend)\w*"
    r"|dutzend|hälfte|halb(iert)?|(ver)?doppelt|\w+fache?"
)
_NO_NUMBER = frozenset({"einfach", "einfache", "mehrfach", "mehrfache"})
_EVERYDAY = frozenset({"brain", "home", "assistant", "house", "haus", "zuhause"})
_NAMED_FOR_ANYTHING = frozenset(
    {"automation", "calendar", "scene", "script", "sensor", "sun", "todo", "weather", "zone"}
)
"""A single word is no sign of one of these: a scene may be called Morning."""


@dataclass(frozen=True, slots=True)
class Line:
    """A line of a reply."""

    points: tuple[int, ...]
    """The numbers of those that it tells, from 1."""
    text: str


def faults(lines: Sequence[Line], points: Sequence[str], house: Snapshot) -> Iterator[str]:
    """Yield each way in which a reply departs from its points, for the log."""
    told = {number for line in lines for number in line.points}
    if told != set(range(1, len(points) + 1)):
        yield "it does not tell exactly the points that it was given"
        return
    names = set(_names(house))
    for line in lines:
        given = _plain(" ".join(points[number - 1] for number in line.points))
        text = _plain(line.text)
        if not _WORD.search(text):
            yield "a line is empty"
        if _figures(text) - _figures(given):
            yield "it has a figure that it was not given"
        if set(_DOTTED.findall(text)) - set(_DOTTED.findall(given)):
            yield "it has an id or an address that it was not given"
        if _names_another(text, given, names):
            yield "it has a name that it was not given"


def _plain(text: str) -> str:
    """Return the text as a reader sees it, whatever invisible or look-alike letters it has."""
    return "".join(one for one in normalize("NFKC", text) if category(one) != "Cf").casefold()


def _figures(text: str) -> set[str]:
    words = set(_WORD.findall(text))
    return {
        *(figure.replace(",", ".") for figure in _FIGURE.findall(text)),
        *(_COUNTED[word] for word in words & _COUNTED.keys()),
        *filter(_OTHER_NUMBER.fullmatch, words - _NO_NUMBER),
    }


def _names(house: Snapshot) -> Iterator[tuple[str, ...]]:
    for area in house.areas.values():
        yield tuple(_WORD.findall(_plain(area.name)))
    for state in house.states.values():
        words = tuple(_WORD.findall(_plain(state.name)))
        if len(words) > 1 or state.domain not in _NAMED_FOR_ANYTHING:
            yield words


def _names_another(text: str, given: str, names: Collection[tuple[str, ...]]) -> bool:
    written = f" {' '.join(_WORD.findall(text))} "
    known = _EVERYDAY.union(_WORD.findall(given))
    return any(not known.issuperset(name) and f" {' '.join(name)} " in written for name in names)
