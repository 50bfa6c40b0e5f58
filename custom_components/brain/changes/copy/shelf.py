"""The real files that may be shown in the working copy, read again only when they have changed."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
import os
from pathlib import Path
import re
import stat
import time

from ...base import limits
from ...base.const import DOMAIN
from ...house.files.nodes import Tagged
from ...house.files.reader import SECRETS
from .loading import UNREADABLE, Loaded, Place, leaves, load

MAX_DEPTH = 15
LONGEST_PATH = 500

_GRAIN_SECONDS = 2
_NOWHERE: Place = ("", "", "")
"""Too deep for any entry, wherever it is counted from."""
# All that the shim's scan passes over, or it would read as deleted. Then secrets and their backups.
_KEPT_OUT = re.compile(
    r"|\..*|.*(~|\.sw[a-p]|\.bak|\.tmp\b.*)|#.*#|4913|sed(?![a-z]{6})[^\W_]{6}"
    r"|.*[\x00-\x1f\\\ud800-\udfff].*|(?i:secrets\.ya?ml.*)",
    re.DOTALL,
)
_INCLUDE = re.compile(r"^[^#\n]*(!include\w*) +[\"']?([^\s\"'#,\]}]+)", re.MULTILINE)


def may_copy(name: str) -> bool:
    """Tell by a path alone whether it could ever be in the copy."""
    parts = name.split("/")
    return (
        len(name) <= LONGEST_PATH
        and len(parts) <= MAX_DEPTH
        and not any(map(_KEPT_OUT.fullmatch, parts))
        and not f"{name}/".casefold().startswith(f"custom_components/{DOMAIN}/")
    )


class Text:
    """A file's text, and what has been worked out from it. It blocks."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.mark = sha256(text.encode()).hexdigest()

    @cached_property
    def loaded(self) -> Loaded | None:
        """Return it parsed, or None if it is not valid YAML."""
        with suppress(*UNREADABLE):
            return load(self.text)
        return None

    @cached_property
    def pointers(self) -> list[tuple[Place, Tagged | str]]:
        """Return its includes, and the values of its `filename` keys."""
        if self.loaded is None:
            # Whoever is to mend it needs the other files too. Their places are not known.
            return [(_NOWHERE, Tagged(*found)) for found in _INCLUDE.findall(self.text)]
        return [
            (place, leaf)
            for place, leaf in leaves(self.loaded.value)
            if (isinstance(leaf, Tagged) and leaf.tag.startswith("!include"))
            or (isinstance(leaf, str) and place[-1:] == ("filename",))
        ]


def text_of(file: Text | None) -> str | None:
    """Return the text of a file that may not exist."""
    return None if file is None else file.text


class Shelf:
    """Knows the config folder. It blocks."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._known: dict[str, tuple[tuple[int, ...] | None, Text | None]] = {}

    def real_name(self, name: str) -> str | None:
        """Return where a path leads, or None if the copy may not have that."""
        if not may_copy(name):
            return None
        real = os.path.relpath(os.path.realpath(self.root / name), self._real_root)
        return real if may_copy(real) else None

    @cached_property
    def _real_root(self) -> Path:
        return self.root.resolve()

    def get(self, name: str) -> Text | None:
        """Return a file, unless it is missing, off limits, too large or not text."""
        try:
            if self.real_name(name) is None:
                return None
            status = (path := self.root / name).stat()
            if not stat.S_ISREG(status.st_mode) or status.st_size > limits.COPY_FILE_BYTES:
                return None
            signature = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
            known, text = self._known.get(name, (None, None))
            if known != signature:
                text = _as_text(path.read_bytes(), text)
                settled = time.time() - status.st_ctime > _GRAIN_SECONDS
                self._known[name] = (signature if settled else None, text)
        except OSError:
            return None
        return text

    def below(self, folder: str) -> Iterator[str]:
        """Yield the files below a folder, in order. The empty name is the config folder."""
        if folder and self.real_name(folder) is None:
            return
        for parent, folders, files in (self.root / folder).walk():
            prefix = "" if parent == self.root else f"{parent.relative_to(self.root)}/"
            folders[:] = sorted(name for name in folders if may_copy(prefix + name))
            yield from (prefix + name for name in sorted(files) if may_copy(prefix + name))

    def secret_files(self, names: set[str]) -> set[str]:
        """Return those that a secrets.yaml in or above their folders links to, or includes."""
        folders = {Path("esphome")} | {one for name in names for one in Path(name).parents}
        pending, secret = [self.root / folder / SECRETS for folder in sorted(folders)], set()
        while pending:
            with suppress(OSError, ValueError):
                status = (path := pending.pop()).stat()
                if (status.st_dev, status.st_ino) not in secret:
                    secret.add((status.st_dev, status.st_ino))
                    text = path.read_text("utf-8") if stat.S_ISREG(status.st_mode) else ""
                    for tag, target in _INCLUDE.findall(text):
                        beside = path.parent / target
                        pending += [beside] if tag == "!include" else beside.rglob("*.yaml")
        return {name for name in names if self._identity(name) in secret}

    def _identity(self, name: str) -> tuple[int, int] | None:
        with suppress(OSError):
            status = (self.root / name).stat()
            return status.st_dev, status.st_ino
        return None

    def keep_only(self, names: set[str]) -> None:
        """Forget every other file."""
        self._known = {name: known for name, known in self._known.items() if name in names}


def _as_text(data: bytes, earlier: Text | None) -> Text | None:
    with suppress(UnicodeDecodeError):
        if "\0" not in (text := data.decode()):
            return earlier if earlier and earlier.text == text else Text(text)
    return None
