"""The service `share.write`: put a file of the integration's below `brain/` in the share folder."""

from base64 import b64decode
from collections.abc import Iterable
from contextlib import ExitStack, suppress
import os
from pathlib import Path
import re

from .own import opened
from .protocol import JsonObject

SHARE = "share"
OURS = "brain"
_PLAIN_NAME = re.compile(r"\w[\w.-]{0,199}", re.ASCII)


def write_shared(states: Iterable[tuple[str, str]], body: JsonObject) -> JsonObject:
    """Serve a request. `states` gives each folder's state: on, off or read_only."""
    folder, file, data = body["folder"], body["file"], b64decode(body["data"], validate=True)
    if not (_PLAIN_NAME.fullmatch(folder) and _PLAIN_NAME.fullmatch(file)):
        raise ValueError("folder and file must be plain names")
    shares = [Path(path) for path, state in states if Path(path).name == SHARE and state == "on"]
    if not shares:
        return {}
    try:
        # It walks by open folders, since the shell can swap a name for a link.
        with ExitStack() as stack:
            parent = stack.enter_context(opened(str(shares[0]), os.O_DIRECTORY))
            for name in (OURS, folder):
                with suppress(FileExistsError):
                    os.mkdir(name, dir_fd=parent)
                parent = stack.enter_context(opened(name, os.O_DIRECTORY | os.O_NOFOLLOW, parent))
            _write(parent, file, data)
            if keep := body.get("keep"):
                _prune(parent, file, keep)
    except OSError as error:
        return {"failed": error.strerror}
    return {"path": str(shares[0] / OURS / folder / file)}


def _write(parent: int, file: str, data: bytes) -> None:
    """Write under another name first, so that a full disk leaves no half of a file."""
    draft = f".{os.urandom(8).hex()}"
    flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL
    try:
        with os.fdopen(os.open(draft, flags, 0o644, dir_fd=parent), "wb") as stream:
            stream.write(data)
        os.rename(draft, file, src_dir_fd=parent, dst_dir_fd=parent)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(draft, dir_fd=parent)


def _prune(parent: int, file: str, keep: int) -> None:
    """Of the files that are named as this one is up to its first digit, keep the newest."""
    start, suffix = re.split(r"\d", file)[0], Path(file).suffix
    series = re.compile(rf"{re.escape(start)}\d[\w-]*{re.escape(suffix)}")
    with os.scandir(parent) as entries:
        others = [
            (entry.stat().st_mtime_ns, entry.name)
            for entry in entries
            if entry.name != file
            and series.fullmatch(entry.name)
            and entry.is_file(follow_symlinks=False)
        ]
    for _, name in sorted(others, reverse=True)[keep - 1 :]:
        with suppress(FileNotFoundError):
            os.unlink(name, dir_fd=parent)
