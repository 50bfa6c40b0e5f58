"""A voice agent's settings, which are a config subentry."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final, Self

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_MODEL, CONF_TIMEOUT

from ...base.caller import BLOCKED_AT_FIRST, Reach

CONF_PERSONALITY: Final = "personality"
CONF_REACH: Final = "reach"
CONF_BLOCKED: Final = "blocked_services"

DEFAULT_MODEL: Final = "default"
"""Follows the `model` setting."""
REACHES: Final = {"voice": Reach.VOICE, "house": Reach.HOUSE, "full": Reach.FULL}
NEW_AGENT: Final[Mapping[str, Any]] = {
    CONF_MODEL: "haiku",
    CONF_PERSONALITY: "",
    CONF_REACH: "voice",
    CONF_BLOCKED: list(BLOCKED_AT_FIRST),
    CONF_TIMEOUT: 120,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Agent:
    """One agent."""

    id: str
    name: str
    model: str
    personality: str
    reach: Reach
    blocked: tuple[str, ...]
    timeout: float

    @classmethod
    def of(cls, subentry: ConfigSubentry) -> Self:
        """Read a subentry. A reach that this version does not know counts as the narrowest."""
        data = {**NEW_AGENT, **subentry.data}
        return cls(
            id=subentry.subentry_id,
            name=subentry.title,
            model=data[CONF_MODEL],
            personality=data[CONF_PERSONALITY],
            reach=REACHES.get(data[CONF_REACH], Reach.VOICE),
            blocked=tuple(data[CONF_BLOCKED]),
            timeout=data[CONF_TIMEOUT],
        )
