"""The nightly pass, and the latest result of each measurement."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, time, timedelta
import logging
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ...base.errors import BrainError
from ...base.listeners import Observable
from ...base.scheduler import Job
from ...base.texts import Message
from ..activity.activity import Activity
from ..probes.probe import AbsentError
from ..snapshot import Snapshot
from . import cache, kinds  # noqa: F401 - importing the kinds registers them
from .measurement import MEASUREMENTS, Measurement, Progress, Result
from .sources import Sources

_LOGGER = logging.getLogger(__name__)

JOB = "measurements"
NIGHTLY_AT = time(3, 20)
"""After the hour's statistics have been compiled, and before the recorder's purge at 04:12."""
OVERDUE = timedelta(hours=25)


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """How one measurement stands."""

    name: str
    progress: Progress
    ready: int
    waiting: int
    days: int
    needs_days: int
    measured_at: datetime | None
    reason: Message | None
    """Why it is not ready."""

    @property
    def title(self) -> Message:
        """Return what a person calls it."""
        return Message(f"measurement_{self.name}")


class Measurements(Observable):
    """Listeners hear a pass begin and end."""

    def __init__(
        self, hass: HomeAssistant, activity: Activity, glance: Callable[[], Snapshot]
    ) -> None:
        super().__init__()
        self._hass = hass
        self._activity = activity
        self._glance = glance
        self._results: dict[type[Measurement[Any]], Result[Any]] = {}
        self.is_measuring = False
        self.job = Job(JOB, self._async_pass, lambda: None, daily_at=lambda: NIGHTLY_AT)

    async def async_load(self) -> None:
        """Recall the last results."""
        root = cache.folder(self._hass)
        for kind, one in MEASUREMENTS.items():
            if result := await self._hass.async_add_executor_job(cache.read, root, one):
                self._results[kind] = result

    @property
    def is_overdue(self) -> bool:
        """Tell whether a pass should not wait for the night."""
        results, now = self._results.values(), dt_util.utcnow()
        return len(results) < len(MEASUREMENTS) or any(now - one.at > OVERDUE for one in results)

    @callback
    def async_expect_pass(self) -> None:
        """Count a pass as under way while it waits its turn, so that none is called missing."""
        self._async_show(measuring=True)

    def result[T](self, kind: type[Measurement[T]]) -> Result[T] | None:
        """Return the last result, however old."""
        return self._results.get(kind)

    def known[T](self, kind: type[Measurement[T]]) -> Mapping[str, T]:
        """Return the figures that may be relied on, of which there may be none."""
        return self._results[kind].items if self.standing(kind).reason is None else {}

    def ready[T](self, kind: type[Measurement[T]]) -> Mapping[str, T]:
        """Return the figures, or raise `AbsentError` with why they are not ready."""
        if reason := self.standing(kind).reason:
            raise AbsentError(reason)
        return self._results[kind].items

    def standings(self) -> list[Standing]:
        """Return how each measurement stands."""
        return [self.standing(kind) for kind in MEASUREMENTS]

    def standing(self, kind: type[Measurement[Any]]) -> Standing:
        """Return how one stands."""
        now, last = dt_util.utcnow(), self._results.get(kind)
        result = last or Result(at=now)
        progress, reason = result.progress(now), result.absent
        if progress is Progress.STALE:
            reason = Message("measurement_stale", {"days": (now - result.at).days})
        elif progress is Progress.COLLECTING and result.days < kind.needs_days:
            days = {"days": result.days, "needed": kind.needs_days}
            reason = Message("measurement_collecting", days)
        elif progress is Progress.COLLECTING:
            reason = Message("measurement_unclear")
        return Standing(
            name=kind.name,
            progress=progress,
            ready=len(result.items),
            waiting=result.waiting,
            days=result.days,
            needs_days=kind.needs_days,
            measured_at=last.at if last else None,
            reason=reason,
        )

    async def _async_pass(self) -> None:
        self._async_show(measuring=True)
        try:
            await self._activity.async_catch_up()
            sources = Sources(self._hass, self._glance(), self._activity)
            failed = [
                one.name for one in MEASUREMENTS.values() if not await self._try(one, sources)
            ]
        finally:
            self._async_show(measuring=False)
        if failed and not self._hass.is_stopping:
            raise BrainError("measuring_failed", names=", ".join(failed))

    async def _try[T](self, one: Measurement[T], sources: Sources) -> bool:
        """Take one measurement. If it fails, its last result stays, and the others go on."""
        try:
            result = await one.async_measure(sources, self._results.get(type(one)))
        except AbsentError as error:
            result = Result(at=sources.house.now, absent=error.reason)
        except Exception:
            if not self._hass.is_stopping:
                _LOGGER.exception("Measuring %s failed", one.name)
            return False
        self._results[type(one)] = result
        await self._hass.async_add_executor_job(cache.write, cache.folder(self._hass), one, result)
        return True

    @callback
    def _async_show(self, *, measuring: bool) -> None:
        self.is_measuring = measuring
        self.async_notify()
