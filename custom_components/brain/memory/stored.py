"""The form in which facts and passes are stored, and a save that says when it fails."""

from dataclasses import asdict
from datetime import datetime

from ..base.backlog import on_disk
from ..base.formats import rebuilt
from ..base.storage import BrainStore, Stored
from .document import Place
from .ledger import Ledger, Record, Taken
from .model import About, Confidence, Fact, Pass, PassKind, Section, Subject
from .telling import described


async def async_save_surely(store: BrainStore, data: Stored) -> None:
    """Save or raise. The store must not retry, since what is refused is not kept."""
    with on_disk("memory_not_saved"):
        await store.async_save(data)


def to_stored(ledger: Ledger) -> Stored:
    """Return what is stored of a ledger."""
    return {
        "facts": [_fact_row(fact) for fact in ledger.facts.values()],
        "upcoming": [_fact_row(fact) for fact in ledger.upcoming],
        "history": [
            {
                "summary": asdict(done.summary) | {"at": done.summary.at.isoformat()},
                "taken": [
                    {"fact": _fact_row(one.fact), "place": one.place and asdict(one.place)}
                    for one in done.taken
                ],
                "made": done.made,
            }
            for done in ledger.history
        ],
    }


def restore(ledger: Ledger, stored: Stored) -> None:
    """Fill a ledger from `to_stored`."""
    ledger.facts = {row["id"]: _fact(row) for row in stored["facts"]}
    ledger.upcoming = tuple(map(_fact, stored["upcoming"]))
    ledger.history = [
        Record(
            _pass(row["summary"]),
            tuple(
                Taken(_fact(one["fact"]), one["place"] and rebuilt(Place, one["place"]))
                for one in row["taken"]
            ),
            {made: tuple(sources) for made, sources in row["made"].items()},
        )
        for row in stored["history"]
    ]


def _fact_row(fact: Fact) -> Stored:
    return described(fact) | {"line": fact.line}


def _fact(row: Stored) -> Fact:
    return Fact(
        id=row["id"],
        text=row["text"],
        section=Section(row["section"]),
        subject=Subject(About(row["subject"]["kind"]), row["subject"]["id"]),
        entities=frozenset(row["entities"]),
        source=row["source"],
        at=datetime.fromisoformat(row["at"]),
        confidence=Confidence(row["confidence"]),
        confirmed=row["confirmed"],
        expires=row["expires"] and datetime.fromisoformat(row["expires"]),
        pending=row["pending"],
        line=row["line"],
    )


def _pass(row: Stored) -> Pass:
    return Pass(
        id=row["id"],
        at=datetime.fromisoformat(row["at"]),
        by_model=row["by_model"],
        added=tuple(row["added"]),
        removed=tuple(row["removed"]),
        undone=row["undone"],
        kind=PassKind(row["kind"]),
    )
