"""The service `own`: hand files in the container's other folders to the shell's user."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
import os
from pathlib import Path, PurePath
import re
import stat

from .jail import Jail
from .protocol import JsonObject

MAX_REFUSALS = 100
_PROTECTED = re.compile(
    r"secrets\.ya?ml|\.storage|\.cloud|.*\.(db|sqlite3?)(-wal|-shm|-journal)?",
    re.IGNORECASE | re.DOTALL,
)


@contextmanager
def opened(name: str, flags: int, parent: int | None = None) -> Iterator[int]:
    """Hold a descriptor of a path, or of a name in an open folder."""
    descriptor = os.open(name, flags, dir_fd=parent)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


class _Handover:
    """One request. It walks by open folders, since the shell can swap a name for a link."""

    def __init__(self, jail: Jail, recursive: bool) -> None:
        self._jail = jail
        self._recursive = recursive
        self.changed = 0
        self.refused: list[JsonObject] = []

    def refuse(self, path: PurePath, why: str) -> None:
        if len(self.refused) < MAX_REFUSALS:
            self.refused.append({"path": bytes(path).decode(errors="replace"), "why": why})

    def visit(self, path: PurePath, names: tuple[str, ...], parent: int | None) -> None:
        """Go down `names` from an open folder, and hand over what is at their end."""
        if any(map(_PROTECTED.fullmatch, names)):
            return self.refuse(path, "protected")
        try:
            with opened(names[0], os.O_PATH | os.O_NOFOLLOW, parent) as entry:
                found = os.fstat(entry)
                if stat.S_IFMT(found.st_mode) not in (stat.S_IFDIR, stat.S_IFREG):
                    return self.refuse(path, "outside")
                if names[1:]:
                    return self.visit(path, names[1:], entry)
                # A second name may be a protected one.
                if stat.S_ISREG(found.st_mode) and found.st_nlink > 1:
                    return self.refuse(path, "protected")
                return self._hand_over(path, entry, found)
        except (FileNotFoundError, NotADirectoryError, ValueError):
            return self.refuse(path, "missing")
        except OSError:
            return self.refuse(path, "read_only")

    def _hand_over(self, path: PurePath, entry: int, found: os.stat_result) -> None:
        with opened(f"/proc/self/fd/{entry}", os.O_RDONLY) as file:
            names = sorted(os.listdir(file)) if stat.S_ISDIR(found.st_mode) else []  # noqa: PTH208
            # A folder's owner could rename a protected file, and ask for it under its new name.
            if any(map(_PROTECTED.fullmatch, names)):
                self.refuse(path, "protected")
            else:
                self._jail.give(file)
                self.changed += os.fstat(file).st_uid != found.st_uid
            for name in names if self._recursive else ():
                self.visit(path / name, (name,), file)


def own(jail: Jail, states: Iterable[tuple[str, str]], body: JsonObject) -> JsonObject:
    """Serve a request. `states` gives each folder's state: on, off or read_only."""
    handover, folders = _Handover(jail, bool(body.get("recursive"))), dict(states)
    for path in (PurePath(os.path.normpath(text)) for text in body["paths"]):
        # The shell knows a folder by its link, and its working folder by the link's target.
        places = [(f, top) for f in folders for top in (Path(f), Path(f).resolve())]
        folder, top = next(((f, t) for f, t in places if path.is_relative_to(t)), ("", Path()))
        if (state := folders.get(folder, "outside")) != "on":
            handover.refuse(path, state)
            continue
        names = (os.path.realpath(folder), *path.relative_to(top).parts)
        handover.visit(path, names, None)
    return {"changed": handover.changed, "refused": handover.refused}
