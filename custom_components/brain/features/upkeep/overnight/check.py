"""Runs the check, at night or on a press."""

from collections.abc import Mapping
from datetime import date, time
from functools import partial

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ....base.errors import BrainError
from ....base.run import Priority
from ....base.scheduler import Job
from ....base.settings import OVERNIGHT_CHECK
from ....base.storage import Stored
from ....base.texts import Message
from ....claude.tally import one_line
from ....house.handles import async_log_records, async_zha_last_seen
from ...tasks.shapes import Json
from ..material import clipped
from ..parts import Parts
from ..work import Work
from .log import log_records
from .model import Cause, Record, Report
from .prompt import MOST_CAUSES, SCHEMA, request, system_prompt
from .radios import radio_records

JOB = "overnight"
NIGHT = (time(3), time(6))
DAILY_AT = time(3, 30)
"""After self-healing has had its turn."""


class OvernightCheck:
    """A night's check counts from its start, so one that fails waits for the next night."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._last_night: date | None = None
        self.work = Work(parts)
        self.report: Report | None = None
        self.job = Job(
            JOB,
            self._async_nightly,
            interval=lambda: None,
            daily_at=lambda: DAILY_AT,
            is_held=lambda: self._is_due() and parts.runs.must_wait,
            title=lambda: parts.texts.say(Message("overnight_job")),
        )

    @callback
    def async_begin(self) -> None:
        """Check now, or raise."""
        self._parts.runs.require_claude()
        self.work.async_begin(partial(self._async_check, Priority.PRESSED))

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return {
            "report": self.report and self.report.to_stored(),
            "night": self._last_night and self._last_night.isoformat(),
            "error": self.work.to_stored(),
        }

    def restore(self, stored: Stored) -> None:
        """Recall what `to_stored` gave."""
        self.report = Report.from_stored(stored["report"]) if stored["report"] else None
        self._last_night = date.fromisoformat(stored["night"]) if stored["night"] else None
        self.work.restore(stored["error"])

    def _is_due(self) -> bool:
        if not self._parts.settings[OVERNIGHT_CHECK]:
            return False
        now = dt_util.now()
        is_night = NIGHT[0] <= now.time() < NIGHT[1]
        return is_night and now.date() != self._last_night and not self._parts.lacks

    async def _async_nightly(self) -> None:
        if self._is_due() and not self._parts.runs.must_wait:
            self._last_night = dt_util.now().date()
            await self.work.async_run(partial(self._async_check, Priority.SCHEDULED))

    async def _async_check(self, priority: Priority) -> None:
        parts, records = self._parts, await self._async_records()
        last = self.report or Report(dt_util.utcnow(), (), frozenset())
        marks = frozenset(mark for record in records for mark in record.marks)
        if not records or (priority is Priority.SCHEDULED and marks <= last.marks):
            self.report = last.still(dt_util.utcnow(), {record.key for record in records}, marks)
            return
        named = {f"r{number}": record for number, record in enumerate(records, 1)}
        asked = request(named, last.marks, parts.texts)
        answer = await parts.async_ask(system_prompt(parts.hass), asked, SCHEMA, priority)
        causes = tuple(_cause(said, named) for said in answer["causes"])
        self.report = Report(dt_util.utcnow(), causes[:MOST_CAUSES], marks)

    async def _async_records(self) -> list[Record]:
        hass, redactor = self._parts.hass, await self._parts.async_redactor()
        entries = async_log_records(hass) if "system_log" in hass.config.components else []
        house, heard = self._parts.house.async_glance(), async_zha_last_seen(hass) or {}
        return await hass.async_add_executor_job(
            lambda: log_records(entries, redactor) + radio_records(house, heard, redactor)
        )


def _cause(said: Json, named: Mapping[str, Record]) -> Cause:
    if unknown := [name for name in said["records"] if name not in named]:
        raise BrainError("upkeep_unknown_record", id=clipped(unknown[0]))
    return Cause(
        one_line(said["title"]),
        one_line(said["explanation"]),
        one_line(said["next_step"]),
        tuple(named[name] for name in dict.fromkeys(said["records"])),
    )
