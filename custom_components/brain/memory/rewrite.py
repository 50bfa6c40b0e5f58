"""Files what a model made of the facts, within the guards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from homeassistant.util.ulid import ulid_now

from ..base.errors import BrainError, InvalidRequestError
from .history import record
from .inbox import fits, worded
from .ledger import Ledger, Taken, about
from .model import PERSONS_OWN, Confidence, Fact, Pass, Rewritten, Section, Subject
from .names import Mentions
from .reader import key_of
from .wording import keywords, repeats

LEAST_KEPT_PERCENT = 60
_TELLING_WORDS = 2
"""Two texts that share this many keywords are taken to bear on each other."""


@dataclass(frozen=True, slots=True)
class _Proposal:
    text: str
    section: Section
    sources: tuple[Fact, ...]

    @property
    def confirmed(self) -> bool:
        return all(source.confirmed for source in self.sources)


def rewrite(
    ledger: Ledger,
    seen: Sequence[Fact],
    lines: Sequence[Rewritten],
    *,
    mask: Callable[[str], str],
    max_kb: int,
    now: datetime,
) -> Pass:
    """Replace facts by the lines that stand for them, or raise."""
    proposals = _proposals(seen, lines, mask)
    _check_what_is_kept(seen, proposals)
    cited = {source.id for one in proposals for source in one.sources}
    current = {fact.id: ledger.facts[fact.id] for fact in seen if _is_as_seen(ledger, fact)}
    usable = _usable(ledger, seen, proposals, current)
    staying = {
        *(s.id for one in {*proposals} - {*usable} for s in one.sources),
        *(s.id for one in usable for s in one.sources if s.confirmed and not one.confirmed),
        *(one.id for one in current.values() if one.id not in cited and _is_protected(one, seen)),
        *_verbatim(ledger),
    }
    # A filed line that comes back word for word stays where it is.
    staying |= {s.id for one in usable for s in one.sources if s.text == one.text and not s.pending}
    leaving = {key: fact for key, fact in current.items() if key not in staying}
    places = ledger.document.places()
    taken = [Taken(fact, places.get(fact.line)) for fact in leaving.values()]
    for key in leaving:
        del ledger.facts[key]

    made: dict[str, tuple[str, ...]] = {}
    for one in usable:
        sources = [current[source.id] for source in one.sources]
        fact = _fact(one, sources, leaving)
        replaced = tuple(source.id for source in sources if source.id in leaving)
        if twin := ledger.twin_of(fact.text):
            ledger.absorb(twin, fact)
            if twin.id in made:
                made[twin.id] += replaced
        elif replaced:
            if key_of(fact.text) in places:
                ledger.document.remove(key_of(fact.text))
            beside = next((source.line for source in sources if source.line), "")
            ledger.file(fact, beside=beside)
            made[fact.id] = replaced
    _remove_lines(ledger, taken)
    for fact in ledger.pending:
        if fact.id in current:
            ledger.file(fact)
            taken.append(Taken(fact))
            made[fact.id] = (fact.id,)
    if not fits(ledger, max_kb):
        raise BrainError("memory_full", limit=max_kb)
    return record(ledger, tuple(taken), made, now, by_model=True)


def _proposals(
    seen: Sequence[Fact], lines: Sequence[Rewritten], mask: Callable[[str], str]
) -> list[_Proposal]:
    by_id = {fact.id: fact for fact in seen}
    proposals = []
    for line in lines:
        if sources := tuple(by_id[one] for one in dict.fromkeys(line.from_ids) if one in by_id):
            try:
                text = worded(line.text, mask)
            except InvalidRequestError:
                text = ""
            proposals.append(_Proposal(text, Section(line.section), sources))
    return proposals


def _check_what_is_kept(seen: Sequence[Fact], proposals: Sequence[_Proposal]) -> None:
    if not any(one.text for one in proposals):
        raise BrainError("memory_rewrite_empty")
    if not (filed := {fact.id: fact for fact in seen if not fact.pending}):
        return
    kept = [one for one in proposals if any(source.id in filed for source in one.sources)]
    count = len({source.id for one in kept for source in one.sources} & filed.keys())
    size = sum(map(len, {one.text for one in kept}))
    percent = min(
        100 * count // len(filed), 100 * size // sum(len(fact.text) for fact in filed.values())
    )
    if percent < LEAST_KEPT_PERCENT:
        raise BrainError("memory_rewrite_shrunk", percent=percent, least=LEAST_KEPT_PERCENT)


def _is_as_seen(ledger: Ledger, seen: Fact) -> bool:
    fact = ledger.facts.get(seen.id)
    return fact is not None and (fact.text, fact.confirmed) == (seen.text, seen.confirmed)


def _usable(
    ledger: Ledger, seen: Sequence[Fact], proposals: list[_Proposal], current: dict[str, Fact]
) -> list[_Proposal]:
    """Return the lines that no later edit overrules and that pass nothing off as confirmed."""
    gone = [fact.text for fact in seen if fact.id not in current]
    verbatim = set(_verbatim(ledger))
    doubtful = frozenset[str]().union(*(keywords(one.text) for one in seen if not one.confirmed))

    def is_usable(one: _Proposal) -> bool:
        own = frozenset[str]().union(*(keywords(source.text) for source in one.sources))
        borrowed = (keywords(one.text) - own) & doubtful
        return (
            bool(one.text)
            and all(source.id in current and source.id not in verbatim for source in one.sources)
            and not any(repeats(one.text, text) for text in gone)
            and not (one.confirmed and len(borrowed) >= _TELLING_WORDS)
            # Merged with a lasting fact, one that should lapse never would.
            and len({source.expires is None for source in one.sources}) == 1
        )

    return list(filter(is_usable, proposals))


def _verbatim(ledger: Ledger) -> Iterator[str]:
    """Yield the facts that are prose, or whose line the model did not see whole."""
    prose = {line.key for line in ledger.document.facts if not line.bullet}
    for fact in ledger.facts.values():
        if not fact.pending and (fact.line in prose or fact.line != key_of(fact.text)):
            yield fact.id


def _is_protected(fact: Fact, seen: Sequence[Fact]) -> bool:
    """Tell whether a fact stays although the model left it out."""
    if fact.pending or fact.source in PERSONS_OWN:
        return True
    return fact.confirmed and any(
        fact.entities & other.entities
        or len(keywords(fact.text) & keywords(other.text)) >= _TELLING_WORDS
        for other in seen
        if not other.confirmed
    )


def _fact(proposal: _Proposal, sources: Sequence[Fact], leaving: dict[str, Fact]) -> Fact:
    origin = max(sources, key=lambda one: (not one.confirmed, one.source in PERSONS_OWN, one.at))
    is_the_same = len(sources) == 1 and origin.text == proposal.text and origin.id in leaving
    fact = replace(
        origin,
        id=origin.id if is_the_same else ulid_now(),
        text=proposal.text,
        section=proposal.section,
        confidence=max((one.confidence for one in sources), key=[*Confidence].index),
        expires=max(filter(None, (one.expires for one in sources)), default=None),
    )
    subjects = tuple(one.subject for one in sources if one.subject != Subject())
    return about(fact, Mentions(subjects, frozenset[str]().union(*(s.entities for s in sources))))


def _remove_lines(ledger: Ledger, taken: Sequence[Taken]) -> None:
    """Remove the old lines, which stayed until now to show the new ones their places."""
    in_use = {fact.line for fact in ledger.facts.values()}
    for one in taken:
        if one.place and one.fact.line not in in_use:
            ledger.document.remove(one.fact.line)
