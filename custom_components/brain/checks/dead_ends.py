"""The references that lead nowhere, found once for all checks, and the fixes that are certain."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from ..base.texts import Message
from ..changes.members.plan import can_remove, has_members
from ..changes.repoint.follow import can_follow
from ..findings.fix import Fix, Remedy
from ..house.missing import Explainer, missing_in
from ..house.references.model import Kind, Owner, Reference
from ..house.snapshot import Snapshot

type Missing = Mapping[tuple[Kind, str], Sequence[Reference]]
"""One owner's missing ids, each with the places that name it."""

_KINDS = frozenset(Kind)
_GONE = ("why_deleted", "why_unknown")
_PHONE = "mobile_app"
_YAML_UNDER_AN_ENTRY = frozenset({"mqtt", "knx"})
"""While one of these is down, its entities that have no unique id leave no trace."""


class DeadEnds:
    """Get it from `Snapshot.derived`. Each distinct id is judged and explained once."""

    def __init__(self, house: Snapshot) -> None:
        self._house = house
        self._explainer = Explainer(house)
        self._whys: dict[tuple[Kind, str], Message] = {}

    @cached_property
    def owners(self) -> Sequence[tuple[Owner, Missing]]:
        """Return each owner that names something missing."""
        found = []
        for owner in self._house.references.owners:
            missing: dict[tuple[Kind, str], list[Reference]] = {}
            for reference in missing_in(self._house, owner, _KINDS):
                missing.setdefault((reference.kind, reference.id), []).append(reference)
            if missing:
                found.append((owner, missing))
        return found

    def why(self, kind: Kind, wanted: str) -> Message:
        """Return what became of a missing id."""
        if (kind, wanted) not in self._whys:
            self._whys[kind, wanted] = self._explainer.explain(kind, wanted)
        return self._whys[kind, wanted]

    def new_id(self, entity_id: str) -> str | None:
        """Return the id that a renamed entity has now, unless its old one is in use again."""
        house = self._house
        if (Kind.ENTITY, entity_id) not in house.departures or house.has(Kind.ENTITY, entity_id):
            return None
        why = self.why(Kind.ENTITY, entity_id)
        new = str(why.placeholders["id"]) if why.key == "why_renamed" else None
        return new if new and house.has(Kind.ENTITY, new) else None

    def fix(self, owner: Owner, missing: Missing) -> Fix | None:
        """Return a fix for some or all of these. A rename goes first, as it loses nothing."""
        # With a file unreadable, Home Assistant reloads nothing.
        if self._house.references.unreadable:
            return None
        renames = {
            old: new
            for (kind, old), references in missing.items()
            if kind is Kind.ENTITY
            and (new := self.new_id(old))
            and all(can_follow(self._house, owner, one, new) for one in references)
        }
        if renames:
            return Fix(Remedy.FOLLOW_RENAME, {"renames": renames})
        if members := self.removable(owner, missing):
            arguments = {"kind": owner.kind.value, "key": owner.key, "entity_ids": members}
            return Fix(Remedy.REMOVE_MEMBERS, arguments)
        return None

    def removable(self, owner: Owner, missing: Missing) -> list[str]:
        """Return those of its missing members that are gone for good and can be taken out."""
        house = self._house
        if house.references.unreadable or not has_members(house, owner):
            return []
        gone = [wanted for kind, wanted in missing if self._is_gone(owner, kind, wanted)]
        return gone if can_remove(house, owner, gone) else []

    def _is_gone(self, owner: Owner, kind: Kind, wanted: str) -> bool:
        house = self._house
        if kind is Kind.ENTITY and (new := self.new_id(wanted)):
            return any(reference.id == new for reference in owner.references)
        departure = house.departures.get((kind, wanted))
        if departure and departure.may_return_until and house.now < departure.may_return_until:
            return False
        # Only a phone's notifier says by its name which integration provides it.
        stopped, is_phone = house.failed | house.loading, wanted.startswith(f"notify.{_PHONE}_")
        if kind is Kind.ACTION and (_PHONE in stopped if is_phone else stopped):
            return False
        if kind is Kind.ENTITY and not departure and not _YAML_UNDER_AN_ENTRY.isdisjoint(stopped):
            return False
        return self.why(kind, wanted).key in _GONE and wanted not in self._configured

    @cached_property
    def _configured(self) -> set[str | None]:
        """Return what the configuration defines. If missing, it has only failed to load."""
        house = self._house
        return {house.entity_of(owner) or owner.entity_id for owner in house.references.owners}
