"""Words what became of a change or of a call."""

from collections.abc import Mapping
from typing import Any

from ...base.texts import Message
from .call import Call, Code, Reply

# These are for a model, or are said in a sentence.
_FOR_A_MODEL = frozenset({"outcome", "note"})
_WORDED = frozenset({"diff", "dry_run", "held", "undoable", "change_id", "undone"})


def show_change(call: Call, response: Mapping[str, Any], done: Message | None = None) -> Reply:
    """Show a change's diff, and whether it was made, previewed or held."""
    page, data = call.page, {k: v for k, v in response.items() if k not in _FOR_A_MODEL}
    page.verbatim(data["diff"])
    if rest := {name: value for name, value in data.items() if name not in _WORDED}:
        page.fields(call.context.redactor.data(rest))
    if data["dry_run"]:
        page.say(Message("cmd_previewed"))
    elif data.get("held"):
        page.say(Message("cmd_held"))
        return Reply(data, Code.HELD)
    elif done or not data["diff"]:
        page.say(done or Message("cmd_was_so"))
    else:
        page.say(Message("cmd_changed") if data["undoable"] else Message("cmd_changed_for_good"))
    return Reply(data)


def show_call(call: Call, result: Mapping[str, Any], done: Message | None = None) -> Reply:
    """Show the states that followed a call of an action, and any response."""
    page, states = call.page, result.get("states", [])
    unchanged = bool(states) and not any(row["changed"] for row in states)
    running = "note" in result and not unchanged
    if running:
        page.say(Message("cmd_still_running", {"action": result["called"]}))
    else:
        page.say(done or Message("cmd_called", {"action": result["called"]}))
    page.table(((row["entity_id"], row["state"]) for row in states), 2)
    if more := result.get("more_states"):
        page.say(Message("cmd_and_more", {"count": more}), 2)
    if unchanged:
        page.say(Message("cmd_no_change_seen"))
    page.fields(result.get("response") or {})
    data = {name: value for name, value in result.items() if name not in _FOR_A_MODEL}
    return Reply(data | {"still_running": running})
