"""What the kept traces say of how automations and scripts have been running."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
import json
from typing import Any, override

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.json import ExtendedJSONEncoder
from homeassistant.util import dt as dt_util

from ..handles import async_kept_runs, async_loaded_configs, run_config, run_outcome
from ..references.model import OwnerKind
from ..snapshot import Snapshot
from .automations import KINDS
from .probe import Probe
from .quoting import async_quotes

AT_ONCE = timedelta(seconds=10)
"""A run that follows its cause later than this has waited on purpose."""

_ERROR = "error"
_BLOCKED = "failed_conditions"
_BUSY = "failed_single"
_DID_NOT_ACT = frozenset({_BLOCKED, _BUSY, "failed_max_runs"})


@dataclass(frozen=True, slots=True)
class Failure:
    """A latest run that ended in an error."""

    entity_id: str
    at: datetime
    context_id: str
    """A script shares this with whatever called it."""
    error: str
    """Masked. Empty if it cannot be quoted."""


@dataclass(frozen=True, slots=True)
class Link:
    """A run of one automation that set off a run of an automation at once."""

    cause: str
    """The context id of the first run."""
    cause_entity_id: str
    entity_id: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Runs:
    """By entity id. But for `triggered`, runs from before the last edit are left out."""

    triggered: frozenset[str]
    failures: Sequence[Failure]
    blocked: Mapping[str, int]
    """How many runs are kept, of automations whose conditions stopped every one."""
    dropped: Mapping[str, Sequence[datetime]]
    """When an automation was triggered in vain, since it was still running."""
    links: Mapping[str, Link]
    """By the context id of the run that was set off."""


@dataclass(frozen=True)
class _Traced:
    kind: OwnerKind
    entity_id: str
    config: dict[str, Any]
    traces: list[Any]
    outcomes: list[str | None]

    def ending(self, outcome: str) -> list[Any]:
        """Return the runs of the present config that ended so."""
        pairs = zip(self.traces, self.outcomes, strict=True)
        return [trace for trace, ended in pairs if ended == outcome and self.is_current(trace)]

    def is_current(self, trace: Any) -> bool:
        """Tell whether a run had the config that is loaded now."""
        config = run_config(trace)
        return config is self.config or config in (self.config, self._as_stored)

    @cached_property
    def acted(self) -> dict[str, tuple[_Traced, Any]]:
        """Return the runs that got as far as their actions, by context id."""
        pairs = zip(self.traces, self.outcomes, strict=True)
        return {t.context.id: (self, t) for t, outcome in pairs if outcome not in _DID_NOT_ACT}

    @cached_property
    def causes(self) -> set[str]:
        """Return the ids of the contexts that set its runs off."""
        return {trace.context.parent_id for trace in self.traces} - {None}

    @cached_property
    def _as_stored(self) -> Any:
        return json.loads(json.dumps(self.config, cls=ExtendedJSONEncoder, skipkeys=True))


class Traces(Probe[Runs]):
    """Looks closely only at runs that went wrong or were set off by another."""

    name = "traces"
    _known: Mapping[str, _Traced] = {}

    @override
    async def async_read(self, house: Snapshot) -> Runs:
        kept = await async_kept_runs(self.hass)
        traced = list(_async_traced(self.hass, kept, self._known))
        self._known = {one.entity_id: one for one in traced if None not in one.outcomes}
        automations = [one for one in traced if one.kind is OwnerKind.AUTOMATION]
        failed = [(one.entity_id, trace) for one in traced if (trace := _failed_last(one))]
        errors = [str(trace.as_short_dict().get(_ERROR, "")) for _, trace in failed]
        quotes = await async_quotes(self.async_redactor, errors)
        return Runs(
            triggered=frozenset(one.entity_id for one in automations),
            failures=[
                Failure(entity_id, _began(trace), trace.context.id, quote)
                for (entity_id, trace), quote in zip(failed, quotes, strict=True)
            ],
            blocked={
                one.entity_id: len(one.ending(_BLOCKED))
                for one in automations
                if one.outcomes.count(_BLOCKED) == len(one.outcomes)
            },
            dropped={
                one.entity_id: [_began(trace) for trace in one.ending(_BUSY)]
                for one in automations
                if _BUSY in one.outcomes
            },
            links=dict(_links(automations)),
        )


@callback
def _async_traced(
    hass: HomeAssistant, kept: Mapping[str, Any], known: Mapping[str, _Traced]
) -> Iterator[_Traced]:
    """Yield whatever has traces, as the same object while it has not run again."""
    for kind in KINDS if kept else ():
        for entity, config in async_loaded_configs(hass, kind):
            if runs := kept.get(f"{kind}.{entity.unique_id}"):
                traces, last = list(runs), known.get(entity.entity_id)
                if last and last.config is config and last.traces == traces:
                    yield last
                else:
                    outcomes = [*map(run_outcome, traces)]
                    yield _Traced(kind, entity.entity_id, config, traces, outcomes)


def _failed_last(one: _Traced) -> Any:
    """Return the latest run that has ended, if it ended in an error."""
    if _ERROR in one.outcomes:
        pairs = zip(one.traces, one.outcomes, strict=True)
        trace, outcome = [pair for pair in pairs if pair[1]][-1]
        if outcome == _ERROR and one.is_current(trace):
            return trace
    return None


def _links(automations: Sequence[_Traced]) -> Iterator[tuple[str, Link]]:
    runs: dict[str, tuple[_Traced, Any]] = {}
    for one in automations:
        runs |= one.acted
    for one in automations:
        if runs.keys().isdisjoint(one.causes):
            continue
        for context_id, (_, trace) in one.acted.items():
            if cause := runs.get(trace.context.parent_id):
                other, earlier = cause
                if _began(trace) - _began(earlier) <= AT_ONCE and one.is_current(trace):
                    yield context_id, Link(earlier.context.id, other.entity_id, one.entity_id)


def _began(trace: Any) -> datetime:
    start: datetime | str = trace.as_short_dict()["timestamp"]["start"]
    return dt_util.parse_datetime(start, raise_on_error=True) if isinstance(start, str) else start
