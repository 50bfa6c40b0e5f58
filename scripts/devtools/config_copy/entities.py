"""Work out the ids of the left-out YAML entities that the entity registry does not list."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from homeassistant.const import BASE_PLATFORMS
from homeassistant.core import valid_entity_id
from homeassistant.util import slugify
import yaml

from .inert import Section

# The keys under which integrations list entities: `sensor:` as in mqtt, `sensors:` as in modbus.
DOMAIN_OF_KEY = {
    f"{domain}{ending}": domain for domain in BASE_PLATFORMS for ending in ("", "s", "es")
}
# In YAML these make actions, not entities.
NOT_ENTITIES = ("notify", "tts")


def entities_of(source: Path, sections: list[Section], registry: list[dict[str, Any]]) -> set[str]:
    """Return the entity ids, as Home Assistant would make them from the names."""
    unique_ids = {(entry["platform"], str(entry["unique_id"])) for entry in registry}
    found = set(_known_devices(source))
    for section in sections:
        for domain, key, item in _items(section.content, DOMAIN_OF_KEY.get(section.domain)):
            # The registry has the last word on what it lists: the entity may have been renamed.
            is_registered = (section.integration, str(item.get("unique_id"))) in unique_ids
            if domain in NOT_ENTITIES or is_registered:
                continue
            name = item.get("object_id") or item.get("name") or key or item.get("platform")
            if "default_entity_id" in item:
                found.add(str(item["default_entity_id"]))
            elif name:
                found.update(f"{domain}.{slugify(str(each))}" for each in (name, key) if each)
    return set(filter(valid_entity_id, found))


def _items(
    content: Any, domain: str | None, key: str | None = None
) -> Iterator[tuple[str, str | None, dict[Any, Any]]]:
    """Yield each mapping that describes an entity, with its domain and the key it is under."""
    if isinstance(content, list):
        for item in content:
            yield from _items(item, domain)
    if not isinstance(content, dict):
        return
    if domain:
        yield domain, key, content
    for name, value in content.items():
        inner = DOMAIN_OF_KEY.get(name)
        if inner and name != inner and isinstance(value, dict):
            # `switches: {porch: {...}}`: each key is an entity.
            for object_id, item in value.items():
                yield from _items(item or {}, domain or inner, str(object_id))
        else:
            yield from _items(value, inner)


def _known_devices(source: Path) -> Iterator[str]:
    with suppress(OSError, yaml.YAMLError):
        devices = yaml.safe_load((source / "known_devices.yaml").read_bytes())
        yield from (f"device_tracker.{name}" for name in devices or ())
