"""Chooses the lines of the configuration that Claude is shown. All of it blocks."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import batched
import re

from ....base.redaction import Redactor
from ..material import fitting
from ..secrecy import masked_lines
from .model import Line

INTEGRATIONS = ".storage/core.config_entries"
CONFIG_CHARACTERS = 40_000
LONGEST_LINE = 200
PASSAGE = 6
"""Lines are chosen a few at a time, since one alone says little."""

_WORD = re.compile(r"[^\W\d]\w{2,}")


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Lines in the order of their files."""

    lines: Sequence[Line]
    is_cut: bool


def excerpt_of(
    files: Mapping[str, str], domains: Collection[str], about: Iterable[str], redactor: Redactor
) -> Excerpt:
    """Return all that fits: the integrations, then what shares the rarest words with `about`."""
    passages: list[tuple[Line, ...]] = [
        (Line(INTEGRATIONS, None, f"domain: {domain}"),) for domain in sorted(domains)
    ]
    for name, text in sorted(files.items()):
        file, lines = redactor.text(name), masked_lines(text, redactor)
        numbered = (Line(file, number, line[:LONGEST_LINE]) for number, line in lines)
        passages += batched(numbered, PASSAGE, strict=False)
    wanted = _words(about)
    shared = [_words(line.text for line in passage) & wanted for passage in passages]
    uses = Counter(word for words in shared for word in words)

    def rank(index: int) -> tuple[bool, float]:
        return index >= len(domains), -sum(1 / uses[word] for word in shared[index])

    def size(index: int) -> int:
        lines = passages[index]
        return len(lines[0].file) + sum(len(line.text) + len('"", ') for line in lines)

    chosen = sorted(fitting(sorted(range(len(passages)), key=rank), CONFIG_CHARACTERS, size))
    lines_chosen = [line for index in chosen for line in passages[index]]
    return Excerpt(lines_chosen, len(chosen) < len(passages))


def _words(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in _WORD.findall(text.casefold())}
