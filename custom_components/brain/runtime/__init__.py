"""Starts and stops the parts."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from ..base.backlog import async_get_backlog
from ..base.const import DOMAIN
from ..base.errors import InvalidRequestError
from ..changes import held
from ..claude.status import Credential
from ..findings import issues
from ..findings.model import WAITING
from ..house.watcher import Watcher
from .core import JOURNAL_JOB, shim_address
from .parts import Parts

__all__ = ["BrainConfigEntry", "Runtime", "async_get_runtime", "shim_address"]

type BrainConfigEntry = ConfigEntry[Runtime]


class Runtime(Parts):
    """Everything that lives for as long as the config entry is loaded."""

    def __init__(self, hass: HomeAssistant, entry: BrainConfigEntry) -> None:
        super().__init__(hass, entry)
        self._credential: Credential | None = None
        self._watcher = Watcher(hass, self.house, self.checker.async_house_changed)

    async def async_start(self) -> None:
        """Load the stores and begin. Checks wait until Home Assistant has started."""
        on_unload = self._entry.async_on_unload
        on_unload(async_get_backlog(self._hass).async_start())
        on_unload(self.findings.async_stop_timer)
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
            self.reports,
        ):
            await part.async_load()
        await self.changes.journal.async_load()
        for feature in (
            *(self.guard, self.runs, self.memory, self.guesses, self.learning, self.situation),
            *(self.voice, self.insights, self.health, self.terminal, self.chats),
            *(self._reasons, self.plans, self.proposals, self.intents, self.cards, self.ideas),
            *(self.upkeep, self.resident, self._esphome, self.captures),
        ):
            await feature.async_start()
        on_unload(self._async_stop)
        on_unload(self._hass.bus.async_listen(EVENT_HOMEASSISTANT_FINAL_WRITE, self._async_closing))
        on_unload(self.changes.async_listen(self._async_show_held))
        on_unload(self.findings.async_listen(self._async_show_findings))
        on_unload(self._entry.add_update_listener(self._async_settings_changed))
        on_unload(self._hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, self._async_retranslate))
        await self.doctor.async_start()
        on_unload(async_at_started(self._hass, self._async_started))
        on_unload(self.applied.async_stop)
        await self.applied.async_load()
        self._async_show_findings()
        self.house.activity.async_start(self.guard.caller_of)
        self.context.async_start(self.shell.copy)
        self._notifications.async_settle_interrupted()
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
            self.house.measurements.async_expect_pass()
            self.scheduler.async_request(self.house.measurements.job.name)
        self.checker.async_house_changed()
        self.scheduler.async_start()

    async def _async_stop(self) -> None:
        self._watcher.async_stop()
        await self.plans.async_stop()
        self._safety.async_stop()
        await self._notifications.async_stop()
        await self.house.replayer.async_stop()
        await self.scheduler.async_stop()
        await self.checker.probes.async_stop()
        await self.changes.async_stop()
        held.async_show(self._hass, [])
        await self.findings.async_stop()
        issues.async_show(self._hass, self.texts, [])
        await self.house.activity.async_stop()
        await self.house.departures.async_save()
        self.house.async_forget()

    async def _async_closing(self, _: Event) -> None:
        await async_get_backlog(self._hass).async_retry()
        await self.changes.async_stop()

    @callback
    def _async_link_changed(self) -> None:
        credential = self.link.status.credential if self.link and self.link.connected else None
        if credential is not self._credential and credential not in (None, Credential.NONE):
            self.guard.async_claude_reachable()
        self._credential = credential

    @callback
    def _async_show_held(self) -> None:
        held.async_show(self._hass, self.changes.held())

    @callback
    def _async_show_findings(self) -> None:
        issues.async_show(self._hass, self.texts, self.findings.with_status(*WAITING))

    async def _async_settings_changed(self, *_: object) -> None:
        self._notifications.async_try_now()
        self.proposals.async_look_soon()
        self.scheduler.async_reschedule()
        self.scheduler.async_request(JOURNAL_JOB)

    async def _async_retranslate(self, _: Event) -> None:
        await self.texts.async_load()
        self.findings.async_notify()


@callback
def async_get_runtime(hass: HomeAssistant) -> Runtime:
    """Return the runtime, or raise if brAIn is not running."""
    entries: list[BrainConfigEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    if not entries:
        raise InvalidRequestError("not_loaded")
    return entries[0].runtime_data
