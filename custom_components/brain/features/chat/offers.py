"""Buttons under an answer, of which one can be pressed."""

from collections.abc import Sequence
from dataclasses import replace

from ...base.errors import InvalidRequestError
from .index import Index
from .items import Choice, Choices
from .scrollback import Scrollbacks


class Offers:
    """What a button stands for stays here: the panel sends only its place."""

    def __init__(self, index: Index, scrollbacks: Scrollbacks) -> None:
        self._index = index
        self._scrollbacks = scrollbacks

    async def async_offer(self, key: str, choices: Sequence[Choice]) -> int:
        """Append buttons, and return their item's id."""
        scrollback = await self._scrollbacks.async_get(self._index.get(key).id)
        labels, values = [one.label for one in choices], [one.value for one in choices]
        return scrollback.add(Choices(labels, values))

    async def async_choice(self, key: str, item: int, index: int) -> Choice:
        """Return a button. Raises if there is none, or if one beside it has been pressed."""
        offered = await self._async_open(key, item, index)
        return Choice(offered.labels[index], offered.values[index])

    async def async_mark_chosen(self, key: str, item: int, index: int) -> None:
        """Note a press. Raises as `async_choice` does, so that only one press counts."""
        offered = await self._async_open(key, item, index)
        self._scrollbacks.loaded[key].put(item, replace(offered, chosen=index))

    async def _async_open(self, key: str, item: int, index: int) -> Choices:
        offered = (await self._scrollbacks.async_get(self._index.get(key).id)).items.get(item)
        if not isinstance(offered, Choices) or index not in range(len(offered.labels)):
            raise InvalidRequestError("chat_choice_gone")
        if offered.chosen is not None:
            raise InvalidRequestError("chat_choice_made")
        return offered
