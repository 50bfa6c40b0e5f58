"""The working copy's files, and beside them the base: each as Home Assistant last sent it.

The shell owns the copy, and we may be root. So no link is followed and nothing special is opened.
"""

import asyncio
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import sha256
import os
from pathlib import Path
import re
import secrets
import stat
import threading
import time

from .protocol import JsonObject
from .shell import Shell

MAX_BYTES = 2 * 1024 * 1024
MAX_FILES = 10_000
MAX_DEPTH = 16
# A file system may stamp two writes this close together with the same time.
GRAIN_SECONDS = 2

_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
# Dot files, editors' leavings, vim's probe, sed's draft, and names that are not text.
_IGNORED = re.compile(
    r"\..*|.*(~|\.sw[a-p]|\.bak|\.tmp\b.*)|#.*#|4913|sed(?![a-z]{6})[^\W_]{6}|.*[\udc80-\udcff].*"
)


class Tree:
    """A folder. A file's mark is its SHA-256, or a word for why it has none. It blocks."""

    def __init__(self, root: Path, give: Callable[[int], None]) -> None:
        self._root = root
        self._give = give
        self._known: dict[str, tuple[tuple[int, ...], str]] = {}

    def scan(self) -> dict[str, str]:
        """Return the mark of every file."""
        with self._parent("_") as (root, _):
            marks = self._scan(root, "")
        self._known = {path: known for path, known in self._known.items() if path in marks}
        return marks

    def _scan(self, folder: int, prefix: str) -> dict[str, str]:
        marks: dict[str, str] = {}
        for name in os.listdir(folder):
            if not _IGNORED.fullmatch(name):
                marks |= self._marks(folder, name, prefix + name)
            if len(marks) > MAX_FILES * (1 if prefix else 3):
                raise OverflowError("too many files")
        return marks

    def _marks(self, folder: int, name: str, path: str) -> dict[str, str]:
        try:
            status = os.lstat(name, dir_fd=folder)
            if stat.S_ISDIR(status.st_mode) and path.count("/") < MAX_DEPTH:
                inner = os.open(name, _FOLDER, dir_fd=folder)
                try:
                    return self._scan(inner, f"{path}/")
                finally:
                    os.close(inner)
            if not stat.S_ISREG(status.st_mode) or status.st_size > MAX_BYTES:
                return {path: "large" if stat.S_ISREG(status.st_mode) else "special"}
            signature = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
            if (known := self._known.get(path)) is None or known[0] != signature:
                known = (signature, sha256(_read(folder, name)).hexdigest())
                if time.time() - status.st_ctime > GRAIN_SECONDS:
                    self._known[path] = known
        except FileNotFoundError:
            return {}
        except (OSError, OverflowError) as error:
            return {path: "special" if isinstance(error, OSError) else "crowded"}
        return {path: known[1]}

    def mark(self, path: str) -> str | None:
        """Return one file's mark, or None if it cannot be reached."""
        with suppress(OSError), self._parent(path) as (folder, name):
            return self._marks(folder, name, path).get(path)
        return None

    def read(self, path: str) -> bytes | None:
        """Return a regular file's bytes."""
        with suppress(OSError), self._parent(path) as (folder, name):
            return _read(folder, name)
        return None

    def write(self, path: str, data: bytes | None) -> None:
        """Replace a file in one step, or remove it."""
        if data is None:
            with suppress(OSError), self._parent(path) as (folder, name):
                os.unlink(name, dir_fd=folder)
            return
        with self._parent(path, create=True) as (folder, name):
            draft, flags = f".{secrets.token_hex(8)}", os.O_WRONLY | os.O_CREAT | os.O_EXCL
            with os.fdopen(os.open(draft, flags, 0o644, dir_fd=folder), "wb") as file:
                self._give(file.fileno())
                file.write(data)
            try:
                os.rename(draft, name, src_dir_fd=folder, dst_dir_fd=folder)
            except IsADirectoryError:
                _move_aside(folder, name)
                os.rename(draft, name, src_dir_fd=folder, dst_dir_fd=folder)

    def move(self, path: str, to: str) -> None:
        """Rename whatever is there, and keep whatever has the new name."""
        with self._parent(path) as (old, name), self._parent(to, create=True) as (new, new_name):
            _move_aside(new, new_name)
            os.rename(name, new_name, src_dir_fd=old, dst_dir_fd=new)

    @contextmanager
    def _parent(self, path: str, *, create: bool = False) -> Iterator[tuple[int, str]]:
        *folders, name = parts = path.split("/")
        if {"", ".", ".."} & set(parts):
            raise ValueError("not a path below the copy")
        folder = os.open(self._root, _FOLDER)
        try:
            for part in folders:
                outer, folder = folder, self._enter(folder, part, create=create)
                os.close(outer)
            yield folder, name
        finally:
            os.close(folder)

    def _enter(self, folder: int, name: str, *, create: bool) -> int:
        try:
            return os.open(name, _FOLDER, dir_fd=folder)
        except OSError:
            if not create:
                raise
        _move_aside(folder, name)
        os.mkdir(name, 0o755, dir_fd=folder)
        self._give(made := os.open(name, _FOLDER, dir_fd=folder))
        return made


def _move_aside(folder: int, name: str) -> None:
    with suppress(FileNotFoundError):
        os.rename(name, f"{name}.{secrets.token_hex(2)}~", src_dir_fd=folder, dst_dir_fd=folder)


def _read(folder: int, name: str) -> bytes:
    handle = os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder)
    try:
        if not stat.S_ISREG(os.fstat(handle).st_mode):
            raise OSError("not a regular file")
        with os.fdopen(handle, "rb", closefd=False) as file:
            return file.read(MAX_BYTES + 1)
    finally:
        os.close(handle)


class Copy:
    """Serves `copy.scan`, `copy.read` and `copy.write`."""

    def __init__(self, shell: Shell) -> None:
        (base := Path(f"{shell.storage.workspace}.base")).mkdir(mode=0o700, exist_ok=True)
        self._copy = Tree(shell.storage.workspace, shell.jail.give)
        self._base = Tree(base, lambda _: None)
        self._lock = threading.Lock()
        for name, work in (("scan", self._scan), ("read", self._read), ("write", self._write)):
            shell.services[f"copy.{name}"] = partial(self._serve, work)

    async def _serve(self, work: Callable[..., JsonObject], body: JsonObject) -> JsonObject:
        # A thread goes on when its link drops, so an asyncio lock would not do.
        def alone() -> JsonObject:
            with self._lock:
                return work(body)

        return await asyncio.to_thread(alone)

    def _scan(self, body: JsonObject) -> JsonObject:
        marks = {"base": self._base.scan(), "copy": self._copy.scan()}
        digest = sha256(repr(marks).encode()).hexdigest()
        return {"digest": digest} | ({} if digest == body.get("known") else marks)

    def _read(self, body: JsonObject) -> JsonObject:
        data = (self._base if body.get("base") else self._copy).read(body["path"])
        return {"data": None if data is None else b64encode(data).decode()}

    def _write(self, body: JsonObject) -> JsonObject:
        skipped = []
        for file in body["files"]:
            path, data = file["path"], None if file["data"] is None else b64decode(file["data"])
            try:
                if file["base_only"] or self._replace(path, data, file["expect"], file["keep"]):
                    self._base.write(path, data)
                    continue
            except OSError:
                pass
            skipped.append(path)
        return {"skipped": skipped}

    def _replace(self, path: str, data: bytes | None, expect: str | None, keep: str | None) -> bool:
        mark = self._copy.mark(path)
        if mark == (None if data is None else sha256(data).hexdigest()):
            return True
        if mark != expect:
            return False
        if keep and mark:
            self._copy.move(path, keep)
        self._copy.write(path, data)
        return True
