"""Hears of a call inside Core."""

from collections.abc import Callable
from functools import wraps
from typing import Any


def before(owner: object, name: str, first: Callable[..., None]) -> None:
    """Have a function of a class or a module give its arguments to `first`, and then go on."""
    original = getattr(owner, name)

    @wraps(original)
    def both(*args: Any, **kwargs: Any) -> Any:
        first(*args, **kwargs)
        return original(*args, **kwargs)

    setattr(owner, name, both)
