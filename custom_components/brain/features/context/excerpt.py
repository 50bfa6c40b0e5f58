"""The memory's section of CLAUDE.md."""

from collections.abc import Sequence
import logging

from homeassistant.core import HomeAssistant

from ...base.redaction import Redactor
from ...base.settings import CONTEXT_MEMORY_KB, Settings
from ...house.house import House
from ...memory.memory import Memory
from ...memory.model import Fact
from . import guide
from .document import json_block

_LOGGER = logging.getLogger(__name__)


class Excerpt:
    """Every section of the memory has its first fact in it before any has a second."""

    def __init__(
        self, hass: HomeAssistant, settings: Settings, house: House, memory: Memory
    ) -> None:
        self._hass = hass
        self._settings = settings
        self._house = house
        self._memory = memory

    async def async_text(self) -> str:
        """Return the section, or nothing if there is no fact to show."""
        if not (size := self._settings[CONTEXT_MEMORY_KB] * 1024):
            return ""
        try:
            facts = await self._memory.async_excerpt(size)
        except Exception:
            _LOGGER.exception("CLAUDE.md is written without the memory")
            return ""
        if not facts:
            return ""
        redactor = await self._house.async_redactor()
        return await self._hass.async_add_executor_job(_section, facts, redactor)


def _section(facts: Sequence[Fact], redactor: Redactor) -> str:
    groups: dict[str, list[str]] = {}
    for fact in facts:
        group = groups.setdefault(fact.section.value if fact.confirmed else "unconfirmed", [])
        # Masked first: the block drops characters, after which a secret would not be recognised.
        group.append(redactor.prose(fact.text))
    return f"{guide.MEMORY}\n\n{json_block(groups)}"
