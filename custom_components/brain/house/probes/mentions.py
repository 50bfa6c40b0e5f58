"""The configuration as plain text, for a last look before something is called unused.

The index knows no JavaScript in a card, no macro and no other integration's options.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
import re
from typing import Any, override

from homeassistant.components.lovelace.const import LOVELACE_DATA, ConfigNotFound
from homeassistant.components.lovelace.dashboard import LovelaceStorage

from ...base.texts import Message
from ..files.reader import MACROS, read_text
from ..references.collector import REGISTRY_ID
from ..snapshot import Snapshot
from .probe import AbsentError, Probe

_HELPER = r"(?:input_[a-z]+|counter|timer|schedule)"
_HELPER_ID = re.compile(rf"{_HELPER}\.[\w*]+")
_WHOLE_DOMAIN = re.compile(rf"""(?:states\.|domain'?: ['"]?)({_HELPER})(?![\w.])""")


@dataclass(frozen=True)
class _Text:
    stamp: Any
    """What it was made from, or a file's size and time."""
    text: str

    @cached_property
    def helpers(self) -> set[str]:
        domains = _WHOLE_DOMAIN.findall(self.text)
        return {*_HELPER_ID.findall(self.text), *(f"{domain}.*" for domain in domains)}

    @cached_property
    def registry_ids(self) -> set[str]:
        return set(REGISTRY_ID.findall(self.text))


@dataclass(frozen=True)
class Mentioned:
    """Answers what the text holds. It holds secrets too, so none of it is handed out."""

    _texts: Sequence[_Text]
    _bridged: frozenset[str]
    integrations: Mapping[str, str]
    """The domain of each config entry, by its id."""

    @cached_property
    def helpers(self) -> frozenset[str]:
        """Return the entity ids of helpers, and patterns of them with `*`."""
        return self._bridged.union(*(one.helpers for one in self._texts))

    @cached_property
    def registry_ids(self) -> frozenset[str]:
        """Return what may be the id of a device."""
        return frozenset().union(*(one.registry_ids for one in self._texts))

    def holds(self, words: str) -> bool:
        """Tell whether these words are written anywhere."""
        return any(words in one.text for one in self._texts)


class Mentions(Probe[Mentioned]):
    """Absent while a file cannot be read: anything might be used in it."""

    name = "mentions"
    _known: Mapping[str, _Text] = {}

    @override
    async def async_read(self, house: Snapshot) -> Mentioned:
        if unreadable := house.references.unreadable:
            raise AbsentError(Message("unused_skipped", {"file": min(unreadable)}))
        entries = self.hass.config_entries.async_entries()
        stored = {entry.entry_id: entry.options for entry in entries if entry.options}
        stored |= await self._async_dashboards()
        files = {owner.location.file for owner in house.references.owners if owner.location}
        root = Path(self.hass.config.config_dir)
        self._known = texts = await self.hass.async_add_executor_job(
            lambda: dict(_texts(root, files, stored, self._known))
        )
        bridged = frozenset(
            f"{domain}.*"
            for entry in entries
            if entry.domain == "homekit"
            for domain in entry.options.get("filter", {}).get("include_domains", ())
        )
        integrations = {entry.entry_id: entry.domain for entry in entries}
        return Mentioned(list(texts.values()), bridged, integrations)

    async def _async_dashboards(self) -> dict[str, Any]:
        data, configs = self.hass.data.get(LOVELACE_DATA), {}
        for url_path, board in list(data.dashboards.items()) if data else ():
            if isinstance(board, LovelaceStorage):
                with suppress(ConfigNotFound):
                    configs[f"/{url_path}"] = await board.async_load(False)
        return configs


def _texts(
    root: Path, files: set[str], stored: Mapping[str, Any], known: Mapping[str, _Text]
) -> Iterator[tuple[str, _Text]]:
    for key, config in stored.items():
        last = known.get(key)
        yield key, last if last and last.stamp is config else _Text(config, repr(config))
    paths = [root / file for file in files if not file.startswith(".storage/")]
    for path in (*paths, *(root / MACROS).rglob("*.jinja")):
        with suppress(OSError, ValueError):
            status, last = path.stat(), known.get(str(path))
            stamp = (status.st_size, status.st_mtime_ns)
            yield str(path), last if last and last.stamp == stamp else _Text(stamp, read_text(path))
