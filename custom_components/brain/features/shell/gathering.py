"""Fetches what was edited in the copy, and refuses what is no text file or is too much."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import PurePosixPath

from homeassistant.core import HomeAssistant

from ...base import limits
from ...base.errors import InvalidRequestError
from ...changes.copy.layout import Layout
from ...changes.copy.plan import Edit
from ...changes.copy.shelf import Text
from .remote import Remote, Scan, is_hash


class StillWritingError(Exception):
    """A file is no longer as the scan found it."""


class Gathering:
    """The files of one change."""

    def __init__(
        self, hass: HomeAssistant, remote: Remote, scan: Scan, layout: Layout, changed: list[str]
    ) -> None:
        self._hass = hass
        self._remote = remote
        self._scan = scan
        self._layout = layout
        self._changed = changed
        self._bytes = 0
        self.paths: list[str] = []
        """All that stand or fall together, whether or not they could be read."""
        self.edits: list[Edit] = []

    async def async_gather(self, given: Iterable[Edit] = ()) -> None:
        """Take the changed files that belong in the copy, and those that they newly include."""
        self.edits += given
        layout = self._layout
        while True:
            if self.edits:
                layout = await self._hass.async_add_executor_job(self._with_edits)
            if not (found := await self._hass.async_add_executor_job(self._admitted, layout)):
                return
            self.paths += found
            if len(self.paths) > limits.EDITED_FILES:
                raise InvalidRequestError("copy_too_many", limit=limits.EDITED_FILES)
            for path in found:
                self.edits.append(await self._async_edit(path))

    def _with_edits(self) -> Layout:
        texts = {edit.file: None if edit.text is None else Text(edit.text) for edit in self.edits}
        return self._layout.with_files(texts)

    def _admitted(self, layout: Layout) -> list[str]:
        taken = {*self.paths, *(edit.file for edit in self.edits)}
        return [path for path in self._changed if path not in taken and layout.admits(path)]

    async def _async_edit(self, path: str) -> Edit:
        marks = self._scan.copy
        # A folder that has become a link must not read as the deletion of its files.
        for name in (path, *map(str, PurePosixPath(path).parents)):
            if name in marks and (name != path or not is_hash(marks[name])):
                raise _unfit(name, marks[name])
        base = await self._async_text(path, self._scan.base.get(path), base=True)
        return Edit(path, base, await self._async_text(path, marks.get(path), base=False))

    async def _async_text(self, path: str, mark: str | None, *, base: bool) -> str | None:
        if mark is None:
            return None
        if (known := self._layout.files.get(path)) and known.mark == mark:
            return known.text
        data = await self._remote.async_read(path, base=base)
        if data is None or sha256(data).hexdigest() != mark:
            raise StillWritingError
        self._bytes += 0 if base else len(data)
        if self._bytes > limits.EDITED_BYTES:
            raise InvalidRequestError("copy_too_much", limit=limits.EDITED_BYTES >> 20)
        return as_text(path, data)


def as_text(path: str, data: bytes) -> str:
    """Return a file's text, or raise with the line at which it is none."""
    if len(data) > limits.COPY_FILE_BYTES:
        raise _unfit(path, "large")
    try:
        text, fault = data.decode(), data.find(b"\0")
    except UnicodeDecodeError as error:
        text, fault = "", error.start
    if fault >= 0:
        raise InvalidRequestError("copy_not_text", file=path, line=data[:fault].count(b"\n") + 1)
    return text


def _unfit(path: str, mark: str) -> InvalidRequestError:
    if mark == "large":
        return InvalidRequestError("copy_too_large", file=path, limit=limits.COPY_FILE_BYTES >> 20)
    if mark == "crowded":
        return InvalidRequestError("copy_crowded", file=path)
    return InvalidRequestError("copy_special", file=path)
