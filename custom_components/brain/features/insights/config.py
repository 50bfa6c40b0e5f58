"""What a person has set for an insight job."""

from dataclasses import dataclass
from datetime import time, timedelta
from enum import StrEnum
from typing import Final, Self

from homeassistant.config_entries import ConfigSubentry

CONF_TEMPLATE: Final = "template"
CONF_PROMPT: Final = "prompt"
CONF_INTERVAL: Final = "interval_minutes"
CONF_DAILY_AT: Final = "daily_at"
CONF_MODEL: Final = "model"


class Kind(StrEnum):
    """The templates, and a prompt of one's own."""

    DAILY_BRIEFING = "daily_briefing"
    ANOMALY_WATCH = "anomaly_watch"
    BATTERY_MAINTENANCE = "battery_maintenance"
    CAMERA_CHECK = "camera_check"
    CUSTOM = "custom"


@dataclass(frozen=True, slots=True, kw_only=True)
class JobConfig:
    """A subentry's data, typed."""

    name: str
    kind: Kind
    prompt: str
    """The whole request of a custom job; added to a template's."""
    interval: timedelta | None
    daily_at: time | None
    model: str

    @classmethod
    def of(cls, subentry: ConfigSubentry) -> Self:
        """Read a subentry."""
        data = subentry.data
        minutes, daily_at = data.get(CONF_INTERVAL), data.get(CONF_DAILY_AT)
        return cls(
            name=subentry.title,
            kind=Kind(data[CONF_TEMPLATE]),
            prompt=data.get(CONF_PROMPT, ""),
            interval=timedelta(minutes=minutes) if minutes else None,
            daily_at=time.fromisoformat(daily_at) if daily_at else None,
            model=data.get(CONF_MODEL, ""),
        )


def same_name(one: str, other: str) -> bool:
    """Tell whether two names are the same job's."""
    return one.casefold().split() == other.casefold().split()
