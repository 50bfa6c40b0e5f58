"""Names what steps touch, for a line in a list."""

from collections.abc import Iterable, Iterator, Mapping
import re
from typing import Any

from ..base.step import Step
from .adjustment import Adjustment
from .copy.rows import name_of
from .copy.step import EditFile
from .esphome.secrets import SecretStep
from .file import WriteFile
from .operation import Operation
from .record import Record
from .splice.step import Splice

LONGEST_NAME = 100

_ID_AND_NAME = re.compile(r"[0-9A-Za-z]{26,32} \((.+)\)")


def touched_by(steps: Iterable[Step]) -> list[str]:
    """Return the files and the names of things, each once."""
    names = (name for step in steps for name in _names(step) if name and isinstance(name, str))
    return list(dict.fromkeys(map(_shortened, names)))


def _names(step: Step) -> Iterator[object]:
    match step:
        case Splice():
            yield _name_in(step.new or step.old or {})
            yield step.file
        case EditFile():
            yield step.file
            yield from map(name_of, (*step.new, *step.old))
        case WriteFile():
            yield step.file
        case Record():
            whole = step.before is None or step.after is None
            name = _name_in(step.after or step.before or {}) if whole else None
            yield name or _plain(step.named)
        case Adjustment() | SecretStep():
            yield step.name
        case Operation():
            shown = step.shown or step.arguments
            yield _name_in(shown) or shown.get("statistic_id")
            yield from map(_name_in, shown.get("users", ()))


def _name_in(values: Mapping[str, Any]) -> object:
    return values.get("alias") or values.get("name") or values.get("title")


def _plain(label: str) -> str:
    """Return a record's label without its table, and without an id that a name follows."""
    key = re.sub(r"^[^/ ]+[/ ]", "", label)
    return match[1] if (match := _ID_AND_NAME.fullmatch(key)) else key


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
