"""Which parts of a configuration may run in the copy: those that reach nothing outside it."""

from dataclasses import dataclass
from typing import Any

from homeassistant.const import BASE_PLATFORMS

# fmt: off
HELPERS = frozenset({
    "counter", "input_boolean", "input_button", "input_datetime", "input_number", "input_select",
    "input_text", "person", "schedule", "tag", "timer", "zone",
})
INERT = HELPERS | {
    "alert", "automation", "backup", "bayesian", "derivative", "filter", "generic_hygrostat",
    "generic_thermostat", "group", "history_stats", "homeassistant", "integration", "lovelace",
    "manual", "min_max", "mold_indicator", "moon", "plant", "proximity", "random", "script",
    "statistics", "sun", "switch_as_x", "template", "threshold", "time_date", "tod", "universal",
    "uptime", "utility_meter", "worldclock",
}
# Of `homeassistant:`, not the logins, the addresses or the folders that may be read.
CORE_KEYS = frozenset({
    "country", "currency", "customize", "customize_domain", "customize_glob", "elevation",
    "language", "latitude", "longitude", "name", "radius", "time_zone", "unit_system",
})
# These run with their defaults, whatever the configuration says about them.
WITH_DEFAULTS = frozenset({
    "calendar", "config", "energy", "frontend", "history", "http", "logbook", "logger", "recorder",
    "repairs", "sun", "todo",
})
# fmt: on


@dataclass(frozen=True)
class Section:
    """A piece of YAML that is left out: a whole section, or one platform in a section."""

    integration: str
    domain: str
    """The section's name: `sensor` for a sensor platform, else the integration."""
    content: Any


def split_config(content: dict[Any, Any]) -> tuple[dict[Any, Any], list[Section]]:
    """Part a configuration, packages included, into what may run and what is left out."""
    kept: dict[Any, Any] = {}
    left_out: list[Section] = []
    for key, value in content.items():
        # A label may follow the name, as in `sensor kitchen:`.
        domain = str(key).partition(" ")[0]
        if domain == "homeassistant":
            kept[key] = _core(value, left_out)
        elif domain in WITH_DEFAULTS:
            continue
        elif domain in BASE_PLATFORMS:
            kept[key] = _platforms(domain, value, left_out)
        elif domain == "lovelace" and isinstance(value, dict):
            kept[key] = {"dashboards": value.get("dashboards") or {}}
        elif domain in INERT:
            kept[key] = value
        else:
            left_out.append(Section(domain, domain, value))
    return kept, left_out


def _core(section: Any, left_out: list[Section]) -> dict[str, Any]:
    if not isinstance(section, dict):
        return {}
    kept = {key: value for key, value in section.items() if key in CORE_KEYS}
    if isinstance(packages := section.get("packages"), dict):
        kept["packages"] = {}
        for name, package in packages.items():
            if isinstance(package, dict):
                kept["packages"][name], sections = split_config(package)
                left_out += sections
    return kept


def _platforms(domain: str, section: Any, left_out: list[Section]) -> Any:
    kept = []
    for item in section if isinstance(section, list) else [section]:
        platform = item.get("platform") if isinstance(item, dict) else None
        # Scenes and custom sentences name no platform.
        if platform is None or str(platform) in INERT:
            kept.append(item)
        else:
            left_out.append(Section(str(platform), domain, item))
    return section if kept == [section] else kept
