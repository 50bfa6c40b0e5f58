"""Makes a call that has been admitted, and waits for it for a while."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import partial
import logging

from homeassistant.core import Context, HomeAssistant, ServiceResponse, State
from homeassistant.util import dt as dt_util

from .calls import ResolvedCall

_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Done:
    """A call that was made."""

    at: datetime
    before: Mapping[str, State]
    """Each entity that it reached, as it was just before."""
    response: ServiceResponse
    still_running: bool = False


async def async_make_call(
    hass: HomeAssistant,
    call: ResolvedCall,
    context: Context,
    patience: float,
    *,
    return_response: bool,
) -> Done:
    """Return when the call has ended, or after so many seconds."""
    states = filter(None, map(hass.states.get, sorted(call.effects.touched)))
    at, before = dt_util.utcnow(), {state.entity_id: state for state in states}
    domain, _, name = call.action.partition(".")
    calling = hass.services.async_call(
        domain, name, call.data, blocking=True, context=context, return_response=return_response
    )
    # A task of its own: the end of the run must not stop a script with a valve still open.
    task = hass.async_create_background_task(calling, f"brain call of {call.action}")
    try:
        await asyncio.wait([task], timeout=patience)
    finally:
        if not task.done():
            task.add_done_callback(partial(_log_late_failure, call.action))
    if not task.done():
        return Done(at, before, None, still_running=True)
    # A script that someone stops is cancelled.
    return Done(at, before, None if task.cancelled() else task.result())


def _log_late_failure(action: str, task: asyncio.Task[ServiceResponse]) -> None:
    if not task.cancelled() and (error := task.exception()):
        _LOGGER.warning("%s failed after Claude had stopped waiting for it: %s", action, error)
