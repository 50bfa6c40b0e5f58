"""What stands behind an entity: its members, the entities that it drives, its configuration."""

from collections import defaultdict
import logging
import re

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity import entity_sources
from homeassistant.loader import IntegrationNotLoaded, async_get_loaded_integration

from ..base.const import DOMAIN
from ..house.house import House
from ..house.references.model import Owner, OwnerKind
from .actions import domain_of
from .refusal import RefusedError
from .targets import (
    async_entities_among,
    async_entities_of_entries,
    async_entities_of_integration,
    strings_in,
)

_LOGGER = logging.getLogger(__name__)

PASSIVE_DOMAINS = frozenset(
    {"binary_sensor", "device_tracker", "event", "image", "person", "sensor", "sun", "weather"}
    | {"zone"}
)
"""Their entities take no commands."""

_MEMBER_ATTRIBUTES = ("entity_id", "group_entities", "group_members")
_DRIVING_HELPERS = frozenset(
    {"generic_hygrostat", "generic_thermostat", "group", "universal"}
    | {"flux", "switch", "wake_on_lan"}
)
_NUMBERED = re.compile(r"_\d+$")


class Wiring:
    """Looks behind entities for one judgement. It reads the index once, and only if it must."""

    def __init__(self, hass: HomeAssistant, house: House) -> None:
        self._hass = hass
        self._house = house
        self._registry = er.async_get(hass)
        self._sources = entity_sources(hass)
        self._owners: dict[object, list[Owner]] | None = None
        self._named_by_entry: dict[str, set[str]] = {}

    def is_loaded(self, entity_id: str) -> bool:
        """Tell whether the entity is there to take a command."""
        return entity_id in self._sources

    def platform(self, entity_id: str) -> str | None:
        """Return the integration that provides the entity."""
        if source := self._sources.get(entity_id):
            return source["domain"]
        entry = self._registry.async_get(entity_id)
        return entry.platform if entry else None

    def members(self, entity_id: str) -> set[str]:
        """Return the members of a group or a scene, as it is loaded."""
        state = self._hass.states.get(entity_id)
        lists = [state.attributes.get(name) for name in _MEMBER_ATTRIBUTES] if state else []
        return {member.lower() for member in strings_in(lists) if "." in member}

    def siblings(self, entity_id: str) -> set[str]:
        """Return the entities that come from the same bridge or account."""
        entry = self._registry.async_get(entity_id)
        if entry and entry.config_entry_id:
            return async_entities_of_entries(self._hass, [entry.config_entry_id])
        platform = self.platform(entity_id)
        return async_entities_of_integration(self._hass, platform) if platform else set()

    def may_drive(self, entity_id: str) -> bool:
        """Tell whether the entity may pass commands on, as any custom integration's could."""
        platform = self.platform(entity_id)
        if platform is None or platform == DOMAIN:
            return False
        return platform in _DRIVING_HELPERS or self._is_custom(platform)

    def is_driving_helper(self, entity_id: str) -> bool:
        """Tell whether the entity is known to exist only to pass commands on."""
        return self.platform(entity_id) in _DRIVING_HELPERS

    def named_by_entry(self, entity_id: str) -> set[str] | None:
        """Return the entities that its config entry names, or None if it has no entry."""
        entity = self._registry.async_get(entity_id)
        entry_id = entity.config_entry_id if entity else None
        if not entry_id or not (entry := self._hass.config_entries.async_get_entry(entry_id)):
            return None
        if entry_id not in self._named_by_entry:
            words = strings_in([entry.data, entry.options])
            self._named_by_entry[entry_id] = async_entities_among(self._hass, words)
        return self._named_by_entry[entry_id]

    async def async_owners(self, entity_id: str) -> list[Owner]:
        """Return the configuration that is, or may be, this entity's."""
        if self._owners is None:
            self._owners = await self._async_read_index(entity_id)
        domain, platform = domain_of(entity_id), self.platform(entity_id)
        keys: list[object] = [entity_id]
        if entry := self._registry.async_get(entity_id):
            certain = [(domain, entry.platform, entry.unique_id), (entry.config_entry_id,)]
            if found := [owner for key in certain for owner in self._owners.get(key, ())]:
                return found
        elif domain not in (OwnerKind.AUTOMATION, OwnerKind.SCRIPT):
            # With no unique id, its id comes from its name: numbered if that was taken, and
            # unknown to the index if a template gives it.
            keys += [_NUMBERED.sub("", entity_id), (domain, platform)]
        return [owner for key in keys for owner in self._owners.get(key, ())]

    async def _async_read_index(self, entity_id: str) -> dict[object, list[Owner]]:
        try:
            snapshot = await self._house.async_snapshot()
        except Exception as error:
            _LOGGER.exception("Cannot read the configuration to judge %s", entity_id)
            raise RefusedError("undecidable", entity_id=entity_id) from error
        owners: defaultdict[object, list[Owner]] = defaultdict(list)
        for owner in snapshot.references.owners:
            for key in _keys(owner):
                owners[key].append(owner)
        return owners

    def _is_custom(self, platform: str) -> bool:
        try:
            return not async_get_loaded_integration(self._hass, platform).is_built_in
        except IntegrationNotLoaded:
            return False


def _keys(owner: Owner) -> set[object]:
    """Return everything by which an entity may find this owner."""
    keys: set[object] = {owner.entity_id, owner.registry_key}
    if owner.kind is OwnerKind.SCRIPT and not owner.entity_id:
        keys.add(f"script.{owner.key}")
    elif owner.kind is OwnerKind.TEMPLATE and not owner.registry_key:
        keys.add((owner.key,))
    elif owner.registry_key and not owner.entity_id:
        keys.add(owner.registry_key[:2])
    return keys - {None}
