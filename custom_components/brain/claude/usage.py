"""How much of the account has been used, and whether scheduled work may use more."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import Any

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..base.listeners import Observable
from ..base.run import Priority
from ..base.settings import BUDGET_PERCENT, DAILY_BUDGET_USD, PLAN, Settings
from ..base.storage import BrainStore, Stored, StoreName
from ..base.timer import Timer
from .journal import RunRecord
from .link import Link
from .status import Credential, Window

SESSION = "five_hour"
WEEK = "seven_day"
SESSION_LENGTH = timedelta(hours=5)
SESSION_TOKENS = {"pro": 300_000, "max5": 1_500_000, "max20": 6_000_000}
"""A guess at each plan's 5-hour window. Anthropic publishes no figure."""
SAVE_DELAY_SECONDS = 1


class Tracking(StrEnum):
    """Whether there is a reading of both windows, or why not."""

    OK = "ok"
    API_KEY = "api_key_has_no_usage_limits"
    NO_READING = "no_reading"
    NOT_RUNNING = "not_running"
    SIGNED_OUT = "no_oauth_token"
    STALE = "stale"


@dataclass(frozen=True, slots=True)
class Reading:
    """What the CLI reported of a window. It holds until the window resets."""

    percent: float
    resets_at: datetime
    read_at: datetime


@dataclass(frozen=True, slots=True)
class DayCost:
    """What runs have cost in a local day."""

    day: date
    total_usd: float = 0.0
    scheduled_usd: float = 0.0


@dataclass(frozen=True, slots=True)
class _OwnSession:
    tokens: int
    resets_at: datetime


class Usage(Observable):
    """Keeps the CLI's readings and brAIn's own count. Listeners also hear when either runs out."""

    def __init__(self, hass: HomeAssistant, settings: Settings, link: Link | None) -> None:
        super().__init__()
        self._hass = hass
        self._settings = settings
        self._link = link
        self._store = BrainStore(hass, StoreName.USAGE)
        self._credential: Credential | None = None
        self._readings: dict[str, Reading] = {}
        self._heard: Mapping[str, Window] = {}
        self._own: _OwnSession | None = None
        self._cost = DayCost(dt_util.now().date())
        self._unfollow: CALLBACK_TYPE | None = None
        self._timer = Timer(hass, self._async_refresh)

    async def async_load(self) -> None:
        """Read the store."""
        await self._store.async_restore(self._restore)

    @callback
    def async_start(self) -> None:
        """Follow the shim and the clock."""
        if self._link:
            self._unfollow = self._link.async_listen(self._async_link_changed)
        self._async_refresh()

    async def async_stop(self) -> None:
        """Stop following them, and save."""
        self._timer.async_stop()
        if self._unfollow:
            self._unfollow()
            self._unfollow = None
        await self._store.async_save(self._to_stored())

    @property
    def credential(self) -> Credential | None:
        """Return what the CLI signed in with when we last heard, even before a restart."""
        return self._credential if self._link else None

    def reading(self, window: str) -> Reading | None:
        """Return the reading of a subscription's window, if there is one that still holds."""
        reading = self._readings.get(window)
        if self.credential is not Credential.SUBSCRIPTION or reading is None:
            return None
        return reading if dt_util.utcnow() < reading.resets_at else None

    @property
    def session_percent(self) -> float:
        """Return how much of the 5-hour window is used: as read, or else as estimated."""
        if reading := self.reading(SESSION):
            return reading.percent
        own = self._own_session()
        return 100 * own.tokens / SESSION_TOKENS[self._settings[PLAN]] if own else 0.0

    @property
    def cost(self) -> DayCost:
        """Return today's cost."""
        today = dt_util.now().date()
        return self._cost if self._cost.day == today else DayCost(today)

    @property
    def budget_spent(self) -> bool:
        """Tell whether scheduled work has had its share."""
        match self.credential:
            case Credential.SUBSCRIPTION:
                return self.session_percent >= self._settings[BUDGET_PERCENT]
            case Credential.API_KEY:
                return self.cost.scheduled_usd >= self._settings[DAILY_BUDGET_USD]
        return False

    @property
    def tracking(self) -> Tracking:
        """Return why a window has no reading, if one has none."""
        lacking = {window for window in (SESSION, WEEK) if self.reading(window) is None}
        if not lacking:
            return Tracking.OK
        if self.credential is Credential.API_KEY:
            return Tracking.API_KEY
        if self._link is None or not self._link.connected:
            return Tracking.NOT_RUNNING
        if self.credential is Credential.NONE:
            return Tracking.SIGNED_OUT
        return Tracking.STALE if lacking & self._readings.keys() else Tracking.NO_READING

    @callback
    def async_add(self, run: RunRecord) -> None:
        """Count what a run used."""
        if not (tokens := run.input_tokens + run.output_tokens) and not run.cost_usd:
            return
        if self.credential is not Credential.API_KEY:
            reading = self.reading(SESSION)
            ends = reading.resets_at if reading else dt_util.utcnow() + SESSION_LENGTH
            own = self._own_session() or _OwnSession(0, ends)
            self._own = replace(own, tokens=own.tokens + tokens)
        if self.credential is not Credential.SUBSCRIPTION:
            cost = self.cost
            scheduled = run.cost_usd if run.priority is Priority.SCHEDULED else 0.0
            self._cost = DayCost(
                cost.day,
                round(cost.total_usd + run.cost_usd, 8),
                round(cost.scheduled_usd + scheduled, 8),
            )
        self._store.async_delay_save(self._to_stored, SAVE_DELAY_SECONDS)
        self._async_refresh()

    def _own_session(self) -> _OwnSession | None:
        return self._own if self._own and dt_util.utcnow() < self._own.resets_at else None

    @callback
    def _async_link_changed(self) -> None:
        assert self._link
        status, now = self._link.status, dt_util.utcnow()
        credential = status.credential or self._credential
        news = {
            name: Reading(window.percent, window.resets_at, now)
            for name, window in status.windows.items()
            if name in (SESSION, WEEK) and window != self._heard.get(name)
        }
        if news or credential is not self._credential:
            self._credential, self._heard = credential, status.windows
            self._readings |= news
            # Our own count ends with the real window, or it would keep the next one shut.
            if SESSION in news and (own := self._own_session()):
                self._own = replace(own, resets_at=news[SESSION].resets_at)
            self._store.async_delay_save(self._to_stored, SAVE_DELAY_SECONDS)
        self._async_refresh()

    @callback
    def _async_refresh(self, _: datetime | None = None) -> None:
        windows = (self.reading(SESSION), self.reading(WEEK), self._own_session())
        midnight = dt_util.start_of_local_day(dt_util.now().date() + timedelta(days=1))
        self._timer.async_set_at(
            min([midnight, *(window.resets_at for window in windows if window)])
        )
        self.async_notify()

    def _restore(self, stored: Stored) -> None:
        time = datetime.fromisoformat
        self._credential = stored["credential"] and Credential(stored["credential"])
        self._readings = {
            name: Reading(float(row["percent"]), time(row["resets_at"]), time(row["read_at"]))
            for name, row in stored["readings"].items()
        }
        if own := stored["own_session"]:
            self._own = _OwnSession(int(own["tokens"]), time(own["resets_at"]))
        cost = stored["cost"]
        self._cost = DayCost(
            date.fromisoformat(cost["day"]), float(cost["total_usd"]), float(cost["scheduled_usd"])
        )

    def _to_stored(self) -> Stored:
        return {
            "credential": self._credential,
            "readings": {name: _row(reading) for name, reading in self._readings.items()},
            "own_session": self._own and _row(self._own),
            "cost": _row(self._cost),
        }


def _row(figures: Reading | DayCost | _OwnSession) -> dict[str, Any]:
    return {
        name: value.isoformat() if isinstance(value, date) else value
        for name, value in asdict(figures).items()
    }
