"""What the kinds of upkeep share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ...base.caller import Caller, Face, Reach
from ...base.listeners import Observable
from ...base.redaction import Redactor
from ...base.run import DEFAULT_MODEL, TURNS_WITHOUT_TOOLS, Failure, Priority, RunSpec
from ...base.settings import MODEL, Settings
from ...base.texts import Texts
from ...claude.runs import Runs
from ...house.house import House
from ...house.probes.quoting import async_error_redactor
from ..tasks.shapes import Json

TIMEOUT_SECONDS = 600

_NO_CLAUDE = (Failure.NO_SHIM, Failure.AUTH)


@dataclass(frozen=True, slots=True)
class Parts:
    """The parts of brAIn that upkeep works with."""

    hass: HomeAssistant
    entry: ConfigEntry[Any]
    settings: Settings
    texts: Texts
    house: House
    runs: Runs
    news: Observable
    async_save: Callable[[], Awaitable[None]]
    """Tells the listeners, and saves all of upkeep."""

    @property
    def lacks(self) -> Failure | None:
        """Return why this house has no Claude, as opposed to a shim that is away."""
        return absence if (absence := self.runs.absence()) in _NO_CLAUDE else None

    async def async_redactor(self) -> Redactor:
        """Return what masks the secrets, and the credentials of the integrations."""
        return await async_error_redactor(self.hass, self.house)

    async def async_ask(
        self, system: str, prompt: str, schema: Json, priority: Priority = Priority.PRESSED
    ) -> Json:
        """Return Claude's answer. It has no tools, so all that it can cite is in the prompt."""
        caller = Caller.reading(Face.UPKEEP, Reach.VOICE, self.hass.config.language)
        spec = RunSpec(
            caller=caller,
            system=system,
            prompt=prompt,
            model=self.settings[MODEL] or DEFAULT_MODEL,
            max_turns=TURNS_WITHOUT_TOOLS,
            timeout=TIMEOUT_SECONDS,
            priority=priority,
            schema=schema,
            with_tools=False,
        )
        answer: Json = (await self.runs.async_answer(spec)).data
        return answer
