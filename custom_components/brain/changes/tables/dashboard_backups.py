"""Copies of what a dashboard showed, as JSON files in a folder for each dashboard."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
import re
import shutil
from typing import override
from urllib.parse import quote

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import save_json
from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads_object

from ...base.errors import BrainError
from ...base.step import ConflictError
from ...house.references.live_sources import DEFAULT_DASHBOARD
from ..record import Fields, Record, Table
from .dashboards import DASHBOARD_CONFIGS, DEFAULT_PATH

FOLDER = ".brain/dashboards"
KEPT = 20

_FORMAT = "%Y%m%d-%H%M%S-%f.json"
_NAME = re.compile(r"\d{8}-\d{6}-\d{6}\.json")


async def async_backups(hass: HomeAssistant, url_path: str) -> list[str]:
    """Return the names of a dashboard's backups, the newest last."""
    return await hass.async_add_executor_job(_names, _folder(hass, url_path))


async def async_backup_config(hass: HomeAssistant, url_path: str, name: str) -> Fields:
    """Return the config in a backup that `async_backups` names."""
    path = _folder(hass, url_path) / name
    try:
        return await hass.async_add_executor_job(lambda: json_loads_object(path.read_bytes()))
    except (OSError, ValueError) as error:
        raise BrainError("backup_unreadable", backup=name) from error


async def async_backing_up(hass: HomeAssistant, url_path: str) -> Record:
    """Plan to back up what a dashboard shows when the step runs. The step's key is the name."""
    at = dt_util.utcnow()
    if names := await async_backups(hass, url_path):
        # The names must stay in order when the clock is set back.
        with suppress(ValueError):
            newest = datetime.strptime(names[-1], _FORMAT).replace(tzinfo=UTC)
            at = max(at, newest + timedelta(microseconds=1))
    return _BACKUPS.creating(f"{url_path}/{at.strftime(_FORMAT)}", {"dashboard": url_path})


def backup_name(step: Record) -> str:
    """Return the name of the backup that a step makes."""
    return step.key.rpartition("/")[2]


async def async_remove_backups(hass: HomeAssistant) -> None:
    """Delete every backup, and the folder above them if nothing else is in it."""

    def remove(folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        with suppress(OSError):
            folder.parent.rmdir()

    await hass.async_add_executor_job(remove, Path(hass.config.path(FOLDER)))


class _Backups(Table):
    """Keyed by `<url_path>/<name>`. The config is left out, as the next step's diff has it."""

    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        url_path, _, name = key.rpartition("/")
        return {"dashboard": url_path} if name in await async_backups(hass, url_path) else None

    @override
    async def async_create(self, hass: HomeAssistant, key: str, values: Fields) -> str:
        url_path, _, name = key.rpartition("/")
        if (stored := await DASHBOARD_CONFIGS.async_read(hass, url_path)) is None:
            raise ConflictError(DASHBOARD_CONFIGS.label(url_path, {}))
        await hass.async_add_executor_job(_write, _folder(hass, url_path), name, stored["config"])
        return key

    @override
    async def async_delete(self, hass: HomeAssistant, key: str) -> None:
        url_path, _, name = key.rpartition("/")
        await hass.async_add_executor_job((_folder(hass, url_path) / name).unlink)


def _folder(hass: HomeAssistant, url_path: str) -> Path:
    name = DEFAULT_DASHBOARD if url_path == DEFAULT_PATH else url_path
    return Path(hass.config.path(FOLDER), quote(name, safe="").replace(".", "%2E"))


def _names(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.glob("*.json") if _NAME.fullmatch(path.name))


def _write(folder: Path, name: str, config: Fields) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    save_json(str(folder / name), config, private=True, atomic_writes=True)
    for old in [other for other in _names(folder) if other != name][: 1 - KEPT]:
        (folder / old).unlink()


_BACKUPS = _Backups("dashboard_backup")
