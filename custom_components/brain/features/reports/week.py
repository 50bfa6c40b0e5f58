"""The figures of the weekly report."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime

from ...findings.model import WAITING, Ending, Finding, Status
from ...findings.store import FindingsStore
from ...memory.model import About, Fact, Source
from ..proposals.model import Proposal, Status as ProposalStatus
from .consumption import WEEK, Use, async_uses
from .parts import ReportParts

MOST_QUOTED = 2

_PUT_OFF = (Status.SNOOZED, Status.LISTED, Status.HELD)
_OWN_WORK = (Source.STUDY, Source.WHY, Source.CONFIRMED)
"""What somebody told brAIn may be private, and the report may go to the whole household."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Counts:
    """What became of findings in the week. The last two are as things stand now."""

    new: int
    fixed: int
    not_a_problem: int
    cleared: int
    put_off: int
    waiting: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Week:
    """The meters are read for whole days. All else counts up to this moment."""

    first_day: date
    uses: tuple[Use, ...]
    currency: str
    findings: Counts
    learned: int
    quoted: tuple[Fact, ...]
    worth_doing: Finding | Proposal | None

    @property
    def is_eventful(self) -> bool:
        """Tell whether it has more to say than how things stand."""
        counts = self.findings
        ended = counts.fixed + counts.not_a_problem + counts.cleared
        return bool(self.uses or self.learned or counts.new or ended)


async def async_week(parts: ReportParts, now: datetime) -> Week:
    """Return the week that ends now, which is on the house's clock."""
    uses = await async_uses(parts.hass, now.date())
    since = now - WEEK
    facts = [fact for fact in await parts.memory.async_facts() if fact.at >= since]
    quotable = [
        fact for fact in facts if fact.source in _OWN_WORK and fact.subject.kind is not About.PERSON
    ]
    quotable.sort(key=lambda fact: (fact.confirmed, fact.at), reverse=True)
    return Week(
        first_day=since.date(),
        uses=uses,
        currency=parts.hass.config.currency,
        findings=_counts(parts.findings, since),
        learned=len(facts),
        quoted=tuple(quotable[:MOST_QUOTED]),
        worth_doing=_worth_doing(parts),
    )


def _counts(findings: FindingsStore, since: datetime) -> Counts:
    waiting, put_off = findings.with_status(*WAITING), findings.with_status(*_PUT_OFF)
    ended = [line for line in findings.records.ledger.values() if line.at >= since]
    endings = Counter(line.ending for line in ended)
    every = (*waiting, *put_off, *(line.finding for line in ended))
    return Counts(
        new=len({one.id for one in every if one.filed_at >= since}),
        fixed=endings[Ending.FIXED],
        not_a_problem=endings[Ending.NOT_A_PROBLEM],
        cleared=endings[Ending.CLEARED],
        put_off=len(put_off),
        waiting=len(waiting),
    )


def _worth_doing(parts: ReportParts) -> Finding | Proposal | None:
    """Take the gravest, and of those one that a press mends, and of those the oldest."""
    if findings := parts.findings.with_status(*WAITING, Status.LISTED):
        return min(findings, key=lambda one: (one.report.severity.rank, not has_fresh_fix(one)))
    return next(iter(parts.proposals.board.with_status(ProposalStatus.OPEN)), None)


def has_fresh_fix(finding: Finding) -> bool:
    """Tell whether it has a fix of its own that has not been tried in vain."""
    return finding.fix is not None and finding.status is not Status.FAILED
