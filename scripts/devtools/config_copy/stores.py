"""Copy what brAIn needs from .storage. Logins, tokens and integrations' own stores stay behind."""

from dataclasses import dataclass
import json
from pathlib import Path
from typing import Any

from ..storage import store_path
from .errors import ConfigError
from .inert import HELPERS, INERT
from .stand_in import DOMAIN as STAND_IN

CONFIG_ENTRIES = "core.config_entries"
PATTERNS = (
    *HELPERS,
    "core.*_registry",
    "core.config",
    CONFIG_ENTRIES,
    "energy",
    "lovelace",
    "lovelace.*",
    "lovelace_dashboards",
)


@dataclass(frozen=True)
class Entry:
    """A config entry that is left out, as the owner has it."""

    domain: str
    entry_id: str
    title: str
    data: dict[str, Any]


def copy_stores(source: Path, config: Path) -> list[Entry]:
    """Copy the stores, and return the enabled config entries that stand-ins have replaced."""
    (config / ".storage").mkdir(exist_ok=True)
    left_out = []
    for pattern in PATTERNS:
        for path in source.glob(f".storage/{pattern}"):
            try:
                store = json.loads(path.read_bytes())
                if store["key"] != path.name:
                    continue  # a backup of a store, under another name
                if path.name == CONFIG_ENTRIES:
                    left_out = _replace_entries(store["data"]["entries"])
            except (ValueError, KeyError, TypeError) as error:
                raise ConfigError(f"{path} is not as Home Assistant writes it.") from error
            store_path(config, path.name).write_text(json.dumps(store), encoding="utf-8")
    return left_out


def _replace_entries(entries: list[dict[str, Any]]) -> list[Entry]:
    """Hand entries over to the stand-in. They keep their ids, and so their devices and entities."""
    left_out = []
    for entry in entries:
        if entry["domain"] in INERT:
            continue
        if entry["source"] != "ignore" and not entry.get("disabled_by"):
            left_out.append(
                Entry(entry["domain"], entry["entry_id"], entry["title"], entry["data"])
            )
        entry.update(
            title=entry["domain"],
            domain=STAND_IN,
            version=1,
            minor_version=1,
            unique_id=None,
            data={},
            options={},
            discovery_keys={},
        )
        for subentry in entry.get("subentries", ()):
            subentry["data"] = {}
    return left_out
