"""All that a run is told of the house, and the run that today's prompt makes of that."""

from dataclasses import dataclass

from ....base.caller import Caller
from ....base.run import TURNS_WITH_TOOLS, TURNS_WITHOUT_TOOLS, Priority, RunSpec
from ...tasks.shapes import Json
from ..model import Card
from . import prompt, shape


@dataclass(frozen=True, slots=True, kw_only=True)
class Briefing:
    """It holds none of the prompt's wording, so one that was captured can be run again."""

    card: Card
    given: Json
    circumstances: str
    with_tools: bool
    with_charts: bool

    def spec(self, caller: Caller, model: str, seconds: float, priority: Priority) -> RunSpec:
        """Return the run."""
        explains, charts = self.card.explains, self.with_charts
        return RunSpec(
            caller=caller,
            system=prompt.system_prompt(
                self.circumstances,
                explains=explains,
                with_tools=self.with_tools,
                with_charts=charts,
            ),
            prompt=prompt.request(self.card, self.given),
            model=model,
            max_turns=TURNS_WITH_TOOLS if self.with_tools else TURNS_WITHOUT_TOOLS,
            timeout=seconds,
            priority=priority,
            schema=shape.EXPLANATION if explains else shape.card(with_charts=charts),
            with_tools=self.with_tools,
        )
