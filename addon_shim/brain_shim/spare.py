"""A standing order for a process that is started before its run."""

import logging
from time import monotonic

from .protocol import Settings
from .worker import Worker

_LOGGER = logging.getLogger(__name__)

# A start takes a core for a moment, which the run that took the last spare needs for its first
# words. It waits until those have reached the integration, or the run is only waiting on the API.
AFTER_FIRST_WORDS_SECONDS = 0.2
AT_THE_LATEST_SECONDS = 5

FIRST_BACKOFF_SECONDS = 1
LONGEST_BACKOFF_SECONDS = 300


class Spare:
    """While it has no `worker`, the pool starts one, though not before `due`."""

    def __init__(self, name: str, settings: Settings) -> None:
        self.name = name
        self.settings = settings
        self.worker: Worker | None = None
        self.due = 0.0
        self._backoff = FIRST_BACKOFF_SECONDS

    def take(self) -> Worker | None:
        """Hand the process to a run."""
        worker, self.worker = self.worker, None
        self.due = monotonic() + AT_THE_LATEST_SECONDS
        if worker is not None and worker.ready:
            self._backoff = FIRST_BACKOFF_SECONDS
        return worker

    def replace_soon(self) -> None:
        """Note that the run which took the process has had its first words."""
        self.due = min(self.due, monotonic() + AFTER_FIRST_WORDS_SECONDS)

    def drop(self) -> None:
        """End the process. Another is due at once."""
        if self.worker is not None:
            self.worker.stop()
        self.worker, self.due = None, 0.0

    def back_off_if_dead(self) -> None:
        """Clear a failed process away, and wait longer each time before the next."""
        if self.worker is None or self.worker.error is None:
            return
        _, detail = self.worker.explain(self.worker.error)
        _LOGGER.warning("Spare %r failed, next try in %d s: %s", self.name, self._backoff, detail)
        self.drop()
        self.due = monotonic() + self._backoff
        self._backoff = min(2 * self._backoff, LONGEST_BACKOFF_SECONDS)
