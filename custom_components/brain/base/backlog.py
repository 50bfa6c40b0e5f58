"""The stores that the disk has refused. They are tried again, and nobody is told "done"."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import timedelta

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.singleton import singleton

from .const import DOMAIN
from .errors import BrainError
from .listeners import Observable

RETRY_INTERVAL = timedelta(seconds=30)

type Retry = Callable[[], Awaitable[None]]

_refused: ContextVar[set[str] | None] = ContextVar("refused", default=None)


@contextmanager
def on_disk(error_key: str = "not_saved_yet") -> Iterator[None]:
    """Let the block run to its end, and then raise if a save in it has failed."""
    files: set[str] = set()
    with _refused.set(files):
        yield
    if files:
        raise BrainError(error_key, file=min(files))


def note_refused(file: str) -> None:
    """Tell the innermost `on_disk`, if there is one, of a save that failed."""
    if (files := _refused.get()) is not None:
        files.add(file)


class Backlog(Observable):
    """What brAIn knows and the disk does not. Listeners hear of each store that comes or goes."""

    def __init__(self, hass: HomeAssistant) -> None:
        super().__init__()
        self._hass = hass
        self._retries: dict[str, Retry] = {}
        """By file, the one that failed longest ago first."""

    @property
    def is_empty(self) -> bool:
        """Tell whether the disk has taken everything."""
        return not self._retries

    @callback
    def async_start(self) -> CALLBACK_TYPE:
        """Retry until the returned function is called. What an earlier set-up left is stale."""
        self._retries.clear()
        return async_track_time_interval(
            self._hass, self.async_retry, RETRY_INTERVAL, cancel_on_shutdown=True
        )

    @callback
    def async_add(self, file: str, retry: Retry) -> None:
        """Put a file at the end of the line."""
        self._retries.pop(file, None)
        self._retries[file] = retry
        self.async_notify()

    @callback
    def async_discard(self, file: str) -> None:
        """Note that a file has been written."""
        if self._retries.pop(file, None):
            self.async_notify()

    async def async_retry(self, _: object = None) -> None:
        """Write them in turn, until one fails: each failure fills the log further."""
        with _refused.set(failed := set[str]()):
            for retry in list(self._retries.values()):
                await retry()
                if failed:
                    return


@callback
@singleton(f"{DOMAIN}.backlog")
def async_get_backlog(hass: HomeAssistant) -> Backlog:
    """Return the backlog of all stores."""
    return Backlog(hass)
