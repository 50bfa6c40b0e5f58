"""Swaps one entity id for another inside strings, leaving longer ids and comments alone."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
import re
from typing import Any

from homeassistant.helpers.template import is_template_string

from ...house.files.nodes import Scalar, SourceFile

_QUOTE = r"""(?:''|\\?["'])"""
_NOT_A_PIECE = rf"(?!\w|\.\w|\{{[{{%](?!\s*e(?:nd|l))|{_QUOTE}\s*[~+])"
_JINJA_KEY = re.compile(r"""["']([\w.]+)["']\s*:""")
_SCRIPT_IN_A_CARD = re.compile(r"\[\[\[|\$\{")


class Swap:
    """From one id to another."""

    def __init__(self, old: str, new: str) -> None:
        self.old, self.new = old, new
        domain, name = map(re.escape, old.split("."))
        self.pattern = re.compile(
            rf"(?P<kept>\{{#.*?#\}}|[~+]\s*{_QUOTE}{domain}\.{name}{_QUOTE})"
            rf"|(?P<dotted>(?<![\w.])states\.){domain}\.{name}(?!\w)"
            rf"|(?<![\w.])(?P<a>states(?:\.|\[{_QUOTE})){domain}"
            rf"(?P<b>(?:{_QUOTE}\])?\[{_QUOTE}){name}(?={_QUOTE}\])"
            rf"|(?<![\w.]){domain}\.{name}{_NOT_A_PIECE}",
            re.IGNORECASE | re.DOTALL,
        )

        self._loosely = re.compile(rf"\{{#.*?#\}}|(?<!\w)({domain}\.{name})(?!\w)", re.IGNORECASE)

    def is_in(self, text: str) -> bool:
        """Tell whether the text has the old id where it would be swapped."""
        return any(not match["kept"] for match in self.pattern.finditer(text))

    def shows_in(self, text: str) -> bool:
        """Tell whether the old id can be read anywhere in the text but in Jinja's comments."""
        return self.is_in(text) or any(self._loosely.findall(text))

    def doubled(self, value: Any) -> Iterator[Scalar]:
        """Yield the strings in parsed YAML whose list or mapping already has the new id."""
        if isinstance(value, dict | list):
            named = [item for item in value if isinstance(item, Scalar)]
            if any(item.lower() == self.new for item in named):
                yield from (item for item in named if item.lower() == self.old)
            for item in value.values() if isinstance(value, dict) else value:
                yield from self.doubled(item)
        elif isinstance(value, Scalar):
            keys = {key.lower() for key in _JINJA_KEY.findall(value)}
            if {self.old, self.new} <= keys | {word.strip() for word in value.lower().split(",")}:
                yield value

    def naming(self, value: Any) -> Iterator[Scalar]:
        """Yield the strings in parsed YAML that name the old entity, by their shape alone."""
        if isinstance(value, dict):
            yield from self.naming([*value, *(v for k, v in value.items() if not _is_action(k, v))])
        elif isinstance(value, list):
            for item in value:
                yield from self.naming(item)
        elif isinstance(value, Scalar) and self.data(value) != value:
            yield value

    def text(self, text: str) -> str:
        """Return the text with the id swapped."""
        return self.pattern.sub(self._swapped, text)

    def data(self, value: Any) -> Any:
        """Return JSON data with the id swapped where a string is ids or code, but not in prose."""
        if isinstance(value, Mapping):
            keys = {key: self.data(key) for key in value}
            return {
                key if keys[key] in value else keys[key]: self.data(value[key]) for key in value
            }
        if isinstance(value, list | tuple):
            return [self.data(one) for one in value if one != self.old or self.new not in value]
        if isinstance(value, str) and (
            is_template_string(value)
            or _SCRIPT_IN_A_CARD.search(value)
            or self.old in (word.strip() for word in value.lower().split(","))
        ):
            return self.text(value)
        return value

    def file(self, source: SourceFile, scalars: Iterable[Scalar]) -> str:
        """Return a file's text with the id swapped in these strings of it, and nowhere else."""
        return swapped_file(source, ((self, scalar) for scalar in scalars))

    def covers(self, scalar: Scalar) -> bool:
        """Tell whether swapping takes the id out of this string, as it is written in its file."""
        written = scalar.file.text[slice(*span(scalar))]
        return self.is_in(written) and not self.is_in(self.text(written))

    def _swapped(self, match: re.Match[str]) -> str:
        domain, name = self.new.split(".")
        # Jinja cannot read `states.sensor.1st`.
        if match["kept"] or (match["dotted"] and name[0].isdigit()):
            return match[0]
        if match["a"]:
            return f"{match['a']}{domain}{match['b']}{name}"
        return f"{match['dotted'] or ''}{self.new}"


def swapped_file(source: SourceFile, places: Iterable[tuple[Swap, Scalar]]) -> str:
    """Return a file's text with each swap made in its string. One string may take several."""
    swaps: dict[tuple[int, int], dict[str, Swap]] = defaultdict(dict)
    for swap, scalar in places:
        swaps[span(scalar)][swap.old] = swap
    text = source.text
    for start, end in sorted(swaps, reverse=True):
        written = text[start:end]
        for swap in swaps[start, end].values():
            written = swap.text(written)
        text = text[:start] + written + text[end:]
    return text


def _is_action(key: str, value: Any) -> bool:
    return key in ("action", "service") and isinstance(value, str)


def span(scalar: Scalar) -> tuple[int, int]:
    """Return where a string begins and ends in its file's text."""
    starts = scalar.file.line_starts
    return starts[scalar.line] + scalar.column, starts[scalar.end_line] + scalar.end_column
