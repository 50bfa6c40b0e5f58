"""Entries in Repairs in a user's own words."""

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.issue_registry import IssueSeverity
from homeassistant.util.ulid import ulid_now
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..changes.changes import Plan
from ..changes.tables.repair_issues import REPAIR_ISSUES
from .registry import NAME, Request, power_tool

USER_PREFIX = "user_"
"""No id of brAIn's own begins with it."""
MAX_DESCRIPTION = 10_000


@power_tool(
    {
        vol.Required("title"): NAME,
        vol.Required("description"): vol.All(cv.string, vol.Length(min=1, max=MAX_DESCRIPTION)),
        vol.Optional("severity", default="warning"): vol.In([one.value for one in IssueSeverity]),
        vol.Optional("persistent", default=False): cv.boolean,
        vol.Optional("issue_id"): NAME,
    }
)
async def create_repair_issue(request: Request) -> Plan:
    """Raise an entry, or reword the one that has this id."""
    issue_id = request.data.get("issue_id") or ulid_now()
    values = {
        "translation_key": "user_issue",
        "placeholders": request.given("title", "description"),
        **request.given("severity", "persistent"),
    }
    steps = await REPAIR_ISSUES.async_raising(request.hass, f"{USER_PREFIX}{issue_id}", values)
    return Plan(steps, {"issue_id": issue_id})


@power_tool({vol.Required("issue_id"): NAME})
async def remove_repair_issue(request: Request) -> Plan:
    """Remove an entry that `create_repair_issue` raised, by its id with or without the prefix."""
    issue_id = request["issue_id"]
    for key in (f"{USER_PREFIX}{issue_id}", issue_id):
        if key.startswith(USER_PREFIX) and await REPAIR_ISSUES.async_read(request.hass, key):
            return Plan([await REPAIR_ISSUES.async_deleting(request.hass, key)])
    raise InvalidRequestError("unknown_repair_issue", issue_id=issue_id)
