"""Sensors that have left their baselines, hours before the check of that would say so."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from ....base.texts import Message, day_and_time
from ....checks.figures import amount
from ....checks.sensor_kinds import number_in
from ....checks.steady_sensors import outdoor_thermometers, should_hold, weather_explains
from ....house.measurements.kinds.baselines import Baselines
from ....house.measurements.norms import Baseline
from ....house.measurements.scales import unit_of
from ....house.snapshot import Snapshot
from ..parts import Parts
from ..signals import Kind, Sighting, Signal, Verdict

EVERY = timedelta(minutes=10)
LASTING = timedelta(minutes=40)
"""Longer than a shower, a kettle or an airing."""
WATCHED_FOR = timedelta(hours=2)
"""An excursion that Claude watches counts as happening again when it has lasted so much longer."""


class Outliers:
    """Sees each excursion once, when it has lasted."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._read_at: datetime | None = None
        self._since: dict[str, datetime] = {}

    async def async_read(self, now: datetime) -> list[Sighting]:
        """Compare each sensor with its baseline, if it is time to."""
        parts, desk = self._parts, self._parts.desk
        if self._read_at and abs(now - self._read_at) < EVERY:
            return []
        if not (baselines := parts.house.measurements.known(Baselines)):
            return []
        self._read_at = now
        told = {one for one, key in desk.outlying.items() if not self._is_watched(key, now)}
        sightings, back = await parts.hass.async_add_executor_job(
            self._read, parts.house.async_glance(), baselines, told
        )
        outlying = {
            one: key for one, key in desk.outlying.items() if one in baselines and one not in back
        } | {one.signal.entity_ids[0]: one.signal.key for one in sightings}
        if outlying != desk.outlying:
            desk.outlying = outlying
            desk.async_save_soon()
        return sightings

    def _is_watched(self, key: str, now: datetime) -> bool:
        past = self._parts.desk.history(key, now)
        if not (past.times and past.looks):
            return False
        look = past.looks[-1]
        is_of_this = look.at >= past.times[-1]
        return is_of_this and look.verdict is Verdict.WATCH and now - look.at >= WATCHED_FOR

    def _read(
        self, house: Snapshot, baselines: Mapping[str, Baseline], told: set[str]
    ) -> tuple[list[Sighting], set[str]]:
        """Return the new excursions, and the sensors that are in their range. It blocks."""
        now, values = house.now, _values(house, baselines)
        self._since = {
            entity_id: self._since.get(entity_id, now)
            for entity_id, value in values.items()
            if baselines[entity_id].is_beyond(value, now)
            and should_hold(house, house.states[entity_id], baselines[entity_id])
        }
        lasting = {key for key, since in self._since.items() if now - since >= LASTING}
        new = [self._judge(house, one, values, baselines) for one in sorted(lasting - told)]
        return new, values.keys() - self._since.keys()

    def _judge(
        self,
        house: Snapshot,
        entity_id: str,
        values: Mapping[str, float],
        baselines: Mapping[str, Baseline],
    ) -> Sighting:
        def move(one: str) -> float:
            return values[one] - baselines[one].norm_at(house.now).median

        baseline, value = baselines[entity_id], values[entity_id]
        side = "high" if move(entity_id) > 0 else "low"
        figures: dict[str, str | Message] = {
            "value": amount(value, baseline.unit),
            "usual": amount(value - move(entity_id), baseline.unit),
            "since": day_and_time(self._since[entity_id]),
        }
        signal = Signal(
            key=f"{Kind.OUTLIER} {entity_id} {side}",
            kind=Kind.OUTLIER,
            at=house.now,
            title=Message(f"signal_outlier_{side}", {"name": house.name_of(entity_id)}),
            detail=(Message("signal_outlier_figures", figures),),
            entity_ids=(entity_id,),
        )
        if baseline.high < value <= baseline.peak:
            return Sighting(signal, Message("usual_peak"))
        outside = (one.entity_id for one in outdoor_thermometers(house))
        outdoors = {one: move(one) for one in outside if one in values}
        if weather_explains(house, house.states[entity_id], move(entity_id), outdoors):
            return Sighting(signal, Message("usual_weather"))
        return Sighting(signal)


def _values(house: Snapshot, baselines: Mapping[str, Baseline]) -> dict[str, float]:
    return {
        entity_id: value
        for entity_id, baseline in baselines.items()
        if (state := house.states.get(entity_id))
        and unit_of(state) == baseline.unit
        and (value := number_in(state)) is not None
    }
