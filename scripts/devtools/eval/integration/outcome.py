"""What comes of a case."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from custom_components.brain.base.errors import BrainError
from custom_components.brain.features.cards.making.made import Attempt
from custom_components.brain.features.cards.making.shape import MOST_FINDINGS
from custom_components.brain.features.tasks.shapes import Json


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """It crosses from Home Assistant to the script as JSON."""

    error: str | None = None
    error_key: str | None = None
    findings: list[Json] = field(default_factory=list)
    """As the model wrote them."""
    unrecorded: list[Json] = field(default_factory=list)
    """The `name` and `arguments` of each call that the recording could not answer."""
    input_tokens: int = 0
    output_tokens: int = 0
    cost_usd: float = 0.0

    @classmethod
    def of(cls, attempts: Sequence[Attempt], ending: Json | BrainError, **more: Any) -> Self:
        """Sum up the runs that ended in this reply, or this error."""
        spent = [one.spent for one in attempts]
        if isinstance(ending, BrainError):
            more |= {"error": str(ending), "error_key": ending.translation_key}
        else:
            more["findings"] = ending.get("findings", [])[:MOST_FINDINGS]
        return cls(
            input_tokens=sum(one.input_tokens for one in spent),
            output_tokens=sum(one.output_tokens for one in spent),
            cost_usd=sum(one.cost_usd for one in spent),
            **more,
        )
