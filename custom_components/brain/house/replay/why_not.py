"""Why an automation did not run at a given time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from homeassistant.const import STATE_OFF, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ...base.errors import InvalidRequestError
from ...base.redaction import Redactor
from ...base.texts import Message, Texts
from .. import handles
from ..effects import async_reached
from ..history import Change, async_let_recorder_write, changes_of
from ..house import House
from ..recorder import async_in_recorder
from .model import Gap, GapKind, Run, shown
from .period import period_of
from .report import async_real_runs
from .stops import Stop, called_nothing, looked_at, stop_in
from .subject import DOMAIN, Subject, async_is_broken

AROUND = timedelta(minutes=15)
MAX_ENTITIES = 12
MAX_CHANGES = 10


class Reason(StrEnum):
    """The answer, in a word."""

    RAN = "ran"
    DID_NOTHING = "did_nothing"
    CONDITION = "condition"
    ALREADY_RUNNING = "already_running"
    ERROR = "error"
    NOT_TRIGGERED = "not_triggered"
    UNKNOWN = "unknown"
    SWITCHED_OFF = "switched_off"
    NOT_LOADED = "not_loaded"
    NOT_RUNNING = "not_running"
    WOULD_HAVE_RUN = "would_have_run"


_STOPPED = (Reason.CONDITION, Reason.ALREADY_RUNNING, Reason.ERROR)
_BLINDING = (GapKind.TRIGGER, GapKind.EVENT, GapKind.ATTRIBUTE, GapKind.NOT_RECORDED)


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """What became of the triggering that is nearest to the time, or why there was none."""

    reason: Reason
    source: str
    """`trace`, `history` or `replay`."""
    at: datetime
    trigger: str | None = None
    error: str | None = None
    stop: Stop | None = None
    stood: Mapping[str, Sequence[Change]] | None = None
    """What the condition or the triggers look at, around that time."""
    gaps: Sequence[Gap] = ()

    @property
    def sentence(self) -> Message:
        """Return it for a person."""
        about = {"at": f"{dt_util.as_local(self.at):%Y-%m-%d %H:%M:%S}", "error": self.error or ""}
        stop = {"name": self.stop.name, "path": self.stop.path} if self.stop else {}
        said = Message(f"why_not_{self.reason}", about | stop)
        return Message("why_not_by_replay", {"answer": said}) if self.source == "replay" else said

    def describe(self, texts: Texts) -> dict[str, Any]:
        """Return it as JSON data, in words."""
        stop = self.stop
        return {
            "reason": self.reason.value,
            "answer": texts.say(self.sentence),
            "source": self.source,
            "at": shown(self.at),
            "trigger": self.trigger,
            "condition": stop and {"path": stop.path, "config": stop.config, "seen": stop.seen},
            "entities": [self._entity(*pair) for pair in (self.stood or {}).items()],
            "not_replayed": [gap.describe(texts) for gap in self.gaps],
        }

    def _entity(self, entity_id: str, changes: Sequence[Change]) -> dict[str, Any]:
        at = self.at.timestamp()
        nearest = sorted(changes[1:], key=lambda change: abs(change.at - at))[:MAX_CHANGES]
        return {
            "entity_id": entity_id,
            "state": _state_at(changes, self.at),
            "changes": [
                {"at": shown(dt_util.utc_from_timestamp(one.at)), "state": one.state}
                for one in sorted(nearest)
            ],
        }


class WhyNot:
    """One question. What Home Assistant noted at the time goes before a replay."""

    def __init__(self, hass: HomeAssistant, house: House, subject: Subject, at: datetime) -> None:
        assert subject.entity_id
        self._hass = hass
        self._house = house
        self._subject = subject
        self._entity_id = subject.entity_id
        self._at = at
        self._start, self._end = at - AROUND, min(at + AROUND, dt_util.utcnow())
        self._is_recorded = "recorder" in hass.config.components
        self._oldest_trace: datetime | None = None

    async def async_answer(self, redactor: Redactor | None = None) -> Answer:
        """Return the answer, or raise if nothing is known of that time."""
        if self._at > dt_util.utcnow():
            raise InvalidRequestError("why_not_future")
        if self._is_recorded:
            await async_let_recorder_write(self._hass)
        answer = await self._async_noted()
        if answer is None:
            answer = await self._async_replayed(redactor)
        elif self._may_have_lost_a_nearer_one(answer):
            replayed = await self._async_replayed(redactor)
            if replayed.reason in _STOPPED and self._is_nearer(replayed, answer):
                answer = replayed
        if answer.stop:
            return await self._async_with_states(answer, "conditions", answer.stop.config)
        if answer.reason in (Reason.NOT_TRIGGERED, Reason.UNKNOWN, Reason.WOULD_HAVE_RUN):
            config = self._subject.config
            triggers = config.get("triggers", config.get("trigger"))
            return await self._async_with_states(answer, "triggers", triggers)
        return answer

    async def _async_noted(self) -> Answer | None:
        traced = await self._async_traced()
        if not self._is_recorded:
            return traced
        hass, ran = self._hass, None
        if runs := await async_real_runs(
            hass, self._house, self._entity_id, self._start, self._end
        ):
            ran = Answer(reason=Reason.RAN, source="history", at=min(runs, key=self._distance))
        # Only the last few traces are kept, so an earlier run may be the nearer one.
        if traced and not (ran and self._is_nearer(ran, traced)):
            return traced
        if ran:
            return ran
        span = (self._start.timestamp(), self._end.timestamp())
        period = await async_in_recorder(
            hass, period_of, hass, *span, timedelta(days=1).total_seconds()
        )
        own = _state_at(await self._async_changes(self._entity_id), self._at)
        if any(stop <= self._at.timestamp() <= back for stop, back in period.downtimes):
            reason = Reason.NOT_RUNNING
        elif own == STATE_OFF:
            reason = Reason.SWITCHED_OFF
        elif own == STATE_UNAVAILABLE or async_is_broken(hass, self._subject):
            reason = Reason.NOT_LOADED
        else:
            return None
        return Answer(reason=reason, source="history", at=self._at)

    async def _async_traced(self) -> Answer | None:
        key, kept = self._subject.config.get("id"), {}
        for one in await handles.async_traces(self._hass, DOMAIN, str(key)) if key else ():
            # The time is text once a trace has lived through a restart.
            at = dt_util.parse_datetime(str(one["timestamp"]["start"]), raise_on_error=True)
            self._oldest_trace = min(at, self._oldest_trace or at)
            if self._start <= at <= self._end and not one.get("not_triggered"):
                kept[at] = one
        if not kept:
            return None
        told = kept[at := min(kept, key=self._distance)]
        whole = await handles.async_trace(self._hass, DOMAIN, str(key), told["run_id"])
        run = Run(
            at=at,
            trigger=told["trigger"] or "",
            outcome=told["script_execution"] or "running",
            error=told.get("error"),
            trace=whole["trace"],
        )
        return _judged(run, whole["config"] or {}, "trace")

    async def _async_replayed(self, redactor: Redactor | None) -> Answer:
        replay = await self._house.replayer.async_replay(
            self._subject, self._start, self._end, redactor, explain=True
        )
        runs = [run for run in replay.runs if run.outcome != "not_triggered"]
        if not runs:
            is_blind = any(gap.kind in _BLINDING for gap in replay.gaps)
            reason = Reason.UNKNOWN if is_blind else Reason.NOT_TRIGGERED
            answer = Answer(reason=reason, source="replay", at=self._at)
        else:
            nearest = min(runs, key=lambda run: self._distance(run.at))
            answer = _judged(nearest, self._subject.config, "replay")
            if nearest.started:
                answer = replace(answer, reason=Reason.WOULD_HAVE_RUN, stop=None)
        return replace(answer, gaps=replay.gaps)

    async def _async_with_states(self, answer: Answer, section: str, config: Any) -> Answer:
        hass = self._hass
        target = await hass.async_add_executor_job(looked_at, section, config)
        named = (er.async_resolve_entity_id(er.async_get(hass), one) for one in target["entity_id"])
        ids = dict.fromkeys(filter(None, named))
        if not ids:
            ids = dict.fromkeys(sorted(async_reached(hass, "homeassistant.*", target)))
        wanted = list(ids)[:MAX_ENTITIES] if self._is_recorded else []
        return replace(answer, stood={one: await self._async_changes(one) for one in wanted})

    async def _async_changes(self, entity_id: str) -> list[Change]:
        """Return what it was at the start, which is `unknown` if nothing says, and each change."""
        changes = await async_in_recorder(
            self._hass, changes_of, self._hass, entity_id, self._start, self._end
        )
        start, live = self._start.timestamp(), self._hass.states.get(entity_id)
        if changes and changes[0].at <= start:
            return changes
        is_as_today = live and not changes and live.last_changed <= self._start
        return [Change(start, live.state if live and is_as_today else "unknown"), *changes]

    def _may_have_lost_a_nearer_one(self, noted: Answer) -> bool:
        """Tell whether the traces begin too late: a stopped triggering leaves nothing else."""
        off = self._distance(noted.at)
        is_covered = self._oldest_trace is not None and self._oldest_trace <= self._at - off
        return self._is_recorded and off > timedelta(minutes=1) and not is_covered

    def _is_nearer(self, one: Answer, other: Answer) -> bool:
        return self._distance(one.at) + timedelta(seconds=1) < self._distance(other.at)

    def _distance(self, moment: datetime) -> timedelta:
        return abs(moment - self._at)


def _judged(run: Run, config: Mapping[str, Any], source: str) -> Answer:
    stopped = run.outcome in ("failed_conditions", "aborted")
    stop = stop_in(run.trace, config) if stopped else None
    error = run.error or (stop.seen.get("error") if stop else None)
    if stop and not error:
        reason = Reason.CONDITION
    elif error or run.outcome == "failed_conditions":
        reason = Reason.ERROR
    elif run.outcome in ("failed_single", "failed_max_runs"):
        reason = Reason.ALREADY_RUNNING
    elif run.outcome != "running" and called_nothing(run.trace, config):
        reason = Reason.DID_NOTHING
    else:
        reason = Reason.RAN
    return Answer(
        reason=reason, source=source, at=run.at, trigger=run.trigger, error=error, stop=stop
    )


def _state_at(changes: Sequence[Change], moment: datetime) -> str | None:
    return next((one.state for one in reversed(changes) if one.at <= moment.timestamp()), None)
