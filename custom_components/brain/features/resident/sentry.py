"""Files what happens to protected things, before any model has a say."""

from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util

from ...base.texts import Message, day_and_time, minute
from ...findings.decision import Reason
from ...findings.model import WAITING, Severity, finding_id
from .parts import Parts
from .senses.protected import SOMEBODY_THERE, is_at_the_door
from .signals import Kind, Sighting, Signal

PROTECTED_SOURCE = "resident:protected"
NEWS_AGAIN_AFTER = timedelta(hours=6)
"""A finding that nobody has answered must not swallow the next day's occurrence."""
MAX_TIMES = 5


class Sentry:
    """One finding stands for each thing and state, with its latest times."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._findings = parts.findings
        self._by_key: dict[str, Signal] = {}
        """By a finding's id, its first move, if a phone that comes late can account for that."""

    async def async_take(self, sighting: Sighting) -> None:
        """File what code cannot explain."""
        signal, key = sighting.signal, finding_id(PROTECTED_SOURCE, sighting.signal.key)
        if sighting.usual:
            self._parts.async_note(signal, Reason.USUAL, why=sighting.usual)
            return
        if signal.kind is not Kind.PROTECTED and self._findings.was_answered(key):
            self._parts.async_note(signal, Reason.SETTLED, why=Message("settled_answered"))
            return
        standing = self._findings.get(key)
        if standing is None and sighting.may_be_a_key:
            self._by_key[key] = signal
        earlier = standing.report.items[1 - MAX_TIMES :] if standing else ()
        cannot_wait = sighting.cannot_wait
        if standing and standing.status in WAITING:
            # It stands for the earlier times too, which nobody has answered.
            cannot_wait = cannot_wait or standing.report.urgent
            if dt_util.utcnow() - standing.filed_at >= NEWS_AGAIN_AFTER:
                await self._findings.async_clear(key)
        before = [
            Message("signal_before", {"times": day_and_time(datetime.fromisoformat(one))})
            for one in earlier
        ]
        report = replace(
            signal.report(Severity.CRITICAL if cannot_wait else Severity.WARNING),
            urgent=cannot_wait,
            detail=(*signal.detail, *before),
            # With its time among the items, it is news to whoever dismissed the last one.
            items=tuple(dict.fromkeys((*earlier, minute(signal.at)))),
        )
        await self._findings.async_add(PROTECTED_SOURCE, report)

    async def async_withdraw_explained(self, passage: datetime | None) -> None:
        """Clear what was filed just before somebody turned out to be coming or going."""
        for key, signal in list(self._by_key.items()):
            if is_at_the_door(signal.at, passage):
                self._parts.async_note(signal, Reason.USUAL, why=SOMEBODY_THERE)
                await self._findings.async_clear(key)
            elif is_at_the_door(signal.at, dt_util.utcnow()):
                continue
            self._by_key.pop(key, None)
