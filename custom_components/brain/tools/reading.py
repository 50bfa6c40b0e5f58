"""What the reading tools share."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from homeassistant.core import HomeAssistant, State, callback
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..base.redaction import Redactor
from ..base.tool import ToolError
from .registry import ToolContext
from .results import plain

ENTITY: dict[Any, Any] = {vol.Required("entity_id"): str}
PATH: dict[Any, Any] = {
    vol.Optional("path", description="one part of a large config, such as: cards/2"): str
}
MASKED_NOTE = "Parts are masked or left out, so this must not be saved back as it is."


def whole_number(low: int, high: int) -> Any:
    """Return the validator of a whole number in a range."""
    return vol.All(int, vol.Range(min=low, max=high))


def loaded(domain: str) -> Callable[[HomeAssistant], bool]:
    """Offer a tool only where this integration is loaded."""
    return lambda hass: domain in hass.config.components


def has_entity(domain: str) -> Callable[[HomeAssistant], bool]:
    """Offer a tool only where there is an entity of this domain."""
    return lambda hass: hass.states.async_entity_ids_count(domain) > 0


@callback
def async_visible_state(context: ToolContext, entity_id: str, domain: str | None = None) -> State:
    """Return an entity's state. A hidden entity gets the same answer as a missing one."""
    state = context.hass.states.get(entity_id.strip())
    if state is None or not context.can_see(state.entity_id):
        raise ToolError("There is no such entity. Find its id with get_all_states.")
    if domain and state.domain != domain:
        raise ToolError(f"That is no {domain} entity. Find one with get_all_states.")
    return state


def present(row: Mapping[str, Any]) -> dict[str, Any]:
    """Return a row without the fields that have nothing to say."""
    return {key: value for key, value in row.items() if value not in (None, "", [], {}, set())}


def moment(text: str) -> datetime:
    """Read a date, or a date and time, as local unless it says otherwise."""
    try:
        read = datetime.fromisoformat(text.strip())
        return dt_util.as_local(dt_util.as_utc(read))
    except ValueError, OverflowError:
        raise ToolError("Write a time as 2026-03-14 or 2026-03-14T18:30.") from None


def masked_config(config: object, path: str, redactor: Redactor) -> dict[str, Any]:
    """Return the part of a config at a path. It is masked first, or a path would get past that."""
    whole = plain(config)
    part = redactor.data(whole)
    note = {} if part == whole else {"note": MASKED_NOTE}
    for key in filter(None, path.split("/")):
        try:
            part = part[int(key)] if isinstance(part, list) else part[key]
        except LookupError, TypeError, ValueError:
            raise ToolError("The config has nothing at that path. Try a shorter one.") from None
    return note | {"config": part}
