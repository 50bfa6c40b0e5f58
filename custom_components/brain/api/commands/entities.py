"""`ha entity`."""

from collections.abc import Mapping
from typing import Any

from ...base.errors import InvalidRequestError
from ...base.texts import Message
from .call import Call, Code, Reply
from .registry import UsageError, argument, command, count

MOST = 10_000

_AREA = argument("--area")


@command("ha entity get", argument("entity"))
async def get(call: Call) -> Reply:
    """Show one entity."""
    missing = InvalidRequestError("cmd_no_such_entity", entity_id=call.args.entity)
    row = await call.async_tool(
        "get_entity_state", {"entity_id": call.args.entity}, otherwise=missing
    )
    call.page.table([(row["entity_id"], _summary(row))])
    call.page.say(Message("cmd_since", {"at": row["last_changed"].replace("T", " ")[:19]}), 2)
    if row["attributes"]:
        call.page.gap()
        call.page.fields(row["attributes"], 2)
    return Reply(row)


@command("ha entity list", argument("domain", nargs="?", default=""), _AREA, count(200, MOST))
async def list_entities(call: Call) -> Reply:
    """List by id."""
    return Reply(await _async_find(call, {"domain": call.args.domain}))


@command("ha entity search", argument("words", nargs="+"), _AREA, count(25, MOST))
async def search(call: Call) -> Reply:
    """List the best match first. As with grep, finding nothing is a failure."""
    if not (words := " ".join(call.args.words).strip()):
        raise UsageError("cmd_incomplete")
    found = await _async_find(call, {"name_filter": words})
    return Reply(found, Code.DONE if found["total"] else Code.FAILED)


async def _async_find(call: Call, filters: dict[str, str]) -> dict[str, Any]:
    area = call.args.area or ""
    found = await call.async_tool(
        "get_all_states",
        filters | {"area": area},
        limit=call.args.count,
        otherwise=InvalidRequestError("cmd_no_such_area", area=area),
    )
    rows = found["entities"]
    call.page.table((row["entity_id"], _summary(row)) for row in rows)
    if not rows:
        call.page.say(Message("cmd_no_entities"))
    elif len(rows) != found["total"]:
        call.aside.say(Message("cmd_some_shown", {"shown": len(rows), "total": found["total"]}))
    return found


def _summary(row: Mapping[str, Any]) -> str:
    state = " ".join(str(row[key]) for key in ("state", "unit") if key in row)
    return " · ".join(filter(None, (state, row.get("name"), row.get("area"))))
