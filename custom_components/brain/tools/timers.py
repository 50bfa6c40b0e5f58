"""Timers on the satellite that was spoken to, through Home Assistant's own intents."""

from homeassistant.helpers import intent
import voluptuous as vol

from ..base.caller import Reach
from ..base.const import DOMAIN
from ..base.tool import Effect, ToolError
from .registry import Acted, Arguments, ToolContext, tool

_INTENTS = {
    "start": intent.INTENT_START_TIMER,
    "cancel": intent.INTENT_CANCEL_TIMER,
    "cancel_all": intent.INTENT_CANCEL_ALL_TIMERS,
    "pause": intent.INTENT_PAUSE_TIMER,
    "resume": intent.INTENT_UNPAUSE_TIMER,
    "add_time": intent.INTENT_INCREASE_TIMER,
    "remove_time": intent.INTENT_DECREASE_TIMER,
    "status": intent.INTENT_TIMER_STATUS,
}
_DURATION = ("hours", "minutes", "seconds")
_WITH_DURATION = ("start", "add_time", "remove_time")
_SHOWN = (
    "name",
    "is_active",
    *(f"start_{u}" for u in _DURATION),
    *(f"{u}_left" for u in _DURATION),
)


@tool(
    "Start, change or read timers on the device being spoken to. To pick one of several, give its "
    "name or, to cancel, pause or resume, its original length.",
    Effect.ACT,
    Reach.VOICE,
    {
        vol.Required("action"): vol.In(list(_INTENTS)),
        **{vol.Optional(unit): int for unit in _DURATION},
        vol.Optional("name"): str,
    },
)
async def set_timer(context: ToolContext, arguments: Arguments) -> object:
    """Never pass a delayed command, which another agent would carry out."""
    caller, action = context.caller, arguments["action"]
    if caller.device_id is None:
        raise ToolError("Timers need a voice satellite, and this request came from none. Say so.")
    duration = {unit: arguments[unit] for unit in _DURATION if arguments.get(unit)}
    if action in _WITH_DURATION and not duration:
        raise ToolError("Give hours, minutes or seconds.")
    prefix = "" if action in _WITH_DURATION else "start_"
    slots = {f"{prefix}{unit}": value for unit, value in duration.items()}
    if name := arguments.get("name"):
        slots["name"] = name

    async def handle(intent_type: str, **more: object) -> intent.IntentResponse:
        in_name = None
        if intent_type != intent.INTENT_TIMER_STATUS:
            action = f"intent.{intent_type.lower()}"
            in_name = await context.guard.async_admit_deed(caller, action, more)
        return await intent.async_handle(
            context.hass,
            DOMAIN,
            intent_type,
            {key: {"value": value} for key, value in more.items()},
            context=in_name,
            language=caller.language,
            device_id=caller.device_id,
        )

    if action != "status":
        await handle(_INTENTS[action], **slots)
    timers = (await handle(intent.INTENT_TIMER_STATUS)).speech_slots["timers"]
    result = {"timers": [{key: timer[key] for key in _SHOWN} for timer in timers]}
    return result if action == "status" else Acted(result)
