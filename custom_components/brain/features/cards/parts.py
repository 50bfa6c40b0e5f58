"""What making cards, thinking of them and routing a sentence share."""

from dataclasses import dataclass
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ...base.caller import Caller, Face, Reach
from ...base.errors import InvalidRequestError
from ...base.run import DEFAULT_MODEL
from ...base.scheduler import Scheduler
from ...base.settings import ENABLE_INSIGHTS, MODEL, Settings
from ...base.texts import Texts
from ...claude.runs import Runs
from ...claude.tally import one_line
from ...findings.store import FindingsStore
from ...house.house import House
from ...memory.guesses import Guesses
from ...memory.memory import Memory

LONGEST_SENTENCE = 500


@dataclass(frozen=True, slots=True)
class Parts:
    """The parts of brAIn that cards work with."""

    hass: HomeAssistant
    entry: ConfigEntry[Any]
    settings: Settings
    texts: Texts
    scheduler: Scheduler
    house: House
    runs: Runs
    findings: FindingsStore
    memory: Memory
    guesses: Guesses

    @property
    def model(self) -> str:
        """Return the model that makes cards."""
        return self.settings[MODEL] or DEFAULT_MODEL

    def admit_press(self) -> None:
        """Raise if a press could not start a run."""
        if not self.settings[ENABLE_INSIGHTS]:
            raise InvalidRequestError("insights_off")
        self.runs.require_claude()

    def caller(self, words: str, face: Face = Face.CARD) -> Caller:
        """Return the caller of a new run, which reads the house and sees no camera."""
        return Caller.reading(face, Reach.HOUSE, self.hass.config.language, words)


def as_sentence(said: str) -> str:
    """Return what a person typed on one line, or raise if it is empty or too long."""
    if not 0 < len(sentence := one_line(said)) <= LONGEST_SENTENCE:
        raise InvalidRequestError("card_sentence_length", limit=LONGEST_SENTENCE)
    return sentence
