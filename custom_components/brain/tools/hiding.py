"""Takes the ids of entities that a caller may not see out of a result, wherever they stand."""

from collections.abc import Callable, Iterable, Set as AbstractSet
from itertools import pairwise
import re
from typing import Any

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback

from ..guard.targets import async_script_of
from ..house.snapshot import DEFINED_BY_CONFIG

HIDDEN = "[hidden]"

_DOTTED = re.compile(r"(?<![a-z0-9_])[a-z0-9_]++(?:\.[a-z0-9_]+)+")
_DOMAINS = {*Platform, *DEFINED_BY_CONFIG, "person", "zone"} - {"homeassistant", "template"}


def _ids(dotted: str) -> set[str]:
    """Return each pair of neighbours: `states.light.desk.state` names `light.desk`."""
    return {".".join(pair) for pair in pairwise(dotted.split("."))}


def ids_in(data: Any) -> set[str]:
    """Return everything in JSON data that has the shape of an entity id."""
    match data:
        case str():
            return {found for dotted in _DOTTED.findall(data) for found in _ids(dotted)}
        case dict():
            return ids_in([*data, *data.values()])
        case list():
            return {found for item in data for found in ids_in(item)}
    return set()


@callback
def async_hidden_among(
    hass: HomeAssistant, ids: Iterable[str], can_see: Callable[[str], bool]
) -> set[str]:
    """Return the ids to leave out. One that names nothing goes too, or guessing would tell."""

    def is_hidden(found: str) -> bool:
        domain, _, name = found.partition(".")
        if hass.states.get(found) is None and hass.services.has_service(domain, name):
            script = async_script_of(hass, found)
            return script is not None and not can_see(script)
        is_entity = domain in _DOMAINS or hass.states.async_entity_ids_count(domain) > 0
        return is_entity and not can_see(found)

    return set(filter(is_hidden, ids))


def without(data: Any, hidden: AbstractSet[str]) -> Any:
    """Drop each item, key and value that is one of these ids, and blank them inside texts."""

    def kept(value: Any) -> bool:
        return not (isinstance(value, str) and value in hidden)

    match data:
        case str():
            return _DOTTED.sub(lambda found: HIDDEN if _ids(found[0]) & hidden else found[0], data)
        case dict():
            return {
                without(key, hidden): without(item, hidden)
                for key, item in data.items()
                if kept(key) and kept(item)
            }
        case list():
            return [without(item, hidden) for item in data if kept(item)]
    return data
