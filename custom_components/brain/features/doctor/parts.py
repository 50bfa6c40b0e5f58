"""What the doctor looks at, and what one examination works with."""

from collections.abc import Awaitable
from dataclasses import dataclass, field
import logging
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er

from ...base.errors import BrainError
from ...base.planted import new_mark
from ...base.run import DEFAULT_MODEL, Failure, RunError, as_told
from ...base.settings import MODEL, Settings
from ...base.texts import Message, Texts
from ...base.tool import Toolbox
from ...changes.changes import Changes
from ...checks.checker import Checker
from ...claude.link import Link
from ...claude.runs import Runs
from ...findings.store import FindingsStore
from ...house.house import House
from ...memory.memory import Memory
from ..cards.cards import Cards
from ..chat.chats import Chats
from ..health.health import Health
from ..learning.learning import Learning
from ..plans.plans import Plans
from ..shell.copy import WorkingCopy
from ..terminal.terminal import Terminal
from ..voice.voice import Voice
from .model import Result, State, failed

_LOGGER = logging.getLogger(__name__)

LOG = Message("health_look_log")


@dataclass(frozen=True, slots=True, kw_only=True)
class Parts:
    """The parts of brAIn."""

    hass: HomeAssistant
    entry: ConfigEntry[Any]
    settings: Settings
    texts: Texts
    house: House
    changes: Changes
    findings: FindingsStore
    memory: Memory
    link: Link | None
    runs: Runs
    checker: Checker
    toolbox: Toolbox
    copy: WorkingCopy
    health: Health
    voice: Voice
    chats: Chats
    learning: Learning
    plans: Plans
    cards: Cards
    terminal: Terminal

    @property
    def model(self) -> str:
        """Return the model that makes cards and plans."""
        return self.settings[MODEL] or DEFAULT_MODEL

    def agents(self) -> list[er.RegistryEntry]:
        """Return the entities of the voice agents that are enabled."""
        own = er.async_entries_for_config_entry(er.async_get(self.hass), self.entry.entry_id)
        return [one for one in own if one.domain == Platform.CONVERSATION and not one.disabled]

    def reason(self, error: Exception) -> Message:
        """Return an error's sentence. The doctor's time limits are not a person's to raise."""
        if isinstance(error, TimeoutError) or (
            isinstance(error, RunError) and error.code is Failure.TIMEOUT
        ):
            return Message("doctor_too_slow")
        told = as_told(error) if isinstance(error, BrainError) else error
        return Message("quoted", {"text": self.texts.say_error(told)})

    def failure(self, error: Exception, advice: Message) -> Result:
        """Return an error as a line. A report withholds its sentence, so its code goes along."""
        key = error.translation_key if isinstance(error, HomeAssistantError) else None
        figures = {"error": key or type(error).__name__}
        return Result(State.FAILED, self.reason(error), advice, figures=figures)

    async def async_result(self, looking: Awaitable[Result], advice: Message = LOG) -> Result:
        """Return how a look went, whatever it raises: one line must not cost the others."""
        try:
            return await looking
        except (HomeAssistantError, TimeoutError) as error:
            return self.failure(error, advice)
        except Exception as error:
            _LOGGER.exception("The doctor could not look")
            return failed(Message("doctor_broke", {"error": type(error).__name__}), LOG)


@dataclass(slots=True)
class Visit:
    """One deep check or rehearsal."""

    parts: Parts
    user_id: str | None
    mark: str = field(default_factory=new_mark)
    """Stands in each prompt and on each thing that it makes."""
    no_claude: Message | None = None
    """Why no further run is tried."""

    @property
    def context(self) -> Context:
        """Return a context in the name of whoever asked."""
        return Context(user_id=self.user_id)
