"""What a replay gives."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Any

from homeassistant.util import dt as dt_util

from ...base.texts import Message, Texts

SAME_RUN_SECONDS = 2
"""Two runs this close are one, since a real trigger is always a little late."""

type Aim = tuple[str, tuple[tuple[str, tuple[str, ...]], ...]]
"""An action and its target, as a key."""


class GapKind(StrEnum):
    """Why a replay may differ from what happened. Automations branch on these."""

    TRIGGER = "trigger"
    CONDITION = "condition"
    EVENT = "event"
    TEMPLATE = "template"
    RESPONSE = "response"
    SCRIPT = "script"
    MISSING_ACTION = "missing_action"
    MISSING_ENTITY = "missing_entity"
    NOT_RECORDED = "not_recorded"
    HISTORY_BEGINS = "history_begins"
    ATTRIBUTE = "attribute"
    OWN_EFFECT = "own_effect"
    SWITCHED_OFF = "switched_off"
    MASKED = "masked"
    ERROR = "error"
    UNEXPLAINED = "unexplained"


@dataclass(frozen=True, slots=True, order=True)
class Gap:
    """Something that could not be replayed."""

    kind: GapKind
    subject: str

    @property
    def reason(self) -> Message:
        """Return what it means for the result."""
        return Message(f"replay_gap_{self.kind}", {"subject": self.subject})

    def describe(self, texts: Texts) -> dict[str, Any]:
        """Return it as JSON data, in words."""
        return {"kind": self.kind.value, "subject": self.subject, "reason": texts.say(self.reason)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Call:
    """An action that a run called, with its templates rendered. A fired event is `event`."""

    at: datetime
    action: str
    target: Mapping[str, Sequence[str]]
    data: Mapping[str, Any]

    @property
    def aim(self) -> Aim:
        """Return what it has in common with the same call in other runs."""
        return self.action, tuple((key, tuple(map(str, ids))) for key, ids in self.target.items())

    def describe(self) -> dict[str, Any]:
        """Return it as JSON data."""
        told = {"action": self.action, "target": dict(self.target), "data": dict(self.data)}
        return {"at": shown(self.at), **told}


@dataclass(frozen=True, slots=True, kw_only=True)
class Run:
    """A time that a trigger fired."""

    at: datetime
    trigger: str
    outcome: str
    """As a trace has it: `finished`, `failed_conditions`, `cancelled` and so on."""
    started: bool = True
    error: str | None = None
    calls: tuple[Call, ...] = ()
    trace: Mapping[str, Any] = field(default_factory=dict)

    def describe(self) -> dict[str, Any]:
        """Return it as JSON data."""
        told = {"at": shown(self.at), "trigger": self.trigger, "outcome": self.outcome}
        calls = {"calls": [call.describe() for call in self.calls]}
        return told | calls | ({"error": self.error} if self.error else {})


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay:
    """What an automation would have done between two moments."""

    start: datetime
    end: datetime
    downtimes: Sequence[tuple[datetime, datetime]]
    """When Home Assistant was not running, so that nothing ran in the replay either."""
    runs: Sequence[Run]
    stopped: Mapping[str, int]
    """How often a trigger fired and no run began, by the outcome."""
    gaps: Sequence[Gap]

    @property
    def days(self) -> float:
        """Return how long the window is."""
        return round((self.end - self.start).total_seconds() / 86400, 2)

    @property
    def span(self) -> Message:
        """Return the same for a sentence."""
        if (hours := round(self.days * 24)) >= 48:
            return Message("span_days", {"count": round(self.days)})
        return Message("span_hours", {"count": hours}) if hours > 1 else Message("span_short")

    def not_in(self, other: Replay) -> list[Run]:
        """Return the runs that the other one lacks."""
        lacking = unmatched([run.at for run in self.runs], [run.at for run in other.runs])
        return [self.runs[index] for index in lacking]

    def about(self, texts: Texts) -> dict[str, Any]:
        """Return all but the runs as JSON data."""
        window = {"start": shown(self.start), "end": shown(self.end), "days": self.days}
        down = [{"start": shown(stop), "end": shown(back)} for stop, back in self.downtimes]
        return {
            "window": window | {"downtimes": down},
            "stopped": dict(self.stopped),
            "not_replayed": [gap.describe(texts) for gap in self.gaps],
        }


def unmatched(ours: Sequence[datetime], theirs: Sequence[datetime]) -> Iterator[int]:
    """Yield the place of each of our times that has no partner. Both are in order."""
    left = [at.timestamp() for at in reversed(theirs)]
    for index, at in enumerate(ours):
        while left and left[-1] < at.timestamp() - SAME_RUN_SECONDS:
            left.pop()
        if left and left[-1] <= at.timestamp() + SAME_RUN_SECONDS:
            left.pop()
        else:
            yield index


def shown(moment: datetime) -> str:
    """Return a moment on the house's clock, with its offset."""
    return dt_util.as_local(moment).isoformat(timespec="milliseconds")


def minute(moment: datetime) -> str:
    """Return a moment for a sentence."""
    return f"{dt_util.as_local(moment):%Y-%m-%d %H:%M}"
