"""What the kinds of upkeep share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.util.ulid import ulid_now

from ...base.caller import Caller, Face, Reach
from ...base.errors import BrainError
from ...base.listeners import Observable
from ...base.redaction import Redactor
from ...base.run import Failure, Priority, RunError, RunSpec
from ...base.settings import MODEL, Settings
from ...base.texts import Texts
from ...claude.runs import Runs
from ...house.house import House
from ...house.probes.quoting import async_error_redactor
from ..tasks.shapes import Json

DEFAULT_MODEL = "sonnet"
MAX_TURNS = 5
"""The structured answer is a turn, and so is each try at mending it."""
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
        """Return why this house has no Claude. A shim that is only away is worth a try."""
        return absence if (absence := self.runs.absence()) in _NO_CLAUDE else None

    @property
    def must_wait(self) -> bool:
        """Tell whether a run that nobody asked for has to wait: paused, spent or out of touch."""
        return (self.runs.holdup() or self.runs.absence()) is not None

    def require_claude(self) -> None:
        """Raise if this house has none."""
        if lacks := self.lacks:
            raise RunError(lacks)

    async def async_redactor(self) -> Redactor:
        """Return what masks the secrets, and the credentials of the integrations."""
        return await async_error_redactor(self.hass, self.house)

    async def async_ask(
        self, system: str, prompt: str, schema: Json, priority: Priority = Priority.PRESSED
    ) -> Json:
        """Return Claude's answer. It has no tools, so all that it can cite is in the prompt."""
        caller = Caller(
            face=Face.UPKEEP,
            reach=Reach.VOICE,
            read_only=True,
            run_id=ulid_now(),
            user_id=None,
            words="",
            language=self.hass.config.language,
            cameras=False,
        )
        spec = RunSpec(
            caller=caller,
            system=system,
            prompt=prompt,
            model=self.settings[MODEL] or DEFAULT_MODEL,
            max_turns=MAX_TURNS,
            timeout=TIMEOUT_SECONDS,
            priority=priority,
            schema=schema,
            with_tools=False,
        )
        try:
            answer: Json = (await self.runs.async_answer(spec)).data
        except RunError as error:
            # Its own sentence speaks to whoever wrote the schema.
            if error.code is Failure.SCHEMA:
                raise BrainError("upkeep_misshapen") from error
            raise
        return answer
