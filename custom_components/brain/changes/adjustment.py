"""The step that sets by how much a meter's statistics rose in one hour."""

import asyncio
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from math import isclose
from typing import Literal, Self, cast, override

from homeassistant.components.recorder import statistics
from homeassistant.core import Context, HomeAssistant, valid_entity_id
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util

from ..base.errors import BrainError
from ..base.step import ConflictError, Footprint, Step
from ..house.handles import async_recorder_caught_up
from ..house.recorder import async_in_recorder
from .merge import text_diff

WRITE_SECONDS = 120
TOLERANCE = 1e-4
"""A change is the difference of two sums, which a spike makes large and so inexact."""

_HOUR = timedelta(hours=1)


@dataclass(frozen=True, kw_only=True)
class Adjustment(Step):
    """It shifts every later sum, so that no other hour's change is touched."""

    kind = "adjustment"

    statistic_id: str
    name: str
    at: str
    """The start of the five minutes from which sums shift, in UTC."""
    before: float
    after: float
    """The change in that hour, in the unit that the statistic is kept in."""
    unit: str | None

    @property
    def _hour(self) -> datetime:
        return datetime.fromisoformat(self.at).replace(minute=0)

    @override
    def diff(self) -> str:
        hour = f"{dt_util.as_local(self._hour):%Y-%m-%d %H:%M}"
        before, after = (
            f"{hour}: {round(change, 3):.15g} {self.unit or ''}".rstrip()
            for change in (self.before, self.after)
        )
        return text_diff(f"statistics/{self.name}", before, after)

    @override
    def footprint(self, hass: HomeAssistant) -> Footprint:
        return Footprint(entities=frozenset(filter(valid_entity_id, [self.statistic_id])))

    @override
    def inverse(self) -> Self:
        return replace(self, before=self.after, after=self.before)

    @override
    async def async_rebase(self, hass: HomeAssistant) -> Self | None:
        current = await self._async_change(hass)
        if is_same(current, self.after):
            return None
        if not is_same(current, self.before):
            raise ConflictError(self.name)
        return self

    @override
    async def async_apply(self, hass: HomeAssistant, context: Context) -> Self:
        get_instance(hass).async_adjust_statistics(
            self.statistic_id,
            datetime.fromisoformat(self.at),
            self.after - self.before,
            cast("str", self.unit),
        )
        if not is_same(await self._async_change(hass), self.after):
            raise BrainError("not_verified", what=self.name)
        return self

    async def _async_change(self, hass: HomeAssistant) -> float:
        await async_await_recorder(hass)
        changes = await async_changes(hass, self.statistic_id, self.unit, self._hour, "hour")
        if self._hour not in changes:
            raise ConflictError(self.name)
        return changes[self._hour]


def is_same(one: float, other: float) -> bool:
    """Tell whether two changes are equal, as far as sums can say."""
    return isclose(one, other, rel_tol=1e-12, abs_tol=TOLERANCE)


async def async_await_recorder(hass: HomeAssistant) -> None:
    """Wait until the recorder has written all that it was given, or raise."""
    try:
        async with asyncio.timeout(WRITE_SECONDS):
            await async_recorder_caught_up(hass)
    except TimeoutError:
        raise BrainError("recorder_busy") from None


async def async_changes(
    hass: HomeAssistant,
    statistic_id: str,
    unit: str | None,
    hour: datetime,
    period: Literal["5minute", "hour"],
) -> dict[datetime, float]:
    """Return the change in each period of one hour. There is none if its unit has changed."""

    def read() -> dict[datetime, float]:
        known = statistics.get_metadata(hass, statistic_ids={statistic_id}).get(statistic_id)
        if known is None or known[1]["unit_of_measurement"] != unit:
            return {}
        unit_class = known[1]["unit_class"]
        units = {unit_class: unit} if unit_class and unit else None
        rows = statistics.statistics_during_period(
            hass, hour, hour + _HOUR, {statistic_id}, period, units, {"change"}
        )
        return {
            dt_util.utc_from_timestamp(row["start"]): change
            for row in rows.get(statistic_id, ())
            if (change := row.get("change")) is not None
        }

    return await async_in_recorder(hass, read)
