"""The files of the captures, which are no part of a backup. All of this blocks."""

from dataclasses import dataclass, replace
import logging
from pathlib import Path
import shutil

from homeassistant.core import HomeAssistant
from homeassistant.util.file import write_utf8_file_atomic

from ...base.const import DOMAIN
from . import document
from .model import Capture, Raised

_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Listed:
    """What is known of a capture without opening its file."""

    id: str
    at: str
    title: str
    error: str | None
    findings: tuple[Raised, ...]
    size: int


def file_name(key: str) -> str:
    """Return what a capture's file is called, here and wherever it is copied to."""
    return f"{key}.json"


class Shelf:
    """A file for each capture."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._folder = Path(hass.config.cache_path(DOMAIN, "capture"))

    def scan(self) -> list[Listed]:
        """Return what is there, the oldest first. What cannot be read is left alone."""
        found = []
        for path in sorted(self._folder.glob("*.json")):
            try:
                capture = document.load(content := path.read_bytes())
            except (OSError, document.UnreadableError) as error:
                _LOGGER.warning("Passing over the capture %s: %s", path.name, error)
            else:
                found.append(_listed(replace(capture, id=path.stem), content))
        return found

    def read(self, key: str) -> Capture:
        """Return one."""
        return replace(document.load((self._folder / file_name(key)).read_bytes()), id=key)

    def write(self, capture: Capture) -> Listed:
        """Keep one."""
        content = document.dump(capture)
        self._folder.mkdir(parents=True, exist_ok=True)
        # Unlike `write_utf8_file`, it leaves no draft behind on a full disk.
        write_utf8_file_atomic(str(self._folder / file_name(capture.id)), content, True, "wb")
        return _listed(capture, content)

    def remove(self, key: str) -> None:
        """Delete one."""
        (self._folder / file_name(key)).unlink(missing_ok=True)

    def remove_all(self) -> None:
        """Delete the folder."""
        shutil.rmtree(self._folder, ignore_errors=True)


def _listed(one: Capture, content: bytes) -> Listed:
    return Listed(one.id, one.at, one.card.title, one.error, one.findings, len(content))
