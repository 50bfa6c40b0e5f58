"""Puts a replay's figures into a sentence."""

from ...base.texts import Message
from ...house.replay.report import Report


def summary_of(report: Report) -> Message:
    """Return how often it would have run, and what people did then."""
    both = report.comparison
    figures: dict[str, int | Message] = {"span": both.new.span}
    if both.old:
        # A condition is right where a person undid the run that it stops.
        told = {"runs": len(both.old.runs), "lost": len(report.lost_grades.verdicts)}
        said = Message("replayed_fewer", figures | told | report.lost_grades.counts)
    elif runs := len(both.new.runs):
        said = Message("replayed_runs", figures | {"runs": runs} | report.grades.counts)
    else:
        said = Message("replayed_never", figures)
    return Message("replayed_with_gaps", {"summary": said}) if both.gaps else said
