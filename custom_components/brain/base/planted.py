"""How to tell what the doctor puts into the house for a while. Nobody is told of any of it."""

import re
import secrets
from typing import Final

PREFIX: Final = "brain_test_"

_MARK = re.compile(rf"{PREFIX}[0-9a-f]{{12}}")
_NAME = re.compile(rf"\b{PREFIX}(?:dead_ref|dead_service|hall|phone|reading|helper|finding|fact)\b")
"""The owner may use the prefix too."""


def new_mark() -> str:
    """Return a word that stands nowhere else."""
    return PREFIX + secrets.token_hex(6)


def has_mark(text: str) -> bool:
    """Tell whether a text holds a word of `new_mark`."""
    return _MARK.search(text) is not None


def is_planted(name: str) -> bool:
    """Tell whether an id or a text names one of the doctor's things."""
    return _NAME.search(name) is not None
