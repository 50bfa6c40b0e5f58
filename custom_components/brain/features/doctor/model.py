"""What the doctor has to say."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any, Self

from ...base.setting_kinds import Setting
from ...base.storage import Stored
from ...base.texts import Message, Texts

type Figures = Mapping[str, float | str]


class Kind(StrEnum):
    """The three examinations."""

    FREE = "free"
    DEEP = "deep"
    REHEARSAL = "rehearsal"


class State(StrEnum):
    """How one thing stands, from the best to the worst."""

    OK = "ok"
    SKIPPED = "skipped"
    """It was not looked at: it is switched off, or what it needs is missing."""
    WARNING = "warning"
    """Only the free doctor has these."""
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class Result:
    """How one thing stands, and what to do about it."""

    state: State
    says: Message
    advice: Message | None = None
    details: tuple[Message, ...] = ()
    figures: Figures = field(default_factory=dict)
    """Holds nothing of the house, as it goes into diagnostics."""

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return {
            "state": self.state.value,
            "says": self.says.to_stored(),
            "advice": self.advice and self.advice.to_stored(),
            "details": [one.to_stored() for one in self.details],
            "figures": dict(self.figures),
        }

    @classmethod
    def from_stored(cls, row: Stored) -> Self:
        """Rebuild a result from `to_stored`."""
        return cls(
            State(row["state"]),
            Message.from_stored(row["says"]),
            row["advice"] and Message.from_stored(row["advice"]),
            tuple(map(Message.from_stored, row["details"])),
            row["figures"],
        )


def ok(says: Message) -> Result:
    """Return that all is well."""
    return Result(State.OK, says)


def skipped(why: Message) -> Result:
    """Return that it was not looked at. The reason names the switch."""
    return Result(State.SKIPPED, why)


def switched_off(switch: Setting[bool]) -> Result:
    """Return that a face is off."""
    return skipped(Message("doctor_off", {"setting": switch.key}))


def warning(says: Message, advice: Message) -> Result:
    """Return that it works, but needs attention."""
    return Result(State.WARNING, says, advice)


def failed(says: Message, advice: Message) -> Result:
    """Return that it does not work."""
    return Result(State.FAILED, says, advice)


@dataclass(slots=True)
class Examination:
    """One run of the doctor. Its results come in one by one, each under the name of its line."""

    kind: Kind
    at: datetime
    names: tuple[str, ...]
    results: dict[str, Result] = field(default_factory=dict)
    is_running: bool = False

    @property
    def verdict(self) -> State | None:
        """Return the worst state, once it has ended."""
        states = (one.state for one in self.results.values())
        return None if self.is_running else max(states, key=[*State].index)

    @property
    def first_failed(self) -> str | None:
        """Return the name of the first line that failed."""
        return next((n for n, one in self.results.items() if one.state is State.FAILED), None)

    def summary(self) -> dict[str, Any]:
        """Return it without a word that could quote the house or Claude."""
        return {
            "at": self.at.isoformat(timespec="seconds"),
            "running": self.is_running,
            "verdict": self.verdict,
            "first_failed": self.first_failed,
            "lines": {n: {"state": one.state, **one.figures} for n, one in self.results.items()},
        }

    def describe(
        self, texts: Texts, sift: Callable[[Message], Message] = lambda message: message
    ) -> dict[str, Any]:
        """Return it as JSON data, in words. A line that is still to come has no state."""
        lines = [self._line(name, lambda one: texts.say(sift(one))) for name in self.names]
        return self.summary() | {"lines": lines}

    def _line(self, name: str, say: Callable[[Message], str]) -> dict[str, Any]:
        line = {"name": name, "title": say(title_of(name)), "state": None}
        if (result := self.results.get(name)) is None:
            return line
        return line | {
            "state": result.state,
            "says": say(result.says),
            "advice": result.advice and say(result.advice),
            "details": list(map(say, result.details)),
            **result.figures,
        }

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        return {
            "at": self.at.isoformat(),
            "names": list(self.names),
            "results": {name: one.to_stored() for name, one in self.results.items()},
        }

    @classmethod
    def from_stored(cls, kind: Kind, row: Stored) -> Self:
        """Rebuild an examination from `to_stored`."""
        results = {name: Result.from_stored(one) for name, one in row["results"].items()}
        at = datetime.fromisoformat(row["at"])
        return cls(kind, at, tuple(row["names"]), results)


def title_of(name: str) -> Message:
    """Return what a line is called."""
    return Message(f"doctor_line_{name}")
