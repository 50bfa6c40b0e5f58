"""Tools that read what brAIn itself has worked out about the configuration and itself."""

from homeassistant.const import Platform
from homeassistant.helpers import entity_registry as er
import voluptuous as vol

from ..base.caller import Reach
from ..base.const import DOMAIN
from ..base.tool import Effect, ToolError
from ..findings.model import WAITING, Status
from ..house.usages import find_usages
from .registry import OFFSET, Arguments, Rows, ToolContext, tool

HEALTH_SENSOR = "usage_limits_health"


@tool(
    "List the findings: problems and faults that brAIn's checks have found, the gravest "
    "first. With status 'all', also those dismissed, on the to-do list or lately fixed. "
    "Also lists brAIn's open guesses, which wait for a person's yes or no.",
    Effect.READ,
    Reach.HOUSE,
    {
        vol.Optional("status", default="open"): vol.In(["open", "all"]),
        vol.Optional("limit", default=50): vol.All(int, vol.Range(min=1, max=200)),
        **OFFSET,
    },
)
async def get_findings(context: ToolContext, arguments: Arguments) -> object:
    """Read the store; this runs no check."""
    statuses = list(Status) if arguments["status"] == "all" else WAITING
    findings = context.findings.with_status(*statuses)
    guesses = [{"id": one.id, "question": one.question} for one in context.guesses.open]
    about = {"guesses": guesses} if guesses else {}
    return Rows(
        "findings", findings, lambda one: one.describe(context.texts), arguments["limit"], about
    )


@tool(
    "Find where an entity, device, area, floor, label or action is used: every automation, "
    "script, scene, template, helper and dashboard that references it, with file and line. "
    "'use' is live, disabled, dynamic (built at run time, so only possibly) or mention.",
    Effect.READ,
    Reach.HOUSE,
    {vol.Required("id"): vol.All(str, vol.Length(min=1, max=255)), **OFFSET},
)
async def find_references(context: ToolContext, arguments: Arguments) -> object:
    """Bring the index up to date first."""
    house = await context.house.async_snapshot()
    rows = await context.hass.async_add_executor_job(find_usages, house, arguments["id"])
    return Rows("references", rows, dict)


@tool(
    "Read brAIn's verdict on its own health: whether it is working, and what is wrong if not.",
    Effect.READ,
    Reach.HOUSE,
    {},
)
async def get_health(context: ToolContext, _: Arguments) -> object:
    """Find the sensor by its unique id, since its entity id can be changed."""
    registry = er.async_get(context.hass)
    entity_id = registry.async_get_entity_id(Platform.SENSOR, DOMAIN, HEALTH_SENSOR)
    if entity_id is None or (state := context.hass.states.get(entity_id)) is None:
        raise ToolError("brAIn's health sensor is disabled. Say that it has to be enabled.")
    return {"entity_id": entity_id, "state": state.state, "attributes": state.attributes}
