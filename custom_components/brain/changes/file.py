"""The step that writes one file below the config folder."""

from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
import os
from pathlib import Path
import shutil
import tempfile
from typing import Self, override

from homeassistant.core import Context, HomeAssistant
import yaml

from ..base.errors import BrainError
from ..base.step import ConflictError, Footprint, Step
from ..base.texts import Message
from ..house.files.nodes import SourceFile
from ..house.files.parser import parse
from ..house.files.reader import SECRETS, describe, read_text
from ..house.handles import async_editor_lock
from .merge import OverlapError, merge_lines, text_diff

NEW_FILE_MODE = 0o644


@dataclass(frozen=True, kw_only=True)
class WriteFile(Step):
    """Replaces a file's whole text. None is a file that does not exist."""

    kind = "file"

    file: str
    before: str | None
    after: str | None
    reload: list[str] = field(default_factory=list)
    """The actions that load it."""

    @override
    def diff(self) -> str:
        return text_diff(self.file, self.before, self.after)

    @override
    def footprint(self, hass: HomeAssistant) -> Footprint:
        hold = Message("hold_file", {"file": self.file})
        return Footprint(files=frozenset({self.file}), hold=hold)

    @override
    def inverse(self) -> Self:
        return replace(self, before=self.after, after=self.before)

    @override
    def reloads(self) -> frozenset[str]:
        return frozenset(self.reload)

    @override
    async def async_rebase(self, hass: HomeAssistant) -> Self | None:
        return await hass.async_add_executor_job(self._rebase, Path(hass.config.config_dir))

    def _rebase(self, root: Path) -> Self | None:
        current = read_file(root, self.file)
        after = self.after if current in (self.before, self.after) else self.merged(current)
        return None if after == current else replace(self, before=current, after=after)

    def merged(self, current: str | None) -> str | None:
        """Return the file as someone else has left it, with our change made to it. It blocks."""
        if current is None or self.before is None or self.after is None:
            raise ConflictError(self.file)
        try:
            merged = merge_lines(self.before, self.after, current)
            if self.file.endswith((".yaml", ".yml")):
                parse(SourceFile(self.file, merged))
        except OverlapError as overlap:
            raise ConflictError(f"{self.file} ({overlap})") from None
        except yaml.YAMLError:
            raise ConflictError(self.file) from None
        return merged

    @override
    async def async_apply(self, hass: HomeAssistant, context: Context) -> Self:
        async with AsyncExitStack() as stack:
            # Home Assistant's own editor reads, edits and writes the file under this lock.
            if lock := async_editor_lock(hass, self.file):
                await stack.enter_async_context(lock)
            await hass.async_add_executor_job(self._write, Path(hass.config.config_dir))
        return self

    def _write(self, root: Path) -> None:
        path = _located(root, self.file)
        try:
            if self.after is None:
                self._expect(root)
                path.unlink()
                _sync(path.parent)
            else:
                replace_file(path, self.after.encode(), lambda: self._expect(root))
        except OSError as error:
            raise BrainError("file_unwritable", file=self.file, reason=describe(error)) from None

    def _expect(self, root: Path) -> None:
        if read_file(root, self.file) != self.before:
            raise ConflictError(self.file)


def replace_file(path: Path, content: bytes, expect: Callable[[], None]) -> None:
    """Write a file whole or not at all, unless `expect` raises. It blocks."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(handle)
        _copy_ownership(path, draft)
        # Compared as late as can be, so that an edit made while we were syncing is seen.
        expect()
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    _sync(path.parent)


def read_file(root: Path, file: str) -> str | None:
    """Return the exact text of a file that we may change, or None if there is none. It blocks."""
    try:
        return read_text(_located(root, file))
    except FileNotFoundError:
        return None
    except (OSError, ValueError) as error:
        raise BrainError("file_unreadable", file=file, reason=describe(error)) from None


def may_write(file: str) -> bool:
    """Tell by its name alone whether a file is one that we may change."""
    parts = Path(file).parts
    return parts[-1] != SECRETS and not any(part.startswith(".") for part in parts)


def _located(root: Path, file: str) -> Path:
    """Return the real file, so that a symbolic link stays one."""
    real_root = root.resolve()
    path = (real_root / file).resolve()
    if (
        not path.is_relative_to(real_root)
        or SECRETS in (path.name, Path(file).name)
        or any(part.startswith(".") for part in path.relative_to(real_root).parts)
    ):
        raise BrainError("file_off_limits", file=file)
    return path


def _copy_ownership(original: Path, draft: Path) -> None:
    try:
        status = original.stat()
    except FileNotFoundError:
        draft.chmod(NEW_FILE_MODE)
        return
    shutil.copymode(original, draft)
    if os.geteuid() == 0:
        os.chown(draft, status.st_uid, status.st_gid)


def _sync(folder: Path) -> None:
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
