"""Writes the engine's config folder: the registries and the Jinja macros, and nothing else."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from homeassistant.helpers.json import json_bytes
from homeassistant.util.json import json_loads

from ...base.redaction import Redactor
from ..files.reader import MACROS

_FREE_TEXT = frozenset(
    {"aliases", "description", "name", "name_by_user", "original_name", "configuration_url"}
    | {"connections", "identifiers", "manufacturer", "model", "model_id", "serial_number"}
    | {"hw_version", "sw_version"}
)
"""What a template can read of a registry's entry, other than ids."""


def fill(
    folder: Path,
    *,
    stores: list[dict[str, Any]],
    macros: Mapping[str, str],
    redactor: Redactor | None,
) -> None:
    """Write the files, masked if there is a redactor. It blocks."""
    files = {f".storage/{store['key']}": json_bytes(store) for store in stores}
    if redactor:
        files = {
            name: json_bytes(_masked(json_loads(data), redactor)) for name, data in files.items()
        }
    for name, text in macros.items():
        files[f"{MACROS}/{name}"] = (redactor.text(text) if redactor else text).encode()
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _masked(store: Any, redactor: Redactor) -> Any:
    for rows in store["data"].values():
        for row in rows if isinstance(rows, list) else ():
            row.update({key: redactor.strings(row[key]) for key in row.keys() & _FREE_TEXT})
    return store
