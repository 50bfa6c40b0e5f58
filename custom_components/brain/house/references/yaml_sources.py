"""Finds the owners of references in configuration.yaml and all that it includes."""

from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant.const import Platform
from homeassistant.helpers.template import is_template_string
from homeassistant.util import slugify

from ...base.const import ENTITY_PLATFORMS
from ...base.location import Location
from ..files.nodes import Block, Scalar, as_dict, as_list
from ..files.reader import CONFIGURATION, ConfigReader
from ..files.sections import sections
from . import helpers, steps
from .blueprints import filled_in, load_blueprint, note_inputs
from .collector import Collector
from .model import Owner, OwnerKind
from .source import Source, Walk
from .values import Scope

HELPER_DOMAINS = frozenset(
    {"bayesian", "compensation", "derivative", "filter", "generic_hygrostat", "generic_thermostat"}
    | {"history_stats", "integration", "min_max", "mold_indicator", "proximity", "statistics"}
    | {"switch_as_x", "threshold", "trend", "universal", "utility_meter", "alert"}
)
_HELPER_PLATFORMS = HELPER_DOMAINS | {"flux", "group", "switch", "wake_on_lan"}
_RELOADS = {"homeassistant": "homeassistant.reload_core_config"}


def yaml_sources(reader: ConfigReader) -> Iterator[Source]:
    """Yield a source for everything in the files."""
    for domain, section in sections(reader.load(CONFIGURATION)):
        if domain == "automation":
            yield from (_automation(reader, config) for config in _blocks(section))
        elif domain == "script":
            for key, config in as_dict(section).items():
                yield _script(reader, key, as_dict(config))
        elif domain == "scene":
            yield from _scenes(section)
        elif domain == "template":
            for block in _blocks(section):
                yield from _templates(reader, block)
        elif domain in ENTITY_PLATFORMS:
            yield from (_platform_entity(domain, config) for config in _blocks(section))
        else:
            yield from _other(domain, section)


def walk_automation(found: Collector, config: dict[str, Any], blueprint: Any = None) -> None:
    """Walk an automation."""
    note_inputs(found, config, blueprint)
    steps.automation(found, filled_in(config, blueprint), {})


def walk_script(found: Collector, config: dict[str, Any], blueprint: Any = None) -> None:
    """Walk a script."""
    note_inputs(found, config, blueprint)
    steps.script(found, filled_in(config, blueprint), {})


def walk_template_block(found: Collector, block: Mapping[str, Any]) -> None:
    """Walk a block of template entities as a whole. Its actions run even if it has none."""
    scope: Scope = {}
    steps.automation(found, block, scope)
    for _, entity in _entities_of(dict(block)):
        helpers.template_entity(found, entity, dict(scope))


def automation_key(config: dict[str, Any]) -> str:
    """Return what tells an automation from the others, in a file and when loaded alike."""
    if isinstance(config.get("id"), str | int | float):
        return str(config["id"])
    return f"alias:{alias}" if (alias := _text(config, "alias")) else ""


def _automation(reader: ConfigReader, config: dict[str, Any]) -> Source:
    blueprint = load_blueprint(reader, "automation", config)
    named = {"alias": as_dict(blueprint).get("alias")} | config
    key = automation_key(named)
    owner = Owner(
        kind=OwnerKind.AUTOMATION,
        key=key,
        name=_text(named, "alias") or key or str(_place(config)),
        location=_place(config),
        registry_key=("automation", "automation", key),
        reload="automation.reload",
    )
    return Source(owner, walk_automation, (config, blueprint))


def _script(reader: ConfigReader, key: str, config: dict[str, Any]) -> Source:
    owner = Owner(
        kind=OwnerKind.SCRIPT,
        key=str(key),
        name=_text(config, "alias") or str(key),
        location=_place(key) or _place(config),
        registry_key=("script", "script", str(key)),
        reload="script.reload",
    )
    return Source(owner, walk_script, (config, load_blueprint(reader, "script", config)))


def _scenes(section: Any) -> Iterator[Source]:
    for block in _blocks(section):
        for config in _blocks(block["states"]) if "states" in block else [block]:
            name, unique_id = _text(config, "name"), _text(config, "id")
            owner = Owner(
                kind=OwnerKind.SCENE,
                key=unique_id or f"name:{name}",
                name=name or unique_id,
                location=_place(config),
                entity_id=f"scene.{slugify(name)}",
                registry_key=("scene", "homeassistant", unique_id),
                reload="scene.reload",
            )
            yield Source(owner, helpers.members, (config,))


def _templates(reader: ConfigReader, block: dict[str, Any]) -> Iterator[Source]:
    blueprint = load_blueprint(reader, "template", block)
    if "use_blueprint" in block:
        domain = next((key for key in as_dict(blueprint) if key in ENTITY_PLATFORMS), "sensor")
        owner = _entity_owner(OwnerKind.TEMPLATE, domain, "template", block)
        yield Source(owner, _walk_template_blueprint, (block, blueprint))
        return
    prefix = _text(block, "unique_id")
    for index, (domain, config) in enumerate(_entities_of(block)):
        owner = _entity_owner(OwnerKind.TEMPLATE, domain, "template", config, prefix)
        yield Source(owner, _walk_template, (block, config, index == 0))


def _entities_of(block: dict[str, Any]) -> list[tuple[str, dict[str, Any]]]:
    return [
        (key, config) for key in block if key in ENTITY_PLATFORMS for config in _blocks(block[key])
    ]


def _walk_template(found: Collector, block: dict[str, Any], config: Any, first: bool) -> None:
    """Walk one entity of a block. What the block's entities share counts for the first."""
    scope: Scope = {}
    steps.automation(found if first else Collector(None), block, scope)
    helpers.template_entity(found, config, scope)


def _walk_template_blueprint(found: Collector, config: dict[str, Any], blueprint: Any) -> None:
    note_inputs(found, config, blueprint)
    block = filled_in(config, blueprint)
    for _, entity in _entities_of(block):
        _walk_template(found, block, entity, first=True)


def _platform_entity(domain: str, config: dict[str, Any]) -> Source:
    platform = _text(config, "platform")
    kind = OwnerKind.CONFIGURATION
    walk: Walk = helpers.unknown
    if platform == "group" and domain != Platform.NOTIFY:
        kind, walk = OwnerKind.GROUP, helpers.members
    elif platform in _HELPER_PLATFORMS:
        kind, walk = OwnerKind.HELPER, helpers.helper
    return Source(_entity_owner(kind, domain, platform, config), walk, (config,))


def _entity_owner(
    kind: OwnerKind, domain: str, platform: str, config: dict[str, Any], prefix: str = ""
) -> Owner:
    name, unique_id = _text(config, "name"), _text(config, "unique_id")
    if prefix and unique_id:
        unique_id = f"{prefix}-{unique_id}"
    plain = "" if is_template_string(name) else name
    guess = f"{domain}.{slugify(plain)}" if plain else None
    return Owner(
        kind=kind,
        key=f"{domain}:{platform}:{unique_id or name}",
        name=plain or unique_id or f"{platform} {domain}",
        location=_place(config),
        entity_id=_text(config, "default_entity_id") or guess,
        registry_key=(domain, platform, unique_id),
        reload=f"{platform}.reload",
    )


def _other(domain: str, section: Any) -> Iterator[Source]:
    def source(kind: OwnerKind, key: str, walk: Walk, config: Any, name: str = "") -> Source:
        owner = Owner(
            kind=kind,
            key=f"{domain}:{key}",
            name=_text(as_dict(config), "name") or name or str(key),
            location=_place(key) or _place(config),
            entity_id=f"{domain}.{key}" if key else None,
            reload=_RELOADS.get(domain, f"{domain}.reload"),
        )
        return Source(owner, walk, (config,))

    if domain == "person":
        for config in _blocks(section):
            yield source(OwnerKind.PERSON, _text(config, "id"), helpers.helper, config)
    elif domain == "homeassistant":
        customize = as_dict(section).get("customize")
        yield source(OwnerKind.HELPER, "", helpers.listed, customize, "customize")
    elif domain in _KEYED and isinstance(section, dict):
        kind, walk = _KEYED[domain]
        yield from (source(kind, key, walk, config) for key, config in section.items())
    elif domain in HELPER_DOMAINS:
        yield source(OwnerKind.HELPER, "", helpers.helper, section, domain)
    else:
        yield source(OwnerKind.CONFIGURATION, "", helpers.unknown, section, domain)


_KEYED: dict[str, tuple[OwnerKind, Walk]] = {
    "group": (OwnerKind.GROUP, helpers.members),
    "alert": (OwnerKind.HELPER, helpers.helper),
    "utility_meter": (OwnerKind.HELPER, helpers.helper),
    "intent_script": (OwnerKind.CONFIGURATION, helpers.intent_script),
}


def _blocks(section: Any) -> list[dict[str, Any]]:
    """Return the mappings of a section. `!include_dir_list` can put lists inside the list."""
    items = (item for entry in as_list(section) for item in as_list(entry))
    return [item for item in items if isinstance(item, dict) and item]


def _text(config: dict[str, Any], key: str) -> str:
    return str(value) if isinstance(value := config.get(key), str) else ""


def _place(node: Any) -> Location | None:
    if isinstance(node, Block):
        return node.location
    return Location(node.file.name, node.line + 1) if isinstance(node, Scalar) else None
