"""What there is to say in the morning."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from ...base.settings import FINDINGS_NOTIFY_MIN_SEVERITY
from ...base.texts import Message
from ...findings.model import CHECK_PREFIX, WAITING, Finding, Severity, Status
from ...house.measurements.openings import is_open
from ..fixes.outcomes import Outcome
from .draft import Draft, Kind
from .parts import ReportParts

MOST_POINTS = 5
NEW_FOR = timedelta(days=3)
"""So a morning that was missed loses nothing, and a first brief is no list of all that is old."""
LAST_NIGHT = timedelta(hours=18)
OPEN_FOR = timedelta(hours=4)

_LEFT_OPEN = f"{CHECK_PREFIX}evening.left_open"
_OPEN_IN_WEATHER = ("house_odd_wet", "house_odd_frost")
_UNCONFIRMED = f"fix_outcome_{Outcome.UNCHECKED}"


@dataclass(frozen=True, slots=True)
class News:
    """One thing that is so this morning."""

    key: str
    """The same on each morning on which it is so."""
    point: Message | None
    """None if another point says it."""


def key_of(finding: Finding) -> str:
    """Return what a finding is remembered by. One that has got graver is news again."""
    return f"finding {finding.id} {finding.report.severity}"


def gather(parts: ReportParts, now: datetime) -> list[News]:
    """Return all that is so, told before or not. `now` is on the house's clock."""
    repairs = [one for one in parts.healer.tried_since(now - NEW_FOR) if not one.answered]
    return [
        *_left_open(parts, now),
        *filter(None, map(_repair, repairs)),
        *_due_today(parts, now),
        *_findings(parts, now, {one.id for one in repairs if _repair(one)}),
    ]


def draft_of(points: Sequence[Message]) -> Draft:
    """Return the brief, which counts what it has no room for."""
    rest = len(points) - MOST_POINTS
    more = (Message("brief_more", {"count": rest}),) if rest > 0 else ()
    return Draft(Kind.BRIEF, (*points[:MOST_POINTS], *more))


def _left_open(parts: ReportParts, now: datetime) -> Iterator[News]:
    """Go by the evening's finding, which knows what is usual, and may have ended at dawn."""
    ended = (line.finding for line in parts.findings.records.ledger.values())
    noticed = {
        entity_id
        for one in (*parts.findings.with_status(*WAITING), *ended)
        if one.source == _LEFT_OPEN and not one.answered and now - one.filed_at < LAST_NIGHT
        for entity_id in one.report.entities
    }
    for state in map(parts.hass.states.get, sorted(noticed)):
        if state and is_open(state) and now - state.last_changed >= OPEN_FOR:
            yield News(f"open {state.entity_id}", Message("brief_open", {"name": state.name}))
    for odd in parts.situation.picture.unusual_together:
        if odd.key in _OPEN_IN_WEATHER:
            yield News(f"{odd.key} {odd.placeholders['names']}", odd)


def _repair(finding: Finding) -> News | None:
    about = {"title": finding.report.title}
    if finding.status is Status.FAILED:
        point = Message("brief_not_healed", about)
    elif finding.status is not Status.FIXED:
        return None
    elif finding.note and finding.note.key == _UNCONFIRMED:
        point = Message("brief_healed_unconfirmed", about)
    else:
        point = Message("brief_healed", about)
    return News(f"{point.key} {finding.id}", point)


def _due_today(parts: ReportParts, now: datetime) -> Iterator[News]:
    today = now.date().isoformat()
    for chore in parts.chores.by_id.values():
        if not chore.done and chore.due and chore.due.startswith(today):
            yield News(f"chore {chore.id} {today}", Message("brief_due", {"text": chore.text}))


def _findings(parts: ReportParts, now: datetime, repaired: Collection[str]) -> Iterator[News]:
    """Leave those at or above the floor to the notifications, which send or hold them."""
    floor = Severity(parts.settings[FINDINGS_NOTIFY_MIN_SEVERITY])
    for one in parts.findings.with_status(*WAITING):
        if one.answered or one.source == _LEFT_OPEN or now - one.filed_at >= NEW_FOR:
            continue
        is_told = one.id in repaired or one.report.severity.rank <= floor.rank
        point = Message("brief_finding", {"title": one.report.title})
        yield News(key_of(one), None if is_told else point)
