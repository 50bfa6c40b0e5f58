"""Automations and scripts that are so far from valid that Home Assistant makes no entity."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, override

from homeassistant.util import slugify
import yaml

from ...base.location import Location
from ..files.nodes import Block, Scalar, Tagged
from ..files.reader import ConfigReader
from ..references.model import Owner, OwnerKind
from ..snapshot import Snapshot
from .automations import KINDS
from .probe import Probe

_SCRIPT_ACTIONS = frozenset({"reload", "toggle", "turn_off", "turn_on"})
_TEXT_TAG = "tag:yaml.org,2002:str"


class Flaw(StrEnum):
    """Why there is no entity."""

    ID = "id"
    LABEL = "label"
    SCRIPT_KEY = "script_key"


@dataclass(frozen=True, slots=True)
class Flawed:
    """What is written, and can never load as it stands."""

    owner: Owner
    flaw: Flaw


class Dropped(Probe[Sequence[Flawed]]):
    """Reads the files of what is written and not loaded, which may only await a reload."""

    name = "dropped"
    _reader: ConfigReader | None = None

    @override
    async def async_read(self, house: Snapshot) -> Sequence[Flawed]:
        unloaded = [
            owner
            for owner in house.references.owners
            if owner.entity_id is None
            and owner.kind in KINDS
            and owner.kind in self.hass.config.components
            and not _is_disabled(house, owner)
        ]
        # Not shared with a reading that was cancelled, whose thread may still be using it.
        reader, self._reader = self._reader, None
        if not unloaded:
            return ()
        reader = reader or ConfigReader(Path(self.hass.config.config_dir))
        flawed = await self.hass.async_add_executor_job(_flawed, reader, unloaded)
        self._reader = reader
        return flawed


def _is_disabled(house: Snapshot, owner: Owner) -> bool:
    entry = house.entities.get(house.entity_of(owner) or "")
    return entry is not None and entry.disabled


def _flawed(reader: ConfigReader, owners: Sequence[Owner]) -> list[Flawed]:
    reader.begin()
    files = {owner.location.file for owner in owners if owner.location}
    blocks = dict(pair for file in files for pair in _blocks(reader.load(file)))
    flaws = ((owner, _flaw(owner, blocks.get((owner.kind, owner.location)))) for owner in owners)
    return [Flawed(owner, flaw) for owner, flaw in flaws if flaw]


def _blocks(node: Any) -> Iterator[tuple[tuple[OwnerKind, Location | None], Block]]:
    """Yield each mapping under the place that the index would give it, the outermost last."""
    if isinstance(node, list):
        for item in node:
            yield from _blocks(item)
    elif isinstance(node, dict):
        for key, item in node.items():
            yield from _blocks(item)
            if isinstance(key, Scalar) and isinstance(item, Block):
                yield (OwnerKind.SCRIPT, Location(key.file.name, key.line + 1)), item
        if isinstance(node, Block) and node.keys() & {"id", "alias", "description"}:
            yield (OwnerKind.AUTOMATION, node.location), node


def _flaw(owner: Owner, block: Block | None) -> Flaw | None:
    key = owner.registry_key[2] if owner.registry_key else owner.key
    if owner.kind is OwnerKind.SCRIPT and (key != slugify(key) or key in _SCRIPT_ACTIONS):
        return Flaw.SCRIPT_KEY
    if block is None:
        return None
    if owner.kind is OwnerKind.AUTOMATION and "id" in block and not _is_text(block["id"]):
        return Flaw.ID
    labels = (block.get(name, "") for name in ("alias", "description"))
    if any(label is None or isinstance(label, dict | list) for label in labels):
        return Flaw.LABEL
    return None


def _is_text(value: Any) -> bool:
    """Tell whether YAML reads this as a string. Our parser leaves numbers and dates as written."""
    if not isinstance(value, Scalar):
        return isinstance(value, Tagged)
    written = value.file.line(value.line)[value.column : value.end_column]
    tag = yaml.resolver.Resolver().resolve(yaml.ScalarNode, str(value), (written == value, True))  # type: ignore[no-untyped-call]
    return bool(tag == _TEXT_TAG)
