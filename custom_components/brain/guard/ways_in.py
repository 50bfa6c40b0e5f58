"""What could let somebody into the house. What brAIn thinks up by itself never does."""

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import HomeAssistant, callback

from ..house.effects import async_with_members
from .actions import domain_of
from .protection import Protection

BLINDS = ("blind", "curtain", "shade", "shutter")
SHADING = (*BLINDS, "awning")

_HARMLESS_COVERS = (*SHADING, "damper")
_SHUT = {"alarm_control_panel": "armed_away", "cover": "closed", "lock": "locked"}


@callback
def async_may_let_in(
    hass: HomeAssistant, protection: Protection, entity_id: str, state: str | None = None
) -> bool:
    """Tell whether this state, or with none any state, may leave a way in less shut than it was.

    A cover that does not say what it is may be a garage door. Which way a switch goes that is
    shown as one is not for the switch to say.
    """
    members = async_with_members(hass, [entity_id])
    halves = {half for one in members for half in protection.other_halves(one)} - members
    return any(_async_is_way_in(hass, half) for half in halves) or any(
        _async_is_way_in(hass, one) and state != _SHUT[domain_of(one)] for one in members
    )


@callback
def _async_is_way_in(hass: HomeAssistant, entity_id: str) -> bool:
    if domain_of(entity_id) != "cover":
        return domain_of(entity_id) in _SHUT
    # A group is what its members are.
    if len(async_with_members(hass, [entity_id])) > 1:
        return False
    state = hass.states.get(entity_id)
    return state is None or state.attributes.get(ATTR_DEVICE_CLASS) not in _HARMLESS_COVERS
