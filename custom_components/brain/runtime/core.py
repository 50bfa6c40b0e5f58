"""Builds the stores, the guard, what works without Claude, and the way to Claude."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..base.caller import Caller
from ..base.const import CONF_SHIM_TOKEN, CONF_SHIM_URL
from ..base.run import Answered, RunSpec
from ..base.scheduler import Job, Scheduler
from ..base.settings import Settings
from ..base.texts import Texts
from ..changes.changes import Changes
from ..checks.checker import JOB as CHECKS_JOB, Checker
from ..claude.connection import ShimAddress
from ..claude.link import Link
from ..claude.runner import Runner
from ..claude.runs import Runs
from ..features.context.reminder import Reminder
from ..features.fixes.applied import AppliedFixes
from ..features.fixes.fixer import Fixer
from ..features.healing.healer import Healer
from ..features.notifications.store import NotifiedStore
from ..features.proposals.proposals import Proposals
from ..features.safety.lane import SafetyLane
from ..features.shell.copy import WorkingCopy
from ..features.shell.permissions import Permissions
from ..features.shell.pushing import Pusher
from ..features.shell.shell import Shell
from ..features.situation.situation import Situation
from ..findings.chores import Chores
from ..findings.events import Announcer
from ..findings.store import FindingsStore
from ..findings.tripwire import TRIPWIRE_SOURCE, tripwire_report
from ..guard.guard import Guard
from ..house.house import House
from ..memory.guesses import Guesses
from ..memory.memory import Memory
from ..tools.esphome.workshop import Workshop
from ..tools.toolbox import HouseToolbox

JOURNAL_JOB = "journal"
JOURNAL_INTERVAL = timedelta(hours=6)


class Core:
    """The parts that the others are built on."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry[Any]) -> None:
        self._hass = hass
        self._entry = entry
        self.settings = Settings(entry)
        self.texts = Texts(hass)
        self.scheduler = Scheduler(hass)
        self.house = House(hass, self.settings.credentials)
        self.findings = FindingsStore(hass, self.settings, Announcer(hass, self.texts))
        self.chores = Chores(hass)
        self.memory = Memory(hass, entry, self.settings, self.texts, self.house)
        self.guesses = Guesses(hass, entry, self.memory)
        self.situation = Situation(hass, entry, self.settings, self.texts, self.house)
        self.scheduler.async_add(replace(self.house.measurements.job, after=CHECKS_JOB))
        self.guard = Guard(
            hass, entry, self.settings, self.house, self._async_tripped, self._async_ask
        )
        self.changes = Changes(hass, self.settings, self.guard)
        self.scheduler.async_add(
            Job(JOURNAL_JOB, self.changes.async_tidy, lambda: JOURNAL_INTERVAL)
        )
        self.checker = Checker(
            hass, self.settings, self.scheduler, self.house, self.findings, self.changes
        )
        self.applied = AppliedFixes(hass, self.scheduler, self.checker, self.changes)
        self.fixer = Fixer(
            hass, self.texts, self.house, self.findings, self.changes, self.checker, self.applied
        )
        self.proposals = Proposals(
            hass,
            entry,
            self.settings,
            self.texts,
            self.scheduler,
            self.house,
            self.guard,
            self.changes,
        )
        self._healer = Healer(hass, self.settings, self.scheduler, self.findings, self.fixer)
        self._notified = NotifiedStore(hass)
        self._safety = SafetyLane(hass, entry, self.findings, self._notified)
        self.toolbox = HouseToolbox(
            hass,
            self.house,
            self.findings,
            self.texts,
            self.settings,
            self.guard,
            self.changes,
            self.memory,
            self.guesses,
        )
        self._esphome = Workshop(hass, entry, self.settings)
        self.link = Link(hass, entry, address) if (address := shim_address(entry)) else None
        pusher = Pusher(hass, self.guard, self.changes)
        copy = WorkingCopy(hass, entry, self.settings, self.texts, self.house, self.link, pusher)
        self.shell = Shell(copy, Permissions(hass, self.guard.approvals, copy))
        reminder = Reminder(hass, self.settings, self.memory)
        self._runner = runner = Runner(
            hass, entry, self.link, self.house, self.toolbox, self.shell, reminder
        )
        self.asks = runner.asks
        self.runs = Runs(hass, entry, self.settings, self.house, self.link, runner)

    async def _async_ask(self, spec: RunSpec) -> Answered:
        return await self.runs.async_answer(spec)

    async def _async_tripped(self, caller: Caller, action: str) -> None:
        await self.findings.async_add(TRIPWIRE_SOURCE, tripwire_report(caller, action))


def shim_address(entry: ConfigEntry[Any]) -> ShimAddress | None:
    """Return the shim that the entry is paired with, if any."""
    url = entry.data.get(CONF_SHIM_URL)
    return ShimAddress(url, entry.data[CONF_SHIM_TOKEN]) if url else None
