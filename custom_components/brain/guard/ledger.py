"""The record of the calls that got through, each with the states before it."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from datetime import datetime
import re
from typing import Any, Self

from homeassistant.core import Context, HomeAssistant, State
from homeassistant.helpers.json import json_bytes
from homeassistant.util import dt as dt_util

from ..base.caller import Caller, Face
from ..base.formats import rebuilt
from ..base.redaction import MASK, Redactor
from ..base.storage import BrainStore, Stored, StoreName
from .calls import ResolvedCall

MAX_CALLS = 1000
MAX_BYTES = 2 * 1024 * 1024
MAX_CALL_BYTES = 256 * 1024
SAVE_DELAY_SECONDS = 1

_SECRET_KEY = re.compile(
    r"(code|token|secret)s?$|passw|passphrase|(^|_)(pin|key|pass|pwd|psk)($|_)", re.IGNORECASE
)
_PLAIN = Redactor(())


@dataclass(frozen=True, slots=True, kw_only=True)
class LedgerEntry:
    """One call."""

    at: datetime
    face: Face
    run_id: str
    user_id: str | None
    action: str
    data: dict[str, Any]
    context_id: str
    before: dict[str, dict[str, Any]]
    """The `state` and `attributes` of each entity that it reached."""
    complete: bool = True
    """False if it was too large to be kept whole."""

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps it."""
        row = {field.name: getattr(self, field.name) for field in fields(self)}
        return row | {"at": self.at.isoformat(), "face": self.face.value}

    @classmethod
    def from_stored(cls, row: Stored) -> Self:
        """Rebuild an entry from `to_stored`."""
        typed: Stored = {"at": datetime.fromisoformat(row["at"]), "face": Face(row["face"])}
        return rebuilt(cls, row | typed)


class Ledger:
    """The latest calls, oldest first."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._store = BrainStore(hass, StoreName.CALLS)
        self._entries: deque[tuple[LedgerEntry, int]] = deque()
        self._bytes = 0
        self._unsaved = False

    async def async_load(self) -> None:
        """Load the calls from before."""
        await self._store.async_restore(self._restore)

    async def async_save(self) -> None:
        """Save now what is not saved yet."""
        if self._unsaved:
            await self._store.async_save(self._to_stored())

    def of_run(self, run_id: str) -> list[LedgerEntry]:
        """Return the calls of one run."""
        return [entry for entry, _ in self._entries if entry.run_id == run_id]

    async def async_add(self, caller: Caller, call: ResolvedCall, context: Context) -> None:
        """Note a call that is about to be made. It does not wait for the disk."""
        entry = LedgerEntry(
            at=dt_util.utcnow(),
            face=caller.face,
            run_id=caller.run_id,
            user_id=caller.user_id,
            action=call.action,
            data=call.data,
            context_id=context.id,
            before={},
        )
        states = list(filter(None, map(self._hass.states.get, sorted(call.effects.touched))))
        self._append(*await self._hass.async_add_executor_job(_filled_in, entry, states))
        self._unsaved = True
        self._store.async_delay_save(self._to_stored, SAVE_DELAY_SECONDS)

    def _append(self, entry: LedgerEntry, size: int) -> None:
        self._entries.append((entry, size))
        self._bytes += size
        while len(self._entries) > MAX_CALLS or self._bytes > MAX_BYTES:
            self._bytes -= self._entries.popleft()[1]

    def _restore(self, stored: Stored) -> None:
        for row in stored["calls"]:
            entry = LedgerEntry.from_stored(row)
            self._append(entry, _size(entry))

    def _to_stored(self) -> Stored:
        self._unsaved = False
        return {"calls": [entry.to_stored() for entry, _ in self._entries]}


def _filled_in(entry: LedgerEntry, states: list[State]) -> tuple[LedgerEntry, int]:
    """Return the entry with its states, masked and cut to size, and that size."""
    data = _masked(entry.data)
    if "value" in data and any(map(_holds_password, states)):
        data["value"] = MASK
    entry = replace(entry, data=data, before={state.entity_id: _before(state) for state in states})
    bare = {key: {"state": one["state"], "attributes": {}} for key, one in entry.before.items()}
    cuts: tuple[Stored, ...] = ({"before": bare}, {"data": {}}, {"before": {}})
    for cut in cuts:
        if _size(entry) > MAX_CALL_BYTES:
            entry = replace(entry, complete=False, **cut)
    return entry, _size(entry)


def _before(state: State) -> dict[str, Any]:
    value = MASK if _holds_password(state) else state.state
    return {"state": value, "attributes": _masked(state.attributes)}


def _holds_password(state: State) -> bool:
    return state.attributes.get("mode") == "password"


def _masked(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {
            str(key): MASK if _SECRET_KEY.search(str(key)) else _masked(item)
            for key, item in value.items()
        }
    if isinstance(value, list | tuple | set | frozenset):
        return [_masked(item) for item in value]
    if isinstance(value, int) and value.bit_length() >= 64:
        # The store's JSON cannot hold it, and would then hold nothing.
        return str(value)
    return _PLAIN.data(value)


def _size(entry: LedgerEntry) -> int:
    return len(json_bytes(entry.to_stored()))
