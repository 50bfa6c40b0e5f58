"""The actions that change the house: the Power Tools, and `brain.undo`."""

from collections.abc import Awaitable, Callable
from functools import partial
import logging

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.redact import async_redact_data
import voluptuous as vol

from ..base.const import DOMAIN
from ..changes.changes import Response
from ..power_tools.registry import DRY_RUN, NAME, POWER_TOOLS, PowerTool, Request
from ..runtime import async_get_runtime
from .action_door import async_register_action

_LOGGER = logging.getLogger(__name__)

_LONGEST_LOGGED = 500
_UNDO = vol.Schema(
    {vol.Required("change_id"): NAME, vol.Optional(DRY_RUN, default=False): cv.boolean}
)

type _Handler = Callable[[ServiceCall], Awaitable[Response]]


@callback
def async_register_change_actions(hass: HomeAssistant) -> None:
    """Register them, for administrators and automations only."""

    def register(name: str, handler: _Handler, schema: vol.Schema) -> None:
        async_register_action(
            hass, name, partial(_logged, handler), schema.schema, SupportsResponse.OPTIONAL
        )

    register("undo", _undo, _UNDO)
    for tool in POWER_TOOLS.values():
        register(tool.name, partial(_use, tool), tool.schema)


async def _undo(call: ServiceCall) -> Response:
    changes = async_get_runtime(call.hass).changes
    return await changes.async_undo(
        call.data["change_id"], call.context, dry_run=call.data[DRY_RUN]
    )


async def _use(tool: PowerTool, call: ServiceCall) -> Response:
    runtime = async_get_runtime(call.hass)
    by_model = runtime.guard.caller_of(call.context) is not None
    request = Request(
        call.hass, runtime.house, runtime.texts, call.data, call.context.user_id, by_model
    )
    planner = partial(tool.plan, request)
    return await runtime.changes.async_make(
        f"{DOMAIN}.{tool.name}", planner, call.context, dry_run=call.data[DRY_RUN]
    )


async def _logged(handler: _Handler, call: ServiceCall) -> ServiceResponse:
    data = repr(async_redact_data(dict(call.data), {"password"}))[:_LONGEST_LOGGED]
    try:
        response = await handler(call)
    except HomeAssistantError as error:
        _LOGGER.info("%s.%s %s was refused or failed: %s", DOMAIN, call.service, data, error)
        raise
    _LOGGER.info("%s.%s %s gave change %s", DOMAIN, call.service, data, response.get("change_id"))
    return response if call.return_response else None
