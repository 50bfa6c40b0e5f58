"""`brain report`: an archive to attach to a bug report."""

from ...base.texts import Message
from ...claude.share import async_share
from ...guard.refusal import RefusedError
from ...runtime.diagnostics import async_report
from .call import Call, Reply
from .registry import command, flag

FOLDER = "reports"
KEPT = 10


@command("brain report", flag("--no-names"))
async def report(call: Call) -> Reply:
    """Write it into the share folder."""
    if call.context.caller.read_only:
        raise RefusedError("read_only")
    no_names = call.args.no_names
    archive = await async_report(call.context.hass, call.runtime, names=not no_names)
    path = await async_share(call.runtime.link, FOLDER, archive.name, archive.content, keep=KEPT)
    call.page.say(Message("cmd_report_written", {"files": ", ".join(archive.files)}))
    call.page.verbatim(path, 2)
    call.page.say(None if no_names else Message("cmd_report_has_names"))
    return Reply(
        {"path": path, "files": archive.files, "bytes": len(archive.content), "no_names": no_names}
    )
