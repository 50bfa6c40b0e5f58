"""The daily logs under .brain/logs/, with a line for each request."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
import json
import logging
from pathlib import Path
import re
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..base.caller import Face
from ..base.redaction import Redactor
from ..base.run import RunError
from ..house.house import House
from .journal import RunRecord
from .tally import one_line

_LOGGER = logging.getLogger(__name__)

FOLDER = ".brain/logs"
KEEP_DAYS = 7
MAX_FILE_BYTES = 512 * 1024
MAX_UNWRITTEN = 200
PREVIEW_LENGTH = 120
WITHHELD = "[withheld]"

_NAME = re.compile(r"(?:assist|automation|chat)-(\d{8})\.log")
_FILES = {Face.VOICE: "assist", Face.CHAT: "chat"}


@dataclass(frozen=True, slots=True)
class _Request:
    record: RunRecord
    prompt_chars: int
    reply: str


class RequestLog:
    """Writes the lines in order, in a thread, while nobody waits for them."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        house: House,
        on_change: Callable[[], None],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._house = house
        self._on_change = on_change
        self._folder = Path(hass.config.path(FOLDER))
        self._unwritten: deque[_Request] = deque(maxlen=MAX_UNWRITTEN)
        self._writer: asyncio.Task[None] | None = None
        self.broken = False
        """Whether the last write failed. `on_change` hears of it."""

    async def async_prune(self) -> None:
        """Delete the logs that are too old. Each write does so too."""
        with suppress(OSError):
            await self._hass.async_add_executor_job(_prune, self._folder)

    @callback
    def async_add(self, record: RunRecord, prompt_chars: int, reply: str) -> None:
        """Log a request soon. The gate's questions are part of another request, and left out."""
        if record.face is Face.GATE:
            return
        self._unwritten.append(_Request(record, prompt_chars, reply))
        if self._writer is None or self._writer.done():
            self._writer = self._entry.async_create_task(
                self._hass, self._async_drain(), "brain request log", eager_start=False
            )

    async def _async_drain(self) -> None:
        while self._unwritten:
            requests = list(self._unwritten)
            self._unwritten.clear()
            try:
                redactor = await self._async_redactor()
                await self._hass.async_add_executor_job(self._write, requests, redactor)
            except Exception as error:  # noqa: BLE001 - the health sensor shows it
                if not self.broken:
                    _LOGGER.warning("The request log cannot be written: %r", error)
                self.broken = True
            else:
                self.broken = False
            self._on_change()

    async def _async_redactor(self) -> Redactor | None:
        try:
            return await self._house.async_redactor()
        except RunError:
            return None

    def _write(self, requests: list[_Request], redactor: Redactor | None) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        _prune(self._folder)
        for request in requests:
            kind = _FILES.get(request.record.face, "automation")
            path = self._folder / f"{kind}-{dt_util.as_local(request.record.at):%Y%m%d}.log"
            _append(path, _line(request, redactor).encode())


async def async_remove_request_logs(hass: HomeAssistant) -> None:
    """Delete every request log, and their folder if nothing else is in it."""

    def remove(folder: Path) -> None:
        for path, _ in _logs(folder):
            path.unlink(missing_ok=True)
        with suppress(OSError):
            folder.rmdir()

    await hass.async_add_executor_job(remove, Path(hass.config.path(FOLDER)))


def _line(request: _Request, redactor: Redactor | None) -> str:
    record = request.record
    fields = {
        "channel": record.face.value,
        "run": record.run_id,
        "prompt_chars": request.prompt_chars,
        "model": json.dumps(record.model, ensure_ascii=False),
        "path": record.path or "none",
        "duration_ms": record.duration_ms,
        "outcome": record.outcome,
        "reply": json.dumps(_preview(request.reply, redactor), ensure_ascii=False),
    }
    time = dt_util.as_local(record.at).isoformat(timespec="seconds")
    return f"{time} {' '.join(f'{name}={value}' for name, value in fields.items())}\n"


def _preview(reply: str, redactor: Redactor | None) -> str:
    if redactor is None:
        return WITHHELD if reply else ""
    # Cutting comes last, as half a secret would not be recognised. Joining lines can both break
    # a secret up and put one together, so masking comes before and after it.
    text = redactor.text(one_line(redactor.text(reply)))
    return text if len(text) <= PREVIEW_LENGTH else f"{text[: PREVIEW_LENGTH - 1]}…"


def _append(path: Path, line: bytes) -> None:
    path.touch(mode=0o600)
    if path.stat().st_size + len(line) > MAX_FILE_BYTES:
        # In place, so that `tail -f` goes on following it.
        newer_half = path.read_bytes()[-MAX_FILE_BYTES // 2 :]
        path.write_bytes(newer_half.partition(b"\n")[2])
    with path.open("ab") as file:
        file.write(line)


def _prune(folder: Path) -> None:
    too_old = f"{dt_util.now() - timedelta(days=KEEP_DAYS):%Y%m%d}"
    for path, day in _logs(folder):
        if day <= too_old:
            path.unlink(missing_ok=True)


def _logs(folder: Path) -> Iterator[tuple[Path, str]]:
    for path in list(folder.glob("*.log")):
        if match := _NAME.fullmatch(path.name):
            yield path, match[1]
