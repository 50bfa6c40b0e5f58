"""Finds every place from which the configuration takes automations, scripts or scenes."""

from collections.abc import Iterator
from dataclasses import dataclass
import os
from pathlib import Path
from typing import Any

from homeassistant.util import slugify
import yaml

from ...base.errors import BrainError, InvalidRequestError
from ...house.files.nodes import SourceFile, Tagged, as_dict
from ...house.files.parser import parse
from ...house.files.reader import CONFIGURATION, SECRETS, describe, read_text, yaml_files
from .document import BOM, Document, Shape

OWN_FILE = "brain.yaml"
"""Where new entries go in a folder whose files are merged."""
_MAX_DEPTH = 10


@dataclass(frozen=True, slots=True)
class _Cursor:
    file: str
    path: tuple[str, ...]
    value: Any


class Places:
    """The places of one domain. It blocks."""

    def __init__(self, root: Path, domain: str) -> None:
        self._root = root
        self._domain = domain
        self._shape = Shape.MAPPING if domain == "script" else Shape.LIST
        self._texts: dict[str, str] = {}
        self._documents: list[Document] = []
        self._folders: list[tuple[str, Shape]] = []
        self._pinned: set[str] = set()
        top = list(self._items(self._open(CONFIGURATION)))
        packages = (
            package
            for core in _under("homeassistant", top)
            for holder in _under("packages", list(self._items(core)))
            for _, package in self._items(holder)
        )
        for key, section in (*top, *(item for one in packages for item in self._items(one))):
            if key.partition(" ")[0] == domain:
                self._add(section, _MAX_DEPTH)

    def holding(self, key: str) -> Document | None:
        """Return the place that has this entry, if one does. Two with it are refused."""
        found = [place for place in self._documents for _ in self._found_in(place, key)]
        if len(found) > 1:
            files = ", ".join(dict.fromkeys(place.file for place in found))
            raise InvalidRequestError("duplicate_entry", id=key, files=files)
        return found[0] if found else None

    def may_delete(self, place: Document) -> bool:
        """Tell whether a file that is one entry can go: no `!include` names it."""
        return place.file not in self._pinned

    def for_new(self, key: str) -> Document:
        """Return where a new entry goes: where Home Assistant's editor puts it, if that is used."""
        shared = [place for place in self._documents if place.shape is not Shape.ALONE]
        for place in shared:
            if place.file == f"{self._domain}s.yaml":
                return place
        for folder, shape in self._folders:
            name = f"{slugify(key)}.yaml" if shape is Shape.ALONE else OWN_FILE
            file = os.path.normpath(f"{folder}/{name}")
            if shape is not Shape.ALONE or file not in self._texts:
                return Document(file, (), shape, self._texts.get(file))
        if shared:
            return min(shared, key=lambda place: len(place.path))
        raise InvalidRequestError("not_included", domain=self._domain)

    def _found_in(self, place: Document, key: str) -> list[Any]:
        # Under !include_dir_named a script's key is its file's name, which we do not edit.
        if place.shape is Shape.ALONE and self._shape is Shape.MAPPING:
            if Path(place.file).stem == key:
                raise InvalidRequestError("splice_shape", file=place.file)
            return []
        return place.find(key)

    def _add(self, at: _Cursor, depth: int) -> None:
        value = at.value
        if not isinstance(value, Tagged):
            self._documents.append(Document(at.file, at.path, self._shape, self._texts[at.file]))
            for item in value if isinstance(value, list) else ():
                if isinstance(item, Tagged) and item.tag == "!include":
                    self._pinned.add(self._add_alone(self._open(_beside(at.file, item.name))))
        elif value.tag == "!include" and depth:
            self._add(self._open(_beside(at.file, value.name)), depth - 1)
        elif value.tag.startswith("!include_dir_merge"):
            self._folders.append((_beside(at.file, value.name), self._shape))
            for inside in self._folder(at):
                self._add(inside, 0)
        elif value.tag.startswith("!include_dir"):
            if self._shape is Shape.LIST:
                self._folders.append((_beside(at.file, value.name), Shape.ALONE))
            for inside in self._folder(at):
                self._add_alone(inside)

    def _add_alone(self, at: _Cursor) -> str:
        shape = Shape.LIST if isinstance(at.value, list) else Shape.ALONE
        self._documents.append(Document(at.file, (), shape, self._texts[at.file]))
        return at.file

    def _items(self, at: _Cursor, depth: int = _MAX_DEPTH) -> Iterator[tuple[str, _Cursor]]:
        """Yield the keys and values of a mapping, wherever its tag says that they are."""
        if not isinstance(at.value, Tagged):
            for key, value in as_dict(at.value).items():
                yield key, _Cursor(at.file, (*at.path, str(key)), value)
        elif at.value.tag == "!include" and depth:
            yield from self._items(self._open(_beside(at.file, at.value.name)), depth - 1)
        elif at.value.tag == "!include_dir_named":
            yield from ((Path(inside.file).stem, inside) for inside in self._folder(at))
        elif at.value.tag == "!include_dir_merge_named" and depth:
            for inside in self._folder(at):
                yield from self._items(inside, depth - 1)

    def _folder(self, at: _Cursor) -> Iterator[_Cursor]:
        for path in yaml_files(self._root / _beside(at.file, at.value.name)):
            if path.name != SECRETS:
                yield self._open(os.path.relpath(path, self._root))

    def _open(self, file: str) -> _Cursor:
        try:
            self._texts[file] = text = read_text(self._root / file)
            return _Cursor(file, (), parse(SourceFile(file, text.removeprefix(BOM))))
        except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
            raise BrainError("file_unreadable", file=file, reason=describe(error)) from None


def _under(name: str, items: list[tuple[str, _Cursor]]) -> list[_Cursor]:
    return [value for key, value in items if key == name]


def _beside(file: str, name: str) -> str:
    return os.path.normpath(Path(file).parent / name)
