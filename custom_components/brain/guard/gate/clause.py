"""A house rule in the form that code applies."""

from dataclasses import asdict, dataclass
from datetime import time
from enum import StrEnum
from typing import Any, Self

from ...house.snapshot import Snapshot
from ..actions import ANY_ACTION, SWITCHING, domain_of, overlap
from .request import Request

_LISTS = ("actions", "domains", "entities", "areas")


class Verdict(StrEnum):
    """What a rule can say. There is none that allows."""

    DENY = "deny"
    ASK = "ask"


@dataclass(frozen=True, slots=True, kw_only=True)
class Clause:
    """Which actions, on which entities, at which times. What is left empty sets no limit."""

    verdict: Verdict
    actions: tuple[str, ...] = ()
    domains: tuple[str, ...] = ()
    entities: tuple[str, ...] = ()
    """By registry id where there is one, so that a rename changes nothing."""
    areas: tuple[str, ...] = ()
    after: time | None = None
    before: time | None = None

    @classmethod
    def from_stored(cls, row: dict[str, Any]) -> Self:
        """Build a clause from `to_stored`, or from a model's answer."""
        lists = {name: tuple(map(str, row.get(name) or ())) for name in _LISTS}
        after, before = (
            time.fromisoformat(row[name]).replace(tzinfo=None) if row.get(name) else None
            for name in ("after", "before")
        )
        return cls(verdict=Verdict(row["verdict"]), after=after, before=before, **lists)

    def to_stored(self) -> dict[str, Any]:
        """Return the form in which the store keeps it."""
        times = {"after": self.after, "before": self.before}
        return asdict(self) | {name: at and at.isoformat("minutes") for name, at in times.items()}

    def fits(self, house: Snapshot) -> bool:
        """Tell whether all the entities and areas that it names are there."""
        entities = all(house.entry(one) or one in house.states for one in self.entities)
        return entities and all(area in house.areas for area in self.areas)

    def applies(self, house: Snapshot, request: Request, now: time) -> bool:
        """Tell whether the request goes, or may go, against the clause."""
        if request.is_change:
            # What is written may run at any time.
            return self._bars_effects(house, request) or self._bars_edit(house, request, now)
        return self._holds_at(now) and self._bars_effects(house, request)

    def _holds_at(self, now: time) -> bool:
        after, before = self.after or time.min, self.before or time.max
        return after <= now < before if after < before else now >= after or now < before

    def _bars_effects(self, house: Snapshot, request: Request) -> bool:
        effects = request.effects
        if ANY_ACTION in effects.actions:
            return True
        if not self._is_scoped:
            return any(map(self._names, effects.actions))
        # How an entity is commanded is not always known, as when it is handed to a script.
        unknown = effects.touched - {entity_id for entity_id, _ in effects.commands}
        commands = effects.commands | {(one, f"{domain_of(one)}.*") for one in unknown}
        return any(
            self._names(action) and self._covers(house, one) for one, action in commands
        ) or (
            not (self.entities or self.areas)
            and any(self._names(one) and domain_of(one) in self.domains for one in effects.called)
        )

    def _bars_edit(self, house: Snapshot, request: Request, now: time) -> bool:
        if not self._is_scoped:
            return self._holds_at(now) and self._names(request.action)
        return any(
            self._covers(house, entity_id)
            and (
                # An edit could move the entity out of the area, and so out of the rule.
                (bool(self.areas) and self._names(f"{domain_of(entity_id)}.*"))
                or (self._holds_at(now) and self._names(request.action))
            )
            for entity_id in request.edited
        )

    @property
    def _is_scoped(self) -> bool:
        return bool(self.entities or self.domains or self.areas)

    def _names(self, action: str) -> bool:
        return not self.actions or any(
            overlap(action, f"*.{own.partition('.')[2]}" if own in SWITCHING else own)
            for own in self.actions
        )

    def _covers(self, house: Snapshot, entity_id: str) -> bool:
        entry, area = house.entities.get(entity_id), house.area_of(entity_id)
        if entity_id in self.entities or (entry and entry.id in self.entities):
            return True
        return (
            bool(self.domains or self.areas)
            and (not self.domains or domain_of(entity_id) in self.domains)
            and (not self.areas or (area is not None and area.id in self.areas))
        )
