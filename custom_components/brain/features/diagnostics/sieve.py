"""Lets through only what is known to be an id or a name. Error texts can quote anything."""

from collections.abc import Iterable, Mapping
from enum import Enum
import re
from typing import Any

from ...base.redaction import Redactor
from ...base.texts import Message
from ...house.snapshot import Snapshot
from .log import Line, Value
from .names import DOTTED, StandIns, names_in

WITHHELD = "withheld"
MAX_IDS = 5

_GAP = re.compile(r"%%|%[-#.\d]*[a-z]")
_SAFE_PLACEHOLDERS = frozenset(
    {"checks", "code", "error", "file", "folder", "input", "integration"}
    | {"files", "time", "tools"}
)
"""For the health, a skipped check or the doctor, these hold only codes, paths or a time."""


class Sieve:
    """Prepares text for a stranger. With a key for stand-ins, names go too. It blocks."""

    def __init__(
        self, house: Snapshot, own_words: Iterable[str], redactor: Redactor, key: str | None
    ) -> None:
        self._own_words = frozenset(own_words)
        self._ids = {*house.states, *house.entities, *house.actions}
        self._known = self._own_words | self._ids | {name for _, name in names_in(house)}
        self._redactor = redactor
        self._stand_ins = StandIns(house, key) if key else None

    def message(self, message: Message) -> Message:
        """Return a message without the free text among its placeholders."""
        sifted: dict[str, str | int | Message] = {}
        for name, value in message.placeholders.items():
            if isinstance(value, Message):
                sifted[name] = self.message(value)
            elif isinstance(value, str) and name not in _SAFE_PLACEHOLDERS:
                sifted[name] = self._text(value)
            else:
                sifted[name] = value
        return Message(message.key, sifted)

    def data(self, value: object) -> Any:
        """Return JSON data with secrets masked, and with the stand-ins if there are any."""
        return self._redactor.data(self._renamed(value))

    def log(self, lines: Iterable[Line]) -> str:
        """Return log records as text."""
        return "".join(f"{self._redactor.text(self._line(line))}\n" for line in lines)

    def _line(self, line: Line) -> str:
        values = map(self._value, line.values)
        said = _GAP.sub(lambda gap: "%" if gap[0] == "%%" else next(values, gap[0]), line.template)
        head = f"{line.at.isoformat(timespec='seconds')} {line.level} [{line.logger}] {said}"
        return "\n    ".join([head, *line.trace])

    def _value(self, value: Value) -> str:
        text = self._renamed(self._text(value.text)) if value.text else ""
        return f"{value.code} {text}".strip()

    def _text(self, text: str) -> str:
        if text in self._known:
            return text
        named = dict.fromkeys(one[0] for one in DOTTED.finditer(text) if one[0] in self._ids)
        return f"[{' '.join([WITHHELD, *list(named)[:MAX_IDS]])}]"

    def _renamed(self, value: object) -> Any:
        match value:
            case Enum():
                return value
            case str() if self._stand_ins and value not in self._own_words:
                return self._stand_ins.text(value)
            case Mapping():
                return {key: self._renamed(item) for key, item in value.items()}
            case list() | tuple():
                return list(map(self._renamed, value))
        return value
