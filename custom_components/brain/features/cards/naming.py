"""Refuses a reply that names what the house does not have."""

from collections.abc import Collection, Iterable
import re

from homeassistant.core import HomeAssistant

from ...base.const import ENTITY_PLATFORMS
from ...base.errors import BrainError
from ...house.snapshot import Snapshot
from .charts.drawing import async_statistics

_ID = re.compile(r"(?<![\w./@-])([a-z_]+)\.[a-z0-9_]*[a-z][a-z0-9_]*(?![\w/-]|\.\w)")
_TOP_LEVEL = frozenset({"com", "org", "net", "io", "gov", "eu", "de", "at", "ch", "uk"})
_ALSO_IN_TEMPLATES = frozenset({"date", "datetime", "event", "sun", "time"})
_LONGEST_SHOWN = 80


async def async_check_names(
    hass: HomeAssistant, house: Snapshot, ids: Collection[str], prose: Iterable[str]
) -> None:
    """Raise unless each id is an entity's or a statistic's.

    Prose may also name an action, or an id that the configuration names and the house lacks.
    """
    mentioned = {
        match[0]
        for text in prose
        for match in _ID.finditer(text)
        if (match[1] in ENTITY_PLATFORMS or match[1] in house.domains) and _is_meant_as_id(match[0])
    }
    mentioned = {
        one
        for one in mentioned
        if not (one in house.actions or one in house.entities or one in house.references.ids)
    }
    doubted = {one for one in (*ids, *mentioned) if one not in house.states}
    if unknown := doubted - (await async_statistics(hass, doubted)).keys():
        raise BrainError("reply_unknown_id", id=min(unknown)[:_LONGEST_SHOWN])


def _is_meant_as_id(text: str) -> bool:
    """Tell an id from a web address, and from the likes of `event.data`."""
    domain, _, name = text.partition(".")
    return "_" in name or not (name in _TOP_LEVEL or domain in _ALSO_IN_TEMPLATES)
