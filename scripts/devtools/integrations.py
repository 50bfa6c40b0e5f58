"""Install custom integrations into a config folder."""

import json
from pathlib import Path
import shutil

from .environments import ROOT


def link_brain(config: Path) -> None:
    """Link to the repository's brAIn, so that every boot runs the code as it is now."""
    link = config / "custom_components/brain"
    link.parent.mkdir(parents=True, exist_ok=True)
    link.symlink_to(ROOT / "custom_components/brain", target_is_directory=True)


def install_integration(config: Path, source: Path, *, domain: str, name: str) -> None:
    """Copy in one of the tools' own integrations, and write its manifest.

    The repository holds no such manifest, since hassfest would read it along with brAIn's.
    """
    folder = config / "custom_components" / domain
    shutil.copytree(source, folder, ignore=shutil.ignore_patterns("__pycache__"))
    manifest = {
        "domain": domain,
        "name": name,
        "version": "1.0.0",
        "integration_type": "hub",
        "iot_class": "local_push",
        "codeowners": [],
    }
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2), encoding="utf-8")
