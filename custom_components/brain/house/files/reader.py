"""Follows includes as Home Assistant does, and parses a file again only when it has changed."""

from dataclasses import dataclass, field, replace
import logging
import os
from pathlib import Path
import stat
import time
from typing import Any

from homeassistant.exceptions import HomeAssistantError
import yaml

from ...base import limits
from .extent import Extent, TooLargeError
from .nodes import Block, SourceFile, Tagged, as_dict
from .parser import parse

_LOGGER = logging.getLogger(__name__)

CONFIGURATION = "configuration.yaml"
MACROS = "custom_templates"
SECRETS = "secrets.yaml"
# A file system may stamp two writes this close together with the same time.
_TIMESTAMP_GRAIN_SECONDS = 2


@dataclass(eq=False, slots=True)
class _Document:
    """One parse of one file. It stays the same object for as long as it is current."""

    path: Path
    text: str | None = None
    value: Any = None
    problem: str | None = None
    extent: Extent = field(default_factory=Extent)
    signature: tuple[int, ...] | None = None
    includes: list[tuple[str, Path, list[_Document]]] = field(default_factory=list)


def read_text(path: Path) -> str:
    """Return a configuration file's text, with its line ends and any byte order mark."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise OSError("not a regular file")
    if status.st_size > limits.FILE_BYTES:
        raise OSError(f"larger than {limits.FILE_BYTES >> 20} MiB")
    return path.read_bytes().decode()


def describe(error: Exception) -> str:
    """Say what is wrong with a file without quoting it, as it may hold a password."""
    match error:
        case yaml.MarkedYAMLError(problem_mark=mark) if mark is not None:
            return f"not valid YAML at line {mark.line + 1}"
        case UnicodeDecodeError():
            return "not UTF-8"
        case RecursionError():
            return "nested too deeply"
        case OSError(strerror=str(reason)):
            return reason
        case HomeAssistantError():
            return "a tag in it cannot be resolved"
    return str(error).partition("\n")[0]


class ConfigReader:
    """Reads YAML below a config folder. It blocks, and serves one thread at a time.

    Secrets are never resolved. An unchanged file gives the very same objects again, so callers
    can cache by identity. A file that has become unreadable gives what it last held.
    """

    def __init__(self, root: Path) -> None:
        self._root = root
        self._earlier: dict[Path, _Document] = {}
        self._current: dict[Path, _Document] = {}
        self._open: set[Path] = set()
        self._loaded_earlier: dict[str, _Document | None] = {}
        self._loaded: dict[str, _Document | None] = {}

    def begin(self) -> None:
        """Start a new reading. Files that the last one did not touch are forgotten."""
        self._earlier, self._current = self._current, {}
        self._loaded_earlier, self._loaded = self._loaded, {}

    def is_as_before(self) -> bool:
        """Load what the last reading did, and tell whether all of it is unchanged."""
        # In order, and no further than the first change, after which a file may be out of use.
        same = all(self._find(name) is found for name, found in self._loaded_earlier.items())
        return same and self._current == self._earlier

    def load(self, name: str) -> Any:
        """Return a file's content with its includes in place, or None if there is no such file."""
        return document.value if (document := self._find(name)) else None

    @property
    def unreadable(self) -> dict[str, str]:
        """Return the files of this reading that could not be read, each with the reason."""
        return {self._name(d.path): d.problem for d in self._current.values() if d.problem}

    @property
    def texts(self) -> dict[str, str]:
        """Return the text of each file in this reading."""
        return {self._name(d.path): d.text for d in self._current.values() if d.text}

    @property
    def folders(self) -> set[Path]:
        """Return the folders of the files in this reading."""
        return {path.parent for path in self._current}

    def _find(self, name: str) -> _Document | None:
        if name not in self._loaded:
            path = Path(os.path.normpath(self._root / name))
            self._loaded[name] = self._document(path) if os.path.lexists(path) else None
        return self._loaded[name]

    def _name(self, path: Path) -> str:
        return os.path.relpath(path, self._root)

    def _document(self, path: Path) -> _Document:
        if path in self._open:
            raise yaml.YAMLError(f"{self._name(path)} includes itself")
        if path not in self._current:
            if len(self._open) >= limits.INCLUDE_DEPTH:
                raise TooLargeError(
                    f"its includes make a chain of more than {limits.INCLUDE_DEPTH} files"
                )
            self._open.add(path)
            earlier = self._earlier.get(path) or _Document(path)
            try:
                self._current[path] = self._read(earlier)
            except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
                self._current[path] = self._failed(earlier, describe(error))
            finally:
                self._open.discard(path)
        return self._current[path]

    def _failed(self, earlier: _Document, problem: str) -> _Document:
        if problem == earlier.problem:
            return earlier
        _LOGGER.warning("Cannot read %s: %s", self._name(earlier.path), problem)
        return _Document(earlier.path, value=earlier.value, problem=problem, extent=earlier.extent)

    def _read(self, earlier: _Document) -> _Document:
        path = earlier.path
        status = path.stat()
        signature = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        text = earlier.text if signature == earlier.signature else None
        text = read_text(path) if text is None else text
        if text == earlier.text and all(
            self._included(tag, target) == found for tag, target, found in earlier.includes
        ):
            document = earlier
        else:
            document = _Document(path, text)
            document.value = parse(
                SourceFile(self._name(path), text.removeprefix("\ufeff")),
                lambda tag, argument: self._resolve(document, tag, argument),
                document.extent,
            )
        settled = time.time() - status.st_ctime > _TIMESTAMP_GRAIN_SECONDS
        document.signature = signature if settled else None
        return document

    def _resolve(self, parent: _Document, tag: str, argument: str) -> Any:
        if not tag.startswith("!include"):
            return Tagged(tag, argument)
        target = Path(os.path.normpath(parent.path.parent / argument))
        found = self._included(tag, target)
        parent.includes.append((tag, target, found))
        for document in found:
            parent.extent.add(replace(document.extent, aliased=0))
        values = [document.value for document in found]
        match tag:
            case "!include_dir_list":
                return [value for value in values if value is not None]
            case "!include_dir_merge_list":
                return [item for value in values if isinstance(value, list) for item in value]
            case "!include_dir_named":
                return {document.path.stem: document.value or Block() for document in found}
            case "!include_dir_merge_named":
                return {key: item for value in values for key, item in as_dict(value).items()}
        return values[0] if values else None

    def _included(self, tag: str, target: Path) -> list[_Document]:
        paths = [target] if tag == "!include" else yaml_files(target)
        return [self._document(path) for path in paths if path.name != SECRETS]


def yaml_files(folder: Path) -> list[Path]:
    """Return the files that an `!include_dir_*` tag takes from a folder."""
    found: list[Path] = []
    for parent, folders, files in folder.walk():
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += (parent / n for n in sorted(files) if n.endswith(".yaml") and n[0] != ".")
    return found
