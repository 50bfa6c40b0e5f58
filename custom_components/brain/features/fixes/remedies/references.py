"""Remedies for configuration that names what is not there."""

from ....changes.changes import Plan
from ....changes.members.plan import async_plan_removal
from ....changes.repoint.follow import async_plan_following
from ....checks.dead_ends import DeadEnds
from ....findings.fix import Remedy
from ....house.references.model import Owner
from ....house.snapshot import Snapshot
from ....power_tools.registry import Request
from .registry import remedy


@remedy(Remedy.FOLLOW_RENAME)
async def follow_rename(request: Request) -> Plan:
    """Write each renamed entity's new id wherever its old one still stands."""
    hass, house = request.hass, await request.house.async_snapshot()
    dead_ends = DeadEnds(house)
    renames = await hass.async_add_executor_job(
        lambda: {
            old: new for old, new in request["renames"].items() if dead_ends.new_id(old) == new
        }
    )
    following = await async_plan_following(hass, house, renames)
    return Plan(following.steps, following.response)


@remedy(Remedy.REMOVE_MEMBERS)
async def remove_members(request: Request) -> Plan:
    """Take what is gone for good out of one group, scene or other list."""
    hass, house = request.hass, await request.house.async_snapshot()
    found = await hass.async_add_executor_job(_removable, house, request)
    return Plan(await async_plan_removal(hass, house, *found) if found else ())


def _removable(house: Snapshot, request: Request) -> tuple[Owner, list[str]] | None:
    dead_ends = DeadEnds(house)
    for owner, missing in dead_ends.owners:
        if (owner.kind, owner.key) == (request["kind"], request["key"]):
            asked = {key: refs for key, refs in missing.items() if key[1] in request["entity_ids"]}
            members = dead_ends.removable(owner, asked)
            return (owner, members) if members else None
    return None
