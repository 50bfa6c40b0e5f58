"""The dialogs in Repairs."""

from homeassistant.components.repairs import RepairsFlow
from homeassistant.core import HomeAssistant

from .changes.held import HELD_PREFIX
from .findings.issues import ISSUE_PREFIX
from .flows.finding import FindingFlow
from .flows.held import HeldFlow


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, str | int | float | None] | None
) -> RepairsFlow:
    """Return the flow for an entry in Repairs."""
    if issue_id.startswith(HELD_PREFIX):
        return HeldFlow(issue_id.removeprefix(HELD_PREFIX))
    return FindingFlow(issue_id.removeprefix(ISSUE_PREFIX))
