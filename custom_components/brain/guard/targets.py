"""From the ids in a call to the entities that they stand for."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from homeassistant.const import ENTITY_MATCH_ALL, ENTITY_MATCH_NONE
from homeassistant.core import HomeAssistant, callback, valid_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity import entity_sources
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids

from ..house.files.nodes import as_list
from ..house.references.fields import TARGET_FIELDS
from ..house.references.model import Kind
from .actions import SWITCHING, confined_to, domain_of

type Targets = Iterable[tuple[Kind, str]]

_NOT_A_SCRIPT = frozenset({"turn_on", "turn_off", "toggle", "reload", "*"})


def targets_in(data: Mapping[str, Any]) -> Iterator[tuple[Kind, str]]:
    """Yield the target of a direct call, as Home Assistant reads it."""
    for field, kind in TARGET_FIELDS.items():
        for item in as_list(data.get(field)):
            found = split_ids(str(item)) if kind is Kind.ENTITY else [str(item)]
            yield from ((kind, one) for one in found if one and one != ENTITY_MATCH_NONE)


def split_ids(text: str) -> list[str]:
    """Return the parts of what may be a list of entity ids, written with commas, in any case."""
    return [part.strip().lower() for part in text.split(",")]


def strings_in(value: Any) -> Iterator[str]:
    """Yield every string and key, at any depth."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        yield from strings_in([*value, *value.values()])
    elif isinstance(value, list | tuple | set | frozenset):
        for item in value:
            yield from strings_in(item)


@callback
def async_entity_id(hass: HomeAssistant, word: str) -> str | None:
    """Return the entity id that a word is, or whose registry id it is. It need not exist."""
    if valid_entity_id(word):
        return word
    entry = er.async_get(hass).async_get(word)
    return entry.entity_id if entry else None


@callback
def async_script_of(hass: HomeAssistant, action: str) -> str | None:
    """Return the entity of the script that is called by this name, which a rename leaves as is."""
    domain, _, name = action.partition(".")
    if domain != "script" or name in _NOT_A_SCRIPT:
        return None
    return er.async_get(hass).async_get_entity_id(domain, domain, name) or action


@callback
def async_entities_among(hass: HomeAssistant, words: Iterable[str]) -> set[str]:
    """Return the entities that these strings name."""
    registry = er.async_get(hass)
    return {
        entity_id
        for word in words
        for part in split_ids(word)
        if (entity_id := async_entity_id(hass, part))
        and (hass.states.get(entity_id) or registry.async_get(entity_id))
    }


@callback
def async_named_entities(hass: HomeAssistant, targets: Targets) -> set[str]:
    """Return the entities that a target names one by one."""
    named = (async_entity_id(hass, one.lower()) for kind, one in targets if kind is Kind.ENTITY)
    return {entity_id for entity_id in named if entity_id}


@callback
def async_gathered_entities(hass: HomeAssistant, action: str, targets: Targets) -> set[str]:
    """Return what the action finds in a target's devices, areas, floors and labels, or in `all`."""
    found: set[str] = set()
    places: dict[str, list[str]] = {}
    for kind, one in targets:
        if kind is not Kind.ENTITY:
            places.setdefault(f"{kind}_id", []).append(one)
        elif one.lower() == ENTITY_MATCH_ALL:
            found |= async_all_entities(hass, action)
    if not places:
        return found
    selected = async_extract_referenced_entity_ids(
        hass, TargetSelection(places), expand_group=False, primary_entities_only=False
    )
    found |= selected.indirectly_referenced
    if (domains := confined_to(action)) is not None:
        return {entity_id for entity_id in found if domain_of(entity_id) in domains}
    if action not in SWITCHING:
        # An integration's own action goes to the device, whichever of its entities are hidden.
        found |= async_entities_of_devices(hass, selected.referenced_devices)
    return found


@callback
def async_all_entities(hass: HomeAssistant, action: str) -> set[str]:
    """Return every entity that the action could be aimed at."""
    if (domains := confined_to(action)) is not None:
        return set(hass.states.async_entity_ids(domains))
    integration = domain_of(action)
    if integration not in ("homeassistant", "scene", "group") and (
        provided := async_entities_of_integration(hass, integration)
    ):
        return provided
    return set(hass.states.async_entity_ids())


@callback
def async_entities_of_integration(hass: HomeAssistant, integration: str) -> set[str]:
    """Return the loaded entities that an integration provides."""
    sources = entity_sources(hass).items()
    return {entity_id for entity_id, source in sources if source["domain"] == integration}


@callback
def async_entities_of_devices(hass: HomeAssistant, device_ids: Iterable[str]) -> set[str]:
    """Return every entity of these devices, of their children and of what they were split into."""
    registry = er.async_get(hass)
    selection = TargetSelection({"device_id": list(device_ids)})
    return {
        entry.entity_id
        for device_id in async_extract_referenced_entity_ids(hass, selection).referenced_devices
        for entry in er.async_entries_for_device(
            registry, device_id, include_disabled_entities=True
        )
    }


@callback
def async_entities_of_entries(hass: HomeAssistant, entry_ids: Iterable[str]) -> set[str]:
    """Return every entity of these config entries."""
    registry = er.async_get(hass)
    return {
        entry.entity_id
        for entry_id in entry_ids
        for entry in er.async_entries_for_config_entry(registry, entry_id)
    }


@callback
def async_entities_behind_action(hass: HomeAssistant, action: str) -> set[str]:
    """Return the entities of the ESPHome device that defines this action, which bears its name."""
    domain, _, name = action.partition(".")
    if domain != "esphome":
        return set()
    entry_ids = [
        entry.entry_id
        for entry in hass.config_entries.async_entries(domain)
        if name.startswith(f"{entry.data.get('device_name')}_".replace("-", "_").lower())
    ]
    return async_entities_of_entries(hass, entry_ids)
