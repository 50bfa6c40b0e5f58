"""What a run used, and what is left of a subscription."""

from collections.abc import Sequence

from claude_agent_sdk import RateLimitInfo, ResultMessage

from .protocol import Usage, Window

INPUTS = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
_WINDOWS = ("five_hour", "seven_day")


def usage_of(results: Sequence[ResultMessage], cost_before: float) -> Usage:
    """Add up a run's results. Each counts its own tokens, but the cost of the whole process."""
    tokens = [result.usage or {} for result in results]
    cost = max([cost_before, *(result.total_cost_usd or 0.0 for result in results)])
    return Usage(
        input_tokens=sum(counts.get(kind) or 0 for counts in tokens for kind in INPUTS),
        output_tokens=sum(counts.get("output_tokens") or 0 for counts in tokens),
        cost_usd=cost - cost_before,
    )


def windows_of(limit: RateLimitInfo) -> dict[str, Window]:
    """Return the windows that an event tells of."""
    # The event's own fields speak of one window, and only when it is nearly or wholly used up.
    utilization = 1 if limit.status == "rejected" else limit.utilization
    named = {limit.rate_limit_type: {"utilization": utilization, "resetsAt": limit.resets_at}}
    reported = named | (limit.raw.get("unifiedWindows") or {})
    windows = {}
    for name in _WINDOWS:
        match reported.get(name):
            case {"utilization": int() | float() as used, "resetsAt": int() | float() as resets}:
                windows[name] = Window(min(max(float(used), 0.0), 1.0), int(resets))
    return windows
