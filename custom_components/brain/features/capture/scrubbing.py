"""Masks more than is masked for a model: a capture is made to be handed on."""

import json
import re
from typing import Any

from ...base.redaction import MASK, Redactor

_ALSO = re.compile(
    r"data:[\w.+-]+/[\w.+-]+(?:;[\w=-]+)*;base64,[\w+/=-]*"
    r"|\bsk-ant-[\w-]+"
    r"|(?<![\d.])-?\d{1,2}\.\d{4,}°?(?: ?[NS])?(?:, ?| )-?\d{1,3}\.\d{4,}"
)
"""An embedded image, a key of Anthropic's, and a bare pair of coordinates."""


class Scrubber:
    """Takes out secrets, tokens, coordinates and images."""

    def __init__(self, redactor: Redactor) -> None:
        self._redactor = redactor

    def text(self, text: str) -> str:
        """Return sentences masked."""
        return _ALSO.sub(MASK, self._redactor.prose(text))

    def data(self, value: object) -> Any:
        """Return JSON data masked, by its keys and in its strings."""
        return self._strings(self._redactor.data(value))

    def result(self, text: str) -> str:
        """Return a tool's result masked. JSON stays JSON."""
        try:
            data = json.loads(text)
        except ValueError:
            return self.text(text)
        return json.dumps(self.data(data), ensure_ascii=False, separators=(",", ":"))

    def _strings(self, value: Any) -> Any:
        match value:
            case str():
                return self.text(value)
            case dict():
                return {key: self._strings(item) for key, item in value.items()}
            case list():
                return [self._strings(item) for item in value]
        return value
