"""Records passes, and takes them back."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from itertools import accumulate

from homeassistant.util.ulid import ulid_now

from ..base.errors import InvalidRequestError
from .ledger import Ledger, Record, Taken
from .model import Fact, Pass, PassKind

MAX_PASSES = 20
MAX_RECORDED_FACTS = 2000


def record(
    ledger: Ledger,
    taken: tuple[Taken, ...],
    made: Mapping[str, tuple[str, ...]],
    now: datetime,
    *,
    kind: PassKind = PassKind.FILED,
    by_model: bool = False,
) -> Pass:
    """Note a pass that has been made. One that changed nothing, or only a test, is not kept."""
    summary = Pass(
        id=ulid_now(),
        at=now,
        by_model=by_model,
        kind=kind,
        added=tuple(ledger.facts[one].text for one in made),
        removed=tuple(
            one.fact.text for one in taken if kind is not PassKind.FILED or not one.fact.pending
        ),
    )
    if not all(one.fact.is_doctors for one in taken):
        older = ledger.history[: MAX_PASSES - 1]
        sizes = accumulate(len(one.taken) for one in older)
        ledger.history = [
            Record(summary, taken, made),
            *(one for one, size in zip(older, sizes, strict=True) if size <= MAX_RECORDED_FACTS),
        ]
    return summary


def clear(ledger: Ledger, now: datetime) -> Pass | None:
    """Take every fact out."""
    taken = ledger.take([*ledger.facts.values()])
    return record(ledger, taken, {}, now, kind=PassKind.CLEARED) if taken else None


def undo(ledger: Ledger, pass_id: str | None) -> Pass:
    """Take back whatever of a pass nobody has changed since."""
    for index, one in enumerate(ledger.history):
        if not one.summary.undone and pass_id in (None, one.summary.id):
            _take_back(ledger, one)
            ledger.history[index] = undone = Record(replace(one.summary, undone=True))
            return undone.summary
    raise InvalidRequestError("memory_nothing_to_undo")


def unmerge(ledger: Ledger, wanted: Callable[[Fact], bool]) -> None:
    """Undo the consolidations since one that reworded a wanted fact, so that it stands alone."""
    passes = [one for one in ledger.history if one.summary.by_model and not one.summary.undone]
    while passes and not any(
        wanted(one.fact) and one.fact.id not in ledger.facts for one in passes[-1].taken
    ):
        passes.pop()
    for one in passes:
        undo(ledger, one.summary.id)


def _take_back(ledger: Ledger, done: Record) -> None:
    taken = {one.fact.id: one for one in done.taken}

    def is_untouched(made: str) -> bool:
        fact, sources = ledger.facts.get(made), done.made[made]
        if not fact or fact.pending or not taken.keys() >= set(sources):
            return False
        was_vouched_for = fact.confirmed and not all(taken[one].fact.confirmed for one in sources)
        return made in taken or not was_vouched_for

    # A line that a person has changed or removed keeps its sources from returning, and they
    # in turn keep every other line that was made of them.
    staying = {made for made in done.made if not is_untouched(made)}
    while True:
        spent = {source for made in staying for source in done.made[made]}
        more = {made for made, sources in done.made.items() if spent.intersection(sources)}
        if more <= staying:
            break
        staying |= more
    for one in ledger.take([ledger.facts[made] for made in done.made if made not in staying]):
        if one.fact.id in taken:
            taken[one.fact.id] = Taken(replace(one.fact, pending=True, line=""))
    ledger.restore(one for fact_id, one in taken.items() if fact_id not in spent)
