"""Walks one thing that is not in the index: a config about to be written, or a direct call."""

from collections.abc import Mapping
from typing import Any

from . import helpers, steps
from .calls import call_from
from .collector import Collector
from .model import Call, Owner, OwnerKind
from .yaml_sources import walk_template_block


def walk_written(domain: str, config: Mapping[str, Any]) -> Owner:
    """Return an entry of the configuration with its references and calls. It blocks."""
    kind, found = OwnerKind(domain), Collector(None)
    if kind is OwnerKind.AUTOMATION:
        steps.automation(found, config, {})
    elif kind is OwnerKind.SCRIPT:
        steps.script(found, config, {})
    elif kind is OwnerKind.TEMPLATE:
        walk_template_block(found, config)
    else:
        helpers.members(found, config)
    name = str(config.get("alias") or config.get("name") or "")
    return Owner(kind=kind, key="", name=name, references=found.references, calls=found.calls)


def call_of(action: str, data: Mapping[str, Any]) -> Call:
    """Return a direct call, whose data includes its target."""
    return call_from(action.strip().lower(), data)
