"""Sends a sentence to whatever deals with its kind."""

from dataclasses import dataclass

from homeassistant.core import Context

from ....base.caller import Face
from ....base.run import TURNS_WITHOUT_TOOLS, Failure, RunError, RunSpec
from ....memory.model import Confidence, Lesson, Source
from ...learning.learning import Learning
from ...proposals.intents import Intents
from ..cards import Cards, new_id
from ..model import Card
from ..parts import as_sentence
from .prompt import SCHEMA, SYSTEM, Route, request

MODEL = "haiku"
TIMEOUT_SECONDS = 45
_UNDECIDED = (Failure.EMPTY, Failure.PARTIAL, Failure.SCHEMA)


@dataclass(frozen=True, slots=True)
class Routed:
    """What became of a sentence."""

    route: Route
    id: str | None
    """Of the card, the proposal, or the fact if it is new."""


class AskBar:
    """Claude only picks the route. What goes down it is the person's own sentence."""

    def __init__(self, cards: Cards, learning: Learning, intents: Intents) -> None:
        self._cards = cards
        self._parts = cards.parts
        self._learning = learning
        self._intents = intents

    async def async_ask(self, said: str, route: Route | None, context: Context) -> Routed:
        """Begin what a sentence asks for. Claude is asked for its route, unless that is given."""
        sentence = as_sentence(said)
        self._parts.admit_press()
        match route := route or await self._async_route(sentence):
            case Route.RULE:
                return Routed(route, await self._intents.async_begin(sentence, context))
            case Route.STUDY:
                self._learning.async_study(sentence, context)
                return Routed(route, None)
            case Route.FACT:
                return Routed(route, await self._async_teach(sentence, context))
        explains = route is Route.EXPLANATION
        card = Card(id=new_id(), name=sentence, question=sentence, explains=explains)
        await self._cards.async_add(card)
        return Routed(route, card.id)

    async def _async_route(self, sentence: str) -> Route:
        spec = RunSpec(
            caller=self._parts.caller(sentence, Face.ASK_BAR),
            system=SYSTEM,
            prompt=request(sentence),
            model=MODEL,
            max_turns=TURNS_WITHOUT_TOOLS,
            timeout=TIMEOUT_SECONDS,
            schema=SCHEMA,
            with_tools=False,
        )
        try:
            return Route((await self._parts.runs.async_answer(spec)).data["route"])
        except RunError as error:
            if error.code in _UNDECIDED:
                return Route.CARD
            raise

    async def _async_teach(self, sentence: str, context: Context) -> str | None:
        memory = self._parts.memory
        known = await memory.async_known(sentence)
        lesson = Lesson(
            text=sentence, source=Source.PERSON, confirmed=True, confidence=Confidence.HIGH
        )
        fact = await memory.async_teach(lesson, context)
        return None if known else fact.id
