"""What a caller may use and see."""

from collections.abc import Callable
from typing import Any

from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.core import Context, HomeAssistant

from ..base.caller import Caller, Reach
from ..base.tool import Effect, Tool


async def async_is_admin(hass: HomeAssistant, context: Context) -> bool:
    """Tell whether a call has an administrator's rights. One with no user is an automation's."""
    if context.user_id is None:
        return True
    user = await hass.auth.async_get_user(context.user_id)
    return user is not None and user.is_admin


def may_use(caller: Caller, tool: Tool[Any]) -> bool:
    """Tell whether the tool is within the caller's reach."""
    return caller.reach >= tool.reach and (tool.effect is Effect.READ or not caller.read_only)


async def async_visibility(hass: HomeAssistant, caller: Caller) -> Callable[[str], bool]:
    """Return the test of whether the caller may see an entity."""
    if caller.reach >= Reach.HOUSE:
        return lambda _: True
    user = await hass.auth.async_get_user(caller.user_id) if caller.user_id else None
    if user is None or not user.is_active:
        return lambda _: False
    return lambda entity_id: user.permissions.check_entity(entity_id, POLICY_READ)
