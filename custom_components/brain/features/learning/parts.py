"""What the ways of learning share."""

from dataclasses import dataclass
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ...base.caller import Caller, Face, Reach
from ...base.run import DEFAULT_MODEL, Failure
from ...base.scheduler import Scheduler
from ...base.settings import LEARNING, MODEL, Settings
from ...claude.runs import Runs
from ...house.house import House
from ...memory.guesses import Guesses
from ...memory.memory import Memory
from .past import Past


@dataclass(frozen=True, slots=True)
class Parts:
    """The parts of brAIn that learning works with."""

    hass: HomeAssistant
    entry: ConfigEntry[Any]
    settings: Settings
    scheduler: Scheduler
    house: House
    runs: Runs
    memory: Memory
    guesses: Guesses
    past: Past

    @property
    def learns(self) -> bool:
        """Tell whether learning is on, in a house that has a Claude."""
        return self.settings[LEARNING] and self.runs.absence() not in (
            Failure.NO_SHIM,
            Failure.AUTH,
        )

    @property
    def must_wait(self) -> bool:
        """Tell whether a run that nobody asked for has to wait: paused, spent or out of touch."""
        return self.learns and self.runs.must_wait

    @property
    def model(self) -> str:
        """Return the model for work that takes judgement."""
        return self.settings[MODEL] or DEFAULT_MODEL

    def caller(self, face: Face, reach: Reach) -> Caller:
        """Return the caller of a new run, which changes nothing and sees no camera."""
        return Caller.reading(face, reach, self.hass.config.language)
