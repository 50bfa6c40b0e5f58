"""The ideas, and a person's answers to them."""

from ....base.errors import InvalidRequestError
from ....base.texts import Message, Texts
from ....house.snapshot import Snapshot
from ..cards import Cards
from ..categories import Category, members
from ..model import Card
from .board import Board, Idea
from .thinker import Thinker


class Ideas:
    """Claude's, and those that code has for each category that the house has entities of."""

    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self._parts = cards.parts
        self.board = Board(self._parts.hass)
        self.thinker = Thinker(cards, self.board)

    async def async_start(self) -> None:
        """Begin, until the entry is unloaded."""
        await self.board.async_load()
        self._parts.scheduler.async_add(self.thinker.job)

    async def async_starters(self, texts: Texts) -> list[Idea]:
        """Return the categories that are on offer."""
        house = self._parts.house.async_glance()
        counts = await self._parts.hass.async_add_executor_job(_counts, house)
        return [
            Idea(
                id=category.value,
                name=texts.say(Message(f"category_{category}")),
                question=texts.say(Message(f"category_{category}_question")),
                evidence=texts.say(Message(f"category_{category}_evidence", {"count": count})),
            )
            for category, count in counts.items()
            if count and category not in self.board.refused and not self._cards.deck.get(category)
        ]

    async def async_accept(self, idea_id: str) -> None:
        """Make it a recurring card, which has the idea's id."""
        idea = await self._async_require(idea_id)
        category = Category(idea.id) if idea.id in Category else None
        question = "" if category else idea.question
        await self._cards.async_add(
            Card(id=idea.id, name=idea.name, question=question, category=category, recurring=True)
        )
        self.board.open.pop(idea.id, None)
        await self._async_changed()

    async def async_refuse(self, idea_id: str) -> None:
        """Turn it down for good."""
        self.board.refused[idea_id] = await self._async_require(idea_id)
        self.board.open.pop(idea_id, None)
        await self._async_changed()

    async def async_put_back(self, idea_id: str) -> None:
        """Take a refusal back."""
        if (idea := self.board.refused.pop(idea_id, None)) is None:
            raise InvalidRequestError("idea_gone")
        if idea.id not in Category:
            self.board.open = {idea.id: idea} | self.board.open
        await self._async_changed()

    async def _async_require(self, idea_id: str) -> Idea:
        for idea in (*await self.async_starters(self._parts.texts), *self.board.open.values()):
            if idea.id == idea_id:
                return idea
        raise InvalidRequestError("idea_gone")

    async def _async_changed(self) -> None:
        await self.board.async_save()
        self._parts.scheduler.async_reschedule()


def _counts(house: Snapshot) -> dict[Category, int]:
    return {category: len(members(house, category)) for category in Category}
