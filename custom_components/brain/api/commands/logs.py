"""`ha log`. To follow one, the client comes back with a mark of the last lines that it got."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
import os
from pathlib import Path
import re
from typing import Any

from homeassistant.helpers.hassio import is_hassio

from ...base.errors import BrainError, InvalidRequestError
from ...base.redaction import Redactor
from ...base.texts import Message
from ...house.handles import async_log_file
from .call import Call, Reply
from .page import masked_text
from .registry import UsageError, argument, command, count, flag
from .supervisor import async_app, async_credentials, async_log, check_not_own

MOST_LINES = 2000
FOLLOWED_LINES = 500
"""How many lines may come in a second before some are missed."""
SPARE_LINES = 100
"""Read and masked but not shown, since a secret of several lines may begin among them."""
MARKED_LINES = 5
TAIL_BYTES = 512 * 1024
LONGEST_LINE = 2000

FOLLOW = flag("-f", "--follow")
LINES = count(50, MOST_LINES)

_SOURCES = ("core", "supervisor", "host", "addon", "errors")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


@command(
    "ha log",
    argument("source", nargs="?", default="core", choices=_SOURCES, metavar="|".join(_SOURCES)),
    argument("name", nargs="?"),
    FOLLOW,
    LINES,
)
async def log(call: Call) -> Reply:
    """Show the end of a log. With no Supervisor, Core's is its file."""
    hass, source, name = call.context.hass, call.args.source, call.args.name
    if source == "addon":
        if name is None:
            raise UsageError("cmd_incomplete")
        return await async_show_app_log(call, name)
    if name is not None:
        raise UsageError("cmd_unexpected", word=name)
    if source == "errors":
        return await _async_errors(call)
    if source != "core" or is_hassio(hass):
        return await _async_show(call, await async_log(hass, source, _to_read(call)))
    if (file := async_log_file(hass)) is None:
        raise InvalidRequestError("cmd_no_log_file")
    return await _async_show(call, await hass.async_add_executor_job(_tail, Path(file)))


async def async_show_app_log(call: Call, name: str) -> Reply:
    """Show the end of an app's log."""
    hass, app = call.context.hass, await async_app(call, name)
    check_not_own(call, app)
    text = await async_log(hass, f"addons/{app.slug}", _to_read(call))
    return await _async_show(call, text, await async_credentials(hass, app.slug))


def _wanted(call: Call) -> int:
    return FOLLOWED_LINES if call.line.again else int(call.args.count)


def _to_read(call: Call) -> int:
    return _wanted(call) + SPARE_LINES


def _tail(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            start = stream.seek(max(0, stream.seek(0, os.SEEK_END) - TAIL_BYTES))
            text = stream.read(TAIL_BYTES).decode(errors="replace")
    except OSError:
        raise BrainError("cmd_no_log_file") from None
    # A line that is cut, or still being written, could hold half a secret.
    whole = text[: text.rfind("\n") + 1]
    return whole.partition("\n")[2] if start else whole


async def _async_show(call: Call, text: str, credentials: Iterable[str] = ()) -> Reply:
    # The Supervisor's token is in Core's environment, and so may be in what Core logs.
    redactor = call.context.redactor.with_tokens([os.environ.get("SUPERVISOR_TOKEN")])

    def read() -> tuple[list[str], str]:
        recent = "\n".join(_COLOUR.sub("", text).split("\n")[-_to_read(call) - 1 :])
        masked = Redactor(credentials).text(masked_text(recent, redactor))
        lines = [_cut(line) for line in masked.removesuffix("\n").split("\n")] if masked else []
        return _after(lines, call.line.again)[-_wanted(call) :], _mark(lines)

    lines, mark = await call.context.hass.async_add_executor_job(read)
    call.page.verbatim("\n".join(lines))
    return _reply(call, "lines", lines, mark)


async def _async_errors(call: Call) -> Reply:
    """Show what the Logs page does, the newest last. One that is repeated counts as new."""
    if "system_log" not in call.context.hass.config.components:
        raise InvalidRequestError("cmd_no_error_log")
    entries = (await call.async_tool("get_error_log", {}, limit=MOST_LINES))["entries"][::-1]
    marks = [_mark([str(one)]) for one in entries]
    seen = set((call.line.again or "").split())
    news = [one for one, mark in zip(entries, marks, strict=True) if mark not in seen]
    news = news[-_wanted(call) :]
    for entry in news:
        _show_entry(call, entry)
    return _reply(call, "entries", news, " ".join(["seen", *marks]))


def _show_entry(call: Call, entry: Mapping[str, Any]) -> None:
    times = f" ({entry['count']}x)" if entry["count"] != 1 else ""
    call.page.gap()
    call.page.say(f"{entry['last'].replace('T', ' ')[:19]} {entry['level']}{times}")
    call.page.say(entry["logger"], 2)
    for message in entry.get("messages", ()):
        call.page.say(_cut(message), 4)
    call.page.verbatim(entry.get("traceback", ""), 4)


def _reply(call: Call, name: str, items: Sequence[object], mark: str) -> Reply:
    if not items and not call.line.again:
        call.aside.say(Message("cmd_log_empty"))
    quiet = bool(call.line.again) and not items
    return Reply(None if quiet else {name: items}, again=mark if call.args.follow else None)


def _cut(line: str) -> str:
    return line if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE]}…"


def _mark(lines: Sequence[str]) -> str:
    """Mark the end of masked lines. A digest of unmasked ones would let a secret be guessed."""
    return sha256("\n".join(lines[-MARKED_LINES:]).encode(errors="replace")).hexdigest()[:16]


def _after(lines: list[str], mark: str | None) -> list[str]:
    """Return the lines since the mark, or all of them if it is no longer there."""
    for end in range(len(lines) if mark else 0, 0, -1):
        if _mark(lines[max(0, end - MARKED_LINES) : end]) == mark:
            return lines[end:]
    return lines
