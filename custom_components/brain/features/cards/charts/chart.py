"""What a chart shows. It names its data, and holds none."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from typing import Any, Self

from ....base.formats import rebuilt

MOST_SERIES = 8
MOST_UNITS = 2
LONGEST_DAYS = 366
LONGEST_DAYS_OF_STATES = 31
"""For what has no statistics, and is worked out from every single state."""
TEMPERATURES = ("current_temperature", "temperature")
HUMIDITIES = ("current_humidity", "humidity")
ATTRIBUTES = (*TEMPERATURES, *HUMIDITIES, "hvac_action")
"""All that a chart may read beside a state. It may be published, and others hold positions."""


class Kind(StrEnum):
    """How it is drawn."""

    LINE = "line"
    BAR = "bar"
    STACKED = "stacked"
    TOTALS = "totals"
    """One figure a series, for the whole period."""


class Bucket(StrEnum):
    """The time that one point stands for, under the recorder's name for it."""

    FIVE_MINUTES = "5minute"
    HOUR = "hour"
    DAY = "day"
    WEEK = "week"
    MONTH = "month"


MOST_DAYS_BY = {Bucket.FIVE_MINUTES: 2, Bucket.HOUR: 31}


class Aggregate(StrEnum):
    """How a bucket comes to one figure."""

    MEAN = "mean"
    MIN = "min"
    MAX = "max"
    CHANGE = "change"
    """What a meter counted."""
    HOURS = "hours"
    """The time spent in a state."""
    COUNT = "count"
    """How often a state was entered."""


OF_A_STATE = (Aggregate.HOURS, Aggregate.COUNT)


@dataclass(frozen=True, slots=True)
class Series:
    """One line, or one row of bars."""

    id: str
    """An entity's, or a statistic's."""
    label: str
    aggregate: Aggregate
    state: str | None = None
    attribute: str | None = None


@dataclass(frozen=True, slots=True)
class Chart:
    """A declaration. Its period always ends at the moment for which it is drawn."""

    kind: Kind
    days: int
    bucket: Bucket
    series: tuple[Series, ...]

    def following(self, present_id: Callable[[str], str]) -> Self:
        """Return it with the ids that its entities have now."""
        return replace(self, series=tuple(replace(s, id=present_id(s.id)) for s in self.series))

    def to_stored(self) -> dict[str, Any]:
        """Return the form in which Claude declares it, and a store keeps it."""
        series = [{k: v for k, v in asdict(one).items() if v is not None} for one in self.series]
        return asdict(self) | {"series": series}

    @classmethod
    def from_stored(cls, row: Mapping[str, Any]) -> Self:
        """Rebuild a chart from `to_stored`."""
        series = (
            rebuilt(Series, one | {"aggregate": Aggregate(one["aggregate"])})
            for one in row["series"]
        )
        return cls(Kind(row["kind"]), int(row["days"]), Bucket(row["bucket"]), tuple(series))
