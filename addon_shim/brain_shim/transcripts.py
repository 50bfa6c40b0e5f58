"""Lists, reads and deletes the CLI's transcripts, in folders that a shell can write.

The SDK's functions for files would follow a link and wait on a FIFO, so it gets only the entries.
"""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
import json
import os
from pathlib import Path
import re
import shutil
import stat
from typing import Any

from claude_agent_sdk import (
    InMemorySessionStore,
    get_session_info_from_store,
    get_session_messages_from_store,
    project_key_for_directory,
)

from .protocol import JsonObject
from .shell import Shell

LAST_BYTES = 32 * 2**20
REPLY_CHARACTERS = 2 * 2**20
LONGEST_TEXT = 20_000
_WAY = {0: ".claude", 1: "projects"}
_NAME = re.compile(r"([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})\.jsonl")


def serve_transcripts(shell: Shell) -> None:
    """Add the services `transcripts.list`, `.read` and `.delete`."""
    home = shell.storage.home
    shell.services |= {
        "transcripts.list": lambda _: asyncio.to_thread(_list, home),
        "transcripts.read": lambda body: asyncio.to_thread(asyncio.run, _read(home, body["id"])),
        "transcripts.delete": lambda body: asyncio.to_thread(_delete, home, body["ids"]),
    }


def cost_so_far(home: Path, key: str) -> float:
    """Return the cost from which a CLI that resumes this conversation goes on counting."""
    cost = 0.0
    for entry in _entries(home, key):
        match entry:
            case {"type": "cost-state", "totalCostUSD": int() | float() as total}:
                cost = total
    return cost


def _found(home: Path) -> Iterator[tuple[str, int, os.stat_result]]:
    """Yield each transcript's id, open folder and status. `fwalk` follows no link."""
    for path, folders, names, folder in os.fwalk(home):
        depth = len(Path(path).relative_to(home).parts)
        folders[:] = [one for one in folders if depth == 2 or one == _WAY.get(depth)]
        for named in filter(None, map(_NAME.fullmatch, names if depth == 3 else ())):
            with suppress(OSError):
                if stat.S_ISREG((status := os.lstat(named[0], dir_fd=folder)).st_mode):
                    yield named[1], folder, status


def _list(home: Path) -> JsonObject:
    return {key: {"size": one.st_size, "modified": one.st_mtime} for key, _, one in _found(home)}


def _delete(home: Path, keys: list[str]) -> JsonObject:
    for key, folder, _ in _found(home):
        if key in keys:
            os.unlink(f"{key}.jsonl", dir_fd=folder)
            shutil.rmtree(key, ignore_errors=True, dir_fd=folder)
    return {}


def _entries(home: Path, wanted: str) -> Iterator[Any]:
    for key, folder, status in _found(home):
        if key == wanted:
            flags = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK
            with os.fdopen(os.open(f"{key}.jsonl", flags, dir_fd=folder), "rb") as file:
                # This fails on a FIFO that has taken the file's place.
                file.seek(max(0, status.st_size - LAST_BYTES))
                for line in file.read(LAST_BYTES).splitlines():
                    with suppress(ValueError):
                        yield json.loads(line, object_hook=_shortened)
            return


def _shortened(fields: JsonObject) -> JsonObject:
    return {name: one[:LONGEST_TEXT] if type(one) is str else one for name, one in fields.items()}


async def _read(home: Path, key: str) -> JsonObject:
    entries: Any = [entry for entry in _entries(home, key) if isinstance(entry, dict)]
    store = InMemorySessionStore()
    await store.append({"project_key": project_key_for_directory(), "session_id": key}, entries)
    about = await get_session_info_from_store(store, key)
    by_id = {entry.get("uuid"): entry for entry in entries}
    messages: list[JsonObject] = []
    room = REPLY_CHARACTERS
    for one in reversed(await get_session_messages_from_store(store, key)):
        if (room := room - len(json.dumps(one.message))) < 0:
            break
        noted = {name: by_id[one.uuid].get(name) for name in ("entrypoint", "isCompactSummary")}
        messages.append({"id": one.uuid, "message": one.message, **noted})
    return {"title": about and about.custom_title, "messages": messages[::-1]}
