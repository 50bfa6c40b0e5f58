"""Learns the values in every secrets.yaml, so that they can be masked."""

from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import count
from pathlib import Path
import re
from typing import Any
from urllib.parse import unquote

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.yaml import Secrets as HomeAssistantSecrets, parse_yaml
import yaml

from ...base.redaction import Redactor
from ...base.run import Failure, RunError
from .nodes import SourceFile
from .parser import parse
from .reader import SECRETS, describe, read_text

MERGED = "merged into it "
"""How the keys begin under which `resolved` gives what a file merges."""

_PASSWORD_IN_URL = re.compile(r"://[^/:@\s]*:([^/\s]+)@")
_MERGE = re.compile(r"^(\ufeff?)<<(?= *:)", re.MULTILINE)
_SHORTEST_LINE = 16
"""A line of a longer secret, such as a key, is a secret by itself from this length."""


class Secrets:
    """Every secret seen since set-up: a replaced one lives on in what is loaded. It blocks."""

    def __init__(self, root: Path, others: Iterable[str] = ()) -> None:
        self._root = root
        self._texts: dict[Path, str] = {}
        self._values = set(others)
        self._redactor = Redactor(self._values)

    def redactor(self, folders: Iterable[Path]) -> Redactor:
        """Return a redactor that covers the secrets which files in these folders can use."""
        places = {
            place
            for folder in (self._root, self._root / "esphome", *folders)
            for place in (folder, *folder.parents)
            if place.is_relative_to(self._root)
        }
        for place in sorted(places):
            self._read(place / SECRETS)
        return self._redactor

    def learn(self, values: set[str]) -> None:
        """Mask these from now on."""
        if not values <= self._values:
            self._values |= values
            self._redactor = Redactor(self._values)

    def _read(self, path: Path) -> None:
        try:
            if (text := read_text(path)) == self._texts.get(path):
                return
            tags: list[str] = []
            values = set(_values(parse(SourceFile(SECRETS, text), lambda tag, _: tags.append(tag))))
            # As Home Assistant gets them too: 0123 is 83, and a tag may fetch the value elsewhere.
            values.update(
                _values(resolved(self._root, path, text) if tags else yaml.safe_load(text))
            )
        except FileNotFoundError, NotADirectoryError:
            return
        except (OSError, ValueError, RecursionError, yaml.YAMLError, HomeAssistantError) as error:
            file = path.relative_to(self._root)
            raise RunError(Failure.SECRETS, file=file, reason=describe(error)) from None
        self.learn(values)
        if not tags:
            self._texts[path] = text


def resolved(root: Path, path: Path, text: str) -> Any:
    """Return a secrets.yaml with its tags followed.

    ESPHome's often says `<<: !include ../secrets.yaml`, which Home Assistant's loader refuses.
    """
    numbers = count()
    stream = StringIO(_MERGE.sub(lambda found: f"{found[1]}{MERGED}{next(numbers)}", text))
    stream.name = str(path)
    return parse_yaml(stream, HomeAssistantSecrets(root))


def written_values(text: str) -> set[str] | None:
    """Return the values in a secrets.yaml from elsewhere, or None if a tag fetches any."""
    tags: list[str] = []
    values = set(_values(parse(SourceFile(SECRETS, text), lambda tag, _: tags.append(tag))))
    return None if tags else values | set(_values(yaml.safe_load(text)))


def _values(content: Any) -> Iterator[str]:
    if isinstance(content, dict | list):
        for item in content.values() if isinstance(content, dict) else content:
            yield from _values(item)
    elif isinstance(content, str):
        yield content.strip()
        yield from (line for line in content.splitlines() if len(line) >= _SHORTEST_LINE)
        yield from (unquote(password) for password in _PASSWORD_IN_URL.findall(content))
    elif content is not None and not isinstance(content, bool):
        yield str(content)
