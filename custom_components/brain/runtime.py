"""Builds the parts and ties them together."""

from datetime import timedelta

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from .base.caller import Caller
from .base.const import CONF_SHIM_TOKEN, CONF_SHIM_URL, DOMAIN
from .base.errors import InvalidRequestError
from .base.run import Answered, RunSpec
from .base.scheduler import Job, Scheduler
from .base.settings import Settings
from .base.texts import Texts
from .changes import held
from .changes.changes import Changes
from .checks.checker import Checker
from .claude.asks import Asks
from .claude.connection import ShimAddress
from .claude.link import Link
from .claude.runner import Runner
from .claude.runs import Runs
from .claude.status import Credential
from .features.chat.brief import Brief
from .features.chat.chats import Chats
from .features.context.context import HouseContext
from .features.discuss.discussions import Discussions
from .features.discuss.replies import Replies
from .features.fixes.fixer import Fixer
from .features.healing.healer import Healer
from .features.health.health import Health
from .features.insights.jobs import InsightJobs
from .features.learning.learning import Learning
from .features.notifications.notifications import Notifications
from .features.notifications.store import NotifiedStore
from .features.records.records import Records
from .features.safety.lane import SAFETY_SOURCE, SafetyLane
from .features.shell.copy import WorkingCopy
from .features.shell.permissions import Permissions
from .features.shell.pushing import Pusher
from .features.shell.shell import Shell
from .features.situation.situation import Situation
from .features.tasks.tasks import Tasks
from .features.terminal.handover import Handover
from .features.terminal.terminal import Terminal
from .features.voice.voice import Voice
from .findings import issues
from .findings.chores import Chores
from .findings.events import Announcer
from .findings.model import WAITING
from .findings.store import FindingsStore
from .findings.tripwire import TRIPWIRE_SOURCE, tripwire_report
from .guard.guard import Guard
from .house.house import House
from .house.watcher import Watcher
from .memory.guesses import Guesses
from .memory.memory import Memory
from .tools.toolbox import HouseToolbox

JOURNAL_JOB = "journal"
JOURNAL_INTERVAL = timedelta(hours=6)

type BrainConfigEntry = ConfigEntry[Runtime]


class Runtime:
    """Everything that lives for as long as the config entry is loaded."""

    def __init__(self, hass: HomeAssistant, entry: BrainConfigEntry) -> None:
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
        self.scheduler.async_add(self.house.measurements.job)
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
        self.fixer = Fixer(hass, self.texts, self.house, self.findings, self.changes, self.checker)
        self._healer = Healer(hass, self.settings, self.scheduler, self.findings, self.fixer)
        self._notified = NotifiedStore(hass)
        self._safety = SafetyLane(hass, entry, self.findings, self._notified)
        self.toolbox = HouseToolbox(
            hass, self.house, self.findings, self.texts, self.settings, self.guard, self.changes
        )
        self.link = Link(hass, entry, address) if (address := shim_address(entry)) else None
        pusher = Pusher(hass, self.guard, self.changes)
        copy = WorkingCopy(hass, entry, self.settings, self.texts, self.house, self.link, pusher)
        self.shell = Shell(copy, Permissions(hass, self.guard.approvals, copy))
        runner = Runner(hass, entry, self.link, self.house, self.toolbox, self.shell)
        self.runs = Runs(hass, entry, self.settings, self.house, self.link, runner)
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
        self.context = HouseContext(hass, entry, self.settings, self.house)
        self.tasks = Tasks(hass, self.settings, self.texts, self.guard, self.runs)
        self.insights = InsightJobs(
            hass, entry, self.settings, self.texts, self.scheduler, self.runs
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
            Brief(hass, self.texts, self.findings, self.health),
        )
        self.runs.readers.append(
            Records(hass, entry, self.settings, self.house, self.chats.archive).async_read
        )
        self.discussions = Discussions(self.texts, self.findings, self.chats)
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
            Asks(self.house, self.shell),
            self.shell.copy,
            self.checker.async_house_changed,
        )
        self.handover = Handover(self.terminal, self.chats)
        self._credential: Credential | None = None
        self._watcher = Watcher(hass, self.house, self.checker.async_house_changed)

    async def async_start(self) -> None:
        """Load the stores and begin. Checks wait until Home Assistant has started."""
        await self.texts.async_load()
        for part in (
            self.scheduler,
            self.house.departures,
            self.house.activity,
            self.house.measurements,
            self.checker.probes,
            self.chores,
            self.findings,
            self._notified,
            self._healer,
        ):
            await part.async_load()
        await self.changes.journal.async_load()
        for feature in (
            *(self.guard, self.runs, self.memory, self.guesses, self.learning, self.situation),
            *(self.voice, self.insights, self.health, self.terminal, self.chats),
        ):
            await feature.async_start()
        on_unload = self._entry.async_on_unload
        on_unload(self._async_stop)
        on_unload(self._hass.bus.async_listen(EVENT_HOMEASSISTANT_FINAL_WRITE, self._async_closing))
        on_unload(self.changes.async_listen(self._async_show_held))
        on_unload(self.findings.async_listen(self._async_show_findings))
        on_unload(self._entry.add_update_listener(self._async_settings_changed))
        on_unload(self._hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._async_retranslate))
        on_unload(async_at_started(self._hass, self._async_started))
        self._async_show_findings()
        self.house.activity.async_start(self.guard.caller_of)
        self.context.async_start(self.shell.copy)
        self._safety.async_start()
        self._notifications.async_start()
        if self.link:
            on_unload(self.link.async_listen(self._async_link_changed))
            self.link.async_start()

    @callback
    def _async_started(self, _: HomeAssistant) -> None:
        self._watcher.async_start()
        self.checker.probes.async_start()
        self.scheduler.async_request(JOURNAL_JOB)
        if self.house.measurements.is_overdue:
            self.scheduler.async_request(self.house.measurements.job.name)
        self.checker.async_house_changed()
        self.scheduler.async_start()

    async def _async_stop(self) -> None:
        self._watcher.async_stop()
        self._safety.async_stop()
        await self._notifications.async_stop()
        await self.scheduler.async_stop()
        await self.checker.probes.async_stop()
        await self.changes.async_stop()
        held.async_show(self._hass, [])
        await self.findings.async_stop()
        issues.async_show(self._hass, self.texts, [])
        await self.house.activity.async_stop()
        await self.house.departures.async_save()

    async def _async_closing(self, _: Event) -> None:
        await self.changes.async_stop()

    @callback
    def _async_link_changed(self) -> None:
        credential = self.link.status.credential if self.link and self.link.connected else None
        if credential is not self._credential and credential not in (None, Credential.NONE):
            self.guard.async_claude_reachable()
        self._credential = credential

    async def _async_ask(self, spec: RunSpec) -> Answered:
        return await self.runs.async_answer(spec)

    async def _async_tripped(self, caller: Caller, action: str) -> None:
        await self.findings.async_add(TRIPWIRE_SOURCE, tripwire_report(caller, action))

    @callback
    def _async_show_held(self) -> None:
        held.async_show(self._hass, self.changes.held())

    @callback
    def _async_show_findings(self) -> None:
        issues.async_show(self._hass, self.texts, self.findings.with_status(*WAITING))

    async def _async_settings_changed(self, *_: object) -> None:
        self._notifications.async_try_now()
        self.scheduler.async_reschedule()
        self.scheduler.async_request(JOURNAL_JOB)

    async def _async_retranslate(self, _: Event) -> None:
        await self.texts.async_load()
        self.findings.async_notify()


def shim_address(entry: BrainConfigEntry) -> ShimAddress | None:
    """Return the shim that the entry is paired with, if any."""
    url = entry.data.get(CONF_SHIM_URL)
    return ShimAddress(url, entry.data[CONF_SHIM_TOKEN]) if url else None


@callback
def async_get_runtime(hass: HomeAssistant) -> Runtime:
    """Return the runtime, or raise if brAIn is not running."""
    entries: list[BrainConfigEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    if not entries:
        raise InvalidRequestError("not_loaded")
    return entries[0].runtime_data
