"""The service `log.tail`. Each message comes apart from its values, which a report withholds."""

from collections import deque
from enum import Enum
import logging
from pathlib import PurePath
from traceback import walk_tb

from .protocol import JsonObject

MAX_LINES = 500
LONGEST_VALUE = 1000
MAX_FRAMES = 15


class LogTail(logging.Handler):
    """Keeps the latest records of the shim's own loggers."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: deque[JsonObject] = deque(maxlen=MAX_LINES)
        logging.getLogger(__package__).addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        """Keep a record."""
        given = (record.args or ()) if isinstance(record.args, tuple | None) else (record.args,)
        self._lines.append(
            {
                "at": record.created,
                "level": record.levelname,
                "logger": record.name,
                "template": str(record.msg),
                "values": [_value(one) for one in given],
                "trace": _trace(record.exc_info[1] if record.exc_info else None),
            }
        )

    async def serve(self, _body: JsonObject) -> JsonObject:
        """Serve a request."""
        return {"lines": list(self._lines)}


def _value(given: object) -> tuple[str, str]:
    """Return what is safe to show of a value, and the rest."""
    if isinstance(given, Enum):
        return str(given.value), ""
    if isinstance(given, int | None):
        return str(given), ""
    text = str(given)[:LONGEST_VALUE].encode(errors="replace").decode()
    return type(given).__name__ if isinstance(given, BaseException) else "", text


def _trace(error: BaseException | None) -> list[str]:
    if error is None:
        return []
    frames = [
        f"  {PurePath(frame.f_code.co_filename).name}:{number} {frame.f_code.co_name}"
        for frame, number in walk_tb(error.__traceback__)
    ]
    return [type(error).__name__, *frames[-MAX_FRAMES:]]
