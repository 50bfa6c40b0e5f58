"""An entry as a step keeps it: in the form that the guard reads, with the entities that it is."""

from collections.abc import Iterator
import posixpath
from typing import Any, TypedDict

from homeassistant.core import HomeAssistant, callback, valid_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.util import slugify

from ...base.const import ENTITY_PLATFORMS
from ...house.files.nodes import Tagged, as_dict, as_list
from ...house.references.blueprints import filled_in
from ..splice.step import async_entity_id, storable
from .layout import Layout
from .parts import HELPERS, Entry


class Row(TypedDict):
    """JSON data, for the journal."""

    domain: str
    key: str | None
    config: dict[str, Any]
    runs: bool
    """Its entity has to be running once this side of the step is in place."""
    stays: bool
    """The other side of the change has it too, perhaps in another file."""


def blueprint_of(entry: Entry) -> str | None:
    """Return the file of the blueprint that an entry uses. It is empty for a path that strays."""
    if "use_blueprint" not in as_dict(entry.config):
        return None
    folder, path = f"blueprints/{entry.domain}/", as_dict(entry.config["use_blueprint"]).get("path")
    name = posixpath.normpath(posixpath.join(folder, str(path)))
    return name if name.startswith(folder) else ""


def row_of(entry: Entry, layout: Layout, *, stays: bool) -> Row:
    """Return the row of an entry. It blocks."""
    config = entry.config
    if entry.domain == "group":
        members = config.get("entities") if isinstance(config, dict) else config
        if isinstance(members, str):
            members = [member.strip() for member in members.split(",")]
        config = as_dict(config) | {"entities": members}
    if (text := layout.files.get(blueprint_of(entry) or "")) and text.loaded:
        config = filled_in(config, text.loaded.value)
    stored = storable(_as_parsed(as_dict(config)))
    return Row(domain=entry.domain, key=entry.key, config=stored, runs=False, stays=stays)


def _as_parsed(value: Any) -> Any:
    """Return numbers and dates as text, which is how `house.files` gives them to the guard."""
    if isinstance(value, dict):
        return {key: _as_parsed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_as_parsed(item) for item in value]
    return value if isinstance(value, bool | Tagged | None) else str(value)


def name_of(row: Row) -> str | None:
    """Return what a person calls it."""
    parts = [row["config"], *(entity for _, entity in _template_entities(row))]
    names = (part.get(key) for part in parts for key in ("alias", "name"))
    return next((name for name in names if isinstance(name, str)), row["key"])


@callback
def async_entities_of(hass: HomeAssistant, row: Row) -> set[str]:
    """Return the entities that it is or will be: by its id, or else by its name."""
    domain, key = row["domain"], row["key"]
    found: list[str | None] = []
    if domain == "template":
        prefix = row["config"].get("unique_id")
        for platform, entity in _template_entities(row):
            own = entity.get("unique_id")
            unique_id = f"{prefix}-{own}" if prefix and own else str(own or prefix)
            found.append(
                er.async_get(hass).async_get_entity_id(platform, domain, unique_id)
                or str(entity.get("default_entity_id") or _guess(platform, entity.get("name")))
            )
    elif key and (known := async_entity_id(hass, domain, key)):
        found.append(known)
    else:
        found.append(_guess(domain, key if domain in {*HELPERS, "script"} else name_of(row)))
    return {one for one in found if one and valid_entity_id(one)}


def _guess(domain: str, name: object) -> str:
    return f"{domain}.{slugify(name)}" if isinstance(name, str) else ""


def _template_entities(row: Row) -> Iterator[tuple[str, dict[str, Any]]]:
    for key, entities in row["config"].items() if row["domain"] == "template" else ():
        if key in ENTITY_PLATFORMS:
            yield from ((key, as_dict(entity)) for entity in as_list(entities))
