"""The dashboard resources that are served from the config folder and are not in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
import re
from typing import override
from urllib.parse import unquote

from homeassistant.components.lovelace.const import LOVELACE_DATA
from homeassistant.core import HomeAssistant

from ...base.texts import Message
from ..snapshot import Snapshot
from .probe import AbsentError, Probe

_FOLDERS = {"/local/": "www/", "/hacsfiles/": "www/community/"}
# A compressed copy is served in the place of its original.
_SUFFIXES = ("", ".gz", ".br")
_QUERY = re.compile(r"[?#].*", re.DOTALL)


@dataclass(frozen=True, slots=True)
class LostResource:
    """A resource without its file."""

    resource_id: str | None
    """None if resources are kept in YAML."""
    path: str
    """Its address without the query, which may hold a key."""
    file: str


class LostResources(Probe[Sequence[LostResource]]):
    """Makes no request: it only looks for files."""

    name = "resources"

    @override
    async def async_read(self, house: Snapshot) -> Sequence[LostResource]:
        return await async_lost_resources(self.hass)


async def async_lost_resources(hass: HomeAssistant) -> Sequence[LostResource]:
    """Return them, or raise `AbsentError`."""
    if (data := hass.data.get(LOVELACE_DATA)) is None:
        raise AbsentError(Message("skipped_no_integration", {"integration": "lovelace"}))
    # They are loaded on first use, and this is the public call that does nothing more.
    await data.resources.async_get_info()
    items = data.resources.async_items() or ()
    local = [one for item in items for one in _local(item.get("id"), str(item.get("url")))]
    if not local:
        return ()
    root = Path(hass.config.config_dir)
    return await hass.async_add_executor_job(_lost, root, local)


def _local(resource_id: str | None, url: str) -> Iterator[LostResource]:
    path = _QUERY.sub("", url.strip())
    for prefix, folder in _FOLDERS.items():
        if path.startswith(prefix):
            file = folder + unquote(path.removeprefix(prefix))
            if ".." not in file.split("/"):
                yield LostResource(resource_id, path, file)


def _lost(root: Path, local: Sequence[LostResource]) -> list[LostResource]:
    return [one for one in local if not any((root / f"{one.file}{s}").is_file() for s in _SUFFIXES)]
