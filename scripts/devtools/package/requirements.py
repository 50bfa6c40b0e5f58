"""Print what Home Assistant installs for an empty configuration and one custom integration.

It is run by the Python of that Home Assistant, with the integration's folder as its argument.
"""

import json
from pathlib import Path
import sys

from homeassistant import bootstrap, components


def requirements(integration: Path) -> set[str]:
    """Follow the manifests as Home Assistant does: also to what is only loaded first if present."""
    built_in = Path(components.__file__).parent
    defaults = bootstrap.CORE_INTEGRATIONS | bootstrap.DEFAULT_INTEGRATIONS
    folders = [integration, *(built_in / domain for domain in defaults)]
    found: set[str] = set()
    for folder in folders:
        manifest = json.loads((folder / "manifest.json").read_bytes())
        found.update(manifest.get("requirements", ()))
        needed = {*manifest.get("dependencies", ()), *manifest.get("after_dependencies", ())}
        folders += {built_in / domain for domain in needed}.difference(folders)
    return found


if __name__ == "__main__":
    print("\n".join(sorted(requirements(Path(sys.argv[1])))))
