"""A tool for each common kind of device. Voice carries them all, so their texts are short."""

from collections.abc import Callable, Mapping
from typing import Any

from homeassistant.core import HomeAssistant
import voluptuous as vol

from ..base.caller import Reach
from ..base.tool import Effect, ToolError
from .acting import async_act
from .registry import Arguments, Handler, ToolContext, tool

_NUMBER = vol.Coerce(float)
_ON_OFF = ("turn_on", "turn_off", "toggle")

type _Services = Mapping[str, str]
"""For each value of a tool's `action`, the action of the domain that it stands for."""


def _same(*names: str) -> dict[str, str]:
    return {name: name for name in names}


def _control(
    domain: str, description: str, services: _Services, *, core: bool = False, **fields: Any
) -> Callable[[Handler], Handler]:
    def in_house(hass: HomeAssistant) -> bool:
        return hass.states.async_entity_ids_count(domain) > 0

    schema: dict[Any, Any] = {
        vol.Required("entity_id"): str,
        vol.Required("action"): vol.In(list(services)),
        **{vol.Optional(name): rule for name, rule in fields.items()},
    }
    offered_if = None if core else in_house
    return tool(description, Effect.ACT, Reach.VOICE, schema, core=core, offered_if=offered_if)


def entity_of(context: ToolContext, domain: str, given: str) -> str:
    """Return the id of an entity of this domain. A hidden one is answered like a missing one."""
    state = context.hass.states.get(given.strip())
    if state is None or not context.can_see(state.entity_id):
        raise ToolError("There is no such entity. Find its id with get_all_states.")
    if state.domain != domain:
        raise ToolError(f"This tool takes a {domain} entity. For others, use call_service.")
    return state.entity_id


async def _async_command(
    context: ToolContext, domain: str, services: _Services, arguments: Arguments
) -> object:
    data = {**arguments, "entity_id": entity_of(context, domain, arguments["entity_id"])}
    return await async_act(context, f"{domain}.{services[data.pop('action')]}", data)


_LIGHT = _same(*_ON_OFF)
_CLIMATE = _same(
    *("set_temperature", "set_hvac_mode", "set_preset_mode", "set_fan_mode", "set_swing_mode"),
    *("set_humidity", "turn_on", "turn_off"),
)
_PLAYER = (
    {name: f"media_{name}" for name in ("play", "pause", "stop", "next_track", "previous_track")}
    | _same("volume_set", "volume_up", "volume_down", "volume_mute", "select_source")
    | _same("play_media", "shuffle_set", "repeat_set", "turn_on", "turn_off")
    | {"seek": "media_seek"}
)
_COVER = {name: f"{name}_cover" for name in ("open", "close", "stop")} | {
    "set_position": "set_cover_position",
    "set_tilt": "set_cover_tilt_position",
}
_FAN = _same(*_ON_OFF, "set_percentage", "set_preset_mode", "set_direction", "oscillate")
_SWITCH = _same(*_ON_OFF)
_LOCK = _same("lock", "unlock", "open")
_ALARM = {
    name: f"alarm_{name}"
    for name in ("arm_home", "arm_away", "arm_night", "arm_vacation", "disarm")
}
_VACUUM = _same("start", "pause", "stop", "return_to_base", "locate", "clean_spot", "send_command")


@_control(
    "light",
    "Switch, dim or colour one light. For a whole area, use call_service.",
    _LIGHT,
    core=True,
    brightness_pct=_NUMBER,
    brightness_step_pct=_NUMBER,
    color_name=str,
    rgb_color=[int],
    color_temp_kelvin=int,
    effect=str,
    transition=_NUMBER,
)
async def control_light(context: ToolContext, arguments: Arguments) -> object:
    """Command a light."""
    return await _async_command(context, "light", _LIGHT, arguments)


@_control(
    "climate",
    "Set a thermostat, in the house's unit.",
    _CLIMATE,
    temperature=_NUMBER,
    target_temp_low=_NUMBER,
    target_temp_high=_NUMBER,
    hvac_mode=str,
    preset_mode=str,
    fan_mode=str,
    swing_mode=str,
    humidity=int,
)
async def control_climate(context: ToolContext, arguments: Arguments) -> object:
    """Command a thermostat."""
    return await _async_command(context, "climate", _CLIMATE, arguments)


@_control(
    "media_player",
    "Control a speaker or TV. volume_level is 0 to 1.",
    _PLAYER,
    volume_level=_NUMBER,
    is_volume_muted=bool,
    source=str,
    media_content_id=str,
    media_content_type=str,
    seek_position=_NUMBER,
    shuffle=bool,
    repeat=vol.In(["off", "all", "one"]),
)
async def control_media_player(context: ToolContext, arguments: Arguments) -> object:
    """Command a player."""
    return await _async_command(context, "media_player", _PLAYER, arguments)


@_control(
    "cover",
    "Move a blind, garage door or gate. 0 is closed, 100 open.",
    _COVER,
    position=int,
    tilt_position=int,
)
async def control_cover(context: ToolContext, arguments: Arguments) -> object:
    """Command a cover."""
    return await _async_command(context, "cover", _COVER, arguments)


@_control(
    "fan",
    "Control a fan.",
    _FAN,
    percentage=int,
    preset_mode=str,
    direction=vol.In(["forward", "reverse"]),
    oscillating=bool,
)
async def control_fan(context: ToolContext, arguments: Arguments) -> object:
    """Command a fan."""
    return await _async_command(context, "fan", _FAN, arguments)


@_control("switch", "Switch a switch or plug.", _SWITCH)
async def control_switch(context: ToolContext, arguments: Arguments) -> object:
    """Command a switch."""
    return await _async_command(context, "switch", _SWITCH, arguments)


@_control("lock", "Lock, unlock or unlatch. Never guess a code.", _LOCK, code=str)
async def control_lock(context: ToolContext, arguments: Arguments) -> object:
    """Command a lock."""
    return await _async_command(context, "lock", _LOCK, arguments)


@_control("alarm_control_panel", "Arm or disarm an alarm. Never guess a code.", _ALARM, code=str)
async def control_alarm(context: ToolContext, arguments: Arguments) -> object:
    """Command an alarm panel."""
    return await _async_command(context, "alarm_control_panel", _ALARM, arguments)


@_control("vacuum", "Control a robot vacuum.", _VACUUM, command=str, params=dict)
async def control_vacuum(context: ToolContext, arguments: Arguments) -> object:
    """Command a vacuum."""
    return await _async_command(context, "vacuum", _VACUUM, arguments)


@tool(
    "Activate a scene.",
    Effect.ACT,
    Reach.VOICE,
    {vol.Required("entity_id"): str, vol.Optional("transition"): _NUMBER},
)
async def activate_scene(context: ToolContext, arguments: Arguments) -> object:
    """Report the scene's members too."""
    scene = entity_of(context, "scene", arguments["entity_id"])
    return await async_act(context, "scene.turn_on", {**arguments, "entity_id": scene})


@tool(
    "Start a script. It may go on after this returns.",
    Effect.ACT,
    Reach.VOICE,
    {vol.Required("entity_id"): str, vol.Optional("variables"): dict},
)
async def run_script(context: ToolContext, arguments: Arguments) -> object:
    """Do not wait for its end, since a script may wait for hours."""
    script = entity_of(context, "script", arguments["entity_id"])
    return await async_act(context, "script.turn_on", {**arguments, "entity_id": script})
