"""Work out which actions the left-out integrations would have registered, without running them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
import json
from pathlib import Path

from homeassistant import components
from homeassistant.util import slugify
import yaml

from ..storage import read_store
from .inert import Section
from .stores import Entry

BUILT_IN = Path(components.__file__).parent


def actions_of(source: Path, sections: list[Section], entries: list[Entry]) -> set[str]:
    """Return the actions, as `domain.action`."""
    integrations = [section.integration for section in sections] + [e.domain for e in entries]
    actions: set[str] = set()
    for domain in _with_dependencies(source, integrations):
        actions.update(_described(source, domain))
    for section in sections:
        actions.update(_named_in_yaml(source, section))
    for entry in entries:
        actions.update(_named_by_entry(source, entry))
    return {action.lower() for action in actions}


def _folder(source: Path, domain: str) -> Path:
    custom = source / "custom_components" / domain
    return custom if custom.is_dir() else BUILT_IN / domain


def _with_dependencies(source: Path, domains: Iterable[str]) -> set[str]:
    found: set[str] = set()
    waiting = list(domains)
    while waiting:
        if (domain := waiting.pop()) not in found:
            found.add(domain)
            with suppress(OSError, ValueError):
                manifest = json.loads((_folder(source, domain) / "manifest.json").read_bytes())
                waiting += manifest.get("dependencies", ())
    return found


def _described(source: Path, domain: str) -> Iterator[str]:
    if domain == "cloud":
        yield "tts.cloud_say"
    with suppress(OSError, yaml.YAMLError):
        described = yaml.safe_load((_folder(source, domain) / "services.yaml").read_bytes())
        # A key with a leading dot only holds anchors.
        yield from (f"{domain}.{key}" for key in described or () if not str(key).startswith("."))


def _named_in_yaml(source: Path, section: Section) -> Iterator[str]:
    match section.domain, section.content:
        case (("shell_command" | "rest_command") as domain, dict(commands)):
            yield from (f"{domain}.{name}" for name in commands)
        case "python_script", _:
            yield from (f"python_script.{path.stem}" for path in source.glob("python_scripts/*.py"))
        case "notify", dict(platform):
            yield _notifier(platform.get("name"))
        case "tts", dict(platform):
            yield f"tts.{platform.get('service_name', f'{section.integration}_say')}"
        case "command_line", items:
            for item in items if isinstance(items, list) else [items]:
                match item:
                    case {"notify": dict(notifier)}:
                        yield _notifier(notifier.get("name"))


def _named_by_entry(source: Path, entry: Entry) -> Iterator[str]:
    if entry.domain == "mobile_app":
        yield _notifier(None)
        yield _notifier(f"mobile_app_{entry.data.get('device_name', entry.title)}")
    elif entry.domain == "esphome":
        with suppress(ValueError, KeyError, TypeError):
            node = read_store(source, f"esphome.{entry.entry_id}")
            prefix = node["device_info"]["name"].replace("-", "_")
            yield from (f"esphome.{prefix}_{action['name']}" for action in node["services"])
    elif (_folder(source, entry.domain) / "notify.py").exists():
        # Each integration has its own habit; these are the three in use.
        yield from map(_notifier, (entry.data.get("name", entry.title), entry.title, entry.domain))


def _notifier(name: object) -> str:
    return f"notify.{slugify(str(name or 'notify'))}"
