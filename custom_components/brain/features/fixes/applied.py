"""The fixes that were applied: what each did, and whether it has held since."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, Self

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ...base.formats import rebuilt
from ...base.listeners import Observable
from ...base.scheduler import Job, Scheduler
from ...base.storage import BrainStore, Stored, StoreName
from ...base.timer import Timer
from ...changes.changes import Changes
from ...checks.checker import Checker, Pass
from ...findings.model import Finding
from ...findings.stored import dump_finding, load_finding

JOB = "rechecks"
RECHECKS = {
    "minutes": timedelta(minutes=3),
    "day": timedelta(days=1),
    "week": timedelta(weeks=1),
    "month": timedelta(days=30),
}
KEPT_FOR = timedelta(days=45)
MAX_KEPT = 100


class Recheck(StrEnum):
    """What the finding's check said some time after the fix."""

    HELD = "held"
    CAME_BACK = "came_back"
    UNCHECKED = "unchecked"


@dataclass(frozen=True, slots=True)
class MadeCall:
    """An action that a fix called."""

    action: str
    before: Mapping[str, Mapping[str, Any]]
    """The `state` and `attributes` of each entity that it reached."""
    put_back: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Applied:
    """The last fix of one finding."""

    finding: Finding
    at: datetime
    change_ids: tuple[str, ...]
    calls: tuple[MadeCall, ...]
    watched: bool
    """False once it has come back or been undone, or if it never helped."""
    rechecks: Mapping[str, Recheck]

    @property
    def due(self) -> datetime | None:
        """Return when it is next looked at."""
        waits = (wait for name, wait in RECHECKS.items() if name not in self.rechecks)
        return next((self.at + wait for wait in waits), None) if self.watched else None

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return {
            "finding": dump_finding(self.finding),
            "at": self.at.isoformat(),
            "change_ids": self.change_ids,
            "calls": [asdict(call) for call in self.calls],
            "watched": self.watched,
            "rechecks": self.rechecks,
        }

    @classmethod
    def from_stored(cls, row: Stored) -> Self:
        """Rebuild it from `to_stored`."""
        return cls(
            finding=load_finding(row["finding"]),
            at=datetime.fromisoformat(row["at"]),
            change_ids=tuple(row["change_ids"]),
            calls=tuple(rebuilt(MadeCall, call) for call in row["calls"]),
            watched=row["watched"],
            rechecks={name: Recheck(one) for name, one in row["rechecks"].items()},
        )


class AppliedFixes(Observable):
    """Checks each fix again after three minutes, a day, a week and a month."""

    def __init__(
        self, hass: HomeAssistant, scheduler: Scheduler, checker: Checker, changes: Changes
    ) -> None:
        super().__init__()
        self._hass = hass
        self._scheduler = scheduler
        self._checker = checker
        self._changes = changes
        self._store = BrainStore(hass, StoreName.FIXES)
        self._timer = Timer(hass, self._async_wake)
        self.by_finding: dict[str, Applied] = {}
        """The oldest first."""
        scheduler.async_add(Job(JOB, self._async_recheck, lambda: None))

    async def async_load(self) -> None:
        """Load the store, and wait for what is due."""
        await self._store.async_restore(self._restore)
        self._async_wait()

    @callback
    def async_stop(self) -> None:
        """Stop waiting."""
        self._timer.async_stop()

    def of(self, finding: Finding) -> Applied | None:
        """Return a finding's fix, unless that was of an earlier time that it was filed."""
        applied = self.by_finding.get(finding.id)
        return applied if applied and applied.finding.filed_at == finding.filed_at else None

    def is_undone(self, applied: Applied) -> bool:
        """Tell whether all its edits have been taken back."""
        undone = self._changes.journal.undone().keys()
        return bool(applied.change_ids) and undone >= set(applied.change_ids)

    async def async_add(
        self, finding: Finding, change_ids: Sequence[str], calls: Sequence[MadeCall], *, watch: bool
    ) -> None:
        """Note a fix that has just been applied."""
        earlier = self.of(finding)
        # What a first try has switched can still be put back after a second.
        calls = [
            *(call for call in (earlier.calls if earlier else ()) if not call.put_back),
            *calls,
        ]
        self.by_finding.pop(finding.id, None)
        await self.async_put(
            Applied(
                finding=finding,
                at=dt_util.utcnow(),
                change_ids=tuple(change_ids),
                calls=tuple(calls),
                watched=watch,
                rechecks={},
            )
        )

    async def async_put(self, applied: Applied) -> None:
        """Keep it."""
        self.by_finding[applied.finding.id] = applied
        since = dt_util.utcnow() - KEPT_FOR
        kept = [pair for pair in self.by_finding.items() if pair[1].at > since or pair[1].due]
        self.by_finding = dict(kept[-MAX_KEPT:])
        self._async_wait()
        self.async_notify()
        await self._store.async_save({"fixes": [a.to_stored() for a in self.by_finding.values()]})

    @callback
    def _async_wait(self) -> None:
        moment = min(filter(None, (one.due for one in self.by_finding.values())), default=None)
        self._timer.async_set_at(moment)

    @callback
    def _async_wake(self, _: datetime) -> None:
        self._scheduler.async_request(JOB)

    async def _async_recheck(self) -> None:
        try:
            result = await self._checker.async_check()
        except Exception:  # noqa: BLE001 - the pass reports its own failure
            result = None
        for key in list(self.by_finding):
            applied = self.by_finding.get(key)
            if applied and applied.due and applied.due <= dt_util.utcnow():
                await self.async_put(self._rechecked(applied, result))

    def _rechecked(self, applied: Applied, result: Pass | None) -> Applied:
        if self.is_undone(applied):
            return replace(applied, watched=False)
        if result and applied.finding.id in result.reported:
            verdict = Recheck.CAME_BACK
        else:
            is_known = result and result.could_judge(applied.finding)
            verdict = Recheck.HELD if is_known else Recheck.UNCHECKED
        # Of those that were missed while Home Assistant was down, only the last is made up for.
        *missed, last = (n for n, wait in RECHECKS.items() if applied.at + wait <= dt_util.utcnow())
        rechecks = dict.fromkeys(missed, Recheck.UNCHECKED) | {**applied.rechecks, last: verdict}
        return replace(applied, rechecks=rechecks, watched=verdict is not Recheck.CAME_BACK)

    def _restore(self, stored: Stored) -> None:
        self.by_finding = {one.finding.id: one for one in map(Applied.from_stored, stored["fixes"])}
