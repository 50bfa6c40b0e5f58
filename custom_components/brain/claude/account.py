"""How the Claude account stands, as the panel shows it."""

from enum import StrEnum
from typing import Any

from .link import Link
from .status import Credential
from .usage import SESSION, WEEK, Usage


class Standing(StrEnum):
    """How far the way to Claude is open."""

    UNPAIRED = "unpaired"
    CONNECTING = "connecting"
    UNREACHABLE = "unreachable"
    SIGNED_OUT = "signed_out"
    API_KEY = "api_key"
    SUBSCRIPTION = "subscription"


def standing_of(link: Link | None) -> Standing:
    """Return how things stand now, whatever was last heard."""
    if link is None:
        return Standing.UNPAIRED
    if not link.connected or (credential := link.status.credential) is None:
        return Standing.UNREACHABLE if link.failure else Standing.CONNECTING
    return Standing.SIGNED_OUT if credential is Credential.NONE else Standing(credential.value)


def describe_usage(usage: Usage) -> dict[str, Any]:
    """Return a subscription's windows or an API key's cost. What does not apply is None."""
    figures: dict[str, Any] = {"session": None, "week": None, "cost": None}
    if usage.credential is Credential.API_KEY:
        cost = usage.cost
        figures["cost"] = {"total_usd": cost.total_usd, "scheduled_usd": cost.scheduled_usd}
    elif usage.credential is Credential.SUBSCRIPTION:
        estimate = round(usage.session_percent, 1)
        figures["session"] = {"percent": estimate, "resets_at": None, "estimated": True}
        for name, window in (("session", SESSION), ("week", WEEK)):
            if reading := usage.reading(window):
                figures[name] = {
                    "percent": reading.percent,
                    "resets_at": reading.resets_at.isoformat(),
                    "estimated": False,
                }
    return figures
