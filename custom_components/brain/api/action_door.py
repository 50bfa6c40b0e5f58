"""The one way to register an action, which holds its calls to the limits."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, override

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers.service import async_register_admin_service
import voluptuous as vol

from ..base import limits
from ..base.const import DOMAIN
from ..base.errors import InvalidRequestError
from ..base.extent import check_request
from ..base.rate import HourlyRate


class _MeasuringSchema(vol.Schema):
    """Home Assistant validates and announces a call before its handler could look at it."""

    @override
    def __call__(self, data: Any, **options: Any) -> Any:
        check_request(data)
        return super().__call__(data, **options)


@callback
def async_register_action(
    hass: HomeAssistant,
    name: str,
    handler: Callable[[ServiceCall], Awaitable[ServiceResponse]],
    fields: Mapping[Any, Any],
    response: SupportsResponse = SupportsResponse.NONE,
    *,
    admin: bool = True,
    hourly: int | None = None,
) -> None:
    """Register `brain.<name>`, by default for administrators and automations only."""
    rate, action = HourlyRate(hourly or limits.CALLS_HOURLY, "calls_hourly"), f"{DOMAIN}.{name}"
    under_way = 0

    async def limited(call: ServiceCall) -> ServiceResponse:
        nonlocal under_way
        if under_way >= limits.CALLS_AT_ONCE:
            raise InvalidRequestError("calls_at_once", action=action, limit=limits.CALLS_AT_ONCE)
        rate.admit(call.context.user_id, action=action)
        under_way += 1
        try:
            return await handler(call)
        finally:
            under_way -= 1

    schema = _MeasuringSchema(dict(fields))
    if admin:
        async_register_admin_service(hass, DOMAIN, name, limited, schema, response)
    else:
        hass.services.async_register(DOMAIN, name, limited, schema, response)
