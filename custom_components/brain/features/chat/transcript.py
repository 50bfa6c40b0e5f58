"""The CLI's transcripts, as the shim gives them. A shell can write them, so any shape may come."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
import re
from typing import Any

from homeassistant.util import dt as dt_util

from ...base.texts import Message
from ...claude.link import Link
from .items import HIDDEN_TOOL, Item, Notice, Printed, Text, Thinking, ToolCall, ToolState, User

_OUR_ENTRYPOINT = "sdk-py"
_TAG = re.compile(r"<([a-z-]+)>(.*?)</\1>", re.DOTALL)
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_PRINTED = ("local-command-stdout", "local-command-stderr", "bash-stdout", "bash-stderr")
_INTERRUPTED = "[Request interrupted by user"


@dataclass(frozen=True, slots=True)
class Stamp:
    """What tells that a transcript has changed."""

    size: int
    modified: datetime


@dataclass(frozen=True, slots=True)
class Entry:
    """One message."""

    id: str
    role: str
    blocks: list[Any]
    from_terminal: bool
    is_summary: bool


@dataclass(frozen=True, slots=True)
class Transcript:
    """The messages since the conversation was last compacted."""

    title: str
    entries: list[Entry]


async def async_list(link: Link) -> dict[str, Stamp]:
    """Return every transcript by the CLI's id."""
    now, stamps = dt_util.utcnow().timestamp(), {}
    for key, row in (await link.async_request("transcripts.list")).items():
        match row:
            case {"size": int(size), "modified": int() | float() as at}:
                stamps[key] = Stamp(size, dt_util.utc_from_timestamp(max(0, min(at, now))))
    return stamps


async def async_read(link: Link, session_id: str) -> Transcript:
    """Return one transcript, which is empty if there is none."""
    reply, entries = await link.async_request("transcripts.read", id=session_id), []
    for row in reply.get("messages") or ():
        match row:
            case {
                "id": str(key),
                "message": {"role": str(role), "content": str() | list() as said},
            }:
                blocks = [{"type": "text", "text": said}] if isinstance(said, str) else said
                foreign = row.get("entrypoint") != _OUR_ENTRYPOINT
                entries.append(Entry(key, role, blocks, foreign, bool(row.get("isCompactSummary"))))
    return Transcript(str(reply.get("title") or ""), entries)


async def async_delete(link: Link, session_ids: list[str]) -> None:
    """Delete transcripts. One that is not there is no error."""
    await link.async_request("transcripts.delete", ids=session_ids)


def items_of(entries: Iterable[Entry]) -> list[Item]:
    """Return what the chat would have shown of these messages."""
    items: list[Item] = []
    calls: dict[str, tuple[int, ToolCall]] = {}
    for entry in entries:
        if entry.is_summary:
            items.append(Notice.of(Message("chat_compacted")))
            continue
        for block in entry.blocks:
            match block:
                case {"type": "text", "text": str(text)} if text.strip():
                    items += _said(text) if entry.role == "user" else [Text(text)]
                case {"type": "thinking", "thinking": str(text)} if text.strip():
                    items.append(Thinking(text))
                case {"type": "tool_use", "id": str(use), "name": str(name)} if name != HIDDEN_TOOL:
                    call = replace(ToolCall.of(name, block.get("input")), state=ToolState.STOPPED)
                    calls[use] = len(items), call
                    items.append(call)
                case {"type": "tool_result", "tool_use_id": str(use)} if use in calls:
                    place, call = calls[use]
                    result = _text_of(block.get("content"))
                    items[place] = call.ended(result, is_error=bool(block.get("is_error")))
    return items


def _said(text: str) -> Iterator[Item]:
    """Read a message in the person's name. The CLI also writes its own notes there, in tags."""
    if text.startswith(_INTERRUPTED):
        yield Notice.of(Message("chat_stopped"))
    elif not _TAG.match(text):
        yield User(text)
    else:
        tags: dict[str, str] = dict(_TAG.findall(text))
        if name := tags.get("command-name"):
            yield User(f"{name} {tags.get('command-args', '')}".strip())
        if typed := tags.get("bash-input"):
            yield User(f"!{typed}")
        if printed := "\n".join(filter(None, map(tags.get, _PRINTED))).strip():
            yield Printed(_COLOUR.sub("", printed))


def _text_of(content: object) -> str:
    if isinstance(content, list):
        return "\n".join(str(one.get("text", "")) for one in content if isinstance(one, dict))
    return content if isinstance(content, str) else ""
