"""What a report needs of the shim: the end of its log."""

from homeassistant.util import dt as dt_util

from ...base.run import RunError
from ...claude.link import Link
from .log import Line, Value


async def async_shim_lines(link: Link | None) -> list[Line] | None:
    """Return the end of the shim's log, or None if it is away or does not give one."""
    if link is None or not link.connected:
        return None
    try:
        return [
            Line(
                at=dt_util.utc_from_timestamp(row["at"]),
                level=str(row["level"]),
                logger=str(row["logger"]),
                template=str(row["template"]),
                values=tuple(Value(str(code), str(text)) for code, text in row["values"]),
                trace=tuple(map(str, row["trace"])),
            )
            for row in (await link.async_request("log.tail"))["lines"]
        ]
    except RunError, KeyError, OverflowError, TypeError, ValueError:
        return None
