"""An automation that runs once."""

from collections.abc import Mapping
from datetime import timedelta
from enum import StrEnum
from typing import Any

from homeassistant.const import STATE_ON
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ...changes.splice.step import async_entity_id
from ...house.files.nodes import as_list
from .model import AUTOMATION, Proposal

MAX_ARMED = 6
OVERDUE = timedelta(days=14)

_SWITCH_OFF = {
    "action": "automation.turn_off",
    "target": {"entity_id": "{{ this.entity_id }}"},
    "data": {"stop_actions": False},
}


class Standing(StrEnum):
    """What has become of an accepted one-off."""

    ARMED = "armed"
    OVERDUE = "overdue"
    FIRED = "fired"
    OFF = "off"
    """Somebody has switched it off, or it is broken."""
    GONE = "gone"


def once(config: Mapping[str, Any]) -> dict[str, Any]:
    """Have it switch itself off first, so that an action that fails cannot leave it armed."""
    key = "action" if "action" in config else "actions"
    return dict(config) | {key: [_SWITCH_OFF, *as_list(config.get(key))], "mode": "single"}


@callback
def async_standing(hass: HomeAssistant, proposal: Proposal) -> Standing:
    """Return it as the automation's entity tells it."""
    entity_id = async_entity_id(hass, AUTOMATION, proposal.key())
    if entity_id is None:
        return Standing.GONE
    state = hass.states.get(entity_id)
    if state and state.state == STATE_ON:
        return Standing.OVERDUE if dt_util.utcnow() - proposal.at >= OVERDUE else Standing.ARMED
    return Standing.FIRED if state and state.attributes.get("last_triggered") else Standing.OFF


async def async_arm(hass: HomeAssistant, proposal: Proposal, context: Context) -> None:
    """Switch it on. One that is accepted again after an undo would be as it was left."""
    if async_standing(hass, proposal) is not Standing.ARMED:
        target = {"entity_id": async_entity_id(hass, AUTOMATION, proposal.key())}
        await hass.services.async_call(
            AUTOMATION, "turn_on", target, blocking=True, context=context
        )
