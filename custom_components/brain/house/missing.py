"""Which references lead nowhere, and what became of their targets."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cached_property
from heapq import nlargest

from homeassistant.util import dt as dt_util

from ..base.texts import Message
from .departures import Departure
from .references.model import Kind, Owner, Reference, Use
from .snapshot import Snapshot

SIMILAR_ENOUGH = 0.8
_SHORTLIST = 12


def missing_in(house: Snapshot, owner: Owner, kinds: Collection[Kind]) -> Iterator[Reference]:
    """Yield the owner's references of these kinds to what is not there."""
    for reference in owner.references:
        kind, wanted = reference.kind, reference.id
        if kind not in kinds:
            continue
        if reference.use is Use.MENTION:
            # A string that merely looks like an id is one for sure if it was renamed.
            departure = house.departures.get((kind, wanted))
            if not (departure and departure.renamed_to) or wanted in house.actions:
                continue
        elif reference.use is not Use.LIVE:
            continue
        if not (
            house.has(kind, wanted)
            or (reference.by_name and house.has_name(kind, wanted))
            or (kind is Kind.ENTITY and house.references.is_made_at_run_time(wanted))
            or (_may_be_back_soon(house, kind, wanted) and wanted not in house.reported_missing)
        ):
            yield reference


def _may_be_back_soon(house: Snapshot, kind: Kind, wanted: str) -> bool:
    """Tell whether it is too early to say, so that the last verdict stands."""
    departure = house.departures.get((kind, wanted))
    if departure and departure.may_return_until and house.now < departure.may_return_until:
        return True
    return kind is Kind.ACTION and wanted.partition(".")[0] in house.loading


class Explainer:
    """Says why an id is missing. Finding a close match is too slow for the event loop."""

    def __init__(self, house: Snapshot) -> None:
        self._house = house
        self._pairs: dict[str, frozenset[str]] = {}

    def explain(self, kind: Kind, wanted: str) -> Message:
        """Return the end of the sentence that begins with the id."""
        house = self._house
        if kind is Kind.ENTITY and (entry := house.entry(wanted)) and entry.disabled:
            return Message("why_disabled")
        if kind is Kind.ACTION and wanted.partition(".")[0] in house.failed | house.loading:
            return Message("why_not_running")
        last, departure = self._follow(kind, wanted)
        if departure and departure.renamed_to:
            return Message("why_renamed", {"id": last})
        if departure:
            day = dt_util.as_local(departure.at).date().isoformat()
            return Message("why_deleted", {"date": day})
        if match := self._closest(kind, wanted):
            return Message("why_close_match", {"id": match})
        return Message("why_unknown")

    def _follow(self, kind: Kind, wanted: str) -> tuple[str, Departure | None]:
        """Follow renames to the id in use now, or to the deletion that ended them."""
        last, seen = None, set()
        while wanted not in seen and (departure := self._house.departures.get((kind, wanted))):
            seen.add(wanted)
            last, wanted = departure, departure.renamed_to or wanted
        return wanted, last

    def _closest(self, kind: Kind, wanted: str) -> str | None:
        if kind is Kind.DEVICE:
            return None
        domain, dot, name = wanted.rpartition(".")
        candidates = self._names[kind].get(domain, [])
        if len(candidates) > _SHORTLIST:
            pairs = self._letter_pairs(name)
            candidates = nlargest(
                _SHORTLIST, candidates, key=lambda other: -len(pairs ^ self._letter_pairs(other))
            )
        for match in get_close_matches(name, candidates, 3, SIMILAR_ENOUGH):
            if self._house.has(kind, found := f"{domain}{dot}{match}"):
                return found
        # A switch that is now shown as a light keeps the rest of its id.
        if kind is Kind.ENTITY:
            others = (f"{other}.{name}" for other in self._names[kind])
            return next((other for other in others if self._house.has(kind, other)), None)
        return None

    def _letter_pairs(self, name: str) -> frozenset[str]:
        if (pairs := self._pairs.get(name)) is None:
            pairs = self._pairs[name] = frozenset(name[i : i + 2] for i in range(len(name) - 1))
        return pairs

    @cached_property
    def _names(self) -> dict[Kind, dict[str, list[str]]]:
        house = self._house
        names: dict[Kind, dict[str, list[str]]] = {}
        ids_of: dict[Kind, Collection[str]] = {
            Kind.ENTITY: house.states,
            Kind.ACTION: house.actions,
        }
        for kind, ids in {**ids_of, **house.names}.items():
            names[kind] = defaultdict(list)
            for known in sorted(ids):
                domain, _, name = known.rpartition(".")
                names[kind][domain].append(name)
        return names
