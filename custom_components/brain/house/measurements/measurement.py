"""What a measurement is, and the list of them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, ClassVar

from ...base.texts import Message
from .sources import Sources

STALE_AFTER = timedelta(days=10)


class Progress(StrEnum):
    """How far a measurement is."""

    READY = "ready"
    COLLECTING = "collecting"
    STALE = "stale"
    NOT_AVAILABLE = "not_available"


@dataclass(frozen=True, slots=True, kw_only=True)
class Result[T]:
    """What one pass made of one measurement. Nothing in it is changed afterwards."""

    at: datetime
    items: Mapping[str, T] = field(default_factory=dict)
    """By subject, such as an entity id. One with too little data has none."""
    waiting: int = 0
    """How many subjects have too little."""
    days: int = 0
    """The most days of data that a subject has."""
    absent: Message | None = None
    """Why this house cannot have it at all."""

    def progress(self, now: datetime) -> Progress:
        """Return how far it is at this moment."""
        if self.absent:
            return Progress.NOT_AVAILABLE
        if not self.items:
            return Progress.COLLECTING
        return Progress.STALE if now - self.at > STALE_AFTER else Progress.READY


class Measurement[T](ABC):
    """Works out one kind of figure for each of its subjects."""

    name: ClassVar[str]
    """Its title stands under `common`, as `measurement_<name>`."""
    needs_days: ClassVar[int]
    """The days of data from which a subject can be ready."""

    @abstractmethod
    async def async_measure(self, sources: Sources, earlier: Result[T] | None) -> Result[T]:
        """Return the figures, or raise `AbsentError`. The sums belong in a thread."""

    @abstractmethod
    def dump(self, item: T) -> Any:
        """Return a subject's figures as JSON data."""

    @abstractmethod
    def load(self, dumped: Any) -> T:
        """Rebuild them from `dump`."""


MEASUREMENTS: dict[type[Measurement[Any]], Measurement[Any]] = {}


def measurement[M: Measurement[Any]](kind: type[M]) -> type[M]:
    """Register a measurement."""
    MEASUREMENTS[kind] = kind()
    return kind
