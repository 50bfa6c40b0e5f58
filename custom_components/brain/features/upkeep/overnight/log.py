"""The warnings and errors that the Logs page shows, as records. All of it blocks."""

from collections.abc import Sequence
import re
from typing import Any

from homeassistant.util import dt as dt_util

from ....base.const import DOMAIN
from ....base.redaction import Redactor
from ....base.texts import Message, day_and_time
from ....changes.execution import digest_of
from ....house.probes.quoting import quote
from ..material import clipped
from ..secrecy import without_printed_secrets
from .model import Record

MOST_RECORDS = 60
MOST_WORDINGS = 2
KEY_LENGTH = 16

_OURS = f"custom_components.{DOMAIN}."
_ALWAYS_THERE = "We found a custom integration"
_WITH_DIGITS = re.compile(r"\S*\d\S*")

type Entry = dict[str, Any]


def log_records(entries: Sequence[Entry], redactor: Redactor) -> list[Record]:
    """Return errors before warnings, each the newest first."""
    worth_it = sorted(filter(_counts, entries), key=lambda entry: entry["level"] == "WARNING")
    return [_record(entry, redactor) for entry in worth_it[:MOST_RECORDS]]


def _counts(entry: Entry) -> bool:
    # Our own lines are left out, or a check that failed would be the news of the next.
    is_ours = f"{entry['name']}.".startswith(_OURS)
    return not (is_ours or entry["message"][0].startswith(_ALWAYS_THERE))


def _record(entry: Entry, redactor: Redactor) -> Record:
    raised = entry["exception"].strip().rpartition("\n")[2]
    key = _mark(entry["name"], str(entry["source"]), _WITH_DIGITS.sub("", raised))
    said = [*entry["message"][-MOST_WORDINGS:], *filter(None, [raised])]
    text = {
        "level": entry["level"],
        "logger": clipped(redactor.text(entry["name"])),
        "count": entry["count"],
        "last": day_and_time(dt_util.utc_from_timestamp(entry["timestamp"])),
        "text": " | ".join(_quoted(one, redactor) for one in said),
    }
    marks = frozenset(_mark(key, _WITH_DIGITS.sub("", one)) for one in entry["message"])
    return Record(key, Message("overnight_logged", text), marks)


def _quoted(text: str, redactor: Redactor) -> str:
    """Mask the known secrets first, as one of which a part has gone is no longer found."""
    return quote(redactor, without_printed_secrets(redactor.prose(text)))


def _mark(*parts: str) -> str:
    return digest_of("\n".join(parts))[:KEY_LENGTH]
