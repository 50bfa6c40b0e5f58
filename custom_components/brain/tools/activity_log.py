"""The tool that reads the logbook."""

from datetime import timedelta
from typing import Any

from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..base.caller import Reach
from ..base.tool import Effect, ToolError
from ..house.handles import async_logbook
from ..house.history import async_let_recorder_write
from .reading import async_visible_state, loaded, present, whole_number
from .registry import Arguments, ToolContext, tool

ENTRIES = 50
_FIRST_WINDOW = timedelta(minutes=30)

type _Entry = dict[str, Any]


async def _async_newest(context: ToolContext, hours: int, entity_id: str | None) -> list[_Entry]:
    """Look back only as far as it takes: a day of a large house is a great many rows."""
    await async_let_recorder_write(context.hass)
    end, whole = dt_util.utcnow(), timedelta(hours=hours)
    window = _FIRST_WINDOW
    while True:
        entries = await async_logbook(context.hass, end - min(window, whole), end, entity_id)
        if len(entries) > ENTRIES or window >= whole:
            return entries[::-1]
        window *= 6


def _action(entry: _Entry) -> str | None:
    name = entry.get("context_service")
    return f"{entry['context_domain']}.{name}" if name else None


def _in_full(entry: _Entry, users: dict[str, str | None]) -> _Entry:
    cause = {
        "entity_id": entry.get("context_entity_id"),
        "name": entry.get("context_name") or entry.get("context_entity_id_name"),
        "state": entry.get("context_state"),
        "message": entry.get("context_message"),
        "action": _action(entry),
        "user": users.get(entry.get("context_user_id", "")),
    }
    told = {key: entry.get(key) for key in ("entity_id", "name", "state", "message")}
    return told | {"cause": present(cause)}


def _in_part(context: ToolContext, entry: _Entry) -> _Entry:
    """Leave out messages, which name other entities in words, users and unseen causes."""
    cause = {}
    if (source := entry.get("context_entity_id")) and context.can_see(source):
        cause = {"entity_id": source, "name": entry.get("context_entity_id_name")}
    elif entry.get("context_domain") == entry["entity_id"].partition(".")[0]:
        cause = {"action": _action(entry)}
    return {"state": entry["state"], "cause": present(cause)}


@tool(
    "Read the logbook: the latest changes, and who or what caused each.",
    Effect.READ,
    Reach.VOICE,
    {vol.Optional("entity_id"): str, vol.Optional("hours", default=24): whole_number(1, 744)},
    offered_if=loaded("logbook"),
)
async def get_logbook(context: ToolContext, arguments: Arguments) -> object:
    """Short of the whole house, tell only of one entity's own changes."""
    entity_id = None
    if wanted := arguments.get("entity_id"):
        entity_id = async_visible_state(context, wanted).entity_id
    elif not context.whole_house:
        raise ToolError("Name the entity whose logbook you want, as entity_id.")
    entries = await _async_newest(context, arguments["hours"], entity_id)
    if not context.whole_house:
        entries = [one for one in entries if one.get("entity_id") == entity_id and "state" in one]
    users = {user.id: user.name for user in await context.hass.auth.async_get_users()}
    rows = [
        {"when": dt_util.utc_from_timestamp(entry["when"])}
        | (_in_full(entry, users) if context.whole_house else _in_part(context, entry))
        for entry in entries[:ENTRIES]
    ]
    if len(entries) > ENTRIES:
        return {"note": "There are older entries too.", "entries": list(map(present, rows))}
    return {"entries": list(map(present, rows))}
