"""Follows one run, over its attempts, and sums it up."""

import json

from homeassistant.util import dt as dt_util

from ..base.caller import Face
from ..base.run import (
    Answered,
    RunEvent,
    RunSpec,
    Spent,
    Started,
    TextWritten,
    ToolAnswered,
    ToolCalled,
    ToolEnded,
    ToolUsed,
)
from .journal import RunRecord

LONGEST_NAME = 100
MAX_STEPS = 400

_STEPS = (ToolCalled, ToolAnswered, ToolUsed, ToolEnded)


def one_line(text: str) -> str:
    """Return the text with one space for each stretch of blanks, breaks or control characters."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


class Tally:
    """What a run has done so far."""

    def __init__(self, spec: RunSpec, began: float, face: Face | None = None) -> None:
        self.spec = spec
        self._face = face or spec.caller.face
        self.deadline = began + spec.timeout
        self.attempts = 0
        self.repeatable = True
        """Whether it has neither acted nor written anything."""
        self.spent: Spent | None = None
        self.answer: Answered | None = None
        self.steps: list[RunEvent] = []
        """Its first uses of tools, each followed in time by the result."""
        self._at = dt_util.utcnow()
        self._began = began
        self._path: str | None = None

    def note(self, event: RunEvent) -> None:
        """Take an event into account."""
        if isinstance(event, _STEPS) and len(self.steps) < MAX_STEPS:
            self.steps.append(event)
        match event:
            case Started():
                self._path = event.path
            case TextWritten() | ToolCalled(acts=True) | ToolUsed():
                self.repeatable = False
            case Spent():
                before = self.spent or Spent(0, 0, 0.0)
                self.spent = Spent(
                    before.input_tokens + event.input_tokens,
                    before.output_tokens + event.output_tokens,
                    before.cost_usd + event.cost_usd,
                )
            case Answered():
                self.answer = event

    @property
    def reply(self) -> str:
        """Return the answer as text, which is empty if there is none."""
        if self.answer is None:
            return ""
        text, data = self.answer.text, self.answer.data
        return text if text or data is None else json.dumps(data, ensure_ascii=False)

    def record(self, outcome: str, ended: float) -> RunRecord:
        """Return the run's entry for the journal."""
        spent = self.spent or Spent(0, 0, 0.0)
        return RunRecord(
            at=self._at,
            face=self._face,
            run_id=self.spec.caller.run_id,
            model=one_line(self.spec.model[:LONGEST_NAME]),
            priority=self.spec.priority,
            path=self._path and one_line(self._path[:LONGEST_NAME]),
            duration_ms=round((ended - self._began) * 1000),
            attempts=self.attempts,
            input_tokens=spent.input_tokens,
            output_tokens=spent.output_tokens,
            cost_usd=spent.cost_usd,
            outcome=outcome,
        )
