"""Each job's last good report, and its last failure."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
import re

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ...base.errors import BrainError, error_from_stored, error_to_stored, to_keep
from ...base.storage import BrainStore, Stored, StoreName
from ..tasks.markdown import without_embeds

MAX_REPORT = 12_000
MAX_PREVIEW = 255

_LINK = re.compile(r"\[([^\[\]\n]*)\]\([^()\n]*\)")
_MARKUP = re.compile(r"^ *(?:#+|[-*+>]) +|[*`]+", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Report:
    """What Claude wrote."""

    markdown: str
    written_at: datetime

    @property
    def preview(self) -> str:
        """Return the first lines as plain text, to be shown or spoken."""
        plain = _MARKUP.sub("", _LINK.sub(r"\1", self.markdown)).replace("&lt;", "<")
        lines = "\n".join(line.strip() for line in plain.splitlines() if line.strip())
        return _cut(lines, MAX_PREVIEW)


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


class Reports:
    """The store, by the id of each job's subentry."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = BrainStore(hass, StoreName.INSIGHTS)
        self.good: dict[str, Report] = {}
        self.errors: dict[str, BrainError] = {}

    async def async_load(self) -> None:
        """Recall what was stored."""
        await self._store.async_restore(self._restore)

    async def async_save(self) -> None:
        """Write now."""
        await self._store.async_save(self._to_stored())

    @callback
    def async_file(self, job_id: str, text: str) -> None:
        """Keep a new report, in place of the one before and of any failure."""
        self.good[job_id] = Report(_cut(without_embeds(text), MAX_REPORT), dt_util.utcnow())
        self.errors.pop(job_id, None)
        self._store.async_delay_save(self._to_stored)

    @callback
    def async_fail(self, job_id: str, error: BrainError) -> None:
        """Keep a failure beside the last good report."""
        self.errors[job_id] = to_keep(error)
        self._store.async_delay_save(self._to_stored)

    @callback
    def async_keep_only(self, job_ids: Collection[str]) -> None:
        """Delete what belongs to any other job."""
        for gone in {*self.good, *self.errors}.difference(job_ids):
            self.good.pop(gone, None)
            self.errors.pop(gone, None)
            self._store.async_delay_save(self._to_stored)

    def _restore(self, stored: Stored) -> None:
        self.good = {
            job_id: Report(row["markdown"], datetime.fromisoformat(row["written_at"]))
            for job_id, row in stored["reports"].items()
        }
        self.errors = {job_id: error_from_stored(row) for job_id, row in stored["errors"].items()}

    def _to_stored(self) -> Stored:
        return {
            "reports": {
                job_id: {"markdown": report.markdown, "written_at": report.written_at.isoformat()}
                for job_id, report in self.good.items()
            },
            "errors": {job_id: error_to_stored(error) for job_id, error in self.errors.items()},
        }
