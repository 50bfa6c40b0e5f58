"""Importing long-term statistics."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial
from math import isfinite
from typing import Any, cast

from homeassistant.components.recorder import statistics
from homeassistant.components.recorder.models import (
    StatisticData,
    StatisticMeanType,
    StatisticMetaData,
)
from homeassistant.core import Context, HomeAssistant, valid_entity_id
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..base.errors import BrainError, InvalidRequestError
from ..base.step import Step
from ..base.texts import Message
from ..changes.adjustment import async_await_recorder
from ..changes.changes import Plan, Response
from ..changes.operation import Operation, operation
from ..house.recorder import async_in_recorder
from .registry import NAME, Request, power_tool

_HOUR = timedelta(hours=1)
_TIMES = ("start", "last_reset")


def _finite(value: float) -> float:
    if not isfinite(value):
        raise vol.Invalid("expected a finite number")
    return value


_TIME = vol.All(cv.datetime, dt_util.as_utc)
_NUMBER = vol.Any(None, vol.All(vol.Coerce(float), _finite))
_ROW = vol.Schema(
    {
        vol.Required("start"): _TIME,
        vol.Optional("last_reset"): vol.Any(None, _TIME),
        **{vol.Optional(name): _NUMBER for name in ("mean", "min", "max", "state", "sum")},
    }
)


@power_tool(
    {
        vol.Required("statistic_id"): NAME,
        vol.Required("has_mean"): cv.boolean,
        vol.Required("has_sum"): cv.boolean,
        vol.Required("stats"): vol.All(cv.ensure_list, [_ROW], vol.Length(min=1)),
        vol.Optional("name"): NAME,
        vol.Optional("unit_of_measurement"): NAME,
    },
    dry_run=True,
)
async def import_statistics(request: Request) -> Plan:
    """Write hourly rows, over any that are there for the same hours."""
    hass, statistic_id = request.hass, request["statistic_id"]
    if "recorder" not in hass.config.components:
        raise InvalidRequestError("needs_integration", domain="recorder")
    metadata = await _async_metadata(request)
    starts = _starts(request["stats"])
    existing = await _async_stored_starts(hass, statistic_id, starts)
    window = {
        "window_start": min(starts).isoformat(),
        "window_end": (max(starts) + _HOUR).isoformat(),
    }
    rows = [
        {k: v.isoformat() if k in _TIMES else v for k, v in row.items() if v is not None}
        for row in request["stats"]
    ]
    step = Operation(
        name="write_statistics",
        arguments={"metadata": metadata, "rows": rows},
        shown={**metadata, **window, "rows": len(rows)},
        entities=[statistic_id] if valid_entity_id(statistic_id) else [],
    )

    async def imported(_: Sequence[Step]) -> Response:
        return {"rows_imported": len(rows)}

    note = request.texts.say(Message("note_statistics", {"count": len(existing & starts)}))
    preview = {"rows_to_import": len(rows), "existing_rows_in_window": len(existing)}
    return Plan([step], {**window, "note": note}, preview, imported)


@operation
async def write_statistics(
    hass: HomeAssistant, context: Context, arguments: dict[str, Any]
) -> None:
    """Give `rows` and their `metadata` to the recorder, and see that it has them."""
    given = arguments["metadata"]
    metadata = cast(StatisticMetaData, given | {"mean_type": StatisticMeanType(given["mean_type"])})
    rows = [
        cast(StatisticData, row | {k: datetime.fromisoformat(row[k]) for k in _TIMES if k in row})
        for row in arguments["rows"]
    ]
    statistic_id, starts = metadata["statistic_id"], {row["start"] for row in rows}
    if valid_entity_id(statistic_id):
        statistics.async_import_statistics(hass, metadata, rows)
    else:
        statistics.async_add_external_statistics(hass, metadata, rows)
    await async_await_recorder(hass)
    if not starts <= await _async_stored_starts(hass, statistic_id, starts):
        raise BrainError("not_verified", what=statistic_id)


async def _async_metadata(request: Request) -> dict[str, Any]:
    """Return the statistic's description. One that exists must keep its meaning."""
    hass, statistic_id = request.hass, request["statistic_id"]
    if not (valid_entity_id(statistic_id) or statistics.valid_statistic_id(statistic_id)):
        raise InvalidRequestError("invalid_statistic_id", statistic_id=statistic_id)
    found = await async_in_recorder(
        hass, partial(statistics.get_metadata, hass, statistic_ids={statistic_id})
    )
    if statistic_id in found:
        known = found[statistic_id][1]
        meaning = {
            "has_mean": known["mean_type"] is not StatisticMeanType.NONE,
            "has_sum": known["has_sum"],
            "unit_of_measurement": known["unit_of_measurement"],
        }
        for field, value in request.given(*meaning).items():
            if value != meaning[field]:
                raise InvalidRequestError(
                    "statistic_differs", statistic_id=statistic_id, field=field, has=meaning[field]
                )
        mean_type, unit, unit_class = (
            known["mean_type"],
            known["unit_of_measurement"],
            known["unit_class"],
        )
        name = request.data.get("name", known["name"])
    else:
        mean_type = StatisticMeanType.ARITHMETIC if request["has_mean"] else StatisticMeanType.NONE
        attributes = state.attributes if (state := hass.states.get(statistic_id)) else {}
        unit = request.data.get("unit_of_measurement", attributes.get("unit_of_measurement"))
        converter = statistics.STATISTIC_UNIT_TO_UNIT_CONVERTER.get(unit)
        unit_class, name = converter.UNIT_CLASS if converter else None, request.data.get("name")
    return {
        "statistic_id": statistic_id,
        "source": "recorder" if valid_entity_id(statistic_id) else statistic_id.partition(":")[0],
        "name": name,
        "mean_type": mean_type.value,
        "has_sum": request["has_sum"],
        "unit_of_measurement": unit and str(unit),
        "unit_class": unit_class,
    }


def _starts(rows: list[dict[str, Any]]) -> set[datetime]:
    starts: set[datetime] = set()
    for start in (row["start"] for row in rows):
        if start in starts or start.minute or start.second or start.microsecond:
            raise InvalidRequestError("invalid_statistic_start", start=start.isoformat())
        starts.add(start)
    return starts


async def _async_stored_starts(
    hass: HomeAssistant, statistic_id: str, starts: set[datetime]
) -> set[datetime]:
    """Return the hours that have a row, from the first of these to the last."""

    def read() -> set[datetime]:
        rows = statistics.statistics_during_period(
            hass, min(starts), max(starts) + _HOUR, {statistic_id}, "hour", None, {"mean", "sum"}
        )
        return {dt_util.utc_from_timestamp(row["start"]) for row in rows.get(statistic_id, ())}

    return await async_in_recorder(hass, read)
