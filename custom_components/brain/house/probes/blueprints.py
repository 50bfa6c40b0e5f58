"""The blueprint files, and which of them the loaded automations and scripts are made from."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import override

from homeassistant.util import dt as dt_util

from ..files.reader import yaml_files
from ..handles import async_blueprint_in_use, async_loaded_configs
from ..snapshot import Snapshot
from .automations import KINDS, blueprint_of
from .probe import Probe

_TEMPLATE = "template"
_SHIPPED = "homeassistant/"


@dataclass(frozen=True, slots=True)
class BlueprintFiles:
    """Blueprints, each as `domain/path`."""

    missing: frozenset[str]
    idle: Mapping[str, datetime]
    """When each was saved that nothing loaded uses. Home Assistant's examples are left out."""


class Blueprints(Probe[BlueprintFiles]):
    """Looks at the folder, since Home Assistant remembers a blueprint until the next reload."""

    name = "blueprints"

    @override
    async def async_read(self, house: Snapshot) -> BlueprintFiles:
        hass = self.hass
        used = {
            blueprint
            for kind in KINDS
            for entity, config in async_loaded_configs(hass, kind)
            if (blueprint := blueprint_of(kind, entity, config))
        }
        files = await hass.async_add_executor_job(_look, Path(hass.config.path("blueprints")), used)
        idle = {
            key: saved
            for key, saved in files.idle.items()
            if (path := key.removeprefix(f"{_TEMPLATE}/")) == key
            or not async_blueprint_in_use(hass, _TEMPLATE, path)
        }
        return BlueprintFiles(files.missing, idle)


def _look(folder: Path, used: set[str]) -> BlueprintFiles:
    idle = {}
    for domain in (*KINDS, _TEMPLATE):
        for file in yaml_files(folder / domain):
            key = file.relative_to(folder).as_posix()
            if key not in used and not key.startswith(f"{domain}/{_SHIPPED}"):
                with suppress(OSError):
                    idle[key] = dt_util.utc_from_timestamp(file.stat().st_mtime)
    return BlueprintFiles(frozenset(key for key in used if not (folder / key).is_file()), idle)
