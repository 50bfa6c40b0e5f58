"""Builds the features that run Claude, and ties them together."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..features.capture.captures import Captures
from ..features.cards.asking.ask_bar import AskBar
from ..features.cards.cards import Cards
from ..features.cards.ideas.ideas import Ideas
from ..features.cards.parts import Parts as CardParts
from ..features.chat.brief import Brief
from ..features.chat.chats import Chats
from ..features.context.context import HouseContext
from ..features.context.excerpt import Excerpt
from ..features.discuss.discussions import Discussions
from ..features.discuss.replies import Replies
from ..features.doctor.doctor import Doctor
from ..features.doctor.parts import Parts as DoctorParts
from ..features.health.health import Health
from ..features.insights.jobs import InsightJobs
from ..features.learning.learning import Learning
from ..features.learning.reasons import Reasons
from ..features.notifications.notifications import Notifications
from ..features.plans.plans import Plans
from ..features.proposals.intents import Intents
from ..features.records.records import Records
from ..features.reports.parts import ReportParts
from ..features.reports.reports import Reports
from ..features.resident.explaining import Explainer
from ..features.resident.resident import Resident
from ..features.safety.lane import SAFETY_SOURCE
from ..features.tasks.tasks import Tasks
from ..features.terminal.handover import Handover
from ..features.terminal.terminal import Terminal
from ..features.upkeep.upkeep import Upkeep
from ..features.voice.voice import Voice
from ..findings.tripwire import TRIPWIRE_SOURCE
from .core import Core


class Parts(Core):
    """Every part, built and not yet started."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry[Any]) -> None:
        super().__init__(hass, entry)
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
        self.resident = Resident(
            hass,
            entry,
            self.settings,
            self.texts,
            self.scheduler,
            self.house,
            self.situation,
            self.runs,
            self.findings,
        )
        self.explainer = Explainer(self.resident.parts, self.checker)
        self.toolbox.add(self.explainer.tool)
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
        self.captures = Captures(self.cards.parts, self.toolbox, self.link)
        self.cards.refresher.readers.append(self.captures.async_read)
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
            self._runner,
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
            self._runner,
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
        self.doctor = Doctor(
            DoctorParts(
                hass=hass,
                entry=entry,
                settings=self.settings,
                texts=self.texts,
                house=self.house,
                changes=self.changes,
                findings=self.findings,
                memory=self.memory,
                link=self.link,
                runs=self.runs,
                checker=self.checker,
                toolbox=self.toolbox,
                copy=self.shell.copy,
                health=self.health,
                voice=self.voice,
                chats=self.chats,
                learning=self.learning,
                plans=self.plans,
                cards=self.cards,
                terminal=self.terminal,
            )
        )
