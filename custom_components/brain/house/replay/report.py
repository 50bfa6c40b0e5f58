"""A replay with all that goes beside it: the old version, the real runs, and people's presses."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import chain
from typing import Any

from homeassistant.components.automation import EVENT_AUTOMATION_TRIGGERED
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads_object

from ...base.redaction import Redactor
from ...base.texts import Texts
from ..activity.queries import recorded_events
from ..house import House
from ..recorder import async_in_recorder
from .engine.wire import MAX_RUNS
from .grading import Grades, async_grade
from .model import SAME_RUN_SECONDS, Gap, GapKind, Replay, minute, shown, unmatched
from .replayer import Comparison
from .subject import Subject


@dataclass(frozen=True, slots=True)
class Report:
    """What `brain.replay` answers."""

    comparison: Comparison
    grades: Grades
    lost_grades: Grades
    """Of the runs that only the old version has."""
    really_ran: Sequence[datetime] | None
    """When a loaded automation did run."""

    def about(self, texts: Texts) -> dict[str, Any]:
        """Return it as JSON data, without its lists of runs."""
        both = self.comparison
        told = replace(both.new, gaps=both.gaps).about(texts) | {"grade": self.grades.counts}
        return told | ({"old_runs": len(both.old.runs)} if both.old else {})

    def runs(self) -> list[dict[str, Any]]:
        """Return each run with its verdict. It may be slow."""
        graded = zip(self.comparison.new.runs, self.grades.verdicts, strict=True)
        return [run.describe() | {"verdict": verdict.value} for run, verdict in graded]

    def describe(self, texts: Texts) -> dict[str, Any]:
        """Return all of it as JSON data. It may be slow."""
        both, told = self.comparison, {"runs": self.runs(), **self.about(texts)}
        if both.old:
            told["gained"] = [run.describe() for run in both.gained]
            told["lost"] = [run.describe() for run in both.lost]
        if self.really_ran is not None:
            told["really_ran"] = list(map(shown, self.really_ran))
        return told


async def async_report(
    hass: HomeAssistant,
    house: House,
    subject: Subject,
    window: tuple[datetime, datetime],
    *,
    redactor: Redactor | None = None,
    also: Collection[str] = (),
) -> Report:
    """Replay and grade. `also` names further entities whose presses are of interest."""
    both = await house.replayer.async_compare(subject, *window, redactor)
    covered = (both.new.start, both.new.end)
    lost = await hass.async_add_executor_job(lambda: both.lost)
    real = None
    if subject.entity_id:
        real = await async_real_runs(hass, house, subject.entity_id, *covered)
        if not both.new.gaps and (since := _async_on_record_since(hass, subject.entity_id)):
            gaps = await hass.async_add_executor_job(_unexplained, both.new, real, since)
            both = replace(both, new=replace(both.new, gaps=gaps))
    return Report(
        both,
        await async_grade(hass, house.activity, both.new.runs, covered, also),
        await async_grade(hass, house.activity, lost, covered),
        real,
    )


async def async_real_runs(
    hass: HomeAssistant, house: House, entity_id: str, start: datetime, end: datetime
) -> list[datetime]:
    """Return when an automation's actions began, as the recorder has it, under any of its ids."""
    renames = {old: gone.renamed_to for (_, old), gone in house.departures.all().items()}
    ids = {entity_id}
    while earlier := {old for old, new in renames.items() if new in ids} - ids:
        ids |= earlier

    def read(own: str) -> list[float]:
        span, kinds = (start.timestamp(), end.timestamp()), [EVENT_AUTOMATION_TRIGGERED]
        rows = recorded_events(hass, kinds, *span, MAX_RUNS, mentioning=f'"{own}"')
        return [row[0] for row in rows if json_loads_object(row[5]).get("entity_id") == own]

    times = await async_in_recorder(hass, lambda: sorted(chain(*map(read, ids))))
    return list(map(dt_util.utc_from_timestamp, times))


@callback
def _async_on_record_since(hass: HomeAssistant, entity_id: str) -> datetime | None:
    """Return from when the recorder would have each of an automation's runs, if it keeps them."""
    recorder, entry = get_instance(hass), er.async_get(hass).async_get(entity_id)
    is_excluded = EVENT_AUTOMATION_TRIGGERED in recorder.exclude_event_types or (
        recorder.entity_filter and not recorder.entity_filter(entity_id)
    )
    return None if is_excluded or entry is None else entry.created_at


def _unexplained(replay: Replay, real: Sequence[datetime], since: datetime) -> list[Gap]:
    """Return the first time at which the replay and the record differ, whatever the cause."""
    ours, margin = [run.at for run in replay.runs], timedelta(seconds=SAME_RUN_SECONDS)
    lone = [*(ours[n] for n in unmatched(ours, real)), *(real[n] for n in unmatched(real, ours))]
    sure = [at for at in lone if max(since, replay.start + margin) < at < replay.end - margin]
    return [Gap(GapKind.UNEXPLAINED, minute(min(sure)))] if sure else []
