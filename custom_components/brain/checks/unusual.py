"""Sensors that have left their usual level, and baselines too old to tell."""

from collections.abc import Iterator

from ..base.texts import Message, day
from ..findings.model import Report, Severity
from ..house.measurements.measurement import Progress
from ..house.measurements.norms import BAND_SPREADS
from ..house.measurements.recent import LASTING_HOURS, has_strayed
from ..house.measurements.scales import unit_of
from ..house.probes.elevation import Elevation
from ..house.probes.usual import BaselineStanding, StrayHours, UsualReadings
from ..house.snapshot import Input, Snapshot
from .equipment import says_nothing
from .figures import MANY, amount, reports_of
from .implausible import implausible
from .registry import check
from .sensor_kinds import number_in
from .steady_sensors import outdoor_thermometers, should_hold, weather_explains

MAX_FINDINGS = 4


def _still_off(house: Snapshot, report: Report) -> bool:
    """Tell whether it has no reading, or one that is not yet back in the hour's band."""
    if report.subject == MANY or (entity_id := report.entity_id) is None:
        return says_nothing(house, report)
    if (move := _move(house, entity_id)) is None:
        return says_nothing(house, report)
    spread = house[UsualReadings].baselines[entity_id].norm_at(house.now).spread
    return (
        abs(move) > BAND_SPREADS * spread
        and not _is_told_otherwise(house, entity_id)
        and len(house.derived(_hits)) <= MAX_FINDINGS
    )


@check("base.unusual", needs={*Input, Elevation, UsualReadings, StrayHours}, stands=_still_off)
def unusual(house: Snapshot) -> Iterator[Report]:
    """Find a sensor that has been far from its usual level for hours, and still is."""
    yield from reports_of(
        house,
        house.derived(_hits),
        MAX_FINDINGS,
        title="unusual_title",
        many=Message("unusual_many_title"),
        advice=Message("unusual_advice"),
    )


@check("base.stale", needs={BaselineStanding})
def stale(house: Snapshot) -> Iterator[Report]:
    """Find that the nightly pass has not renewed the baselines for long."""
    standing = house[BaselineStanding]
    if standing.progress is Progress.STALE and standing.measured_at:
        yield Report(
            subject="baselines",
            severity=Severity.WARNING,
            title=Message("baselines_stale_title"),
            detail=(Message("baselines_stale_detail", {"date": day(standing.measured_at)}),),
            link="/config/logs",
        )


def _hits(house: Snapshot) -> dict[str, Message]:
    hits = {}
    for entity_id, hours in house[StrayHours].items():
        if (move := _move(house, entity_id)) is None:
            continue
        state, baseline = house.states[entity_id], house[UsualReadings].baselines[entity_id]
        median = baseline.norm_at(house.now).median
        if (
            baseline.is_beyond(median + move, house.now)
            and has_strayed(baseline, hours, median + move)
            and should_hold(house, state, baseline)
            and not _is_told_otherwise(house, entity_id)
            and not weather_explains(house, state, move, house.derived(_outdoor_moves))
        ):
            figures: dict[str, str | int] = {
                "name": house.name_of(entity_id),
                "mean": amount(hours.means[-1], baseline.unit),
                "usual": amount(median, baseline.unit),
                "hours": LASTING_HOURS,
            }
            hits[entity_id] = Message("unusual_line", figures)
    return hits


def _move(house: Snapshot, entity_id: str) -> float | None:
    """Return how far a sensor is above this hour's median, if the two can be compared."""
    state, baseline = house.states.get(entity_id), house[UsualReadings].baselines.get(entity_id)
    if not state or not baseline or unit_of(state) != baseline.unit:
        return None
    value = number_in(state)
    return None if value is None else value - baseline.norm_at(house.now).median


def _outdoor_moves(house: Snapshot) -> dict[str, float]:
    moves = {one.entity_id: _move(house, one.entity_id) for one in outdoor_thermometers(house)}
    return {entity_id: move for entity_id, move in moves.items() if move is not None}


def _is_told_otherwise(house: Snapshot, entity_id: str) -> bool:
    trend = house[UsualReadings].trends.get(entity_id)
    return bool(trend and trend.is_drifting) or entity_id in house.derived(_implausible)


def _implausible(house: Snapshot) -> set[str | None]:
    return {one for report in implausible(house) for one in (report.entity_id, *report.dependents)}
