"""The tables of actions and Power Tools. A test holds `services.yaml` to their schemas."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import starmap
from typing import Any

from homeassistant.util.yaml import load_yaml_dict

from custom_components.brain.power_tools.registry import DRY_RUN, POWER_TOOLS

from .markers import Parts
from .sources import ENGLISH, PACKAGE
from .tables import Row, annotated, code, field

_SERVICES = load_yaml_dict(PACKAGE / "services.yaml")
_MODULES = {
    "areas": {"areas"},
    "floors": {"floors"},
    "labels": {"labels"},
    "entities": {"entities", "entity_ids"},
    "display": {"display", "switch_as"},
    "devices": {"devices", "device_removal"},
    "integrations": {"integrations"},
    "helpers": {"helpers", "zones"},
    "people": {"people"},
    "users": {"users"},
    "dashboards": {"dashboards", "resources"},
    "imports": {"blueprints", "statistics"},
    "repairs": {"repair_issues", "orphaned_references"},
}
"""The modules of `power_tools/` that each table shows. Any other action is in docs/actions.md."""
_TABLE_OF = {
    name: part
    for part, modules in _MODULES.items()
    for name, tool in POWER_TOOLS.items()
    if tool.plan.__module__.rpartition(".")[2] in modules
}


def _field(name: str, about: Mapping[str, Any]) -> str:
    [options] = (one or {} for one in about["selector"].values())
    shown = field(f"{name}[]" if options.get("multiple") else name, required="required" in about)
    if "default" not in about:
        return shown
    return f"{shown} ({str(about['default']).lower()})"


def _rows(part: str | None) -> Iterator[Row]:
    for name, about in _SERVICES.items():
        if _TABLE_OF.get(name) == part:
            fields = dict((about or {}).get("fields", {}))
            if part and not fields[DRY_RUN]["default"]:
                del fields[DRY_RUN]
            yield code(f"brain.{name}"), ", ".join(starmap(_field, fields.items()))


def _power_tools(part: str, old: str) -> str:
    return annotated(old, ("Action", "Fields"), ("Response", "Notes"), _rows(part))


def _others(old: str) -> str:
    says = {code(f"brain.{name}"): one["description"] for name, one in ENGLISH["services"].items()}
    rows = ((*row, says[row[0]]) for row in _rows(None))
    return annotated(old, ("Action", "Fields", "Does"), ("See",), rows)


PARTS: Parts = {
    "actions": _others,
    **{f"power-tools-{part}": partial(_power_tools, part) for part in _MODULES},
}
