"""Start Home Assistant on a copy of someone's configuration, with Home Assistant's own arguments.

The files keep every section, since brAIn reads them for their line numbers. What keeps the copy
harmless is put in place here, and holds on every reload too.
"""

import sys
from typing import Any
from unittest.mock import patch

from homeassistant import config
from homeassistant.__main__ import main
from homeassistant.config import load_yaml_config_file
from homeassistant.helpers.script import Script
from homeassistant.util.yaml import Secrets

from .inert import WITH_DEFAULTS, split_config
from .network import refuse_other_hosts
from .stand_in import DOMAIN as STAND_IN


def _load_inert_parts(config_path: str, secrets: Secrets | None = None) -> dict[Any, Any]:
    kept, _ = split_config(load_yaml_config_file(config_path, secrets))
    # `http` comes with the front end; as a section it would override the loopback address.
    return kept | {domain: {} for domain in (*WITH_DEFAULTS, STAND_IN) if domain != "http"}


async def _run_no_steps(*args: Any, **kwargs: Any) -> None:
    """Stand in for every sequence of actions: one might restart Home Assistant, or ask Claude."""


def launch() -> int:
    """Run Home Assistant and return its exit status."""
    sys.addaudithook(refuse_other_hosts)
    with (
        patch.object(config, "load_yaml_config_file", _load_inert_parts),
        patch.object(Script, "async_run", _run_no_steps),
        # Onboarding would add a kitchen, and so hide a reference to one that is gone.
        patch("homeassistant.components.onboarding.views.DEFAULT_AREAS", ()),
        # Nor is anything else to be added when it ends, such as a second map dashboard.
        patch("homeassistant.components.onboarding.async_add_listener"),
    ):
        return main()


if __name__ == "__main__":
    sys.exit(launch())
