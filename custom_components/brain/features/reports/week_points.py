"""Puts a week's figures into sentences."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import reduce

from ...base.texts import Message
from ...findings.model import Finding
from .consumption import Use
from .draft import Draft, Kind
from .week import Counts, Week, has_fresh_fix

SAME_WITHIN_PERCENT = 2
MOST_PERCENT = 300
"""A greater rise says more about how little it was before."""
WHOLE_FROM = 100


def draft_of(week: Week) -> Draft:
    """Return the report."""
    points = (
        *(() if week.is_eventful else (Message("weekly_quiet"),)),
        *(_use(one, week.currency) for one in week.uses),
        *_findings(week.findings),
        *_learned(week),
        *_worth_doing(week),
    )
    return Draft(Kind.WEEKLY, points, week.is_eventful)


def _amount(value: float, unit: str, decimals: int | None = None) -> Message:
    if decimals is None:
        decimals = 0 if value >= WHOLE_FROM else 1 if value >= 1 else 2
    whole, _, fraction = f"{value:z.{decimals}f}".partition(".")
    if not fraction.strip("0"):
        return Message("weekly_amount", {"whole": whole, "unit": unit})
    return Message("weekly_amount_decimal", {"whole": whole, "fraction": fraction, "unit": unit})


def _use(use: Use, currency: str) -> Message:
    amount = _amount(use.total, use.unit)
    if use.money is not None:
        amount = Message(
            "weekly_priced", {"amount": amount, "money": _amount(use.money, currency, 2)}
        )
    about = {"what": Message(f"weekly_of_{use.what}", {"name": use.name or ""}), "amount": amount}
    if use.before is None:
        return Message("weekly_use", about)
    about["before"] = _amount(use.before, use.unit)
    percent = round(100 * (use.total / use.before - 1)) if use.before else None
    if percent is None or percent > MOST_PERCENT:
        return Message("weekly_use_after", about)
    if abs(percent) < SAME_WITHIN_PERCENT:
        return Message("weekly_use_same", about)
    if percent > 0:
        return Message("weekly_use_more", {**about, "percent": percent})
    return Message("weekly_use_less", {**about, "percent": -percent})


def _findings(counts: Counts) -> Iterator[Message]:
    parts = [
        Message(f"weekly_count_{name}", {"count": count})
        for name, count in asdict(counts).items()
        if count
    ]
    if parts:
        listed = reduce(lambda a, b: Message("weekly_and", {"first": a, "second": b}), parts)
        yield Message("weekly_findings", {"counts": listed})


def _learned(week: Week) -> Iterator[Message]:
    if week.learned:
        yield Message("weekly_learned", {"count": week.learned})
    for fact in week.quoted:
        if fact.confirmed:
            yield Message("weekly_fact", {"text": fact.text})
        else:
            yield Message("weekly_fact_unconfirmed", {"text": fact.text})


def _worth_doing(week: Week) -> Iterator[Message]:
    match week.worth_doing:
        case Finding() as finding if has_fresh_fix(finding):
            yield Message("weekly_do_fix", {"title": finding.report.title})
        case Finding() as finding:
            yield Message("weekly_do_finding", {"title": finding.report.title})
        case None:
            return
        case proposal:
            yield Message("weekly_do_proposal", {"title": proposal.title})
