"""One insight job: its runs, and what follows each."""

from dataclasses import dataclass
from typing import Any, Final

from homeassistant.components import persistent_notification
from homeassistant.const import Platform
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.util.ulid import ulid_now

from ...base.caller import Caller, Face, Reach
from ...base.const import DOMAIN
from ...base.errors import BrainError
from ...base.listeners import Observable
from ...base.run import (
    DEFAULT_MODEL,
    RUN_RETRY,
    TURNS_WITH_TOOLS,
    Failure,
    NotPermittedError,
    Priority,
    RunError,
    RunSpec,
)
from ...base.scheduler import Job, Scheduler
from ...base.settings import CAMERAS, ENABLE_AUTOMATION_INTEGRATION, MODEL, Settings
from ...base.texts import Message, Texts, as_code, as_markdown
from ...claude.runs import Runs
from ...guard.contexts import async_get_contexts
from .card import card_yaml
from .config import JobConfig, Kind
from .prompt import request, system_prompt
from .reports import Report, Reports

EVENT_INSIGHT_COMPLETE: Final = "brain_insight_complete"
SENSOR_KEY: Final = "insight"
TIMEOUT_SECONDS = 900


@dataclass(frozen=True, slots=True)
class Parts:
    """What the jobs share."""

    hass: HomeAssistant
    settings: Settings
    texts: Texts
    scheduler: Scheduler
    runs: Runs
    reports: Reports


class InsightJob(Observable):
    """A job. It tells its listeners when its report, its error or its settings change."""

    def __init__(self, parts: Parts, job_id: str, config: JobConfig) -> None:
        super().__init__()
        self._parts = parts
        self._hass = parts.hass
        self._pressed_in: Context | None = None
        self.id = job_id
        self.config = config
        self.schedule = Job(
            f"insight {job_id}",
            self._async_run,
            interval=lambda: self.config.interval,
            daily_at=lambda: self.config.daily_at,
            is_held=lambda: (
                parts.runs.holdup() is not None or not parts.settings[ENABLE_AUTOMATION_INTEGRATION]
            ),
            first_retry=RUN_RETRY,
            title=lambda: self.config.name,
        )

    @property
    def report(self) -> Report | None:
        """Return the last good report."""
        return self._parts.reports.good.get(self.id)

    @property
    def error(self) -> BrainError | None:
        """Return why the last run failed, if it did."""
        return self._parts.reports.errors.get(self.id)

    def unique_id(self, key: str) -> str:
        """Return the unique id of one of the job's entities."""
        return f"{self.id}_{key}"

    def card(self, entity_id: str) -> str:
        """Return the YAML of a card that shows the report."""
        fallback = self._parts.texts.say(Message("insight_none_yet"))
        return card_yaml(self.config.name, entity_id, fallback)

    @callback
    def async_press(self, context: Context) -> None:
        """Start a run, whatever holds scheduled ones up."""
        if self._admit(context):
            self._parts.scheduler.async_request(self.schedule.name)

    async def async_run_now(self, context: Context) -> dict[str, Any]:
        """Press, wait, and return how it went."""
        if not self._admit(context):
            await self._parts.scheduler.async_join(self.schedule.name)
            return self._outcome(self.error)
        try:
            await self._parts.scheduler.async_run(self.schedule.name)
        except BrainError as error:
            return self._outcome(error)
        return self._outcome(None)

    def _admit(self, context: Context) -> bool:
        """Return whether a press starts a run. During one, it would only buy the same report."""
        # A run that another run brought about would escape that one's limits.
        if async_get_contexts(self._hass).caller_of(context):
            raise NotPermittedError(context)
        if self._parts.scheduler.is_running(self.schedule.name):
            return False
        self._pressed_in = context
        return True

    async def _async_run(self) -> None:
        context, self._pressed_in = self._pressed_in, None
        is_first = self.report is None
        try:
            spec = self._spec(Priority.PRESSED if context else Priority.SCHEDULED)
            answer = await self._parts.runs.async_answer(spec)
        except Exception as error:
            known = error if isinstance(error, BrainError) else RunError(Failure.ERROR)
            self._parts.reports.async_fail(self.id, known)
            self._announce(context)
            raise
        self._parts.reports.async_file(self.id, answer.text)
        self._announce(context)
        if is_first:
            self._offer_card()

    def _spec(self, priority: Priority) -> RunSpec:
        config, settings = self.config, self._parts.settings
        if not settings[ENABLE_AUTOMATION_INTEGRATION]:
            raise RunError(Failure.PAUSED)
        return RunSpec(
            caller=Caller(
                face=Face.INSIGHT,
                reach=Reach.HOUSE,
                read_only=True,
                run_id=ulid_now(),
                user_id=None,
                words=config.prompt,
                language=self._hass.config.language,
                cameras=config.kind is Kind.CAMERA_CHECK,
            ),
            system=system_prompt(self._hass),
            prompt=request(self._hass, config, settings[CAMERAS], self.report),
            model=config.model or settings[MODEL] or DEFAULT_MODEL,
            max_turns=TURNS_WITH_TOOLS,
            timeout=TIMEOUT_SECONDS,
            priority=priority,
        )

    def _announce(self, context: Context | None) -> None:
        self.async_notify()
        # After a failure the old report must not be announced as if it were new.
        preview = self.report.preview if self.report and not self.error else ""
        data = self._outcome(self.error) | {"preview": preview}
        self._hass.bus.async_fire(EVENT_INSIGHT_COMPLETE, data, context=context)

    def _outcome(self, error: BrainError | None) -> dict[str, Any]:
        outcome = {"name": self.config.name, "entity_id": self._sensor(), "success": error is None}
        return outcome | {"error": error.translation_key} if error else outcome

    def _sensor(self) -> str | None:
        registry = er.async_get(self._hass)
        return registry.async_get_entity_id(Platform.SENSOR, DOMAIN, self.unique_id(SENSOR_KEY))

    def _offer_card(self) -> None:
        if (entity_id := self._sensor()) is None:
            return
        say = self._parts.texts.say
        persistent_notification.async_create(
            self._hass,
            f"{as_markdown(say(Message('insight_card')))}\n\n"
            + as_code(self.card(entity_id), "yaml"),
            say(Message("insight_ready", {"name": self.config.name})),
            self._notification_id,
        )

    @property
    def _notification_id(self) -> str:
        return f"{DOMAIN}_insight_{self.id}"

    @callback
    def async_retire(self) -> None:
        """End the job for good."""
        self._parts.scheduler.async_remove(self.schedule.name)
        persistent_notification.async_dismiss(self._hass, self._notification_id)
