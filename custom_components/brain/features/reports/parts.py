"""What the brief and the report are made from."""

from dataclasses import dataclass

from homeassistant.core import HomeAssistant

from ...base.settings import Settings
from ...base.texts import Texts
from ...claude.runs import Runs
from ...findings.chores import Chores
from ...findings.store import FindingsStore
from ...house.house import House
from ...memory.memory import Memory
from ..healing.healer import Healer
from ..proposals.proposals import Proposals
from ..situation.situation import Situation


@dataclass(frozen=True, slots=True, kw_only=True)
class ReportParts:
    """The parts of brAIn that they read."""

    hass: HomeAssistant
    settings: Settings
    texts: Texts
    house: House
    runs: Runs
    findings: FindingsStore
    chores: Chores
    memory: Memory
    healer: Healer
    proposals: Proposals
    situation: Situation
