"""What a command prints. Each piece is masked, then made harmless, and only then wrapped."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
import json
import re
import textwrap
from typing import Any

from ...base.redaction import MASK, Redactor
from ...base.texts import Message, Texts
from ...tools.results import plain

NARROWEST = 30
WIDEST = 100
NARROWEST_COLUMN = 28
"""With less room than this beside their names, values go on lines of their own."""

type Words = str | Message

# Control characters, those that turn the direction of writing, and halves of surrogate pairs.
_HARMFUL = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)
# Home Assistant quotes an invalid value up to this length. The cut may halve a secret.
_CUT_VALUE = re.compile(r"(?<=\b[Gg]ot ).{497}(?=\.\.\.)")


@dataclass(frozen=True, slots=True)
class _Text:
    words: Words
    indent: int = 0
    wraps: bool = True


@dataclass(frozen=True, slots=True)
class _Table:
    rows: list[tuple[Words, Words]]
    indent: int


class Page:
    """Collects on the event loop, and is rendered off it."""

    def __init__(self, texts: Texts, columns: int) -> None:
        self._texts = texts
        self._width = max(NARROWEST, min(columns, WIDEST))
        self._blocks: list[_Text | _Table] = []

    def say(self, words: Words | None, indent: int = 0) -> None:
        """Add sentences, if there are any."""
        if words:
            self._blocks.append(_Text(words, indent))

    def verbatim(self, text: str, indent: int = 0) -> None:
        """Add lines that must not be wrapped: a diff, a log, or a command to copy."""
        if text:
            self._blocks.append(_Text(text.removesuffix("\n"), indent, wraps=False))

    def table(self, rows: Iterable[tuple[Words, Words]], indent: int = 0) -> None:
        """Add names with their values."""
        self._blocks.append(_Table(list(rows), indent))

    def fields(self, data: Mapping[str, Any], indent: int = 0) -> None:
        """Add JSON data that has been masked already, as only its keys tell what to withhold."""
        self.table(((name, as_text(value)) for name, value in data.items()), indent)

    def gap(self) -> None:
        """Leave a line empty, unless this is the top."""
        if self._blocks:
            self._blocks.append(_Text(""))

    def render(self, redactor: Redactor) -> str:
        """Return the text. It blocks."""
        lines: list[str] = []
        for block in self._blocks:
            if isinstance(block, _Table):
                lines += self._table(block, redactor)
                continue
            for line in self._clean(block.words, redactor).split("\n"):
                lines += (
                    self._wrap(line, block.indent) if block.wraps else [_in(block.indent, line)]
                )
        return "".join(f"{line}\n" for line in lines)

    def _clean(self, words: Words, redactor: Redactor) -> str:
        text = self._texts.say(words) if isinstance(words, Message) else words
        return _HARMFUL.sub("\ufffd", masked_text(text, redactor).replace("\r\n", "\n"))

    def _wrap(self, line: str, indent: int) -> list[str]:
        # An id stays whole, so that it can be copied.
        lines = textwrap.wrap(
            line, self._width - indent, break_long_words=False, break_on_hyphens=False
        )
        return [_in(indent, one) for one in lines] or [""]

    def _table(self, table: _Table, redactor: Redactor) -> Iterator[str]:
        rows = [[" ".join(self._clean(one, redactor).split()) for one in row] for row in table.rows]
        column = table.indent + 2 + max((len(name) for name, _ in rows), default=0)
        longest = max((len(value) for _, value in rows), default=0)
        beside = self._width - column >= min(longest, NARROWEST_COLUMN) and column < self._width
        for name, value in rows:
            if beside:
                first, *rest = self._wrap(value, column)
                yield (_in(table.indent, name).ljust(column) + first.lstrip()).rstrip()
                yield from rest
            else:
                yield from self._wrap(name, table.indent)
                yield from self._wrap(value, table.indent + 4) if value else ()


def masked_text(text: str, redactor: Redactor) -> str:
    """Return text without secrets, and without the credentials and positions printed in it."""
    return redactor.prose(_CUT_VALUE.sub(MASK, text))


def as_text(value: Any) -> str:
    """Return JSON data on one line."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def as_json(data: object, redactor: Redactor, *, one_line: bool = False) -> str:
    """Return what `--json` prints. It blocks."""
    text = json.dumps(
        redactor.data(plain(data)), ensure_ascii=False, indent=None if one_line else 2
    )
    # The answer is masked once more as text, which after `token=` would swallow a backslash.
    text = text.replace(f"={MASK}", f"\\u003d{MASK}")
    return _HARMFUL.sub(lambda found: f"\\u{ord(found[0]):04x}", text) + "\n"


def _in(indent: int, line: str) -> str:
    return " " * indent + line if line else ""
