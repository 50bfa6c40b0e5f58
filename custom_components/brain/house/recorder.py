"""The one way to run a query in the recorder's threads."""

import asyncio
from collections.abc import Callable

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance


async def async_in_recorder[T, *Ts](
    hass: HomeAssistant, read: Callable[[*Ts], T], *arguments: *Ts
) -> T:
    """Return what `read` does. A shutdown waits for it, even if the caller has been cancelled.

    A thread cannot be cancelled, and the recorder would close the database under it.
    """
    is_wanted = True

    def run() -> T:
        if not is_wanted:
            raise InterruptedError
        return read(*arguments)

    query = get_instance(hass).async_add_executor_job(run)

    async def async_finish(_: object = None) -> None:
        await asyncio.wait([query])

    def forget(_: object) -> None:
        stop_listening()
        if not query.cancelled():
            # Or asyncio would log the failure of a query that nobody waits for any more.
            query.exception()

    stop_listening = hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, async_finish)
    query.add_done_callback(forget)
    if hass.is_stopping:
        hass.async_create_task(async_finish(), "brain query")
    try:
        await async_finish()
    finally:
        is_wanted = False
    return query.result()
