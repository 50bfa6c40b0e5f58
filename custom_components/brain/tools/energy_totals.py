"""The tool that reads the energy dashboard."""

from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..base.caller import Reach
from ..base.tool import Effect, ToolError
from ..house.energy import ENERGY, Role, async_dashboard, async_totals
from .reading import loaded, moment, present
from .registry import OFFSET, Arguments, Rows, ToolContext, tool


@tool(
    "Read the energy dashboard: electricity from and to the grid, solar production, battery, gas, "
    "water and each device's consumption, with totals and cost for a period. By default, today.",
    Effect.READ,
    Reach.HOUSE,
    {
        vol.Optional("start", description="local date or time, such as 2026-03-01"): str,
        vol.Optional("end", description="not included; by default, now"): str,
        **OFFSET,
    },
    offered_if=loaded(ENERGY),
)
async def get_energy(context: ToolContext, arguments: Arguments) -> object:
    """Give energy in kWh whatever each meter counts in, so that the totals can be added."""
    hass = context.hass
    start = moment(arguments["start"]) if "start" in arguments else dt_util.start_of_local_day()
    end = moment(arguments["end"]) if "end" in arguments else dt_util.now()
    if end <= start:
        raise ToolError("The end must be after the start. For one day, end on the next.")
    if (dashboard := await async_dashboard(hass)) is None:
        raise ToolError("The energy dashboard is not set up. Use get_statistics on a meter.")
    totals = await async_totals(hass, dashboard, start, end)
    meters = [
        {
            "role": str(meter.role),
            "id": meter.id,
            "name": meter.name,
            "included_in": meter.included_in,
            "total": totals.get(meter.id, "no data"),
            "unit": dashboard.units.get(meter.id),
            "earned" if meter.role == Role.GRID_EXPORT else "cost": totals.get(meter.money or ""),
        }
        for meter in dashboard.meters
    ]
    about = {"start": start, "end": end, "currency": hass.config.currency}
    return Rows("meters", meters, present, about=about)
