"""Every use of something that Home Assistant does not offer publicly. Each has a test."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import asdict
from datetime import datetime
import inspect
from typing import Any

from homeassistant.components.logbook.helpers import async_determine_event_types
from homeassistant.components.logbook.processor import EventProcessor
from homeassistant.components.recorder.db_schema import States, StatesMeta
from homeassistant.components.recorder.tasks import SynchronizeTask
from homeassistant.const import KEY_DATA_LOGGING, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    label_registry as lr,
    template,
)
from homeassistant.helpers.collection import (
    CHANGE_ADDED,
    CollectionChange,
    DictStorageCollection,
)
from homeassistant.helpers.entity import entity_sources
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.helpers.importlib import async_import_module
from homeassistant.helpers.recorder import get_instance, session_scope
from sqlalchemy import select

from .recorder import async_in_recorder


@callback
def async_loaded_configs(hass: HomeAssistant, domain: str) -> list[tuple[Any, dict[str, Any]]]:
    """Return each loaded automation or script entity with its config, secrets resolved."""
    component = hass.data.get(DATA_INSTANCES, {}).get(domain)
    return [
        (entity, config)
        for entity in (component.entities if component else ())
        if isinstance(config := getattr(entity, "raw_config", None), dict)
    ]


@callback
def async_registry_stores(hass: HomeAssistant) -> list[dict[str, Any]]:
    """Return the registries as they would be saved now. Their files lag by minutes."""
    registries: list[Any] = [one.async_get(hass) for one in (ar, dr, er, fr, lr)]
    return [
        {name: getattr(one._store, name) for name in ("key", "version", "minor_version")}  # noqa: SLF001
        | {"data": {k: [] if "deleted" in k else v for k, v in one._data_to_save().items()}}  # noqa: SLF001
        for one in registries
    ]


@callback
def async_macros(hass: HomeAssistant) -> dict[str, str]:
    """Return the Jinja macros that are loaded, by their file's name."""
    return dict(template._get_hass_loader(hass).sources)  # noqa: SLF001


@callback
def async_editor_lock(hass: HomeAssistant, file: str) -> asyncio.Lock | None:
    """Return the lock under which Home Assistant's own editor changes this file, if it does."""
    for route in hass.http.app.router.routes() if "config" in hass.config.components else ():
        if route.resource and route.resource.canonical.endswith("/config/{config_key}"):
            view = inspect.getclosurevars(inspect.unwrap(route.handler)).nonlocals.get("view")
            if getattr(view, "path", None) == file:
                return getattr(view, "mutation_lock", None)
    return None


@callback
def async_pipelines(hass: HomeAssistant) -> list[dict[str, Any]]:
    """Return Assist's pipelines. Importing their integration would need its audio libraries."""
    if (data := hass.data.get("assist_pipeline")) is None:
        return []
    return [asdict(pipeline) for pipeline in data.pipeline_store.data.values()]


@callback
def async_collection(hass: HomeAssistant, prefix: str) -> DictStorageCollection | None:
    """Return what the editor's WebSocket commands with this prefix edit, if that is loaded."""
    if (command := hass.data.get("websocket_api", {}).get(f"{prefix}/create")) is None:
        return None
    collection: DictStorageCollection = inspect.unwrap(command[0]).__self__.storage_collection
    return collection


async def async_validated_item(
    collection: DictStorageCollection, data: dict[str, Any]
) -> dict[str, Any]:
    """Return a new item as the collection would store it. Raises as creating it would."""
    item = await collection._process_create_data(dict(data))  # noqa: SLF001
    # A schedule is stored as it was given, and only takes its schema's form at the next start.
    schema = getattr(collection, "SCHEMA", None)
    return dict(schema(item) if schema else item)


async def async_add_item(
    collection: DictStorageCollection, item_id: str, item: dict[str, Any]
) -> None:
    """Add a validated item under an id of our choice, which `async_create_item` does not allow."""
    collection.data[item_id] = stored = {"id": item_id, **item}
    collection._async_schedule_save()  # noqa: SLF001
    await collection.notify_changes([CollectionChange(CHANGE_ADDED, item_id, stored)])


async def async_replace_item(
    collection: DictStorageCollection, item_id: str, item: dict[str, Any]
) -> None:
    """Give an item these fields and no others. An update alone cannot take a zone's icon away."""
    old = collection.data[item_id]
    collection.data[item_id] = kept = {k: v for k, v in old.items() if k in item or k == "id"}
    try:
        await collection.async_update_item(item_id, item)
    finally:
        if collection.data.get(item_id) is kept:
            collection.data[item_id] = old


@callback
def async_blueprint_in_use(hass: HomeAssistant, domain: str, path: str) -> bool:
    """Tell whether anything that is loaded is made from this blueprint."""
    blueprints = hass.data.get("blueprint", {}).get(domain)
    return bool(blueprints and blueprints._blueprint_in_use(hass, path))  # noqa: SLF001


async def async_forget_blueprints(hass: HomeAssistant, domain: str) -> None:
    """Have a domain's blueprints read anew, without reloading what is made from them."""
    if blueprints := hass.data.get("blueprint", {}).get(domain):
        await blueprints.async_reset_cache()


async def async_recorder_caught_up(hass: HomeAssistant) -> None:
    """Wait for all that the recorder was given. Its own wait overlooks the task under way."""
    done = hass.loop.create_future()
    get_instance(hass).queue_task(SynchronizeTask(done))
    await done


def blueprint_use(entity: object) -> dict[str, Any] | None:
    """Return an automation or script as it was written, if it is made from a blueprint."""
    return getattr(entity, "_blueprint_inputs", None)


@callback
def async_log_records(hass: HomeAssistant) -> list[dict[str, Any]]:
    """Return the warnings and errors that the Logs page shows, the newest first."""
    records: list[dict[str, Any]] = hass.data["system_log"].records.to_list()
    return records


async def async_release_notes(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return what an update entity's own dialog shows as its release notes."""
    component = hass.data.get(DATA_INSTANCES, {}).get("update")
    entity: Any = component and component.get_entity(entity_id)
    return await entity.async_release_notes() if entity else None


@callback
def async_log_file(hass: HomeAssistant) -> str | None:
    """Return the path of Core's log file, if it writes one."""
    return hass.data.get(KEY_DATA_LOGGING)


async def async_supervisor_log(hass: HomeAssistant, source: str, lines: int) -> str | None:
    """Return the end of a log, or None on a failure. The Supervisor's library cannot read logs."""
    handler = await async_import_module(hass, "homeassistant.components.hassio.handler")
    # 2026.10 makes its client at set-up, and 2026.12 when it is first asked for.
    get_client = getattr(handler, "get_supervisor_passthrough_client", None)
    client = get_client(hass) if get_client else hass.data["hassio"]
    try:
        text: str = await client.send_command(
            f"/{source}/logs", method="get", return_text=True, params={"lines": lines}
        )
    except handler.HassioAPIError, UnicodeDecodeError:
        return None
    return text


async def async_logbook(
    hass: HomeAssistant, start: datetime, end: datetime, entity_id: str | None
) -> list[dict[str, Any]]:
    """Return the logbook's entries, the oldest first, with `when` as a timestamp."""
    entity_ids = [entity_id] if entity_id else None
    event_types = async_determine_event_types(hass, entity_ids, None)
    processor = EventProcessor(hass, event_types, entity_ids, timestamp=True)
    return await async_in_recorder(hass, processor.get_events, start, end)


async def async_traces(hass: HomeAssistant, domain: str, item_id: str) -> list[dict[str, Any]]:
    """Return a summary of each trace that is kept of an automation or script."""
    util = await async_import_module(hass, "homeassistant.components.trace.util")
    return list(await util.async_list_traces(hass, domain, f"{domain}.{item_id}"))


async def async_trace(
    hass: HomeAssistant, domain: str, item_id: str, run_id: str
) -> dict[str, Any]:
    """Return one of those traces in full, secrets resolved."""
    util = await async_import_module(hass, "homeassistant.components.trace.util")
    return dict(await util.async_get_trace(hass, f"{domain}.{item_id}", run_id))


async def async_related(hass: HomeAssistant, item_type: str, item_id: str) -> dict[str, set[str]]:
    """Return what the Related tab shows, as ids by their type."""
    search = await async_import_module(hass, "homeassistant.components.search")
    searcher = search.Searcher(hass, entity_sources(hass))
    return dict(searcher.async_search(search.ItemType(item_type), item_id))


@callback
def async_cost_sensors(hass: HomeAssistant) -> dict[str, str]:
    """Return the cost sensor that the energy dashboard made for each meter with a price."""
    return dict(hass.data["energy"]["cost_sensors"])


async def async_cloud_assistants(hass: HomeAssistant) -> dict[str, Callable[[str], bool]]:
    """Return each voice assistant that is linked to Home Assistant Cloud, and what it may see."""
    cloud: Any = hass.data["cloud"]
    if not cloud.is_logged_in:
        return {}
    linked: dict[str, Callable[[str], bool]] = {}
    client = cloud.client
    if client.prefs.alexa_enabled:
        alexa = await client.get_alexa_config()
        if alexa.enabled and alexa.authorized:
            linked["Alexa"] = alexa.should_expose
    if client.prefs.google_enabled and client.prefs.google_connected:
        google = await client.get_google_config()
        if google.enabled:
            linked["Google Assistant"] = google.should_expose
    return linked


def rejection(entity: object) -> str | None:
    """Return why Home Assistant rejected an automation or script, secrets resolved."""
    return getattr(entity, "_validation_error", None)


async def async_kept_runs(hass: HomeAssistant) -> dict[str, Collection[Any]]:
    """Return the traces of real runs by `domain.id`, the oldest first, as live views."""
    if "trace" not in hass.config.components:
        return {}
    util = await async_import_module(hass, "homeassistant.components.trace.util")
    await util.async_restore_traces(hass)
    return {key: kept.runs.values() for key, kept in hass.data["trace"].items() if kept.runs}


def run_outcome(trace: Any) -> str | None:
    """Return how a run ended, or None while it lasts, without building its summary."""
    if summary := trace._short_dict:  # noqa: SLF001
        return "error" if "error" in summary else summary.get("script_execution")
    return "error" if trace._error is not None else trace._script_execution  # noqa: SLF001


def run_config(trace: Any) -> Any:
    """Return the config that a run had. That of a run from before a restart is JSON data."""
    return trace._config if hasattr(trace, "_config") else trace.as_extended_dict().get("config")  # noqa: SLF001


@callback
def async_zha_last_seen(hass: HomeAssistant) -> dict[str, float] | None:
    """Return when ZHA last heard each device, by device id, or None if it is not running."""
    if (gateway := getattr(hass.data.get("zha"), "gateway_proxy", None)) is None:
        return None
    return {
        proxy.device_id: proxy.device.last_seen
        for proxy in gateway.device_proxies.values()
        if proxy.device.last_seen is not None and not proxy.device.is_coordinator
    }


@callback
def async_esphome_dashboard(hass: HomeAssistant) -> str | None:
    """Return the address that the ESPHome add-on has announced to Home Assistant, if it has."""
    # While the manager is being made, something to wait on stands in its place.
    get_dashboard = getattr(hass.data.get("esphome_dashboard_manager"), "async_get", None)
    return getattr(get_dashboard(), "url", None) if get_dashboard else None


def recorded_unavailable_since(hass: HomeAssistant, entity_ids: list[str]) -> dict[str, float]:
    """Return when each entity's last run of `unavailable` began. It blocks.

    The public history functions would load every row of a period. This reads two from an index.
    """
    found = {}
    at = States.last_updated_ts
    with session_scope(hass=hass, read_only=True) as session:
        for entity_id in entity_ids:
            known = select(StatesMeta.metadata_id).where(StatesMeta.entity_id == entity_id)
            rows = select(at).where(States.metadata_id == known.scalar_subquery()).limit(1)
            working = rows.where(States.state.not_in((STATE_UNAVAILABLE, "")))
            worked = session.scalar(working.order_by(at.desc())) or 0
            gone = rows.where(States.state == STATE_UNAVAILABLE, at > worked)
            if since := session.scalar(gone.order_by(at)):
                found[entity_id] = since
    return found


@callback
def async_records_token_use(hass: HomeAssistant) -> bool:
    """Tell whether this release notes when a long-lived token is used. 2026.10 does not."""
    return hasattr(hass.auth, "async_log_access_token_usage")


def compat_name(entry: er.RegistryEntry) -> str | None:
    """Return the whole name that an entity keeps from before 2026.12, until it is renamed."""
    return getattr(entry, "compat_name", None)


@callback
def async_restore_names(hass: HomeAssistant, entity_id: str, name: str | None, whole: str) -> None:
    """Set an entity's name and that whole one. Its state follows only if they come together."""
    update: Any = er.async_get(hass)._async_update_entity  # noqa: SLF001
    update(entity_id, name=name, compat_name=whole)
