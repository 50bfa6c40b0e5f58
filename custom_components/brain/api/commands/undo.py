"""`brain undo`: the journal, and taking a change back."""

from typing import Any

from homeassistant.util import dt as dt_util

from ...base.errors import InvalidRequestError
from ...base.texts import Message
from ...changes.journal import Entry, Status
from ...changes.listing import async_describe
from ...findings.model import Status as FindingStatus
from ...power_tools.registry import DRY_RUN
from ...tools.changing import async_undo
from .call import Call, Code, Reply
from .outcomes import show_change
from .registry import UsageError, argument, command, count, flag

type _Rows = dict[str, dict[str, Any]]


@command(
    "brain undo",
    argument("number", nargs="?"),
    flag("--all-today"),
    flag("--dry-run"),
    count(15, 500),
)
async def undo(call: Call) -> Reply:
    """Sync first, so that an edit just made is number 1. If it was refused, go no further."""
    args, context = call.args, call.context
    if args.number is not None and args.all_today:
        raise UsageError("cmd_unexpected", word="--all-today")
    await call.async_sync()
    rows = await async_describe(context.hass, context.changes.journal, context.texts)
    if args.number is None and not args.all_today:
        return _list(call, rows)
    try:
        if args.all_today:
            return await _async_all_today(call, rows)
        key = _chosen(call, rows)
        return await async_take_back(call, key, rows[key]["title"], dry_run=args.dry_run)
    finally:
        await call.async_sync()


async def async_take_back(call: Call, key: str, title: str, *, dry_run: bool = False) -> Reply:
    """Undo one change through the guard. If it was a finding's fix, the finding opens again."""
    runtime = call.runtime
    if key in runtime.changes.journal.undone():
        raise InvalidRequestError("cmd_already_undone", title=title)
    response = await async_undo(call.context, key, dry_run=dry_run)
    findings = runtime.findings.with_status(*FindingStatus)
    if not response[DRY_RUN] and any(one.change_id == key for one in findings):
        await runtime.checker.async_check()
    return show_change(call, response, Message("cmd_undone", {"title": title}))


def _numbered(call: Call) -> list[Entry]:
    """Return the newest first. An undo gets no number, so that undoing shifts none."""
    entries = reversed(call.context.changes.journal.entries.values())
    return [one for one in entries if one.status is not Status.HELD and not one.undoes]


def _chosen(call: Call, rows: _Rows) -> str:
    by_number = {str(number): one.id for number, one in enumerate(_numbered(call), 1)}
    key: str = by_number.get(call.args.number, call.args.number)
    if key not in rows:
        raise InvalidRequestError("cmd_no_such_change", number=call.args.number)
    return key


def _list(call: Call, rows: _Rows) -> Reply:
    page, entries = call.page, _numbered(call)
    shown = list(enumerate(entries[: call.args.count], 1))
    for number, entry in shown:
        row = rows[entry.id]
        head = f"{number:<3} {dt_util.as_local(entry.at):%Y-%m-%d %H:%M}"
        if row["undone_by"] or row["final"]:
            mark = Message("cmd_mark_undone") if row["undone_by"] else Message("cmd_mark_final")
            head += f"  {call.say(mark)}"
        page.gap()
        page.say(head)
        for line in (
            row["title"],
            ", ".join(row["touched"] + ["…"] * bool(row["more"])),
            row["who"],
        ):
            page.say(line, 4)
    page.gap()
    page.say(Message("cmd_undo_next") if entries else Message("cmd_no_changes"))
    if held := len(call.context.changes.held()):
        page.say(Message("cmd_held_count", {"count": held}))
    changes = [{"number": number} | rows[entry.id] for number, entry in shown]
    return Reply({"changes": changes, "total": len(entries), "held": held})


async def _async_all_today(call: Call, rows: _Rows) -> Reply:
    """Go from the newest back, and stop at the first that fails: older ones may lie beneath it."""
    midnight = dt_util.start_of_local_day()
    today = [
        one
        for one in _numbered(call)
        if one.caller and one.at >= midnight and not rows[one.id]["undone_by"]
    ]
    undone, left, code = [], [], Code.DONE
    for entry in today:
        title = rows[entry.id]["title"]
        if not entry.undoable:
            call.page.say(Message("cmd_left_as_is", {"title": title}))
            left.append(entry.id)
            code = Code.FAILED
        elif call.args.dry_run:
            call.page.say(Message("cmd_would_undo", {"title": title}))
            undone.append(entry.id)
        elif (await async_take_back(call, entry.id, title)).code is Code.HELD:
            left += [one.id for one in today[today.index(entry) :]]
            code = Code.HELD
            break
        else:
            undone.append(entry.id)
    if not today:
        call.page.say(Message("cmd_nothing_today"))
    return Reply({"undone": undone, "left": left, DRY_RUN: call.args.dry_run}, code)
