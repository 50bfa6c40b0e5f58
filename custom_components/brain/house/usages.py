"""Answers "who uses this?" from the index."""

from typing import Any

from .references.collector import DOTTED_ID
from .references.model import Owner, Reference
from .snapshot import Snapshot


def find_usages(house: Snapshot, wanted: str) -> list[dict[str, Any]]:
    """Return each place that names an entity, device, area, floor, label or action."""
    wanted = wanted.strip()
    ids = {wanted.lower() if DOTTED_ID.fullmatch(wanted) else wanted}
    if entry := house.entry(next(iter(ids))):
        ids |= {entry.id, entry.entity_id}
    names = {name.casefold() for known in house.names.values() for name in known.get(wanted, ())}
    rows = (describe_usage(house, *usage) for usage in house.references.to(ids, names))
    return list({tuple(row.values()): row for row in rows}.values())


def describe_usage(house: Snapshot, owner: Owner, reference: Reference) -> dict[str, Any]:
    """Return one reference as JSON data."""
    return {
        "id": reference.id,
        "kind": reference.kind.value,
        "use": reference.use.value,
        "owner": owner.kind.value,
        "name": owner.name,
        "entity_id": house.entity_of(owner),
        "file": reference.location.file if reference.location else None,
        "line": reference.location.line if reference.location else None,
    }
