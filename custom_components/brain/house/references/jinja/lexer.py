"""Cuts a template of the usual sort into tokens."""

import re

DATA = "{text"
"""Comes before a piece of text outside the tags. No other token is spelled like it."""
END = "{end"

_OPENING = re.compile(r"\{[{%#]")
# Braces and backslashes are left to Jinja, as it is they that make the end of a tag hard to find.
_STRING = r"""'[^'\\]*+'|"[^"\\]*+\""""
_BODY = rf"""(?:[^'"{{}}%+-]++|{_STRING}|%(?!\}})|[+-](?![%}}]\}}))*+"""
_TAG = re.compile(rf"(\{{[{{%])([+-]?+)({_BODY})(-?)([%}}]\}})")
_COMMENT = re.compile(r"(\{#)([+-]?+)(.*?)(-?)(#\})", re.DOTALL)
_TOKEN = re.compile(rf"[A-Za-z_][A-Za-z0-9_]*|{_STRING}|[0-9][\w.]*|[=!<>]=|//|\*\*|\S")


class UnusualError(Exception):
    """The template is for Jinja itself to parse, or to refuse."""


def tokenize(source: str) -> tuple[list[str], list[int]]:
    """Return the tokens as they are written, and the line of each."""
    if "\r" in source:
        raise UnusualError
    source = source.removesuffix("\n")
    tokens: list[str] = []
    lines: list[int] = []
    at, line, trim = 0, 1, ""
    while True:
        tag = _next_tag(source, at)
        text = source[at : tag.start()] if tag else source[at:]
        if text:
            shown = text.lstrip() if trim else text
            first = line + text.count("\n", 0, len(text) - len(shown))
            if shown := shown.rstrip() if tag and tag[2] == "-" else shown:
                tokens += (DATA, shown)
                lines += (first, first)
            line += text.count("\n")
        if tag is None:
            return [*tokens, END], [*lines, line]
        opening, _, body, trim, closing = tag.groups()
        if opening != "{#":
            inside = _TOKEN.findall(body)
            tokens += (opening, *inside, closing)
            lines += _lines(body, line) if "\n" in body else [line] * (len(inside) + 2)
        at, line = tag.end(), line + body.count("\n")


def _next_tag(source: str, at: int) -> re.Match[str] | None:
    if (opening := _OPENING.search(source, at)) is None:
        return None
    if tag := (_COMMENT if opening[0] == "{#" else _TAG).match(source, opening.start()):
        return tag
    raise UnusualError


def _lines(body: str, line: int) -> list[int]:
    """Return the line of each token of a tag, with its two ends."""
    lines, at = [line], 0
    for start in (*(token.start() for token in _TOKEN.finditer(body)), len(body)):
        lines.append(lines[-1] + body.count("\n", at, start))
        at = start
    return lines
