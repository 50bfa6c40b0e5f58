"""How one measurement is shown."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time
from typing import ClassVar

from homeassistant.core import HomeAssistant

from ...base.texts import Message, Texts, day
from ...house.measurements.measurement import Measurement


@dataclass(frozen=True, slots=True)
class Line:
    """Points in the order of x. None leaves a gap."""

    label: str
    points: Sequence[tuple[float, float | None]]
    dashed: bool = False
    """Worked out, and not measured."""


@dataclass(frozen=True, slots=True)
class Band:
    """For each x, a low and a high."""

    label: str
    points: Sequence[tuple[float, float, float]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Plot:
    """Lines over time."""

    title: str
    unit: str
    lines: Sequence[Line]
    band: Band | None = None


@dataclass(frozen=True, slots=True)
class Heat:
    """A value for each hour of the week."""

    title: str
    unit: str
    values: Sequence[float | None]


@dataclass(frozen=True, slots=True, kw_only=True)
class Detail:
    """All that is shown of one subject, beyond its name and summary."""

    lines: Sequence[str] = ()
    plot: Plot | None = None
    heat: Heat | None = None


class View[T](ABC):
    """Words one measurement's subjects in a reader's language."""

    kind: ClassVar[type[Measurement[T]]]

    def __init__(self, hass: HomeAssistant, texts: Texts) -> None:
        self.hass = hass
        self._texts = texts

    def name(self, subject: str) -> str:
        """Return what a person calls a subject."""
        return state.name if (state := self.hass.states.get(subject)) else subject

    def entity_id(self, subject: str, item: T) -> str | None:
        """Return the entity behind a subject."""
        return subject

    @abstractmethod
    def summary(self, item: T) -> str:
        """Return its main figures in a few words."""

    @abstractmethod
    async def async_detail(self, subject: str, item: T) -> Detail:
        """Return the rest."""

    def say(self, message: Message) -> str:
        """Put a message into words."""
        return self._texts.say(message)

    def amount(self, value: float, unit: str | None = None) -> str:
        """Return a value to about three digits, with its unit."""
        digits = 0 if abs(value) >= 100 else 1 if abs(value) >= 1 else 2
        number = f"{round(value, digits) + 0:.{digits}f}".removesuffix("." + "0" * digits)
        return f"{number.replace('.', ',') if self._is_german else number} {unit or ''}".strip()

    def day(self, when: date) -> str:
        """Return a date."""
        return self.say(day(when))

    @property
    def _is_german(self) -> bool:
        return self._texts.language.startswith("de")


def clock(at: time) -> str:
    """Return a time of day."""
    return at.isoformat("minutes")
