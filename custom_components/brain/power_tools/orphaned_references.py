"""Listing every reference that leads nowhere."""

from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..base.texts import as_markdown
from ..changes.changes import Plan
from ..changes.record import Record
from ..changes.tables.repair_issues import REPAIR_ISSUES
from ..house.missing import missing_in
from ..house.references.model import Kind
from ..house.snapshot import Snapshot
from .registry import Request, power_tool

ISSUE_ID = "orphaned_references"
MAX_LINES = 25
MAX_IDS_IN_A_LINE = 10


@power_tool({vol.Optional("create_issue", default=False): cv.boolean})
async def find_orphaned_references(request: Request) -> Plan:
    """List what names something missing, and keep an entry in Repairs up to date if asked."""
    house = await request.house.async_snapshot()
    orphaned = await request.hass.async_add_executor_job(_orphaned, house)
    response = {
        "checked": len(house.references.owners),
        "sources_with_orphans": len(orphaned),
        "orphaned": orphaned,
    }
    steps = await _async_reporting(request.hass, orphaned) if request["create_issue"] else []
    return Plan(steps, response)


def _orphaned(house: Snapshot) -> list[dict[str, Any]]:
    return [
        {
            "kind": owner.kind.value,
            "name": owner.name,
            "entity_id": house.entity_of(owner),
            "missing": list(dict.fromkeys(reference.id for reference in missing)),
            "locations": [
                place.as_dict()
                for place in dict.fromkeys(reference.location for reference in missing)
                if place
            ],
        }
        for owner in house.references.owners
        if (missing := list(missing_in(house, owner, frozenset(Kind))))
    ]


async def _async_reporting(hass: HomeAssistant, orphaned: list[dict[str, Any]]) -> list[Record]:
    if not orphaned:
        raised = await REPAIR_ISSUES.async_read(hass, ISSUE_ID)
        return [await REPAIR_ISSUES.async_deleting(hass, ISSUE_ID)] if raised else []
    lines = [
        f"{row['name']}: {', '.join(_first(row['missing'], MAX_IDS_IN_A_LINE))}" for row in orphaned
    ]
    listed = as_markdown("\n".join(_first(lines, MAX_LINES)))
    values = {
        "translation_key": ISSUE_ID,
        "placeholders": {"count": str(len(orphaned)), "sources": listed},
        "severity": "warning",
        "persistent": False,
    }
    return await REPAIR_ISSUES.async_raising(hass, ISSUE_ID, values)


def _first(items: list[str], limit: int) -> list[str]:
    return items if len(items) <= limit else [*items[:limit], "…"]
