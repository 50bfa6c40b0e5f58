"""The end of brAIn's log, with what the code wrote kept apart from what was filled in."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
import errno
import logging
import re
from traceback import walk_tb
from typing import override

from homeassistant.const import EVENT_HOMEASSISTANT_CLOSE
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.singleton import singleton
from homeassistant.util import dt as dt_util

from ...base.const import DOMAIN

MAX_LINES = 500
LONGEST_VALUE = 1000
MAX_FRAMES = 15
MAX_CAUSES = 3

_LOGGER_NAME = f"custom_components.{DOMAIN}"
_INSTALLED_AT = re.compile(r".*/(?=(?:custom_components|homeassistant)/)|.*/site-packages/|.*/")


@dataclass(frozen=True, slots=True)
class Value:
    """What fills one gap of a log message."""

    code: str = ""
    """A whole number, a constant or the name of an error."""
    text: str = ""
    """Anything else. It may quote a prompt, a reply or the house."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Line:
    """One log record."""

    at: datetime
    level: str
    logger: str
    template: str
    values: tuple[Value, ...]
    trace: tuple[str, ...]
    """Where an error was raised and what kind it is, but not what it says."""


class LogTail(logging.Handler):
    """Keeps the latest records. Home Assistant may have no log file, and that one is plain text."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: deque[Line] = deque(maxlen=MAX_LINES)

    @property
    def lines(self) -> list[Line]:
        """Return them, the oldest first."""
        return list(self._lines)

    @override
    def emit(self, record: logging.LogRecord) -> None:
        try:
            self._lines.append(_line(record))
        except Exception:  # noqa: BLE001 - logging never fails its caller
            self.handleError(record)


@callback
@singleton(f"{DOMAIN}_log_tail")
def async_log_tail(hass: HomeAssistant) -> LogTail:
    """Return the tail. From the first call it listens, through reloads, until the shutdown."""
    logger, tail = logging.getLogger(_LOGGER_NAME), LogTail()

    @callback
    def stop(_: Event) -> None:
        logger.removeHandler(tail)

    logger.addHandler(tail)
    hass.bus.async_listen_once(EVENT_HOMEASSISTANT_CLOSE, stop)
    return tail


def _line(record: logging.LogRecord) -> Line:
    # The logging module unpacks a lone mapping.
    given = (record.args or ()) if isinstance(record.args, tuple | None) else (record.args,)
    return Line(
        at=dt_util.utc_from_timestamp(record.created),
        level=record.levelname,
        logger=record.name,
        template=str(record.msg),
        values=tuple(map(_value, given)),
        trace=tuple(_trace(record.exc_info[1] if record.exc_info else None)),
    )


def _value(given: object) -> Value:
    match given:
        case Enum():
            return Value(str(given.value))
        case None | int():
            return Value(str(given))
        case HomeAssistantError(translation_key=str()):
            said = " ".join(map(str, (given.translation_placeholders or {}).values()))
            return Value(_kind(given), said[:LONGEST_VALUE])
        case BaseException():
            return Value(_kind(given), str(given)[:LONGEST_VALUE])
    return Value(text=str(given)[:LONGEST_VALUE])


def _kind(error: BaseException) -> str:
    name = type(error).__name__
    if isinstance(error, HomeAssistantError) and error.translation_key:
        return f"{name}({error.translation_key})"
    if isinstance(error, OSError) and (code := errno.errorcode.get(error.errno or 0)):
        return f"{name}({code})"
    return name


def _trace(error: BaseException | None) -> Iterator[str]:
    """Yield the error and its causes, each followed by its frames. No source file is read."""
    for _ in range(MAX_CAUSES):
        if error is None:
            return
        yield _kind(error)
        for frame, number in list(walk_tb(error.__traceback__))[-MAX_FRAMES:]:
            file = _INSTALLED_AT.sub("", frame.f_code.co_filename, count=1)
            yield f"  {file}:{number} {frame.f_code.co_name}"
        error = error.__cause__ or error.__context__
