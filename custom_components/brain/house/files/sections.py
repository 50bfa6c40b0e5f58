"""Finds an integration's configuration, wherever it is written."""

from collections.abc import Iterator
from typing import Any

from .nodes import as_dict


def sections(configuration: Any) -> Iterator[tuple[str, Any]]:
    """Yield each domain with a piece of its configuration: `automation ui:` and packages too."""
    root = as_dict(configuration)
    packages = as_dict(as_dict(root.get("homeassistant")).get("packages"))
    for holder in (root, *packages.values()):
        for key, value in as_dict(holder).items():
            yield key.partition(" ")[0], value
