"""The addresses that Home Assistant has banned after failed logins."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from functools import lru_cache
from ipaddress import ip_address
import os
from pathlib import Path
import re

from homeassistant.util import dt as dt_util
import yaml

from ...base.texts import Message
from ..snapshot import Snapshot
from .probe import AbsentError, Probe

FILE = "ip_bans.yaml"
RECENT = timedelta(days=14)
MAX_BYTES = 64 * 1024
"""Bans are appended, so the end of a longer file holds the newest thousand."""
_ENTRY = re.compile(rb"\n(?=\S)")


class RecentBans(Probe[Mapping[str, datetime]]):
    """Reads the file, which people edit to lift a ban."""

    name = "login_bans"

    async def async_read(self, house: Snapshot) -> Mapping[str, datetime]:
        """Return when each address was banned, the newest first."""
        try:
            bans = await self.hass.async_add_executor_job(_read, Path(self.hass.config.path(FILE)))
        except FileNotFoundError:
            return {}
        except OSError, yaml.YAMLError, RecursionError:
            raise AbsentError(Message("login_bans_skipped")) from None
        if not (recent := [ban for ban in bans if house.now - RECENT < ban[0]]):
            return {}
        redactor = await self.async_redactor()
        return {redactor.text(address): moment for moment, address in recent}


def _read(path: Path) -> tuple[tuple[datetime, str], ...]:
    with path.open("rb") as stream:
        start = stream.seek(max(0, stream.seek(0, os.SEEK_END) - MAX_BYTES))
        content = stream.read(MAX_BYTES)
    return _parse(_ENTRY.split(content, maxsplit=1)[-1] if start else content)


@lru_cache(maxsize=1)
def _parse(content: bytes) -> tuple[tuple[datetime, str], ...]:
    # This loader makes only text, lists and mappings, and follows no tag.
    entries = yaml.load(content, yaml.BaseLoader)
    return tuple(sorted(_bans(entries), reverse=True)) if isinstance(entries, dict) else ()


def _bans(entries: dict[str, object]) -> Iterator[tuple[datetime, str]]:
    for address, entry in entries.items():
        if isinstance(entry, dict) and isinstance(text := entry.get("banned_at"), str):
            with suppress(ValueError, OverflowError):
                moment = dt_util.parse_datetime(text.strip(), raise_on_error=True)
                yield dt_util.as_utc(moment), str(ip_address(address))
