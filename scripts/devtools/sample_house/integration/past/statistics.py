"""Writes the statistics that the recorder would have compiled."""

from collections.abc import Iterator
from typing import Any

from homeassistant.components.recorder import Recorder
from homeassistant.components.recorder.db_schema import (
    Statistics,
    StatisticsRuns,
    StatisticsShortTerm,
)
from homeassistant.components.recorder.models import (
    StatisticMeanType,
    StatisticMetaData,
    process_timestamp,
)
from homeassistant.components.recorder.statistics import STATISTIC_UNIT_TO_UNIT_CONVERTER
from sqlalchemy import delete, func, insert, select
from sqlalchemy.orm import Session

from .clock import DAY, HOUR, STEP, Clock
from .simulation import Story
from .track import Track

FIVE_MINUTE_DAYS = 10


def write_statistics(
    recorder: Recorder, session: Session, story: Story, sensor: str, unit: str
) -> None:
    """Replace a sensor's statistics. The recorder goes on from the last period it compiled."""
    clock, track, counts = story.clock, story.tracks[sensor], unit == "kWh"
    converter = STATISTIC_UNIT_TO_UNIT_CONVERTER.get(unit)
    about = StatisticMetaData(
        statistic_id=sensor,
        source="recorder",
        name=None,
        has_sum=counts,
        mean_type=StatisticMeanType.NONE if counts else StatisticMeanType.ARITHMETIC,
        unit_class=converter.UNIT_CLASS if converter else None,
        unit_of_measurement=unit,
    )
    manager = recorder.statistics_meta_manager
    _, key = manager.update_or_add(session, about, manager.get_many(session, {sensor}))
    compiled = process_timestamp(session.scalar(select(func.max(StatisticsRuns.start))))
    until = compiled.timestamp() + STEP if compiled else clock.now
    recent = (clock.now - FIVE_MINUTE_DAYS * DAY) // STEP * STEP
    for table, since, length in (
        (Statistics, clock.start, HOUR),
        (StatisticsShortTerm, recent, STEP),
    ):
        rows = [
            {"metadata_id": key, "created_ts": start + length, "start_ts": start}
            | (_sum if counts else _mean)(track, start, start + length)
            for start in _periods(clock, since, until, length)
        ]
        session.execute(delete(table).where(table.metadata_id == key))
        session.connection().execute(insert(table), rows)


def _periods(clock: Clock, since: float, until: float, length: int) -> Iterator[int]:
    stopped, resumed = clock.outage
    starts = range(int(since), int(until) - length + 1, length)
    return (start for start in starts if not stopped <= start < resumed)


def _mean(track: Track, start: float, end: float) -> dict[str, Any]:
    return dict(zip(("mean", "min", "max"), track.summary(start, end), strict=True))


def _sum(track: Track, _: float, end: float) -> dict[str, Any]:
    return {"state": track.at(end), "sum": track.at(end) - track.values[0]}
