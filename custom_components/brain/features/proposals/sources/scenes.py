"""Four moods for a room's lights."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from homeassistant.components.light import (
    ColorMode,
    brightness_supported,
    color_supported,
    color_temp_supported,
)
from homeassistant.core import State
from homeassistant.util.color import color_temperature_to_hs

from ....base.texts import Message
from ..model import Entry, Kind, Proposal
from .known import Known

FEWEST_LIGHTS = 2
MOST_LIGHTS = 40
MOODS = {"bright": (255, 4500), "relaxed": (140, 2900), "evening": (65, 2400), "night": (12, 2000)}
"""Each with its brightness and its colour temperature in kelvin."""
PLAIN_LIGHTS_ON_FROM = 128


def scenes(known: Known) -> Iterator[Proposal]:
    """Propose them for each room in which something dims, the one with most lights first."""
    rooms: dict[str, list[State]] = defaultdict(list)
    for light in known.things(known.house.in_domain("light")):
        if light.entity_id not in known.off_limits and (
            area := known.house.area_of(light.entity_id)
        ):
            rooms[area.id].append(light)
    for area_id, lights in sorted(rooms.items(), key=lambda room: (-len(room[1]), room[0])):
        dims = any(brightness_supported(_modes(light)) for light in lights)
        if not (dims and FEWEST_LIGHTS <= len(lights) <= MOST_LIGHTS):
            continue
        room = {"room": known.house.areas[area_id].name}
        configs = (
            {
                "name": known.say(Message(f"scene_{mood}", room)),
                "entities": {light.entity_id: _setting(light, *look) for light in lights},
            }
            for mood, look in MOODS.items()
        )
        yield Proposal(
            kind=Kind.SCENES,
            change=area_id,
            title=Message("proposal_scenes", room),
            evidence=(Message("proposal_scenes_evidence", {"count": len(lights)}),),
            entries=tuple(Entry("scene", config) for config in configs),
            entities=tuple(light.entity_id for light in lights),
        )


def _modes(light: State) -> list[ColorMode]:
    return list(light.attributes.get("supported_color_modes") or ())


def _setting(light: State, brightness: int, kelvin: int) -> dict[str, Any]:
    """Give a light only what it supports."""
    modes, limits = _modes(light), light.attributes
    if not brightness_supported(modes):
        return {"state": "on" if brightness >= PLAIN_LIGHTS_ON_FROM else "off"}
    setting = {"state": "on", "brightness": brightness}
    if color_temp_supported(modes):
        kelvin = max(kelvin, limits.get("min_color_temp_kelvin") or kelvin)
        kelvin = min(kelvin, limits.get("max_color_temp_kelvin") or kelvin)
        return setting | {"color_mode": "color_temp", "color_temp_kelvin": kelvin}
    if color_supported(modes):
        colour = [round(part, 1) for part in color_temperature_to_hs(kelvin)]
        return setting | {"color_mode": "hs", "hs_color": colour}
    return setting
