"""The warnings and errors that are logged over and over."""

from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256
from typing import Any

from ...base.const import DOMAIN
from ..handles import async_log_records
from ..snapshot import Snapshot
from .probe import Probe, require

LINES_A_DAY = 100
QUOTE_LENGTH = 200
_DAY = timedelta(days=1).total_seconds()
_BURST = timedelta(hours=1).total_seconds()
_WORDINGS_KEPT = 5
"""How many different messages Home Assistant keeps from one line of code."""
_OURS = f"custom_components.{DOMAIN}."


@dataclass(frozen=True, slots=True)
class Flood:
    """One line of code that keeps logging, masked."""

    key: str
    logger: str
    quote: str


class LogFloods(Probe[tuple[Flood, ...]]):
    """Reads the counts that the Logs page shows."""

    name = "log_floods"
    _quotes: dict[str, str] | None = None

    async def async_read(self, house: Snapshot) -> tuple[Flood, ...]:
        """Return each with the words first seen, so that logging a finding cannot change it."""
        require(self.hass, "system_log")
        now = house.now.timestamp()
        floods = {_key(one): one for one in async_log_records(self.hass) if _floods(one, now)}
        before = self._quotes or {}
        self._quotes = quotes = {k: before.get(k, one["message"][0]) for k, one in floods.items()}
        if not floods:
            return ()
        redactor = await self.async_redactor()

        def masked() -> tuple[Flood, ...]:
            return tuple(
                Flood(key, redactor.text(floods[key]["name"]), _short(redactor.prose(quotes[key])))
                for key in sorted(floods)
            )

        return await self.hass.async_add_executor_job(masked)


def _floods(record: dict[str, Any], now: float) -> bool:
    span = record["timestamp"] - record["first_occurred"]
    # Such as one warning for each of many entities, at start-up.
    burst = span < _BURST and len(record["message"]) >= _WORDINGS_KEPT
    return bool(
        record["count"] >= LINES_A_DAY * max(1, span / _DAY)
        and now - record["timestamp"] < _DAY
        and not burst
        and not f"{record['name']}.".startswith(_OURS)
    )


def _key(record: dict[str, Any]) -> str:
    return sha256(f"{record['name']}\n{record['source']}".encode()).hexdigest()[:16]


def _short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= QUOTE_LENGTH else f"{line[:QUOTE_LENGTH]}…"
