"""A plan, as it is shown and kept."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from ...base.formats import rebuilt
from ...base.storage import Stored
from ...base.texts import Message, Texts


class StepKind(StrEnum):
    """What a step does. The first three are edits, which go first and as one change."""

    SAVE = "save"
    REMOVE = "remove"
    POWER_TOOL = "power_tool"
    RELOAD = "reload"
    CALL = "call"
    CLAUDE = "claude"

    @property
    def is_edit(self) -> bool:
        """Tell whether it is part of the change that Undo takes back."""
        return self in (StepKind.SAVE, StepKind.REMOVE, StepKind.POWER_TOOL)


@dataclass(frozen=True, slots=True, kw_only=True)
class PlanStep:
    """One step."""

    kind: StepKind
    asked: Mapping[str, Any]
    """As Claude gave it, with the id that a new entry gets."""
    diff: str = ""
    calls: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Each action that it calls, or for Claude may call, with the entities that this reaches."""
    files: Sequence[str] = ()
    """Those that Claude may edit."""
    notes: Sequence[Message] = ()
    """What its replay showed."""

    def describe(self, texts: Texts) -> dict[str, Any]:
        """Return it as JSON data. Beside Claude's sentence stands what it would really do."""
        return {
            "kind": self.kind.value,
            "says": self.asked["says"],
            "task": self.asked.get("task"),
            "diff": self.diff,
            "calls": [{"action": name, "entities": list(ids)} for name, ids in self.calls.items()],
            "data": self.asked.get("data") if self.kind is StepKind.CALL else None,
            "files": list(self.files),
            "notes": [texts.say(note) for note in self.notes],
        }


@dataclass(frozen=True, slots=True, kw_only=True)
class FixPlan:
    """Every step has passed the guard."""

    id: str
    summary: str
    steps: Sequence[PlanStep]
    digest: str
    """Of its edits' diff."""
    files: Mapping[str, str]
    """A fingerprint of each file that it would change, as that was."""
    undoable: bool
    caution: Message | None = None
    """Why such a change waits for an administrator."""

    def describe(self, texts: Texts) -> dict[str, Any]:
        """Return it as JSON data, in words."""
        return {
            "plan_id": self.id,
            "summary": self.summary,
            "steps": [step.describe(texts) for step in self.steps],
            "undoable": self.undoable,
            "caution": self.caution and texts.say(self.caution),
        }

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        steps = [
            asdict(replace(step, notes=())) | {"notes": [one.to_stored() for one in step.notes]}
            for step in self.steps
        ]
        caution = self.caution and self.caution.to_stored()
        return asdict(replace(self, steps=(), caution=None)) | {"steps": steps, "caution": caution}

    @classmethod
    def from_stored(cls, row: Stored) -> Self:
        """Rebuild a plan from `to_stored`."""

        def step(one: Stored) -> PlanStep:
            notes = [Message.from_stored(note) for note in one["notes"]]
            typed: Stored = {"kind": StepKind(one["kind"]), "notes": notes}
            return rebuilt(PlanStep, one | typed)

        caution = row["caution"] and Message.from_stored(row["caution"])
        typed: Stored = {"steps": list(map(step, row["steps"])), "caution": caution}
        return rebuilt(cls, row | typed)
