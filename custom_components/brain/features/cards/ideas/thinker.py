"""Has Claude think of cards: on a press, and from then on weekly if the house has changed."""

from datetime import timedelta

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ....base.errors import BrainError, InvalidRequestError, to_keep
from ....base.run import RUN_RETRY, TURNS_WITH_TOOLS, Priority, RunSpec, as_told
from ....base.scheduler import Job
from ....base.settings import GENERATION_TIMEOUT_MINUTES
from ....base.texts import Message
from ....claude.runs import HeldUpError
from ....claude.tally import one_line
from ....guard.gate.model import as_prompt
from ....house.snapshot import Snapshot
from ...tasks.shapes import Json
from ..cards import Cards, new_id
from ..categories import Category
from ..inputs import digest
from ..making.gathering import outline
from ..naming import async_check_names
from .board import MAX_OPEN, Board, Idea
from .prompt import MOST_IDEAS, SCHEMA, system_prompt

JOB = "ideas"
EVERY = timedelta(days=7)
MOST_REFUSALS_TOLD = 60


class Thinker:
    """The board's listeners hear it begin and end."""

    def __init__(self, cards: Cards, board: Board) -> None:
        self._parts = parts = cards.parts
        self._deck = cards.deck
        self._board = board
        self._is_pressed = False
        self.is_thinking = False
        self.job = Job(
            JOB,
            self._async_run,
            interval=lambda: EVERY if board.looked_at and len(board.open) < MAX_OPEN else None,
            is_held=lambda: parts.runs.must_wait,
            first_retry=RUN_RETRY,
        )

    @callback
    def async_press(self) -> None:
        """Begin, unless it is under way."""
        self._parts.admit_press()
        if len(self._board.open) >= MAX_OPEN:
            raise InvalidRequestError("too_many_ideas", limit=MAX_OPEN)
        if not self.is_thinking:
            self._is_pressed = self.is_thinking = True
            self._parts.scheduler.async_request(JOB)
            self._board.async_notify()

    async def _async_run(self) -> None:
        board, is_pressed, self._is_pressed = self._board, self._is_pressed, False
        entities = digest(sorted(self._parts.hass.states.async_entity_ids()))
        if not is_pressed and entities == board.house:
            return
        self.is_thinking = True
        board.async_notify()
        try:
            ideas = await self._async_think(Priority.PRESSED if is_pressed else Priority.SCHEDULED)
        except HeldUpError:
            raise
        except BrainError as error:
            board.error = to_keep(as_told(error))
            if not is_pressed:
                raise
        else:
            self._take(ideas)
            board.looked_at, board.house, board.error = dt_util.utcnow(), entities, None
        finally:
            self.is_thinking = False
            await board.async_save()

    async def _async_think(self, priority: Priority) -> list[Idea]:
        parts = self._parts
        house, minutes = (
            await parts.house.async_snapshot(),
            parts.settings[GENERATION_TIMEOUT_MINUTES],
        )
        spec = RunSpec(
            caller=parts.caller(self._parts.texts.say(Message("ideas_title"))),
            system=system_prompt(parts.hass),
            prompt=as_prompt({"minutes": minutes} | await self._async_given(house)),
            model=parts.model,
            max_turns=TURNS_WITH_TOOLS,
            timeout=minutes * 60,
            priority=priority,
            schema=SCHEMA,
        )
        ideas = [
            Idea(
                id=new_id(),
                name=one_line(row["name"]),
                question=one_line(row["question"]),
                evidence=one_line(row["evidence"]),
                entities=tuple(row["entities"]),
            )
            for row in (await parts.runs.async_answer(spec)).data["ideas"][:MOST_IDEAS]
        ]
        prose = [text for one in ideas for text in (one.name, one.question, one.evidence)]
        await async_check_names(
            parts.hass, house, {i for one in ideas for i in one.entities}, prose
        )
        return [one for one in ideas if one.name and one.question]

    async def _async_given(self, house: Snapshot) -> Json:
        board = self._board
        return {
            "cards": [
                *(f"{category.value} in general" for category in Category),
                *(card.question for card in self._deck.cards if card.question),
                *(one.question for one in board.open.values()),
            ],
            "refused": [one.question for one in board.refused.values()][-MOST_REFUSALS_TOLD:],
        } | await self._parts.hass.async_add_executor_job(outline, house)

    def _take(self, ideas: list[Idea]) -> None:
        board = self._board
        for idea in reversed(ideas[: max(0, MAX_OPEN - len(board.open))]):
            others = [
                (o.name, o.question, o.entities) for o in (board.open | board.refused).values()
            ]
            others += [(card.name, card.question, ()) for card in self._deck.cards]
            if not any(idea.is_like(*other) for other in others):
                board.open = {idea.id: idea} | board.open
