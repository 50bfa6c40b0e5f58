"""Make the copy."""

from dataclasses import dataclass
from pathlib import Path

from homeassistant.const import __version__

from ..integrations import install_integration, link_brain
from ..storage import read_store, write_store
from .actions import actions_of
from .entities import entities_of
from .errors import ConfigError
from .inert import split_config
from .stand_in import DOMAIN as STAND_IN
from .stores import copy_stores
from .yaml_files import copy_yaml

LAUNCHER = f"{__package__}.launcher"


@dataclass(frozen=True, kw_only=True)
class Copy:
    """What a reader of the findings needs to know about the copy."""

    left_out: list[str]
    """The integrations that do not run."""
    has_registry: bool
    """Whether the folder had an entity registry to say which entities exist."""


def copy_config(source: Path, config: Path) -> Copy:
    """Fill `config` from `source`, which is only read. Boot the result through LAUNCHER."""
    try:
        if not source.is_dir():
            raise ConfigError(f"{source} is not a folder.")
        if not (source / "configuration.yaml").is_file():
            raise ConfigError(f"{source} has no configuration.yaml.")
        return _copy(source.resolve(), config.resolve())
    except OSError as error:
        raise ConfigError(f"Cannot copy {error.filename}: {error.strerror}.") from error


def _copy(source: Path, config: Path) -> Copy:
    _, sections = split_config(copy_yaml(source, config))
    entries = copy_stores(source, config)
    registry = read_store(config, "core.entity_registry")
    registered = registry["entities"] if registry else []
    stand_ins = {
        "actions": sorted(actions_of(source, sections, entries)),
        "entities": sorted(entities_of(source, sections, registered)),
    }
    write_store(config, STAND_IN, stand_ins)
    install_integration(config, Path(__file__).parent / STAND_IN, domain=STAND_IN, name="Stand-in")
    link_brain(config)
    # Without this, Home Assistant would migrate configuration.yaml from its earliest format.
    (config / ".HA_VERSION").write_text(__version__, encoding="utf-8")
    left_out = {section.integration for section in sections} | {entry.domain for entry in entries}
    return Copy(left_out=sorted(left_out), has_registry=registry is not None)
