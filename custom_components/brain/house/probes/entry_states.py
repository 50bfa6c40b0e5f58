"""The config entries, and since when those that failed have."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
import re

from homeassistant.config_entries import SOURCE_REAUTH, ConfigEntry, ConfigEntryState
from homeassistant.loader import IntegrationNotLoaded, async_get_loaded_integration
from homeassistant.util import dt as dt_util

from ...base.const import DOMAIN
from ...base.redaction import Redactor
from ...base.run import RunError
from ..snapshot import Snapshot
from .durations import stored_timestamps
from .probe import Probe
from .quoting import quote

RETRYING_AFTER = timedelta(minutes=5)
"""After a power cut, Home Assistant is often up before the network and the devices are."""

_ERRORS = (ConfigEntryState.SETUP_ERROR, ConfigEntryState.MIGRATION_ERROR)
_FAILED = (*_ERRORS, ConfigEntryState.SETUP_RETRY)
_POSITION = re.compile(r"\d\.\d{2,}[^\d.]{1,8}\d+\.\d{2,}")
"""Weather services take their coordinates for a title."""


@dataclass(frozen=True, slots=True)
class Failure:
    """Why an entry is not set up."""

    since: datetime
    state: ConfigEntryState
    reason: str
    needs_sign_in: bool

    def is_due(self, now: datetime) -> bool:
        """Tell whether it is more than a slow start."""
        return self.state in _ERRORS or now - self.since >= RETRYING_AFTER


@dataclass(frozen=True, slots=True)
class Entry:
    """A config entry that is neither disabled nor ignored."""

    id: str
    domain: str
    name: str
    state: ConfigEntryState
    failure: Failure | None

    @property
    def link(self) -> str:
        """Return the page of its integration."""
        return f"/config/integrations/integration/{self.domain}"


@dataclass(frozen=True, slots=True)
class Integrations:
    """The entries by their ids, and the integrations that are loaded."""

    entries: Mapping[str, Entry]
    loaded: frozenset[str]


class EntryStates(Probe[Integrations]):
    """Reads the entries. One that failed counts as failed during its next attempt too."""

    name = "entry_states"

    _failures: Mapping[str, Failure] = {}
    _names: Mapping[tuple[str, str], str] = {}

    async def async_read(self, house: Snapshot) -> Integrations:
        """Return the entries, with their titles and reasons masked."""
        redactor = None
        if any(self._is_news(entry) for entry in self._entries()):
            # While the secrets cannot be read, nothing is quoted.
            with suppress(RunError):
                redactor = await self.async_redactor()
        entries, names = {}, {}
        since = stored_timestamps(self.notes.get("failing"))
        for one in self._entries():
            key = (one.domain, one.title)
            if key in self._names or redactor:
                names[key] = self._names.get(key) or self._name(one, redactor)
            name = names.get(key) or self._name(one, None)
            failure = self._failure(one, since.get(one.entry_id), house.now, redactor)
            entries[one.entry_id] = Entry(one.entry_id, one.domain, name, one.state, failure)
            if failure and not failure.is_due(house.now):
                self.async_check_at(failure.since + RETRYING_AFTER)
        self._names = names
        self._failures = {key: one.failure for key, one in entries.items() if one.failure}
        failing = {key: one.since.timestamp() for key, one in self._failures.items()}
        if failing.keys() != since.keys():
            self.notes["failing"] = failing
            self.async_noted()
        return Integrations(entries, frozenset(self.hass.config.top_level_components))

    def _entries(self) -> list[ConfigEntry]:
        every = self.hass.config_entries.async_entries(include_ignore=False, include_disabled=False)
        return [entry for entry in every if entry.domain != DOMAIN]

    def _is_news(self, entry: ConfigEntry) -> bool:
        return (entry.domain, entry.title) not in self._names or (
            entry.state in _FAILED and bool(entry.reason) and not self._known_reason(entry)
        )

    def _known_reason(self, entry: ConfigEntry) -> str:
        """Return the reason first given. Later ones often differ only in an object's address."""
        last = self._failures.get(entry.entry_id)
        return last.reason if last and last.state is entry.state else ""

    def _failure(
        self, entry: ConfigEntry, stored: float | None, now: datetime, redactor: Redactor | None
    ) -> Failure | None:
        since = dt_util.utc_from_timestamp(stored) if stored else now
        if entry.state is ConfigEntryState.SETUP_IN_PROGRESS and stored:
            last = self._failures.get(entry.entry_id)
            return last or Failure(since, ConfigEntryState.SETUP_RETRY, "", needs_sign_in=False)
        if entry.state not in _FAILED:
            return None
        reason = self._known_reason(entry)
        if not reason and entry.reason and redactor:
            reason = quote(redactor, entry.reason)
        signing_in = any(entry.async_get_active_flows(self.hass, {SOURCE_REAUTH}))
        return Failure(since, entry.state, reason, signing_in)

    def _name(self, entry: ConfigEntry, redactor: Redactor | None) -> str:
        try:
            integration = async_get_loaded_integration(self.hass, entry.domain).name
        except IntegrationNotLoaded:
            integration = entry.domain
        title = " ".join(redactor.prose(str(entry.title)).split()) if redactor else ""
        if not title or _POSITION.search(title):
            return integration
        return title if integration.casefold() in title.casefold() else f"{title} ({integration})"
