"""`ha share` and `brain own`: the folders that only the app's container has.

The client copies and lists as the shell's own user, so it gets no further than `cp` would.
"""

import posixpath

import voluptuous as vol

from ...base.errors import BrainError, InvalidRequestError
from ...base.texts import Message
from ...claude.link import Link
from ...claude.status import Sandbox
from ...guard.refusal import RefusedError
from .call import Call, Code, Ran, Reply, is_within
from .registry import argument, command, flag

SHARE = "/share"
WRITABLE = ("/media", "/addon_configs", "/addons")
BACKUP = "/backup"

_WHY = ("outside", "off", "read_only", "protected", "missing")
_OWNED = vol.Schema(
    {
        vol.Required("changed"): int,
        vol.Required("refused"): [{vol.Required("path"): str, vol.Required("why"): vol.In(_WHY)}],
    },
    extra=vol.REMOVE_EXTRA,
)


@command("ha share push", argument("file"), argument("to", nargs="?", default=""))
async def push(call: Call) -> Reply:
    """Copy into a shared folder. Nothing there can be undone, so what is replaced is kept."""
    source, target = call.absolute(call.args.file), _shared(call, call.args.to)
    _check_may_write(call, target)
    if call.ran is None:
        await call.async_sync()
        return Reply(None, run=("cp", "-R", "--backup=numbered", "--", source, target))
    reply = _copied(call, call.ran, source, target)
    call.page.say(Message("cmd_share_is_final"))
    return reply


@command("ha share pull", argument("file"), argument("to", nargs="?", default="."))
async def pull(call: Call) -> Reply:
    """Copy out of a shared folder. In the working copy that is an edit like any other."""
    source, target = _shared(call, call.args.file), call.absolute(call.args.to)
    _check_may_write(call, target)
    if call.ran is None:
        return Reply(None, run=("cp", "-R", "--", source, target))
    reply = _copied(call, call.ran, source, target)
    await call.async_sync()
    return reply


@command("ha share ls", argument("folder", nargs="?", default=""))
async def list_folder(call: Call) -> Reply:
    """List a shared folder."""
    folder = _shared(call, call.args.folder)
    if call.ran is None:
        return Reply(
            None, run=("find", "-H", folder, "-maxdepth", "1", "-printf", r"%d %y %s %f\0")
        )
    rows = [row.split(" ", 3) for row in _out(call.ran).split("\0")[:-1]]
    entries = [
        {"name": row[3], "folder": row[1] == "d", "bytes": int(row[2])}
        for row in sorted(rows, key=lambda row: row[-1])
        if len(row) == 4 and row[2].isdecimal() and row[:2] != ["0", "d"]
    ]
    call.page.table(
        (f"{one['name']}/", "") if one["folder"] else (str(one["name"]), f"{one['bytes']} B")
        for one in entries
    )
    call.page.say(None if entries else Message("cmd_folder_empty", {"folder": folder}))
    return Reply({"folder": folder, "entries": entries})


@command("brain own", argument("path", nargs="+"), flag("-r", "--recursive"))
async def own(call: Call) -> Reply:
    """Have the app hand files to the shell's user."""
    page = call.page
    paths = [call.absolute(one) for one in call.args.path if call.in_copy(one) is None]
    if len(paths) < len(call.args.path):
        page.say(Message("cmd_own_config"))
    if not paths:
        return Reply({"changed": 0, "refused": []})
    if call.context.caller.read_only:
        raise RefusedError("read_only")
    result = _OWNED(
        await _in_app(call).async_request("own", paths=paths, recursive=call.args.recursive)
    )
    if result["changed"] or not result["refused"]:
        page.say(Message("cmd_owned", {"count": result["changed"]}))
    for one in result["refused"]:
        call.aside.say(Message(f"cmd_not_owned_{one['why']}", {"path": one["path"]}))
    return Reply(result, Code.FAILED if result["refused"] else Code.DONE)


def _in_app(call: Call) -> Link:
    if (link := call.runtime.link) is None or link.status.sandbox is not Sandbox.USER:
        raise InvalidRequestError("cmd_only_in_app")
    return link


def _shared(call: Call, typed: str) -> str:
    """Return a path in one of the shared folders. A relative one is below /share."""
    _in_app(call)
    path = call.absolute(posixpath.join(SHARE, typed))
    if not any(is_within(path, folder) for folder in (SHARE, BACKUP, *WRITABLE)):
        raise InvalidRequestError("cmd_not_shared", path=path)
    # With the slash, cp wants a folder, and makes no file of that name.
    return f"{path}/" if typed.endswith("/") or not typed else path


def _check_may_write(call: Call, target: str) -> None:
    if call.context.caller.read_only:
        raise RefusedError("read_only")
    if is_within(target, BACKUP):
        raise InvalidRequestError("cmd_backup_read_only")


def _out(ran: Ran) -> str:
    if ran.code:
        raise BrainError("cmd_share_failed", reason=ran.err.strip() or ran.code)
    return ran.out


def _copied(call: Call, ran: Ran, source: str, target: str) -> Reply:
    _out(ran)
    call.page.say(Message("cmd_copied", {"source": source, "target": target}))
    return Reply({"from": source, "to": target})
