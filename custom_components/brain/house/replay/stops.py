"""Finds the condition at which a trace ends, and what it looks at."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..files.nodes import as_list, parts_of
from ..references.model import Kind
from ..references.single import walk_written

_SPELLINGS = {
    "condition": ("conditions", "condition"),
    "action": ("actions", "action"),
    "conditions": ("conditions", "and", "or", "not", "condition"),
}


@dataclass(frozen=True, slots=True)
class Stop:
    """A condition that was false, or could not be worked out."""

    path: str
    """As in a trace, such as `condition/1`."""
    config: Any
    seen: Mapping[str, Any]
    """What Home Assistant noted, such as `state` and `wanted_state`, or an `error`."""

    @property
    def name(self) -> str:
        """Return its alias, or else its kind."""
        if not isinstance(self.config, Mapping):
            return "template"
        kind = self.config.get("condition")
        if not isinstance(kind, str):
            kind = next((one for one in ("or", "not") if one in self.config), "and")
        return str(self.config.get("alias") or kind)


def stop_in(trace: Mapping[str, Any], config: Mapping[str, Any]) -> Stop | None:
    """Return the condition or the condition step that ended a run."""
    lasts = {path: visits[-1] for path, visits in trace.items() if visits}
    failed = [
        (
            path,
            (visit.get("result") or {}) | ({"error": visit["error"]} if "error" in visit else {}),
        )
        for path, visit in lasts.items()
        if (visit.get("result") or {}).get("result") is False
        or ("error" in visit and path.startswith("condition"))
    ]
    tops = [path for path, _ in failed if path.count("/") == 1]
    if not tops:
        return None
    path, found = tops[-1], _at(config, tops[-1].split("/"))
    # All of an `and` must hold, so its last member is the one that did not.
    while _is_and(found):
        members = [one for one, _ in failed if one.rpartition("/")[0] == f"{path}/conditions"]
        if not members:
            break
        path, found = members[-1], _at(found, members[-1].split("/")[-2:])
    below = [seen for one, seen in failed if one == path or one.startswith(f"{path}/entity_id")]
    return Stop(path, found, {key: value for key, value in below[-1].items() if key != "result"})


def called_nothing(trace: Mapping[str, Any], config: Mapping[str, Any]) -> bool:
    """Tell whether a run that has ended is known to have reached no action, scene or event."""
    results = [visit.get("result") or {} for visits in trace.values() for visit in visits]
    # A device's action leaves no mark in a trace.
    return "device_id" not in parts_of(config.get("actions", config.get("action"))) and all(
        result.keys().isdisjoint(("params", "event", "scene")) for result in results
    )


def looked_at(section: str, config: Any) -> dict[str, list[str]]:
    """Return what triggers or conditions name, as a target. It blocks."""
    references = walk_written("automation", {section: config}).references
    kinds = set(Kind) - {Kind.ACTION}
    return {f"{kind}_id": [ref.id for ref in references if ref.kind is kind] for kind in kinds}


def _is_and(config: Any) -> bool:
    if not isinstance(config, Mapping):
        return False
    kind = config.get("condition")
    return kind == "and" or isinstance(kind, list) or "and" in config


def _at(config: Mapping[str, Any], step: list[str]) -> Any:
    key = next((one for one in _SPELLINGS.get(step[0], ()) if one in config), None)
    items = as_list(config[key]) if key else []
    return items[int(step[1])] if int(step[1]) < len(items) else None
