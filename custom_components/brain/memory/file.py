"""memory.md on the disk. Everything here blocks."""

import codecs
from dataclasses import dataclass
from pathlib import Path
import shutil
import stat
import time

from homeassistant.util.file import WriteError, write_utf8_file_atomic

from ..base.errors import BrainError
from ..house.files.reader import describe

FOLDER = ".brain/memory"
DOCUMENT = f"{FOLDER}/memory.md"
DISTILLATE = f"{FOLDER}/voice.md"
MAX_FILE_KB = 512

_BOMS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_SETTLED_SECONDS = 2
"""A file's time is coarse, so it tells nothing of a second edit as soon as this after a first."""


class EditedMeanwhileError(Exception):
    """The file is no longer what was read."""


@dataclass(frozen=True, slots=True)
class Content:
    """The text of the file, and how it is encoded."""

    text: str = ""
    bom: bytes = b""
    encoding: str = "utf-8"

    def encoded(self) -> bytes:
        """Return the bytes: in UTF-8, if the file's own encoding lacks a letter."""
        try:
            return self.bom + self.text.encode(self.encoding)
        except UnicodeEncodeError:
            return codecs.BOM_UTF8 + self.text.encode()


def decoded(data: bytes) -> Content:
    """Return what a file holds, or raise if it is not text."""
    bom = next(filter(data.startswith, _BOMS), b"")
    for encoding in (_BOMS[bom],) if bom else ("utf-8", "cp1252"):
        try:
            text = data.removeprefix(bom).decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return Content(text, bom, encoding)
    raise BrainError("memory_not_text", file=DOCUMENT)


class DocumentFile:
    """Reads the file when it has changed, and writes it only over what was read."""

    def __init__(self, root: Path) -> None:
        self._path = root / DOCUMENT
        self._signature: tuple[int, ...] | None = None
        self._content = Content()

    def read(self) -> Content:
        """Return the content. A file that is not there has no text."""
        try:
            status = self._path.stat()
            signature = (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
            if signature == self._signature:
                return self._content
            if not stat.S_ISREG(status.st_mode):
                raise BrainError("memory_not_text", file=DOCUMENT)
            if status.st_size > MAX_FILE_KB << 10:
                raise BrainError("memory_too_large", file=DOCUMENT)
            self._content = decoded(self._path.read_bytes())
        except FileNotFoundError, NotADirectoryError:
            return Content()
        except OSError as error:
            raise BrainError("file_unreadable", file=DOCUMENT, reason=describe(error)) from None
        self._signature = signature if time.time() - status.st_mtime > _SETTLED_SECONDS else None
        return self._content

    def write(self, content: Content, over: str) -> None:
        """Replace the file at one stroke, if it still has the text `over`."""
        if len(data := content.encoded()) > MAX_FILE_KB << 10:
            raise BrainError("memory_too_large", file=DOCUMENT)
        path = self._path.resolve()
        draft = path.with_name(f".{path.name}.new")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_utf8_file_atomic(str(draft), data, mode="wb")
            if path.exists():
                shutil.copymode(path, draft)
            self._signature = None
            if self.read().text != over:
                draft.unlink()
                raise EditedMeanwhileError
            self._signature = None
            draft.replace(path)
        except (OSError, WriteError) as error:
            reason = describe(error.args[0] if isinstance(error, WriteError) else error)
            raise BrainError("file_unwritable", file=DOCUMENT, reason=reason) from None
