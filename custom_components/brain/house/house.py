"""The one way in to what brAIn knows of the house."""

from collections.abc import Callable
from contextlib import suppress
import logging
from pathlib import Path
import threading

from homeassistant.core import HomeAssistant, callback

from ..base.redaction import Redactor
from ..base.run import RunError
from .activity.activity import Activity
from .departures import Departures
from .files.reader import CONFIGURATION, MACROS, ConfigReader, read_text
from .files.secrets import Secrets
from .measurements.measurements import Measurements
from .references.index import IndexBuilder
from .references.live_sources import LiveSources, async_live_sources
from .references.model import References
from .replay.replayer import Replayer
from .snapshot import Memory, Snapshot, async_take_snapshot

_LOGGER = logging.getLogger(__name__)

_WITH_TOKENS = ("camera", "image")


class House:
    """Takes snapshots, keeps the reference index and knows what to mask."""

    def __init__(self, hass: HomeAssistant, credentials: Callable[[], set[str]] = set) -> None:
        self._hass = hass
        self._credentials = credentials
        self._root = root = Path(hass.config.config_dir)
        self._reader = ConfigReader(root)
        self._builder = IndexBuilder(self._reader)
        self._secrets = Secrets(root)
        # A thread goes on when whoever awaited it is cancelled, so an asyncio lock would not do.
        self._lock = threading.Lock()
        # Its own, so that a voice turn does not wait for the index to be built.
        self._secrets_lock = threading.Lock()
        self._folders: set[Path] | None = None
        self._live = LiveSources()
        self._memory: Memory = {}
        self.departures = Departures(hass)
        self.activity = Activity(hass)
        self.measurements = Measurements(hass, self.activity, self.async_glance)
        self.replayer = Replayer(hass)
        self.references = References()
        """The index as it was last built."""

    @callback
    def async_glance(self) -> Snapshot:
        """Return states and registries, without references."""
        return async_take_snapshot(self._hass, None, {}, self._memory)

    async def async_snapshot(self) -> Snapshot:
        """Return the house with its references brought up to date."""
        self._live = live = await async_live_sources(self._hass, self._live)
        self.references = references = await self._hass.async_add_executor_job(self._build, live)
        return async_take_snapshot(self._hass, references, self.departures.all(), self._memory)

    @callback
    def async_forget(self) -> None:
        """Let go of the files and the index. An unloaded brAIn waits long to be collected."""
        self._reader = ConfigReader(self._root)
        self._builder = IndexBuilder(self._reader)
        self._live, self._memory, self.references = LiveSources(), {}, References()

    async def async_redactor(self) -> Redactor:
        """Return what masks the secrets as they are now. Raises if they cannot be read."""
        redactor = await self._hass.async_add_executor_job(self._redactor)
        states = self._hass.states.async_all(_WITH_TOKENS)
        return redactor.with_tokens(state.attributes.get("access_token") for state in states)

    def file_texts(self) -> dict[str, str]:
        """Return the text of each indexed file, and of the Jinja macros. It blocks."""
        with self._lock:
            texts = self._reader.texts
        for path in (self._root / MACROS).rglob("*.jinja"):
            with suppress(OSError, ValueError):
                texts[str(path.relative_to(self._root))] = read_text(path)
        return texts

    def _build(self, live: LiveSources) -> References:
        with self._lock:
            references = self._builder.build(live)
            self._folders = self._reader.folders
        # Learn each secret while it is there: what is loaded keeps one that has been replaced.
        with suppress(RunError):
            self._redactor()
        # Computed here so that the event loop does not have to.
        _LOGGER.debug("%d ids, %d of devices", len(references.ids), len(references.device_ids))
        return references

    def _redactor(self) -> Redactor:
        if self._folders is None:
            with self._lock:
                self._reader.load(CONFIGURATION)
                self._folders = self._reader.folders
        with self._secrets_lock:
            self._secrets.learn(self._credentials())
            return self._secrets.redactor(self._folders)
