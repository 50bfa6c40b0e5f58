"""What is owed, and what was sent, for each finding."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from datetime import datetime, timedelta
import secrets
from typing import Self

from ...base.formats import rebuilt
from ...base.storage import Stored
from ...findings.model import TAKE_BACK_WITHIN, Finding, Severity

REMINDERS = (timedelta(hours=1), timedelta(hours=4), timedelta(hours=12))
RETRIES = (timedelta(seconds=15), timedelta(minutes=1), timedelta(minutes=5), timedelta(minutes=15))
COMEBACK = 2 * TAKE_BACK_WITHIN
"""A finding that waits again this soon had its answer taken back, and goes on where it was."""

_TOKEN_BYTES = 16


@dataclass(slots=True, kw_only=True)
class Notice:
    """One occurrence of a finding."""

    filed_at: datetime
    severity: Severity
    """The gravest that it has been."""
    token: str = field(default_factory=lambda: secrets.token_hex(_TOKEN_BYTES).upper())
    is_news: bool = True
    """Nobody has been told of it at this severity, and somebody should be."""
    told_at: datetime | None = None
    """What its reminders are counted from."""
    reminded: int = 0
    sending: bool = False
    failures: int = 0
    retry_at: datetime | None = None
    away_since: datetime | None = None
    """When it stopped waiting on a person."""

    def due(self, finding: Finding, now: datetime) -> datetime | None:
        """Return when the next message about it is owed, quiet hours aside."""
        if self.sending:
            return None
        if self.is_news:
            return self.retry_at or now
        critical = finding.report.severity is Severity.CRITICAL
        if critical and self.told_at and self.reminded < len(REMINDERS):
            return max(now, self.retry_at or self.told_at + REMINDERS[self.reminded])
        return None

    def note_told(self, now: datetime) -> None:
        """Note a message as sent. It stands for every reminder that was due."""
        if self.is_news or self.told_at is None:
            self.told_at = now
        self.reminded = sum(self.told_at + wait <= now for wait in REMINDERS)
        self.is_news, self.sending, self.failures, self.retry_at = False, False, 0, None

    def note_failure(self, now: datetime) -> None:
        """Note that a message is to be tried again."""
        self.retry_at = now + RETRIES[self.failures]
        self.sending, self.failures = False, self.failures + 1

    def let_rest(self) -> None:
        """Owe nothing more, unless it gets graver."""
        self.is_news, self.told_at, self.failures, self.retry_at = False, None, 0, None

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        values = ((one.name, getattr(self, one.name)) for one in fields(self))
        return {
            name: value.isoformat() if isinstance(value, datetime) else value
            for name, value in values
        }

    @classmethod
    def from_stored(cls, row: Stored) -> Self:
        """Rebuild a notice from `to_stored`."""
        moments = {
            name: row[name] and datetime.fromisoformat(row[name])
            for name in ("filed_at", "told_at", "retry_at", "away_since")
        }
        return rebuilt(cls, {**row, **moments, "severity": Severity(row["severity"])})


@dataclass(frozen=True, slots=True)
class Shown:
    """A message that is to be withdrawn when none of its findings waits any more."""

    target: str | None
    """The notifier that it was handed to. None for a persistent notification."""
    tokens: tuple[str, ...]


class Notices:
    """The notices by the id of their finding, and the messages that are out."""

    def __init__(self) -> None:
        self.by_id: dict[str, Notice] = {}
        self.shown: set[Shown] = set()

    def follow(
        self, waiting: Mapping[str, Finding], stands: Callable[[str], object], now: datetime
    ) -> bool:
        """Take in the findings that wait on a person now, and tell whether that changed anything.

        One that `stands` without waiting, such as a snoozed one, is remembered.
        """
        changed = False
        for key, finding in waiting.items():
            changed |= self._see(key, finding, now)
        for key in self.by_id.keys() - waiting.keys():
            notice = self.by_id[key]
            if notice.away_since is None:
                notice.away_since, changed = now, True
            elif now - notice.away_since > COMEBACK and not stands(key):
                del self.by_id[key]
                changed = True
        return changed

    def _see(self, key: str, finding: Finding, now: datetime) -> bool:
        notice, severity = self.by_id.get(key), finding.report.severity
        if notice is None or notice.filed_at != finding.filed_at:
            self.by_id[key] = Notice(filed_at=finding.filed_at, severity=severity)
            return True
        away_since, notice.away_since = notice.away_since, None
        if away_since and now - away_since > COMEBACK:
            notice.let_rest()
        if not notice.sending and severity.rank < notice.severity.rank:
            notice.severity, notice.is_news = severity, True
            return True
        return away_since is not None

    def restore(self, stored: Stored) -> None:
        """Take what `to_stored` returned."""
        self.by_id = {key: Notice.from_stored(row) for key, row in stored["by_id"].items()}
        self.shown = {Shown(row["target"], tuple(row["tokens"])) for row in stored["shown"]}

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps them."""
        return {
            "by_id": {key: notice.to_stored() for key, notice in self.by_id.items()},
            "shown": [{"target": one.target, "tokens": list(one.tokens)} for one in self.shown],
        }
