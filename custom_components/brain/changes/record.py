"""The step that creates, edits or deletes one record of something that Home Assistant keeps."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self, override

from homeassistant.core import Context, HomeAssistant
from homeassistant.util.yaml import dump

from ..base.errors import BrainError
from ..base.step import ConflictError, Footprint, Step
from .merge import OverlapError, merge_data, merge_members, text_diff

type Fields = dict[str, Any]

TABLES: dict[str, Table] = {}


class Table(ABC):
    """Reads and writes one kind of record, such as areas, as JSON data under a key.

    Making an instance registers it. Its name, keys and fields are part of the journal's format.
    """

    members: ClassVar[frozenset[str]] = frozenset()
    """List fields, such as labels, in which an undo touches only the members that we changed."""

    def __init__(self, name: str) -> None:
        self.name = name
        TABLES[name] = self

    @abstractmethod
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        """Return a copy of all that it takes to make the record again, or None if there is none."""

    async def async_create(self, hass: HomeAssistant, key: str, values: Fields) -> str:
        """Make the record under this very key, and return it. With none, the table chooses."""
        raise NotImplementedError

    async def async_update(self, hass: HomeAssistant, key: str, values: Fields) -> None:
        """Set these fields, and leave the others."""
        raise NotImplementedError

    async def async_delete(self, hass: HomeAssistant, key: str) -> None:
        """Delete the record, or raise `ConflictError` if more would go than steps record."""
        raise NotImplementedError

    def label(self, key: str, values: Fields) -> str:
        """Return what a diff or an error calls the record."""
        return f"{self.name}/{key}"

    def footprint(self, hass: HomeAssistant, step: Record) -> Footprint:
        """Return what a step on this table touches."""
        return Footprint()

    def creating(self, key: str, values: Fields, *, private: Fields | None = None) -> Record:
        """Plan to create a record."""
        return Record(table=self.name, key=key, before=None, after=values, private=private or {})

    async def async_updating(self, hass: HomeAssistant, key: str, **values: Any) -> list[Record]:
        """Plan to set fields of a record. There is no step if they are so already."""
        current = await self._async_existing(hass, key)
        after = {name: value for name, value in values.items() if current.get(name) != value}
        before = {name: current.get(name) for name in after}
        label = self.label(key, current)
        return [Record(table=self.name, key=key, before=before, after=after, label=label)] * bool(
            after
        )

    async def async_deleting(self, hass: HomeAssistant, key: str) -> Record:
        """Plan to delete a record."""
        before = await self._async_existing(hass, key)
        return Record(table=self.name, key=key, before=before, after=None)

    async def _async_existing(self, hass: HomeAssistant, key: str) -> Fields:
        if (current := await self.async_read(hass, key)) is None:
            raise ConflictError(f"{self.name}/{key}")
        return current


@dataclass(frozen=True, kw_only=True)
class Record(Step):
    """With no `before` it creates, with no `after` it deletes; else both hold the edited fields."""

    kind = "record"

    table: str
    key: str
    before: Fields | None
    after: Fields | None
    label: str = ""
    shown: Fields | None = None
    """What a diff shows of a record that comes or goes, where all its fields are too many."""
    key_chosen: bool = False
    """Its key came from Home Assistant, so creating it again would make another."""
    private: Mapping[str, Any] = field(default_factory=dict, repr=False, metadata={"stored": False})
    """Further values for creating the record, which are never shown or stored."""

    @property
    @override
    def lags(self) -> bool:
        return not (self.before is None and self.key_chosen)

    @property
    def _table(self) -> Table:
        return TABLES[self.table]

    @property
    def named(self) -> str:
        """Return what a diff or an error calls the record."""
        return self.label or self._table.label(self.key, self.after or self.before or {})

    @override
    def diff(self) -> str:
        before, after = (
            None if side is None else dump(self.shown or side) for side in (self.before, self.after)
        )
        return text_diff(self.named, before, after)

    @override
    def footprint(self, hass: HomeAssistant) -> Footprint:
        return self._table.footprint(hass, self)

    @override
    def inverse(self) -> Self:
        return replace(self, before=self.after, after=self.before, private={})

    @override
    async def async_rebase(self, hass: HomeAssistant) -> Self | None:
        current = await self._table.async_read(hass, self.key) if self.key else None
        if current is None:
            if self.before is not None and self.after is not None:
                raise ConflictError(self.named)
            return None if self.after is None else self
        if self.before is None or self.after is None:
            if edited := _differing(self.before or self.after or {}, current):
                raise ConflictError(f"{self.named} ({', '.join(edited)})")
            return self if self.after is None else None
        before = {name: current.get(name) for name in self.after}
        after = {name: self._merged(name, self.before, self.after, before) for name in self.after}
        return None if before == after else replace(self, before=before, after=after)

    def _merged(self, name: str, *sides: Fields) -> Any:
        before, after, current = (side.get(name) for side in sides)
        if name in self._table.members:
            return merge_members(before or [], after or [], current or [])
        try:
            return merge_data(before, after, current, name)
        except OverlapError as overlap:
            raise ConflictError(f"{self.named} ({overlap})") from None

    @override
    async def async_apply(self, hass: HomeAssistant, context: Context) -> Self:
        table, key = self._table, self.key
        if self.after is None:
            await table.async_delete(hass, key)
        elif self.before is None:
            key = await table.async_create(hass, key, {**self.after, **self.private})
        else:
            await table.async_update(hass, key, dict(self.after))
        current = await table.async_read(hass, key)
        if (current is None) != (self.after is None):
            raise BrainError("not_verified", what=self.named)
        if self.before is None:
            # Home Assistant fills in defaults, and an undo must know them from a person's edits.
            return replace(
                self, key=key, after=current, key_chosen=self.key_chosen or key != self.key
            )
        if self.after and current and _differing(self.after, current, table.members):
            raise BrainError("not_verified", what=self.named)
        return self


def _differing(
    wanted: Fields, current: Fields, unordered: frozenset[str] = frozenset()
) -> list[str]:
    def comparable(name: str, value: Any) -> Any:
        return sorted(value or [], key=str) if name in unordered else value

    return [
        n for n, value in wanted.items() if comparable(n, value) != comparable(n, current.get(n))
    ]
