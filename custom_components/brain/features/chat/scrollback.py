"""What is shown of each conversation, in a file of its own that is no part of a backup."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
import json
import logging
from pathlib import Path
import shutil

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.file import write_utf8_file_atomic

from ...base.const import DOMAIN
from ...base.listeners import Observable
from ...base.storage import Stored
from ...base.timer import Timer
from .items import Item, Prose, ToolCall, ToolState, from_stored, to_stored, weight

_LOGGER = logging.getLogger(__name__)

MAX_ITEMS = 1000
MAX_CHARACTERS = 1_000_000
MAX_LOADED = 12
SAVE_SECONDS = 5


class Scrollback:
    """Items by their rising ids. The oldest go when it is full."""

    def __init__(self, changed: Callable[[Scrollback], None]) -> None:
        self.items: dict[int, Item] = {}
        """Another object whenever the ids start again."""
        self.whole = True
        """False if its file was missing, until it has been rebuilt."""
        self.transcript_size: int | None = None
        """Of the CLI's transcript, when that was last read."""
        self.imported: list[str] = []
        """The ids of the terminal's messages that it has."""
        self._changed = changed

    @property
    def last_id(self) -> int:
        """Return the latest item's id, or 0."""
        return next(reversed(self.items), 0)

    def add(self, *items: Item) -> int:
        """Append items, and return the last one's id."""
        self.items.update(enumerate(items, self.last_id + 1))
        total = sum(map(weight, self.items.values()))
        while len(self.items) > MAX_ITEMS or (total > MAX_CHARACTERS and len(self.items) > 1):
            total -= weight(self.items.pop(next(iter(self.items))))
        self._changed(self)
        return self.last_id

    def put(self, number: int, item: Item) -> None:
        """Replace an item, unless it has gone."""
        if number in self.items:
            self.items[number] = item
            self._changed(self)

    def write(self, piece: Prose) -> None:
        """Add text to the last item if that is of the same kind, and else as a new one."""
        last = self.items.get(self.last_id)
        if isinstance(last, type(piece)):
            self.put(self.last_id, replace(piece, text=last.text + piece.text))
        elif piece.text.strip():
            self.add(piece)

    def stop_tools(self) -> None:
        """Mark the tools that are still running as stopped."""
        for number, item in list(self.items.items()):
            if isinstance(item, ToolCall) and item.state == ToolState.RUNNING:
                self.put(number, replace(item, state=ToolState.STOPPED))

    def rebuild(self, items: Iterable[Item]) -> None:
        """Replace everything."""
        self.items, self.whole = {}, True
        self.add(*items)


class Scrollbacks(Observable):
    """Loads them on demand and saves them late. Listeners hear of each change to any of them."""

    def __init__(self, hass: HomeAssistant, in_use: Callable[[str], bool]) -> None:
        super().__init__()
        self._hass = hass
        self._in_use = in_use
        self._folder = _folder(hass)
        self.loaded: dict[str, Scrollback] = {}
        self._unsaved: dict[str, Scrollback] = {}
        self._lock = asyncio.Lock()
        self._is_closed = False
        self._timer = Timer(hass, self.async_save)

    def create(self, key: str) -> Scrollback:
        """Return an empty one for a new conversation."""
        self.loaded[key] = scrollback = self._blank(key)
        scrollback.add()
        return scrollback

    async def async_get(self, key: str) -> Scrollback:
        """Return one. Unless it is in use, ask again after any `await`."""
        if key not in self.loaded:
            async with self._lock:
                if key not in self.loaded:
                    blank = self._blank(key)
                    await self._hass.async_add_executor_job(_read, self._path(key), blank)
                    self.loaded[key] = blank
        self.loaded[key] = self.loaded.pop(key)
        return self.loaded[key]

    async def async_remove(self, key: str) -> None:
        """Delete one."""
        async with self._lock:
            self.loaded.pop(key, None)
            self._unsaved.pop(key, None)
            await self._hass.async_add_executor_job(_remove, self._path(key))

    async def async_save(self, *_: object) -> None:
        """Write what has changed, and let go of those that were used longest ago."""
        async with self._lock:
            self._timer.async_stop()
            unsaved, self._unsaved = self._unsaved, {}
            for key, one in unsaved.items():
                about = {"whole": one.whole, "size": one.transcript_size, "imported": one.imported}
                await self._hass.async_add_executor_job(
                    _write, self._path(key), about, dict(one.items)
                )
            for key in list(self.loaded)[:-MAX_LOADED]:
                if key not in self._unsaved and not self._in_use(key):
                    del self.loaded[key]

    async def async_close(self) -> None:
        """Save for the last time."""
        self._is_closed = True
        await self.async_save()

    def _blank(self, key: str) -> Scrollback:
        return Scrollback(lambda scrollback: self._async_changed(key, scrollback))

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.json"

    @callback
    def _async_changed(self, key: str, scrollback: Scrollback) -> None:
        self._unsaved[key] = scrollback
        if not self._timer.is_set and not self._is_closed:
            self._timer.async_set_after(SAVE_SECONDS)
        self.async_notify()


async def async_remove_scrollbacks(hass: HomeAssistant) -> None:
    """Delete them all."""
    await hass.async_add_executor_job(shutil.rmtree, _folder(hass), True)


def _folder(hass: HomeAssistant) -> Path:
    return Path(hass.config.cache_path(DOMAIN, "chat"))


def _read(path: Path, into: Scrollback) -> None:
    try:
        stored = json.loads(path.read_bytes())
        items = {int(number): from_stored(item) for number, item in stored["items"].items()}
        about = stored["whole"], stored["size"], stored["imported"]
    except OSError, AttributeError, KeyError, TypeError, ValueError:
        into.whole = False
    else:
        into.items, (into.whole, into.transcript_size, into.imported) = items, about


def _write(path: Path, about: Stored, items: Mapping[int, Item]) -> None:
    stored = about | {"items": {number: to_stored(item) for number, item in items.items()}}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_utf8_file_atomic(str(path), json.dumps(stored), private=True)
    except (OSError, HomeAssistantError) as error:
        _LOGGER.warning("Cannot save a conversation's scrollback: %s", error)


def _remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        _LOGGER.warning("Cannot delete a conversation's scrollback: %s", error)
