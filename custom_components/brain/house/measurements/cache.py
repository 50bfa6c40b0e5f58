"""Keeps results between restarts. They can be measured again, so they stay out of backups."""

from datetime import datetime
import logging
from pathlib import Path
import shutil
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import json_bytes
from homeassistant.util.file import WriteError, write_utf8_file_atomic
from homeassistant.util.json import json_loads

from ...base.const import DOMAIN
from ...base.texts import Message
from .measurement import Measurement, Result

_LOGGER = logging.getLogger(__name__)

FORMAT = 1


def folder(hass: HomeAssistant) -> Path:
    """Return where the files are."""
    return Path(hass.config.cache_path(DOMAIN, "measurements"))


def write[T](root: Path, kind: Measurement[T], result: Result[T]) -> None:
    """Write a line about the result and one for each subject, so that no step is long."""
    about = {
        "format": FORMAT,
        "at": result.at,
        "subjects": len(result.items),
        "waiting": result.waiting,
        "days": result.days,
        "absent": result.absent and result.absent.to_stored(),
    }
    lines = [json_bytes(about)]
    lines += (json_bytes([subject, kind.dump(item)]) for subject, item in result.items.items())
    try:
        root.mkdir(parents=True, exist_ok=True)
        write_utf8_file_atomic(str(root / f"{kind.name}.jsonl"), b"\n".join(lines), True, "wb")
    except (OSError, WriteError) as error:
        _LOGGER.warning("The measurement %s will not outlast a restart: %s", kind.name, error)


def read[T](root: Path, kind: Measurement[T]) -> Result[T] | None:
    """Return the last result, unless it is missing, damaged or of another format."""
    try:
        lines = (root / f"{kind.name}.jsonl").read_bytes().splitlines()
        about: Any = json_loads(lines[0])
        at = datetime.fromisoformat(about["at"])
        if (about["format"], about["subjects"]) != (FORMAT, len(lines) - 1) or not at.tzinfo:
            return None
        rows: Any = map(json_loads, lines[1:])
        return Result(
            at=at,
            items={subject: kind.load(dumped) for subject, dumped in rows},
            waiting=about["waiting"],
            days=about["days"],
            absent=about["absent"] and Message.from_stored(about["absent"]),
        )
    except OSError, AttributeError, LookupError, TypeError, ValueError:
        return None


async def async_remove_measurements(hass: HomeAssistant) -> None:
    """Delete the files."""
    await hass.async_add_executor_job(shutil.rmtree, folder(hass), True)
