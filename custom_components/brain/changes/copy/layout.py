"""Which files belong in the working copy, and where each stands in the configuration."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import PurePosixPath
import posixpath

from ...base import limits
from ...house.files.nodes import Tagged
from ...house.files.reader import CONFIGURATION, MACROS
from .loading import ITEM, Place
from .parts import DASHBOARD, Parts, domain_at, in_package, may_be_merged
from .shelf import Shelf, Text, may_copy

MAX_INCLUDES = 20_000
YAML = (".yaml", ".yml")
CODE_FOLDERS = {"blueprints": YAML, MACROS: (".jinja",), "esphome": YAML}
"""Always in the copy, with these endings. An edit there always waits for an administrator."""

_DEFAULT_DASHBOARD = "ui-lovelace.yaml"
_SECRETS_BACKUP = "secrets"
"""How the name of a file begins that is kept out, unless the configuration includes it."""


class Layout:
    """The config folder as it is, or as it would be with some files replaced. It blocks."""

    def __init__(
        self,
        shelf: Shelf,
        additional: Sequence[str],
        replaced: Mapping[str, Text | None] | None = None,
    ) -> None:
        self.shelf = shelf
        self._additional = additional
        self._replaced = replaced or {}
        self._folders = [*CODE_FOLDERS.items(), *((name, ("",)) for name in additional)]
        self._visits = 0
        self._bytes = 0
        self._named: list[Place] = []
        self._listed: set[str] = set()
        self.files: dict[str, Text] = {}
        self.places: dict[str, list[Place]] = {}
        """Of each file that is included, or is a dashboard, whether or not it exists."""
        self.dangling: set[tuple[str, str]] = set()
        """A file, and what it includes that is not there or includes it in turn."""
        self.left_out: set[str] = set()
        """Included files that are too large, are no text, or lead where the copy may not."""
        self.is_cut_short = False
        self._visit(CONFIGURATION, (), ())
        self._visit(_DEFAULT_DASHBOARD, DASHBOARD, ())
        for folder, endings in list(self._folders):
            for name in self._below(folder, endings):
                self._take(name)
        self._secret = shelf.secret_files(set(self.files)) | {
            name
            for name in self.files.keys() - self.places.keys()
            if PurePosixPath(name).name.casefold().startswith(_SECRETS_BACKUP)
        }
        for name in self._secret:
            del self.files[name]

    def with_files(self, replaced: Mapping[str, Text | None]) -> Layout:
        """Return the layout with these files written or, given None, deleted."""
        return Layout(self.shelf, self._additional, replaced)

    def admits(self, name: str) -> bool:
        """Tell whether a file of this name would be in the copy."""
        listed = name in self.places or any(
            name.startswith(f"{folder}/" if folder else "") and name.endswith(endings)
            for folder, endings in self._folders
        )
        return listed and name not in self._secret and may_copy(name)

    def claims(self) -> Counter[Place]:
        """Count how often each id, key and package name is taken."""
        found = Counter(self._named)
        for parts in self._parts.values():
            found.update(parts.claims)
        return found

    def unread(self) -> set[tuple[str, str, str]]:
        """Return what Home Assistant would not read: the file, an error's key and a name."""
        found = {(name, *one) for name, parts in self._parts.items() for one in parts.unread}
        for name in self._listed:
            loaded = text.loaded if (text := self.files.get(name)) else None
            if loaded and not isinstance(loaded.value, list | Tagged | None):
                found.add((name, "copy_not_a_list", name))
        return found

    @cached_property
    def _parts(self) -> dict[str, Parts]:
        return {
            name: Parts(text.loaded.value, places)
            for name, places in self.places.items()
            if (text := self.files.get(name)) and text.loaded
        }

    def _take(self, name: str) -> Text | None:
        if name in self.files:
            return self.files[name]
        if name in self._replaced:
            text = self._replaced[name]
        elif len(self.files) >= limits.COPY_FILES or self._bytes > limits.COPY_BYTES:
            self.is_cut_short, text = True, None
        else:
            text = self.shelf.get(name)
        if text:
            self.files[name] = text
            self._bytes += len(text.text)
        return text

    def _below(self, folder: str, endings: tuple[str, ...]) -> list[str]:
        prefix = f"{folder}/" if folder else ""
        names = [*self.shelf.below(folder), *(n for n in self._replaced if n.startswith(prefix))]
        return [name for name in dict.fromkeys(names) if name.endswith(endings)]

    def _visit(self, name: str, place: Place, through: tuple[str, ...]) -> None:
        self._visits += 1
        # What else is included is no YAML of a person's: a service account's key, say.
        if not name.endswith(YAML) or not may_copy(name) or self._visits > MAX_INCLUDES:
            return
        self.places.setdefault(name, []).append(place)
        if (text := self._take(name)) is None and self._exists(name):
            self.left_out.add(name)
        for inner, pointer in text.pointers if text else ():
            at = (*place, *inner)
            if isinstance(pointer, Tagged):
                self._follow(pointer, at, (*through, name))
            elif domain_at(at) == "lovelace" and in_package(at)[1::2] == ("dashboards", "filename"):
                self._visit(posixpath.normpath(pointer), DASHBOARD, ())

    def _follow(self, tag: Tagged, place: Place, through: tuple[str, ...]) -> None:
        target = posixpath.join(posixpath.dirname(through[-1]), tag.name)
        target = posixpath.normpath(target).removeprefix(f"{self.shelf.root}/")
        if tag.tag == "!include":
            names = [target]
            if not self._exists(target):
                self.dangling.add((through[-1], target))
        else:
            self._folders.append((folder := "" if target == "." else target, (".yaml",)))
            names = [name for name in self._below(folder, (".yaml",)) if self._exists(name)]
        if tag.tag == "!include_dir_merge_list":
            self._listed.update(names)
        for name in names:
            if name in through:
                self.dangling.add((through[-1], name))
            else:
                self._visit(name, self._place_of(name, tag.tag, place), through)

    def _exists(self, name: str) -> bool:
        if name in self._replaced:
            return self._replaced[name] is not None
        # Nothing is told of what lies outside the copy, not even whether it is there.
        return not may_copy(name) or (self.shelf.root / name).exists(follow_symlinks=False)

    def _place_of(self, name: str, tag: str, place: Place) -> Place:
        if tag == "!include_dir_list":
            return (*place, ITEM)
        if tag == "!include_dir_named":
            self._named.append(named := (*place, PurePosixPath(name).stem))
            return named
        # Pieces of one entry cannot be judged apart, so they get a place that is no entry's.
        is_piece = tag == "!include_dir_merge_named" and not may_be_merged(place)
        return (*place, "") if is_piece else place
