"""Lets entities and other views follow a store."""

from collections.abc import Callable

from homeassistant.core import CALLBACK_TYPE, callback


class Observable:
    """Something that says when it has changed."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[], None]] = []

    @callback
    def async_listen(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call the listener after each change, until the returned function is called."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    @callback
    def async_notify(self) -> None:
        """Call the listeners."""
        for listener in list(self._listeners):
            listener()
