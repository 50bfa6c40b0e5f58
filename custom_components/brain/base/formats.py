"""How what is stored is read by a later release, and by an earlier one.

A field that an earlier release can do without is simply added, with a default. Any other change
is a new format, and gets a migration here.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

type Migration = Callable[[dict[str, Any]], dict[str, Any]]

MIGRATIONS: Mapping[str, Sequence[Migration]] = {}
"""By the name of a store, or of a file of the journal. The first leads from format 1 to 2."""


def current_format(name: str) -> int:
    """Return the format that this release writes."""
    return 1 + len(MIGRATIONS.get(name, ()))


def migrated(name: str, found: int, data: dict[str, Any]) -> dict[str, Any]:
    """Bring data up to date from the format that it was found in, or raise `ValueError`."""
    if not 1 <= found <= current_format(name):
        raise ValueError(f"it has format {found}, and this brAIn reads {current_format(name)}")
    for migration in MIGRATIONS.get(name, ())[found - 1 :]:
        data = migration(data)
    return data


def rebuilt[T: DataclassInstance](kind: type[T], row: Mapping[str, Any]) -> T:
    """Make a dataclass of a stored row, passing over the fields that a later release has added."""
    known = {field.name for field in fields(kind)}
    return kind(**{name: value for name, value in row.items() if name in known})
