"""What the house used in the last seven days, and in the seven before."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from homeassistant.const import UnitOfEnergy
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...house.energy import Dashboard, Meter, Role, async_dashboard, async_whole_totals

WEEK = timedelta(days=7)
ELECTRICITY = "electricity"
"""What the house used itself, where that is not simply what came from the grid."""

_SHOWN = (Role.GRID_IMPORT, Role.SOLAR, Role.GRID_EXPORT, Role.GAS, Role.WATER)
_INTO_THE_HOUSE: Mapping[str, int] = {
    Role.GRID_IMPORT: 1,
    Role.SOLAR: 1,
    Role.BATTERY_DISCHARGE: 1,
    Role.GRID_EXPORT: -1,
    Role.BATTERY_CHARGE: -1,
}

type _Totals = Mapping[str, float]
type _Terms = Sequence[tuple[str | None, int]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Use:
    """The total of one kind of meter. What was not observed is None, never zero."""

    what: str
    """A `Role`, or `ELECTRICITY`."""
    unit: str
    total: float
    before: float | None
    money: float | None = None
    name: str | None = None
    """Only the device that used the most has one."""


async def async_uses(hass: HomeAssistant, today: date) -> tuple[Use, ...]:
    """Return each total that was observed throughout the seven whole days before today."""
    if (dashboard := await async_dashboard(hass)) is None:
        return ()
    first, middle, last = (dt_util.start_of_local_day(today - n * WEEK) for n in (2, 1, 0))
    week = await async_whole_totals(hass, dashboard, middle, last)
    before = await async_whole_totals(hass, dashboard, first, middle)
    return (
        *_electricity(dashboard, week, before),
        *_by_role(dashboard, week, before),
        *_hungriest(hass, dashboard, week, before),
    )


def _sum(totals: _Totals, terms: _Terms) -> float | None:
    """Return None unless each part is known. A meter that ran backwards is not."""
    parts = [totals[key] * sign for key, sign in terms if key and totals.get(key, -1) >= 0]
    return round(sum(parts), 3) if len(parts) == len(terms) and sum(parts) >= 0 else None


def _electricity(dashboard: Dashboard, week: _Totals, before: _Totals) -> Iterator[Use]:
    meters = [one for one in dashboard.meters if one.role in _INTO_THE_HOUSE]
    roles = {one.role for one in meters}
    if Role.GRID_IMPORT not in roles or roles.isdisjoint({Role.SOLAR, Role.BATTERY_DISCHARGE}):
        return
    terms = [(one.id, _INTO_THE_HOUSE[one.role]) for one in meters]
    if (total := _sum(week, terms)) is not None:
        unit = UnitOfEnergy.KILO_WATT_HOUR
        yield Use(what=ELECTRICITY, unit=unit, total=total, before=_sum(before, terms))


def _by_role(dashboard: Dashboard, week: _Totals, before: _Totals) -> Iterator[Use]:
    for role in _SHOWN:
        meters = [one for one in dashboard.meters if one.role == role]
        if _sum(week, [(one.id, 1) for one in meters]) is None:
            continue
        by_unit: dict[str, list[Meter]] = {}
        for one in meters:
            by_unit.setdefault(dashboard.units[one.id] or "", []).append(one)
        for unit, alike in by_unit.items():
            terms = [(one.id, 1) for one in alike]
            yield Use(
                what=role,
                unit=unit,
                total=round(sum(week[one.id] for one in alike), 3),
                before=_sum(before, terms),
                money=_sum(week, [(one.money, 1) for one in alike]),
            )


def _hungriest(
    hass: HomeAssistant, dashboard: Dashboard, week: _Totals, before: _Totals
) -> Iterator[Use]:
    """Pass over a circuit that has other metered devices on it."""
    circuits = {one.included_in for one in dashboard.meters}
    devices = [
        one
        for one in dashboard.meters
        if one.role == Role.DEVICE and one.id not in circuits and week.get(one.id, 0) > 0
    ]
    if most := max(devices, key=lambda one: week[one.id], default=None):
        state = hass.states.get(most.id)
        yield Use(
            what=Role.DEVICE,
            unit=dashboard.units[most.id] or "",
            total=week[most.id],
            before=_sum(before, [(most.id, 1)]),
            name=most.name or (state.name if state else most.id),
        )
