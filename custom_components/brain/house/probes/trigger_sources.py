"""The entities and devices whose changes set each loaded automation off."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..files.nodes import as_dict, as_list
from ..handles import async_loaded_configs
from ..snapshot import Snapshot
from .probe import Probe

_ON_STATE = ("state", "numeric_state", "device")


class TriggerSources(Probe[Mapping[str, frozenset[str]]]):
    """Reads entity ids, registry ids and device ids, by automation. The index has no roles."""

    name = "trigger_sources"

    _known: Mapping[str, tuple[object, frozenset[str]]] = {}

    async def async_read(self, house: Snapshot) -> Mapping[str, frozenset[str]]:
        """Walk only the configs that were loaded since the last reading."""
        known = {}
        for entity, config in async_loaded_configs(self.hass, "automation"):
            last = self._known.get(entity.entity_id)
            if last is None or last[0] is not config:
                last = config, frozenset(_sources(config.get("triggers", config.get("trigger"))))
            known[entity.entity_id] = last
        self._known = known
        return {entity_id: sources for entity_id, (_, sources) in known.items()}


def _sources(triggers: Any) -> Iterator[str]:
    for trigger in map(as_dict, as_list(triggers)):
        # A template under `enabled` may well say no.
        if trigger.get("enabled", True) is not True:
            continue
        if "triggers" in trigger:
            yield from _sources(trigger["triggers"])
            continue
        if trigger.get("trigger", trigger.get("platform")) in _ON_STATE:
            named = trigger.get("entity_id") or trigger.get("device_id")
        else:
            named = as_dict(trigger.get("target")).get("entity_id")
        # One that waits for an outage is doing its job.
        if "unavailable" not in as_list(trigger.get("to")):
            for ids in as_list(named):
                yield from (one.strip().lower() for one in str(ids).split(","))
