"""Writes the config folder of a generated house."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from homeassistant.util.yaml import dump

from ...integrations import install_integration, link_brain
from .automations import automations
from .integration import DOMAIN
from .integration.layout import things

ENTITIES_PER_AUTOMATION = 10
_LOADED = ("config", "frontend", "history", "logbook", "recorder", "energy", "system_log", "person")


@dataclass(frozen=True, slots=True)
class House:
    """What the bench must know of a house that it wrote."""

    automations: Path
    dead: set[str]
    batteries: list[str]


def build_house(config: Path, entities: int, *, also: Iterable[str] = ()) -> House:
    """Write a house of this many entities, with brAIn installed but not set up."""
    install_integration(config, Path(__file__).parent / "integration", domain=DOMAIN, name="Bench")
    link_brain(config)
    every = things(entities)
    configs, dead = automations(every, entities // ENTITIES_PER_AUTOMATION)
    (file := config / "automations.yaml").write_text(dump(configs), encoding="utf-8")
    domains = (*_LOADED, *also, *sorted({thing.part.domain for thing in every}))
    sections = [
        *(f"{domain}:" for domain in domains),
        f"automation: !include {file.name}",
        f"{DOMAIN}: {{entities: {entities}}}",
    ]
    (config / "configuration.yaml").write_text("\n".join([*sections, ""]), encoding="utf-8")
    return House(file, dead, [thing.entity_id for thing in every if thing.part.name == "battery"])
