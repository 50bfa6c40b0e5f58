"""What is brAIn's own, and the actions through which a caller could get a wider reach."""

from collections.abc import Iterable
from pathlib import Path

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ..base.const import DOMAIN
from .actions import READING, domain_of

_FOLDERS = (f"custom_components/{DOMAIN}", f".{DOMAIN}")
_HARMLESS = frozenset({"add_todo", "check", "find_references", "intent"})
_TO_ANOTHER_AGENT = frozenset(
    {"conversation.process", "assist_satellite.start_conversation"}
    | {"google_assistant_sdk.send_text_command", "alexa_devices.send_text_command"}
    | {"hassio.addon_stdin", "hassio.app_stdin"}
)


@callback
def async_widens(hass: HomeAssistant, action: str) -> bool:
    """Tell whether the action hands words to something that is not bound by the caller's limits."""
    domain, _, name = action.partition(".")
    if domain != DOMAIN:
        return action in _TO_ANOTHER_AGENT or domain == "ai_task"
    # Whatever has a dry run is a change, and is judged again by its steps. Any other action of
    # ours counts as starting a run until it is listed as harmless.
    service = hass.services.async_services_for_domain(DOMAIN).get(name)
    fields = getattr(service and service.schema, "schema", None)
    return name not in _HARMLESS and not (isinstance(fields, dict) and "dry_run" in fields)


def only_reads(action: str) -> bool:
    """Tell whether the action changes nothing in the house."""
    return action in READING or action in (f"{DOMAIN}.check", f"{DOMAIN}.find_references")


def is_own_action(action: str) -> bool:
    """Tell whether brAIn provides the action."""
    return domain_of(action) == DOMAIN


@callback
def async_is_own_entity(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether brAIn provides the entity."""
    entry = er.async_get(hass).async_get(entity_id)
    return entry is not None and entry.platform == DOMAIN


@callback
def async_shows_memory(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether this is one of the memory's sensors, which may tell of any entity."""
    entry = er.async_get(hass).async_get(entity_id)
    return entry is not None and entry.platform == DOMAIN and entry.unique_id.startswith("memory_")


@callback
def async_is_own_entry(hass: HomeAssistant, entry_id: str) -> bool:
    """Tell whether this is brAIn's config entry."""
    entry = hass.config_entries.async_get_entry(entry_id)
    return entry is not None and entry.domain == DOMAIN


@callback
def async_is_own_device(hass: HomeAssistant, device_id: str) -> bool:
    """Tell whether brAIn provides the device."""
    device = dr.async_get(hass).async_get(device_id)
    return device is not None and async_is_own_entry(hass, device.config_entry_id)


def own_files(root: Path, files: Iterable[str]) -> list[str]:
    """Return those of the files that are brAIn's, however their path is spelled. It blocks."""

    def real(name: str) -> Path:
        return Path(str((root / name).resolve()).casefold())

    folders = [real(folder) for folder in _FOLDERS]
    return [file for file in files if any(map(real(file).is_relative_to, folders))]
