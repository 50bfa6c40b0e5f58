"""The record of why brAIn kept quiet, and of when it did not."""

from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..base.listeners import Observable
from ..base.storage import BrainStore, Stored, StoreName
from ..base.texts import Message
from .decision import Decision, Matter, Reason
from .model import Finding

MAX_DECISIONS = 1000
SAVED_WITHIN = timedelta(minutes=5)
ROUTINE_SAVED_WITHIN = timedelta(hours=1)
"""Everyday life adds to the record, and should not wear the disk. A shutdown saves at once."""


class Decisions(Observable):
    """Keeps one line for each matter and reason, so that routine cannot push the rest out."""

    def __init__(self, hass: HomeAssistant) -> None:
        super().__init__()
        self._store = BrainStore(hass, StoreName.DECISIONS)
        self._lines: dict[tuple[str, Reason], Decision] = {}

    async def async_load(self) -> None:
        """Load the store."""
        await self._store.async_restore(self._restore)

    async def async_save(self) -> None:
        """Save now."""
        await self._store.async_save(self._to_stored())

    @property
    def newest(self) -> Decision | None:
        """Return the line that was written last."""
        return next(reversed(self._lines.values()), None)

    def all(self) -> list[Decision]:
        """Return the lines, the newest first."""
        return list(reversed(self._lines.values()))

    def has(self, finding: Finding, *reasons: Reason) -> bool:
        """Tell whether one of these was decided about a finding since it was filed."""
        lines = (self._lines.get((finding.id, reason)) for reason in reasons)
        return any(line and line.at >= finding.filed_at for line in lines)

    @callback
    def async_note(
        self,
        matter: Matter,
        reason: Reason,
        once_since: datetime | None = None,
        /,
        **words: str | int | Message,
    ) -> None:
        """Write a line. One that has said the same since `once_since` stays as it is."""
        key = (matter.key, reason)
        last = self._lines.get(key)
        if last and once_since and last.at >= once_since and last.words == words:
            return
        self._lines.pop(key, None)
        self._lines[key] = Decision(
            matter=matter,
            reason=reason,
            at=dt_util.utcnow(),
            words=words,
            times=last.times + 1 if last else 1,
        )
        if len(self._lines) > MAX_DECISIONS:
            del self._lines[next(iter(self._lines))]
        self._async_changed(ROUTINE_SAVED_WITHIN if reason is Reason.USUAL else SAVED_WITHIN)

    @callback
    def async_note_on(self, finding: Finding, reason: Reason, **words: str | int | Message) -> None:
        """Write a line about a finding, once for each time that it is filed."""
        matter = Matter.of(finding.source, finding.report)
        self.async_note(matter, reason, finding.filed_at, **words)

    @callback
    def async_strike(self, key: str, since: datetime, *reasons: Reason) -> None:
        """Remove what was written about a matter since then, as it no longer holds."""
        for reason in reasons:
            if (line := self._lines.get((key, reason))) and line.at >= since:
                del self._lines[key, reason]
                self._async_changed(SAVED_WITHIN)

    @callback
    def _async_changed(self, wait: timedelta) -> None:
        self._store.async_delay_save(self._to_stored, wait.total_seconds())
        self.async_notify()

    def _restore(self, stored: Stored) -> None:
        lines = map(Decision.from_stored, stored["decisions"])
        self._lines = {(line.matter.key, line.reason): line for line in lines}

    def _to_stored(self) -> Stored:
        return {"decisions": [line.to_stored() for line in self._lines.values()]}
