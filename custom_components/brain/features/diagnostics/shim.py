"""What a report needs of the shim: the end of its log, and a place in the share folder."""

from base64 import b64encode

from homeassistant.util import dt as dt_util

from ...base.errors import BrainError
from ...base.run import RunError
from ...claude.link import Link
from .archive import Archive
from .log import Line, Value

FOLDER = "reports"
KEPT = 10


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


async def async_share(link: Link | None, archive: Archive) -> str:
    """Have the shim write a report and drop the oldest ones. Return its path there."""
    if link is None:
        raise BrainError("report_no_share")
    data = b64encode(archive.content).decode()
    result = await link.async_request(
        "share.write", folder=FOLDER, file=archive.name, data=data, keep=KEPT
    )
    if reason := result.get("failed"):
        raise BrainError("report_not_written", reason=reason)
    if not (path := result.get("path")):
        raise BrainError("report_no_share")
    return str(path)
