"""What a caller may use and see."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.core import Context, HomeAssistant, callback

from ..base.caller import Caller, Reach
from ..base.tool import Effect, Tool
from .own import async_is_own_entity, async_shows_memory

ASSISTANT = "conversation"


async def async_is_admin(hass: HomeAssistant, context: Context) -> bool:
    """Tell whether a call has an administrator's rights. One with no user is an automation's."""
    if context.user_id is None:
        return True
    user = await hass.auth.async_get_user(context.user_id)
    return user is not None and user.is_admin


def may_use(caller: Caller, tool: Tool[Any]) -> bool:
    """Tell whether the tool is within the caller's reach."""
    return caller.reach >= tool.reach and (tool.effect is Effect.READ or not caller.read_only)


@callback
def async_is_exposed(hass: HomeAssistant, entity_id: str, assistant: str = ASSISTANT) -> bool:
    """Tell whether voice reach has the entity. Our list holds findings, yet lists are exposed."""
    # Asking about an id that does not exist would make Home Assistant store a setting for it.
    if hass.states.get(entity_id) is None or async_shows_memory(hass, entity_id):
        return False
    is_our_list = entity_id.startswith("todo.") and async_is_own_entity(hass, entity_id)
    return not is_our_list and async_should_expose(hass, assistant, entity_id)


async def async_visibility(
    hass: HomeAssistant, caller: Caller, assistant: str = ASSISTANT
) -> Callable[[str], bool]:
    """Return the test of whether the caller may see an entity. Use it on the event loop only."""
    if caller.reach >= Reach.HOUSE:
        return lambda _: True
    by_voice = caller.reach is Reach.VOICE
    user = await hass.auth.async_get_user(caller.user_id) if caller.user_id else None

    def permitted(entity_id: str) -> bool:
        if async_shows_memory(hass, entity_id):
            return False
        if user is None:
            # Nobody is signed in to a satellite.
            return by_voice and caller.user_id is None
        return user.is_active and user.permissions.check_entity(entity_id, POLICY_READ)

    def exposed(entity_id: str) -> bool:
        return permitted(entity_id) and async_is_exposed(hass, entity_id, assistant)

    return exposed if by_voice else permitted


async def async_hearing(
    hass: HomeAssistant, caller: Caller, assistant: str = ASSISTANT
) -> Callable[[str], bool] | None:
    """Return the test of whether the caller may hear facts about an entity, or None for all.

    The memory is the administrators'. Anyone else hears what a voice agent would tell them.
    """
    if caller.reach >= Reach.HOUSE:
        return None
    return await async_visibility(hass, replace(caller, reach=Reach.VOICE), assistant)
