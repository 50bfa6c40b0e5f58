"""ESPHome's folder below the config folder. All of it blocks."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
import re

from homeassistant.exceptions import HomeAssistantError
import yaml

from ...base.tool import ToolError
from ...changes.copy.layout import YAML
from ...changes.copy.shelf import Shelf, may_copy
from ...changes.esphome.device_file import FOLDER
from ...changes.esphome.inline import inline_credentials
from ...changes.esphome.secrets_text import FILE
from ...changes.file import read_file
from ...house.files.nodes import SourceFile, as_dict
from ...house.files.parser import parse
from ...house.files.reader import SECRETS, read_text
from ...house.files.secrets import MERGED, resolved

_SUBSTITUTION = re.compile(r"\$\{\s*(\w+)\s*\}|\$(\w+)")
_OFF_LIMITS = (
    "That is no file for these tools: they take YAML files inside the esphome folder, and never "
    "one with secrets. See esphome_list_devices; a secret is set with esphome_set_secret."
)


def file_name(configuration: str) -> str:
    """Return a file's path within the folder, or raise. This alone does not block."""
    name = configuration.strip().removeprefix(f"{FOLDER}/")
    name = name if "." in name or not name else f"{name}.yaml"
    if not _is_allowed(name):
        raise ToolError(_OFF_LIMITS)
    return name


def _is_allowed(name: str) -> bool:
    has_secrets = PurePosixPath(name).name.casefold().startswith("secrets")
    return may_copy(name) and name.endswith(YAML) and not has_secrets


class Folder:
    """Reads the files that the tools may have, wherever a link leads."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.path = root / FOLDER

    def read(self, name: str) -> str | None:
        """Return a file's text, or None if there is no such file."""
        real, inside = (self.path / name).resolve(), self.path.resolve()
        if (
            not real.is_relative_to(inside)
            or not _is_allowed(real.relative_to(inside).as_posix())
            or Shelf(self.root).secret_files({f"{FOLDER}/{name}"})
        ):
            raise ToolError(_OFF_LIMITS)
        return read_file(self.root, f"{FOLDER}/{name}")

    def devices(self) -> dict[str, str]:
        """Return the text of each file at the top, which is where ESPHome looks for devices."""
        texts = {}
        for path in sorted(self.path.glob("*")):
            with suppress(ToolError, HomeAssistantError):
                if _is_allowed(path.name) and (text := self.read(path.name)) is not None:
                    texts[path.name] = text
        return texts

    def places_with_secrets(self) -> list[Path]:
        """Return the folders that have a secrets.yaml: a package may have one of its own."""
        return [path.parent for path in self._files() if path.name == SECRETS]

    def inline_credentials(self) -> set[str]:
        """Return the passwords that are written out in any file: a device may include it."""
        shelf = Shelf(self.root)
        names = (path.relative_to(self.root).as_posix() for path in self._files())
        texts = filter(None, map(shelf.get, filter(_is_allowed, names)))
        return {value for text in texts for value in inline_credentials(text.text)}

    def _files(self) -> Iterator[Path]:
        for parent, folders, files in self.path.walk():
            folders[:] = filter(may_copy, folders)
            yield from (parent / name for name in files)

    def secrets_text(self) -> str | None:
        """Return the text of its secrets.yaml, which is never to be shown."""
        with suppress(OSError, ValueError):
            return read_text(self.root / FILE)
        return None

    def secret_names(self) -> set[str]:
        """Return what `!secret` can name, with whatever the file includes."""
        names: set[str] = set()
        with suppress(OSError, HomeAssistantError):
            entries = as_dict(resolved(self.root, self.root / FILE, self.secrets_text() or ""))
            for name, value in entries.items():
                names.update(map(str, as_dict(value) if str(name).startswith(MERGED) else [name]))
        return names


def stated(text: str, key: str) -> str | None:
    """Return a field of a file's `esphome:` block, if the file alone tells it."""
    try:
        config = as_dict(parse(SourceFile("", text)))
    except yaml.YAMLError, RecursionError:
        return None
    given, value = as_dict(config.get("substitutions")), as_dict(config.get("esphome")).get(key)
    if not isinstance(value, str):
        return None

    def substitute(found: re.Match[str]) -> str:
        return new if isinstance(new := given.get(found[1] or found[2]), str) else found[0]

    value = _SUBSTITUTION.sub(substitute, value)
    return None if "$" in value else value
