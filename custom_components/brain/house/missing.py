"""Which references lead nowhere, and what became of their targets."""

from collections.abc import Collection, Iterator

from ..base.texts import Message, day
from .departures import Departure
from .references.model import Kind, Owner, Reference, Use
from .similar import Names
from .snapshot import Snapshot


def missing_in(house: Snapshot, owner: Owner, kinds: Collection[Kind]) -> Iterator[Reference]:
    """Yield the owner's references of these kinds to what is not there."""
    doubtful = house.derived(_doubtful)
    for reference in owner.references:
        if reference.id not in doubtful:
            continue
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


def _doubtful(house: Snapshot) -> set[str]:
    """Return the ids in the index that may be missing, so that each is looked up only once."""
    return {
        wanted
        for kind, ids in house.references.ids_by_kind.items()
        for wanted in ids
        if not house.has(kind, wanted)
    }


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
        self._names: dict[tuple[Kind, str], Names] = {}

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
            return Message("why_deleted", {"date": day(departure.at)})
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
        if (kind, domain) not in self._names:
            known = self._known(kind, f"{domain}{dot}")
            self._names[kind, domain] = self._house.remembered(Names, known, slot=(kind, domain))
        found = [f"{domain}{dot}{match}" for match in self._names[kind, domain].like(name)]
        # A switch that is now shown as a light keeps the rest of its id.
        if kind is Kind.ENTITY:
            others = (f"{other}.{name}" for other in self._house.domains)
            found += sorted(other for other in others if other in self._house.states)
        return next((one for one in found if self._house.has(kind, one)), None)

    def _known(self, kind: Kind, prefix: str) -> list[str]:
        """Return the rest of each id that begins with a domain and its dot, or with nothing."""
        house = self._house
        if kind is Kind.ENTITY:
            return [state.object_id for state in house.in_domain(prefix.removesuffix("."))]
        ids = house.actions if kind is Kind.ACTION else house.names[kind]
        return [one.removeprefix(prefix) for one in ids if one.startswith(prefix)]
