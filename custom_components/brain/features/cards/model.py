"""A card, and the versions of its answer."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from datetime import datetime
from typing import Self

from homeassistant.util import dt as dt_util

from ...base.errors import BrainError, error_from_stored, error_to_stored
from ...base.formats import rebuilt
from ...base.storage import Stored
from .categories import Category
from .charts.chart import Chart


@dataclass(frozen=True, slots=True)
class Highlight:
    """One figure."""

    label: str
    value: str
    note: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Version:
    """What one run made. It has a chart or HTML, unless it only explains something."""

    id: str
    made_at: datetime
    title: str
    summary: str
    highlights: tuple[Highlight, ...] = ()
    tags: tuple[str, ...] = ()
    chart: Chart | None = None
    html: str | None = None
    """As Claude wrote it. Only the front end's frame may show it."""
    caption: str = ""
    entities: tuple[str, ...] = ()
    """The entities and statistics that it rests on."""
    wish: str = ""
    """What it was refined with."""
    replaced_at: datetime | None = None

    def following(self, present_id: Callable[[str], str]) -> Self:
        """Return it with the ids that its entities have now."""
        chart = self.chart and self.chart.following(present_id)
        return replace(self, chart=chart, entities=tuple(map(present_id, self.entities)))

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return asdict(self) | {
            "made_at": self.made_at.isoformat(),
            "replaced_at": self.replaced_at and self.replaced_at.isoformat(),
            "chart": self.chart and self.chart.to_stored(),
        }

    @classmethod
    def from_stored(cls, row: Stored) -> Self:
        """Rebuild a version from `to_stored`."""
        typed: Stored = {
            "made_at": datetime.fromisoformat(row["made_at"]),
            "replaced_at": row["replaced_at"] and datetime.fromisoformat(row["replaced_at"]),
            "highlights": tuple(rebuilt(Highlight, one) for one in row["highlights"]),
            "tags": tuple(row["tags"]),
            "chart": row["chart"] and Chart.from_stored(row["chart"]),
            "entities": tuple(row["entities"]),
        }
        return rebuilt(cls, row | typed)


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    """A question that the house is asked, once or again and again."""

    id: str
    name: str
    """What it is called until it has a title."""
    question: str = ""
    """Empty on a category's card."""
    category: Category | None = None
    explains: bool = False
    """It asks why something happened, and is answered in words alone."""
    recurring: bool = False
    wishes: tuple[str, ...] = ()
    """Refinements that every run is told."""
    versions: tuple[Version, ...] = ()
    """The newest first."""
    marks: Mapping[str, str] = field(default_factory=dict)
    """How its inputs stood when it was last made."""
    error: BrainError | None = None
    """Why the last run made nothing."""
    wish: str = ""
    """A refinement that has not been carried out yet."""
    keeps_wish: bool = False
    """Once it has been, it joins `wishes`."""
    unfinished: bool = False
    """A run that was pressed for has not ended."""
    token: str | None = None
    """It is published under this."""
    deleted: bool = False

    @property
    def current(self) -> Version | None:
        """Return the last good version."""
        return self.versions[0] if self.versions else None

    @property
    def title(self) -> str:
        """Return what to call it."""
        return self.current.title if self.current else self.name

    def settled(self, error: BrainError | None = None) -> Self:
        """Return it with no run and no refinement outstanding."""
        return replace(self, error=error, wish="", keeps_wish=False, unfinished=False)

    def showing(self, version: Version) -> Self:
        """Return it with a new version, or an earlier one, as the current one."""
        others = [
            replace(one, replaced_at=one.replaced_at or dt_util.utcnow())
            for one in sorted(self.versions, key=lambda one: one.made_at, reverse=True)
            if one.id != version.id
        ]
        return replace(self.settled(), versions=(replace(version, replaced_at=None), *others))

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return {one.name: getattr(self, one.name) for one in fields(self)} | {
            "versions": [one.to_stored() for one in self.versions],
            "error": self.error and error_to_stored(self.error),
        }

    @classmethod
    def from_stored(cls, row: Stored) -> Self:
        """Rebuild a card from `to_stored`."""
        typed: Stored = {
            "category": row["category"] and Category(row["category"]),
            "wishes": tuple(row["wishes"]),
            "versions": tuple(map(Version.from_stored, row["versions"])),
            "error": row["error"] and error_from_stored(row["error"]),
        }
        return rebuilt(cls, row | typed)
