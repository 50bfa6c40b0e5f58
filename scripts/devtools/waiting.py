"""Wait for something that another process does."""

from collections.abc import Callable
import time

POLL_SECONDS = 0.1


def wait_for[T](predicate: Callable[[], T | None], timeout: float = 30) -> T:
    """Return the predicate's first true result, or raise TimeoutError."""
    deadline = time.monotonic() + timeout
    while not (result := predicate()):
        if time.monotonic() >= deadline:
            name = getattr(predicate, "__qualname__", predicate)
            raise TimeoutError(f"{name} still gave {result!r} after {timeout:g} s")
        time.sleep(POLL_SECONDS)
    return result
