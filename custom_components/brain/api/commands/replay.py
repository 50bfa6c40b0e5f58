"""`brain replay` and `brain why-not`. They see what Claude's tools see."""

from collections.abc import Iterable, Mapping
from datetime import date, time
from typing import Any

from homeassistant.util import dt as dt_util

from ...base.texts import Message
from ...house.replay.replayer import DEFAULT_DAYS
from ...tools.replaying import MAX_DAYS
from .call import Call, Reply
from .page import as_text
from .registry import argument, command, count

MOST_RUNS = 1000

_AUTOMATION = argument("automation")


def _show_gaps(call: Call, gaps: Iterable[Mapping[str, Any]]) -> None:
    for gap in gaps:
        call.page.say(f"! {gap.get('reason', gap['kind'])}")


@command(
    "brain replay",
    _AUTOMATION,
    argument("--days", metavar="N", type=int, default=DEFAULT_DAYS, choices=range(1, MAX_DAYS + 1)),
    count(20, MOST_RUNS),
)
async def replay(call: Call) -> Reply:
    """List the first runs, and say how many there are."""
    asked = {"entity_id": call.args.automation, "days": call.args.days}
    told = await call.async_tool("simulate_automation", asked, limit=call.args.count)
    call.page.table(
        (run["at"][:19].replace("T", " "), ", ".join(c["action"] for c in run.get("calls", ())))
        for run in told["runs"]
    )
    figures = {"runs": told["total"], "real": told["really_ran"]}
    call.page.say(Message("cmd_replayed", figures | {"days": f"{told['window']['days']:g}"}))
    _show_gaps(call, told["not_replayed"])
    return Reply(told)


def _moment(text: str) -> str:
    """Take a time alone for the last time that the clock showed it."""
    if "-" in text and ":" in text:
        return dt_util.parse_datetime(text, raise_on_error=True).isoformat()
    now, at = dt_util.now(), time.strptime(text, "%H:%M")
    return f"{date.fromordinal(now.toordinal() - (at > now.time()))}T{at}"


@command("brain why-not", _AUTOMATION, argument("time", type=_moment))
async def why_not(call: Call) -> Reply:
    """Give the reason, and the entities that bear on it."""
    told = await call.async_tool(
        "why_not", {"entity_id": call.args.automation, "at": call.args.time}
    )
    call.page.say(told["answer"])
    if condition := told.get("condition"):
        call.page.say(as_text(condition["config"]), 2)
    call.page.table(((one["entity_id"], one["state"]) for one in told.get("entities", ())), 2)
    _show_gaps(call, told.get("not_replayed", ()))
    return Reply(told)
