"""Read and write the files in a config folder's .storage while Home Assistant is not running."""

import json
from pathlib import Path
from typing import Any


def store_path(config: Path, key: str) -> Path:
    """Return where a store is kept."""
    return config / ".storage" / key


def read_store(config: Path, key: str) -> Any:
    """Return a store's data, or None if there is no such store."""
    path = store_path(config, key)
    return json.loads(path.read_bytes())["data"] if path.exists() else None


def write_store(config: Path, key: str, data: Any, *, version: int = 1) -> None:
    """Write a store in the given version of its format; Home Assistant migrates it from there."""
    path = store_path(config, key)
    path.parent.mkdir(parents=True, exist_ok=True)
    content = {"version": version, "minor_version": 1, "key": key, "data": data}
    path.write_text(json.dumps(content, indent=2), encoding="utf-8")
