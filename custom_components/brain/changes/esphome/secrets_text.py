"""Sets or removes one entry in the text of a secrets.yaml, and leaves every other byte."""

import re
import sys

import yaml

from ...base.errors import InvalidRequestError
from ...house.files.nodes import SourceFile
from ...house.files.parser import parse
from ...house.files.reader import SECRETS
from ..splice.document import BOM
from .device_file import FOLDER

FILE = f"{FOLDER}/{SECRETS}"

type _Pair = tuple[yaml.Node, yaml.Node]

LINE_BREAK = re.compile(r"\r\n|\n|\r")


def value_in(text: str, name: str) -> str | None:
    """Return an entry's value, or None if the text itself has no such entry."""
    found = _find(text, name)
    return found and str(found[1].value)


def with_secret(text: str, name: str, value: str) -> str:
    """Return the text with this entry added, or its value replaced."""
    quoted = yaml.safe_dump(value, default_style='"', allow_unicode=True, width=sys.maxsize).strip()
    if found := _find(text, name):
        start, end = _span(text, found)
        edited = text[:start] + (quoted if start < end else f" {quoted}") + text[end:]
    else:
        pairs = _pairs(text)
        line = f"{' ' * (pairs[0][0].start_mark.column if pairs else 0)}{name}: {quoted}"
        line_break = first[0] if (first := LINE_BREAK.search(text)) else "\n"
        ends_a_line = text.endswith(("\n", "\r")) or text in ("", BOM)
        edited = text + (line + line_break if ends_a_line else line_break + line)
    return _checked(text, edited, name, value)


def without_secret(text: str, name: str) -> str:
    """Return the text without an entry's line."""
    if (found := _find(text, name)) is None:
        return text
    key = found[0].start_mark
    before = text[: key.index - key.column]
    if following := LINE_BREAK.search(text, _span(text, found)[1]):
        return _checked(text, before + text[following.end() :], name, None)
    return _checked(text, before.removesuffix("\n").removesuffix("\r"), name, None)


def _pairs(text: str) -> list[_Pair]:
    try:
        # This goes first: it stops at nesting and aliases that would exhaust the composer.
        parse(SourceFile(SECRETS, text))
        # Not the C loader, whose marks do not count a byte order mark.
        root = yaml.compose(text, yaml.SafeLoader)
    except yaml.YAMLError, RecursionError:
        raise _too_unusual() from None
    if root is None or (isinstance(root, yaml.ScalarNode) and not root.value):
        return []
    if not isinstance(root, yaml.MappingNode):
        raise _too_unusual()
    return list(root.value)


def _find(text: str, name: str) -> _Pair | None:
    found = [pair for pair in _pairs(text) if pair[0].value == name]
    if len(found) > 1 or any(not isinstance(value, yaml.ScalarNode) for _, value in found):
        raise _too_unusual()
    return found[0] if found else None


def _span(text: str, pair: _Pair) -> tuple[int, int]:
    """Return where a value stands. A block's own marks take in the blank lines after it."""
    start, end = pair[1].start_mark.index, pair[1].end_mark.index
    return start, start + len(text[start:end].rstrip())


def _checked(text: str, edited: str, name: str, value: str | None) -> str:
    """Refuse an edit that changed more, as one of a value that an alias repeats would."""

    def others(of: str) -> list[str]:
        return [repr(pair) for pair in _pairs(of) if pair[0].value != name]

    if value_in(edited, name) != value or others(edited) != others(text):
        raise _too_unusual()
    return edited


def _too_unusual() -> InvalidRequestError:
    return InvalidRequestError("esphome_secrets_unusual", file=FILE)
