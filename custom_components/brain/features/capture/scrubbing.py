"""Masks more than is masked for a model: a capture is made to be handed on."""

import json
import re
from typing import Any

from ...base.notation import compact_json
from ...base.redaction import MASK, Redactor

_ALSO = re.compile(
    r"data:[\w.+-]+/[\w.+-]+(?:;[\w=-]+)*;base64,[\w+/=-]*"
    r"|\bsk-ant-[\w-]+"
    r"|(?<![\d.])-?\d{1,2}\.\d{4,}°?(?: ?[NS])?(?:[,;/] ?| )-?\d{1,3}\.\d{4,}"
)
"""An embedded image, a key of Anthropic's, and a bare pair of coordinates."""
_PRECISE = re.compile(r"(?<![\d.])(?<!\d:)\d{1,3}[.,]\d{3,}")
"""A number that is fine enough to name a street, and is not the seconds of a time."""
NEAR_DEGREES = 0.02


class Scrubber:
    """Takes out secrets, tokens, coordinates and images."""

    def __init__(self, redactor: Redactor, home: tuple[float, float]) -> None:
        self._redactor = redactor
        self._home = home

    def text(self, text: str) -> str:
        """Return sentences masked."""
        return _PRECISE.sub(self._unless_home, _ALSO.sub(MASK, self._redactor.prose(text)))

    def data(self, value: object) -> Any:
        """Return JSON data masked, by its keys and in its strings and numbers."""
        return self._values(self._redactor.data(value))

    def result(self, text: str) -> str:
        """Return a tool's result masked. JSON stays JSON."""
        try:
            data = json.loads(text)
        except ValueError:
            return self.text(text)
        return compact_json(self.data(data))

    def _unless_home(self, number: re.Match[str]) -> str:
        """Mask a latitude or longitude near home, whatever it is called."""
        value = float(number[0].replace(",", "."))
        is_near = any(abs(value - abs(degrees)) < NEAR_DEGREES for degrees in self._home)
        return MASK if is_near else number[0]

    def _values(self, value: Any) -> Any:
        match value:
            case str():
                return self.text(value)
            case float() if MASK in _PRECISE.sub(self._unless_home, str(value)):
                return MASK
            case dict():
                return {self.text(key): self._values(item) for key, item in value.items()}
            case list():
                return [self._values(item) for item in value]
        return value
