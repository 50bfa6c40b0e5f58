"""The tripwire and the protected entities."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_ENTITY_ID
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..base.const import DOMAIN
from ..base.settings import PROTECTED_ENTITIES, Settings
from .actions import domain_of

TRIPWIRE = "input_boolean.brain_honeytoken"
SWITCH_AS_X = "switch_as_x"

_TRIPWIRE_DOMAIN, _, _TRIPWIRE_KEY = TRIPWIRE.partition(".")
_WAS_TRIPWIRE = "tripwire"


class Protection:
    """What is off limits at this moment. Make one for each judgement."""

    def __init__(self, hass: HomeAssistant, settings: Settings) -> None:
        self._hass = hass
        self._registry = er.async_get(hass)
        self._patterns = frozenset(settings[PROTECTED_ENTITIES])

    @property
    def in_use(self) -> bool:
        """Tell whether anything is protected."""
        return bool(self._patterns)

    def is_tripwire(self, entity_id: str) -> bool:
        """Tell whether this is the tripwire, under its first id or a later one."""
        if entity_id == TRIPWIRE:
            return True
        if domain_of(entity_id) != _TRIPWIRE_DOMAIN:
            return False
        entry = self._registry.async_get(entity_id)
        return entry is not None and (
            entry.unique_id == _TRIPWIRE_KEY or _WAS_TRIPWIRE in entry.options.get(DOMAIN, {})
        )

    def covers(self, entity_id: str) -> bool:
        """Tell whether the entity is protected, or the other half of one that is."""
        return self.in_use and any(
            half in self._patterns or f"{domain_of(half)}.*" in self._patterns
            for half in (entity_id, *self.other_halves(entity_id))
        )

    def other_halves(self, entity_id: str) -> set[str]:
        """Return what a switch is shown as, or the switch behind what is shown."""
        return self._halves.get(entity_id, set()) - {entity_id}

    @cached_property
    def _halves(self) -> Mapping[str, set[str]]:
        wholes: defaultdict[str, set[str]] = defaultdict(set)
        for entry in self._hass.config_entries.async_entries(SWITCH_AS_X):
            if switch := er.async_resolve_entity_id(
                self._registry, entry.options.get(CONF_ENTITY_ID, "")
            ):
                shown = er.async_entries_for_config_entry(self._registry, entry.entry_id)
                wholes[switch] |= {switch, *(wrapper.entity_id for wrapper in shown)}
        return {half: whole for whole in wholes.values() for half in whole}


@callback
def async_follow_renames(hass: HomeAssistant, entry: ConfigEntry[Any]) -> CALLBACK_TYPE:
    """Keep an entity protected, or the tripwire, when its id changes."""

    @callback
    def is_rename(data: er.EventEntityRegistryUpdatedData) -> bool:
        return "old_entity_id" in data

    @callback
    def follow(event: Event[Any]) -> None:
        old, new = event.data["old_entity_id"], event.data["entity_id"]
        if old == TRIPWIRE:
            er.async_get(hass).async_update_entity_options(new, DOMAIN, {_WAS_TRIPWIRE: True})
        if old in (protected := Settings(entry)[PROTECTED_ENTITIES]):
            renamed = list(dict.fromkeys(new if one == old else one for one in protected))
            options = {**entry.options, PROTECTED_ENTITIES.key: renamed}
            hass.config_entries.async_update_entry(entry, options=options)

    return hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, follow, is_rename)
