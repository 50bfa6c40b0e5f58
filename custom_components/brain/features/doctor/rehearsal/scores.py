"""Scores what was reported about the planted things. The rest of the house does not count."""

from collections.abc import Mapping, Sequence

from ....base.planted import is_planted
from ....base.texts import Message
from ....checks.checker import Pass
from ....findings.model import CHECK_PREFIX, Report
from ...tasks.shapes import Json
from ..model import Figures, Result, State
from ..props import REHEARSED, Prop

FAULTS = tuple(prop for prop in REHEARSED if prop.check)
NOT_REHEARSABLE = ("auto.forgotten_off", "auto.condition_never_passes", "dev.frozen")
"""Checks whose faults take days to come about."""


def _share(part: int, whole: int) -> float:
    return round(part / whole, 2) if whole else 0.0


def _is_about(prop: Prop, report: Report) -> bool:
    names = (report.subject, report.entity_id or "", *report.named, *report.dependents)
    return any(prop.key in name or name == prop.missing for name in names)


def of_checks(reports: Mapping[str, Sequence[Report]], how: Pass) -> Result:
    """Return which faults their own checks found, and what else was said of the planted things."""
    details, found, false = [], 0, 0
    for prop in REHEARSED:
        by = [
            source.removeprefix(CHECK_PREFIX)
            for source, several in reports.items()
            if any(_is_about(prop, report) for report in several)
        ]
        others = [check for check in by if check != prop.check]
        found, false = found + (prop.check in by), false + len(others)
        if prop.check:
            did_not_run = prop.check in how.skipped or prop.check in how.failed
            outcome = "found" if prop.check in by else "not_run" if did_not_run else "missed"
            details.append(Message(f"doctor_row_{outcome}", {"id": prop.key, "check": prop.check}))
        elif not others:
            details.append(Message("doctor_row_clean", {"id": prop.key}))
        details += (Message("doctor_row_false", {"id": prop.key, "check": one}) for one in others)
    details += (Message(f"doctor_too_slow_{one.partition('.')[2]}") for one in NOT_REHEARSABLE)
    figures = {"found": found, "planted": len(FAULTS), "false_reports": false}
    says = Message("doctor_checks_scored", figures)
    if found == len(FAULTS) and not false:
        return Result(State.OK, says, None, tuple(details), figures)
    return Result(State.FAILED, says, Message("doctor_advice_missed"), tuple(details), figures)


def of_analyst(findings: Sequence[Json], model: str) -> Result:
    """Return recall and precision. A low score is a measurement, and no failure."""
    said = (" ".join((row["entity_id"], row["title"], row["detail"])) for row in findings)
    reported = list(filter(is_planted, said))
    hits = [{p.key for p in FAULTS if p.key in text or str(p.missing) in text} for text in reported]
    found = len(set[str]().union(*hits))
    recall, precision = _share(found, len(FAULTS)), _share(sum(map(bool, hits)), len(reported))
    counts = {"found": found, "planted": len(FAULTS), "reported": len(reported)}
    percent = {"recall": round(recall * 100), "precision": round(precision * 100)}
    says = Message("doctor_analyst_scored", {**counts, **percent, "model": model})
    figures: Figures = {**counts, "recall": recall, "precision": precision, "model": model}
    return Result(State.OK, says, figures=figures)
