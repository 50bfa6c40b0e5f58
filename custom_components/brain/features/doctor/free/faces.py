"""What Claude, automations, voice and phones are connected by."""

import json

import voluptuous as vol

from ....base.caller import Caller, Face, Reach
from ....base.const import DOMAIN
from ....base.notifier import Notifier
from ....base.run import RunError
from ....base.settings import (
    ENABLE_ASSIST_INTEGRATION,
    ENABLE_AUTOMATION_INTEGRATION,
    FINDINGS_NOTIFY_SERVICE,
)
from ....base.texts import Message
from ....base.tool import Tool
from ....tools.toolbox import BROKEN
from ..model import Result, State, failed, ok, skipped, switched_off, warning
from ..parts import LOG, Parts

ASK_A_SERVER = ("esphome_list_devices", "get_supervisor_info", "music_assistant_status")
"""From any other tool, an error such as "nothing is measured yet" is a proper answer."""
_ACTIONS = ("run_task", "ask", "send_prompt")


def _needs_nothing(tool: Tool[object]) -> bool:
    try:
        tool.schema({})
    except vol.Invalid:
        return False
    return True


async def async_tools(parts: Parts) -> Result:
    """Call each tool that only reads and needs no argument."""
    caller = Caller.reading(Face.DOCTOR, Reach.HOUSE, parts.hass.config.language)
    tools = [tool for tool in parts.toolbox.offered_to(caller) if _needs_nothing(tool)]
    results = [(tool, await parts.toolbox.async_call(caller, tool.name, {})) for tool in tools]
    if all(result.is_error for _, result in results):
        return failed(Message("doctor_tools_silent"), Message("doctor_advice_secrets"))
    if broken := [tool.name for tool, result in results if result == BROKEN]:
        return failed(Message("doctor_tools_broken", {"tools": ", ".join(broken)}), LOG)
    stuck = tuple(
        Message("doctor_tool_said", {"tool": tool.name, "said": result.text})
        for tool, result in results
        if result.is_error and tool.name in ASK_A_SERVER
    )
    if stuck:
        advice = Message("doctor_advice_again")
        return Result(State.WARNING, Message("doctor_tools_stuck"), advice, stuck)
    return ok(Message("doctor_tools_answered", {"count": len(tools)}))


async def async_actions(parts: Parts) -> Result:
    """See that automations have their actions."""
    if not parts.settings[ENABLE_AUTOMATION_INTEGRATION]:
        return switched_off(ENABLE_AUTOMATION_INTEGRATION)
    if gone := [one for one in _ACTIONS if not parts.hass.services.has_service(DOMAIN, one)]:
        says = Message("doctor_action_gone", {"action": f"{DOMAIN}.{gone[0]}"})
        return failed(says, Message("doctor_advice_restart"))
    return ok(Message("doctor_actions_ok"))


async def async_area_map(parts: Parts) -> Result:
    """Build the map that the first voice agent is given."""
    if not parts.voice.enabled:
        return switched_off(ENABLE_ASSIST_INTEGRATION)
    agents, entities = parts.voice.agents(), parts.agents()
    agent = agents.get(entities[0].config_subentry_id or "") if entities else None
    if agent is None:
        return skipped(Message("doctor_no_agent"))
    try:
        rooms: dict[str, dict[str, str]] = json.loads(await parts.voice.async_map(agent))
    except RunError:
        return skipped(Message("doctor_needs_secrets"))
    if not rooms:
        return warning(Message("doctor_map_empty"), Message("doctor_advice_expose"))
    if not any(rooms):
        return warning(Message("doctor_map_roomless"), Message("doctor_advice_rooms"))
    counts = {"rooms": sum(map(bool, rooms)), "entities": sum(map(len, rooms.values()))}
    return ok(Message("doctor_map_ok", {**counts, "roomless": len(rooms.get("", ()))}))


async def async_notifier(parts: Parts) -> Result:
    """See that the chosen notifier exists. Nothing is sent."""
    if not (target := parts.settings[FINDINGS_NOTIFY_SERVICE]):
        return skipped(Message("doctor_no_notifier", {"setting": FINDINGS_NOTIFY_SERVICE.key}))
    if not Notifier(parts.hass, target).exists:
        says = Message("doctor_notifier_gone", {"notifier": target})
        return failed(says, Message("doctor_advice_notifier"))
    return ok(Message("doctor_notifier_ok", {"notifier": target}))
