"""The tool that tells how a room cools and warms."""

from statistics import median

import voluptuous as vol

from ..base.caller import Reach
from ..base.tool import Effect, ToolError
from ..house.measurements.kinds.rooms import Rooms
from ..house.measurements.thermal.units import shown_difference
from ..house.words import words_of
from .reading import loaded, present
from .registry import Arguments, ToolContext, tool

MOST_NAMED = 20


@tool(
    "Read how fast a room cools at night, its time constant, and how fast its heating warms it, "
    "as measured over a month.",
    Effect.READ,
    Reach.HOUSE,
    {vol.Required("area", description="name, alias or id"): str},
    offered_if=loaded("recorder"),
)
async def room_physics(context: ToolContext, arguments: Arguments) -> object:
    """Say what each figure means, as a model would otherwise guess."""
    areas, measurements = context.house.async_glance().areas, context.house.measurements
    wanted = words_of(arguments["area"])
    named = [a for a in areas.values() if wanted in map(words_of, (a.id, a.name, *a.aliases))]
    if not named:
        raise ToolError("There is no area of that name. See get_areas.")
    if reason := measurements.standing(Rooms).reason:
        raise ToolError(f"{context.texts.say(reason)} Say so, and do not guess.")
    rooms = measurements.known(Rooms)
    if (area := next((one for one in named if one.id in rooms), None)) is None:
        others = ", ".join([areas[key].name for key in rooms if key in areas][:MOST_NAMED])
        raise ToolError(
            "That area has no thermometer, or too few cold nights in which it cooled unheated. "
            f"Measured are: {others}."
        )
    room = rooms[area.id]
    return present(
        {
            "area": area.name,
            "sensor": room.sensor,
            "outdoor_sensor": room.outdoor_sensor,
            "thermostats": list(room.heating.thermostats),
            "unit": room.unit,
            "time_constant_hours": room.time_constant,
            "median_of_rooms_hours": round(median(one.time_constant for one in rooms.values()), 1),
            "loss_per_hour": room.loss_rate,
            "when_warmer_than_outdoors_by": shown_difference(room.cooling.usual_gap, room.unit),
            "heating_gain_per_hour": room.gain,
            "nights_used": room.nights,
            "note": "Unheated, a room loses 63% of its lead over outdoors in one time constant. "
            "The gain is before losses. Warm neighbouring rooms make a room look better insulated.",
        }
    )
