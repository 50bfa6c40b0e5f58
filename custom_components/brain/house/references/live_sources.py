"""Finds the owners of references that only the running Home Assistant knows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from homeassistant.components.energy.data import async_get_manager
from homeassistant.components.lovelace.const import LOVELACE_DATA, ConfigNotFound
from homeassistant.components.lovelace.dashboard import LovelaceYAML
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ...base.location import Location
from ..files.reader import ConfigReader
from ..handles import async_loaded_configs, async_pipelines
from . import helpers
from .collector import Collector
from .dashboards import dashboard
from .model import Owner, OwnerKind
from .source import Source, Walk
from .yaml_sources import HELPER_DOMAINS, automation_key, walk_automation, walk_script

DEFAULT_DASHBOARD = "default"
_ENGINES = ("conversation_engine", "stt_engine", "tts_engine", "wake_word_entity")


@dataclass(slots=True)
class LiveSources:
    """What was gathered on the event loop, for the index to walk off it."""

    running: list[Source] = field(default_factory=list)
    """Automations, scripts and scenes as loaded, which may differ from their files."""
    stored: list[Source] = field(default_factory=list)
    yaml_dashboards: list[tuple[Owner, str]] = field(default_factory=list)

    def dashboards_in(self, reader: ConfigReader) -> Iterator[Source]:
        """Read the dashboards that are kept in YAML. It blocks."""
        for owner, file in self.yaml_dashboards:
            yield Source(owner, dashboard, (reader.load(file),))


async def async_live_sources(hass: HomeAssistant, earlier: LiveSources) -> LiveSources:
    """Gather the sources. An automation or script that is as it was keeps its earlier one."""
    live = LiveSources()
    await _async_add_dashboards(hass, live)
    if "energy" in hass.config.components:
        owner = _stored(OwnerKind.ENERGY, "energy", "Energy", "energy")
        live.stored.append(Source(owner, helpers.helper, ((await async_get_manager(hass)).data,)))
    live.stored += [*_entries(hass), *_people(hass), *_pipelines(hass)]
    live.running += [*_automations_and_scripts(hass, earlier), *_scenes(hass)]
    return live


def _stored(kind: OwnerKind, key: str, name: str, store: str) -> Owner:
    return Owner(kind=kind, key=key, name=name, location=Location(f".storage/{store}"))


async def _async_add_dashboards(hass: HomeAssistant, live: LiveSources) -> None:
    data = hass.data.get(LOVELACE_DATA)
    for url_path, board in list(data.dashboards.items()) if data else ():
        # Once there is one at /lovelace, the nameless one is no longer shown.
        if url_path is None and data and "lovelace" in data.dashboards:
            continue
        about = board.config or {}
        key = url_path or DEFAULT_DASHBOARD
        store = f"lovelace.{about['id']}" if "id" in about else "lovelace"
        owner = _stored(OwnerKind.DASHBOARD, key, about.get("title") or key, store)
        if isinstance(board, LovelaceYAML):
            file = str(Path(board.path).relative_to(hass.config.config_dir, walk_up=True))
            live.yaml_dashboards.append((replace(owner, location=Location(file)), file))
            continue
        try:
            live.stored.append(Source(owner, dashboard, (await board.async_load(False),)))
        except ConfigNotFound:
            continue


def _automations_and_scripts(hass: HomeAssistant, earlier: LiveSources) -> Iterator[Source]:
    known = {source.owner.entity_id: source for source in earlier.running}
    for kind, walk in ((OwnerKind.AUTOMATION, walk_automation), (OwnerKind.SCRIPT, walk_script)):
        for entity, config in async_loaded_configs(hass, kind):
            if (source := known.get(entity.entity_id)) and source.inputs[0] is config:
                yield source
                continue
            key = automation_key(config) if kind is OwnerKind.AUTOMATION else entity.unique_id
            owner = Owner(
                kind=kind, key=str(key), name=str(entity.name), entity_id=entity.entity_id
            )
            yield Source(owner, walk, (config,))


def _scenes(hass: HomeAssistant) -> Iterator[Source]:
    for state in hass.states.async_all("scene"):
        if "id" in state.attributes and "entity_id" in state.attributes:
            key = str(state.attributes["id"])
            owner = Owner(kind=OwnerKind.SCENE, key=key, name=state.name, entity_id=state.entity_id)
            yield Source(owner, helpers.listed, (state.attributes["entity_id"],))


def _walk_template_options(found: Collector, options: Mapping[str, Any]) -> None:
    helpers.template_entity(found, options, {})


def _entries(hass: HomeAssistant) -> Iterator[Source]:
    registry = er.async_get(hass)
    for entry in hass.config_entries.async_entries(include_ignore=False, include_disabled=False):
        walk: Walk
        if entry.domain == "group":
            kind, walk = OwnerKind.GROUP, helpers.members
        elif entry.domain == "template":
            kind, walk = OwnerKind.TEMPLATE, _walk_template_options
        elif entry.domain in HELPER_DOMAINS:
            kind, walk = OwnerKind.HELPER, helpers.helper
        else:
            continue
        entities = er.async_entries_for_config_entry(registry, entry.entry_id)
        owner = replace(
            _stored(kind, entry.entry_id, entry.title, "core.config_entries"),
            entity_id=entities[0].entity_id if entities else None,
        )
        yield Source(owner, walk, (entry.options or entry.data,))


def _people(hass: HomeAssistant) -> Iterator[Source]:
    for state in hass.states.async_all("person"):
        if state.attributes.get("editable"):
            owner = _stored(OwnerKind.PERSON, state.attributes["id"], state.name, "person")
            trackers = state.attributes.get("device_trackers")
            yield Source(replace(owner, entity_id=state.entity_id), helpers.listed, (trackers,))


def _pipelines(hass: HomeAssistant) -> Iterator[Source]:
    for pipeline in async_pipelines(hass):
        store = "assist_pipeline.pipelines"
        owner = _stored(OwnerKind.PIPELINE, pipeline["id"], pipeline["name"], store)
        # An engine that is no entity has a name without a dot, or a config entry's id.
        engines = [engine for key in _ENGINES if "." in (engine := pipeline[key] or "")]
        yield Source(owner, helpers.listed, (engines,))
