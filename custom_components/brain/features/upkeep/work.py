"""One piece of upkeep: whether it is under way, and why it last failed."""

from collections.abc import Awaitable, Callable
import logging

from homeassistant.core import callback

from ...base.errors import (
    BrainError,
    InvalidRequestError,
    error_from_stored,
    error_to_stored,
    to_keep,
)
from ...base.run import as_told
from ...base.storage import Stored
from .parts import Parts

_LOGGER = logging.getLogger(__name__)

type Doing = Callable[[], Awaitable[None]]


class Work:
    """A failure is kept for the pane to show, and goes no further, so nothing retries it."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self.is_running = False
        self.error: BrainError | None = None

    @callback
    def async_begin(self, doing: Doing) -> None:
        """Do it in the background, or raise if it is under way."""
        self.require_idle()
        self._start()
        self._parts.entry.async_create_background_task(
            self._parts.hass, self._async_finish(doing), "brain upkeep", eager_start=False
        )

    async def async_run(self, doing: Doing) -> None:
        """Do it now, unless it is under way."""
        if not self.is_running:
            self._start()
            await self._async_finish(doing)

    def require_idle(self) -> None:
        """Raise if it is under way."""
        if self.is_running:
            raise InvalidRequestError("upkeep_under_way")

    def to_stored(self) -> Stored | None:
        """Return the failure as the store keeps it. Work under way is one, should it never end."""
        error = BrainError("upkeep_interrupted") if self.is_running else self.error
        return error_to_stored(error) if error else None

    def restore(self, stored: Stored | None) -> None:
        """Recall the failure from `to_stored`."""
        self.error = error_from_stored(stored) if stored else None

    def _start(self) -> None:
        self.is_running, self.error = True, None
        self._parts.news.async_notify()

    async def _async_finish(self, doing: Doing) -> None:
        try:
            await self._parts.async_save()
            await doing()
        except BrainError as error:
            _LOGGER.info("Upkeep gave no result: %s", error)
            self.error = to_keep(as_told(error))
        except Exception:
            _LOGGER.exception("Upkeep failed")
            self.error = BrainError("upkeep_failed")
        finally:
            self.is_running = False
        await self._parts.async_save()
