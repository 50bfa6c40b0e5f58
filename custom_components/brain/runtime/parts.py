"""Builds the parts and ties them together."""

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
from ..features.cards.asking.ask_bar import AskBar
from ..features.cards.cards import Cards
from ..features.cards.ideas.ideas import Ideas
from ..features.cards.parts import Parts as CardParts
from ..features.chat.brief import Brief
from ..features.chat.chats import Chats
from ..features.context.context import HouseContext
from ..features.context.excerpt import Excerpt
from ..features.context.reminder import Reminder
from ..features.discuss.discussions import Discussions
from ..features.discuss.replies import Replies
from ..features.fixes.applied import AppliedFixes
from ..features.fixes.fixer import Fixer
from ..features.healing.healer import Healer
from ..features.health.health import Health
from ..features.insights.jobs import InsightJobs
from ..features.learning.learning import Learning
from ..features.learning.reasons import Reasons
from ..features.notifications.notifications import Notifications
from ..features.notifications.store import NotifiedStore
from ..features.plans.plans import Plans
from ..features.proposals.intents import Intents
from ..features.proposals.proposals import Proposals
from ..features.records.records import Records
from ..features.reports.parts import ReportParts
from ..features.reports.reports import Reports
from ..features.safety.lane import SAFETY_SOURCE, SafetyLane
from ..features.shell.copy import WorkingCopy
from ..features.shell.permissions import Permissions
from ..features.shell.pushing import Pusher
from ..features.shell.shell import Shell
from ..features.situation.situation import Situation
from ..features.tasks.tasks import Tasks
from ..features.terminal.handover import Handover
from ..features.terminal.terminal import Terminal
from ..features.upkeep.upkeep import Upkeep
from ..features.voice.voice import Voice
from ..findings.chores import Chores
from ..findings.events import Announcer
from ..findings.store import FindingsStore
from ..findings.tripwire import TRIPWIRE_SOURCE, tripwire_report
from ..guard.guard import Guard
from ..house.house import House
from ..memory.guesses import Guesses
from ..memory.memory import Memory
from ..tools.toolbox import HouseToolbox

JOURNAL_JOB = "journal"
JOURNAL_INTERVAL = timedelta(hours=6)


class Parts:
    """Every part, built and not yet started."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry[Any]) -> None:
        self._hass = hass
        self._entry = entry
        self.settings = Settings(entry)
        self.texts = Texts(hass)
        self.scheduler = Scheduler(hass)
        self.house = House(hass)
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
        self.link = Link(hass, entry, address) if (address := shim_address(entry)) else None
        pusher = Pusher(hass, self.guard, self.changes)
        copy = WorkingCopy(hass, entry, self.settings, self.texts, self.house, self.link, pusher)
        self.shell = Shell(copy, Permissions(hass, self.guard.approvals, copy))
        reminder = Reminder(hass, self.settings, self.memory)
        runner = Runner(hass, entry, self.link, self.house, self.toolbox, self.shell, reminder)
        self.asks = runner.asks
        self.runs = Runs(hass, entry, self.settings, self.house, self.link, runner)
        self.intents = Intents(
            hass, entry, self.settings, self.texts, self.house, self.runs, self.proposals
        )
        self.plans = Plans(
            hass,
            entry,
            self.settings,
            self.texts,
            self.house,
            self.guard,
            self.changes,
            self.findings,
            self.runs,
            self.fixer,
            self.applied,
        )
        self.learning = Learning(
            hass,
            entry,
            self.settings,
            self.scheduler,
            self.house,
            self.runs,
            self.memory,
            self.guesses,
        )
        self.upkeep = Upkeep(
            hass,
            entry,
            self.settings,
            self.texts,
            self.scheduler,
            self.house,
            self.guard,
            self.changes,
            self.memory,
            self.runs,
        )
        self.context = HouseContext(hass, entry, self.settings, self.house)
        self.context.sections.append(
            Excerpt(hass, self.settings, self.house, self.memory).async_text
        )
        self._reasons = Reasons(hass, entry, self.texts, self.findings, self.memory)
        self.tasks = Tasks(hass, self.settings, self.texts, self.guard, self.runs)
        self.insights = InsightJobs(
            hass, entry, self.settings, self.texts, self.scheduler, self.runs
        )
        self.cards = Cards(
            CardParts(
                hass,
                entry,
                self.settings,
                self.texts,
                self.scheduler,
                self.house,
                self.runs,
                self.findings,
                self.memory,
                self.guesses,
            )
        )
        self.ideas = Ideas(self.cards)
        self.ask_bar = AskBar(self.cards, self.learning, self.intents)
        self.reports = Reports(
            self.scheduler,
            ReportParts(
                hass=hass,
                settings=self.settings,
                texts=self.texts,
                house=self.house,
                runs=self.runs,
                findings=self.findings,
                chores=self.chores,
                memory=self.memory,
                healer=self._healer,
                proposals=self.proposals,
                situation=self.situation,
            ),
        )
        self.health = Health(
            hass, entry, self.texts, self.scheduler, self.checker, self.link, self.runs
        )
        self.chats = Chats(
            hass,
            entry,
            self.settings,
            self.link,
            runner,
            self.runs,
            self.shell,
            self.guard.approvals,
            Brief(
                hass, self.texts, self.findings, self.health, self.guesses, self.house.measurements
            ),
        )
        self.runs.readers.append(
            Records(hass, entry, self.settings, self.house, self.chats.archive).async_read
        )
        self.discussions = Discussions(self.texts, self.findings, self.chats, self.plans)
        self.toolbox.add(self.discussions.tool)
        replies = Replies(
            hass,
            entry,
            self.settings,
            self.texts,
            self.guard.approvals,
            self.chats,
            self.discussions,
        )
        self._notifications = Notifications(
            hass,
            self.settings,
            self.texts,
            self.findings,
            self._notified,
            replies,
            alarms=(SAFETY_SOURCE, TRIPWIRE_SOURCE),
        )
        self.voice = Voice(
            hass,
            entry,
            self.settings,
            self.texts,
            self.house,
            self.guard,
            self.link,
            runner,
            self.runs,
        )
        self.terminal = Terminal(
            hass,
            entry,
            self.settings,
            self.texts,
            self.link,
            self.toolbox,
            self.asks,
            self.shell.copy,
            self.checker.async_house_changed,
            self.learning.async_heard,
        )
        self.handover = Handover(self.terminal, self.chats)

    async def _async_ask(self, spec: RunSpec) -> Answered:
        return await self.runs.async_answer(spec)

    async def _async_tripped(self, caller: Caller, action: str) -> None:
        await self.findings.async_add(TRIPWIRE_SOURCE, tripwire_report(caller, action))


def shim_address(entry: ConfigEntry[Any]) -> ShimAddress | None:
    """Return the shim that the entry is paired with, if any."""
    url = entry.data.get(CONF_SHIM_URL)
    return ShimAddress(url, entry.data[CONF_SHIM_TOKEN]) if url else None
