"""One pass of all the checks, as a job of the scheduler."""

import asyncio
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
import logging
import time

from homeassistant.core import CoreState, HomeAssistant, callback

from ..base.errors import BrainError
from ..base.listeners import Observable
from ..base.scheduler import Job, Scheduler
from ..base.settings import CHECKS_INTERVAL_HOURS, Settings
from ..base.texts import Message
from ..changes.changes import Changes
from ..findings.model import Finding, Report, Status
from ..findings.store import FindingsStore
from ..house.files.reader import CONFIGURATION
from ..house.house import House
from ..house.probes.probes import Probes, Readings
from ..house.snapshot import Snapshot
from .registry import CHECKS
from .shadow import Shadowed, async_withdraw_shadowed, take_shadows

_LOGGER = logging.getLogger(__name__)

JOB = "checks"


@dataclass(slots=True)
class Pass:
    """How a pass went. The findings of a check that was skipped or failed stay as they were."""

    duration_ms: int = 0
    skipped: dict[str, Message] = field(default_factory=dict)
    failed: dict[str, str] = field(default_factory=dict)
    unreadable: dict[str, str] = field(default_factory=dict)
    reported: frozenset[str] = frozenset()
    """The id of each finding that a check saw."""
    undecided: set[str] = field(default_factory=set)
    """The id of each earlier finding that its check says still stands."""
    shadow: dict[str, Shadowed] = field(default_factory=dict)
    """Each shadow check. One that raised is not among `failed`."""

    def could_judge(self, finding: Finding) -> bool:
        """Tell whether the finding's absence from this pass means that it is over."""
        if (
            finding.check in self.skipped
            or finding.check in self.failed
            or finding.id in self.undecided
        ):
            return False
        files = {location.file for location in finding.report.locations}
        read = {CONFIGURATION, *files} if files or finding.report.missing else files
        return read.isdisjoint(self.unreadable)


class Checker(Observable):
    """Runs the checks and files what they report. Listeners hear a pass begin and end."""

    def __init__(
        self,
        hass: HomeAssistant,
        settings: Settings,
        scheduler: Scheduler,
        house: House,
        findings: FindingsStore,
        changes: Changes,
    ) -> None:
        super().__init__()
        self._hass = hass
        self._settings = settings
        self._scheduler = scheduler
        self._house = house
        self._findings = findings
        self._changes = changes
        needed = (probe for one in CHECKS.values() for probe in one.probes)
        self.probes = Probes(hass, house, needed, self._async_probe_due)
        self.standstill = asyncio.Lock()
        """While it is held, passes wait. So what is planted meanwhile is never filed."""
        self.last = Pass()
        self.is_checking = False
        self.checked_at: datetime | None = None
        findings.outdated.async_listen(self.async_house_changed)
        house.measurements.async_listen(self._async_measured)
        scheduler.async_add(Job(JOB, self._async_pass, self._interval))

    @callback
    def async_house_changed(self) -> None:
        """Check soon, and again if a pass is under way: it may have missed the change."""
        self._scheduler.async_request(JOB)

    @callback
    def async_press(self) -> None:
        """Start a pass, unless one is under way."""
        if self._scheduler.is_running(JOB):
            _LOGGER.info("The house checks are already running")
        else:
            self.probes.async_forget()
            self._scheduler.async_request(JOB)

    async def async_check(self) -> Pass:
        """Wait for a pass that sees the house as it is now."""
        if self._hass.state is not CoreState.running:
            raise BrainError("starting")
        self.probes.async_forget()
        await self._scheduler.async_run(JOB)
        return self.last

    @callback
    def _async_probe_due(self) -> None:
        if self._interval():
            self.async_house_changed()

    @callback
    def _async_measured(self) -> None:
        measurements = self._house.measurements
        if not measurements.is_measuring and any(one.ready for one in measurements.standings()):
            self.probes.async_forget()
            self._async_probe_due()

    def _interval(self) -> timedelta | None:
        hours = self._settings[CHECKS_INTERVAL_HOURS]
        return timedelta(hours=hours) if hours else None

    async def async_try(self) -> tuple[dict[str, list[Report]], Pass]:
        """Return what each check reports now, and file nothing."""
        house = await self._house.async_snapshot()
        readings, result = await self.probes.async_read(house), Pass()
        house = replace(house, readings=readings.values)
        reports = await self._hass.async_add_executor_job(_run_checks, house, readings, [], result)
        # The next pass must not be handed readings of what has gone by then.
        self.probes.async_forget()
        return reports, result

    async def _async_pass(self) -> None:
        async with self.standstill:
            self.is_checking = True
            self.async_notify()
            try:
                await self._async_look()
            finally:
                self.is_checking = False
                self.async_notify()

    async def _async_look(self) -> None:
        began = time.monotonic()
        async with self._changes.async_steady():
            house = await self._house.async_snapshot()
        readings = await self.probes.async_read(house)
        if self._hass.is_stopping:
            return
        standing = self._findings.with_status(*Status)
        known = frozenset(wanted for finding in standing for wanted in finding.report.missing)
        house = replace(house, reported_missing=known, readings=readings.values)
        result = Pass(unreadable=dict(house.references.unreadable))
        earlier = [*standing, *(one.finding for one in self._findings.records.corrections.values())]
        reports = await self._hass.async_add_executor_job(
            _run_checks, house, readings, earlier, result
        )
        result.shadow = take_shadows(reports, result.failed, earlier)
        result.undecided.update(*(one.undecided for one in result.shadow.values()))
        result.reported = self._findings.async_file(reports, result.could_judge)
        await async_withdraw_shadowed(self._findings)
        result.duration_ms = round((time.monotonic() - began) * 1000)
        self.last, self.checked_at = result, house.now


def _run_checks(
    house: Snapshot, readings: Readings, earlier: list[Finding], result: Pass
) -> dict[str, list[Report]]:
    reports = {}
    for one in CHECKS.values():
        if absent := [readings.absent[probe] for probe in one.probes if probe in readings.absent]:
            result.skipped[one.id] = absent[0]
        elif failed := [readings.failed[probe] for probe in one.probes if probe in readings.failed]:
            result.failed[one.id] = failed[0]
        elif lacking := one.inputs - house.inputs:
            result.skipped[one.id] = Message("skipped_input", {"input": min(lacking)})
        else:
            try:
                reports[one.source] = list(one.rule(house))
                if one.stands:
                    own = (finding for finding in earlier if finding.source == one.source)
                    result.undecided |= {f.id for f in own if one.stands(house, f.report)}
            except Exception as error:
                _LOGGER.exception("The check %s failed", one.id)
                result.failed[one.id] = type(error).__name__
    return reports
