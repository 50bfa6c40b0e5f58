"""Keeps a family of entries in Repairs in step with a list."""

from collections.abc import Iterable
from dataclasses import dataclass

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from .const import DOMAIN


@dataclass(frozen=True, slots=True)
class Issue:
    """An entry that has a flow."""

    key: str
    severity: ir.IssueSeverity
    placeholders: dict[str, str]


@callback
def async_show_issues(
    hass: HomeAssistant, prefix: str, translation_key: str, issues: Iterable[Issue]
) -> None:
    """Make these the only entries whose ids begin with the prefix."""
    wanted = {f"{prefix}{issue.key}": issue for issue in issues}
    for domain, issue_id in list(ir.async_get(hass).issues):
        if domain == DOMAIN and issue_id.startswith(prefix) and issue_id not in wanted:
            ir.async_delete_issue(hass, DOMAIN, issue_id)
    for issue_id, issue in wanted.items():
        ir.async_create_issue(
            hass,
            DOMAIN,
            issue_id,
            is_fixable=True,
            severity=issue.severity,
            translation_key=translation_key,
            translation_placeholders=issue.placeholders,
        )
