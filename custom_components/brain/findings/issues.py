"""Keeps an entry in Repairs for each open finding."""

from collections.abc import Iterable

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..base.const import DOMAIN
from ..base.texts import Texts, as_markdown
from .model import Finding, Severity

ISSUE_PREFIX = "finding_"

_SEVERITY = {
    Severity.CRITICAL: ir.IssueSeverity.CRITICAL,
    Severity.SERIOUS: ir.IssueSeverity.ERROR,
    Severity.WARNING: ir.IssueSeverity.WARNING,
    Severity.INFO: ir.IssueSeverity.WARNING,
}


def placeholders(finding: Finding, texts: Texts) -> dict[str, str]:
    """Return what fills a finding's dialog. Only the detail is drawn as Markdown."""
    return {
        "title": texts.say(finding.report.title),
        "detail": as_markdown(texts.say(*finding.report.detail)),
    }


@callback
def async_show(hass: HomeAssistant, texts: Texts, findings: Iterable[Finding]) -> None:
    """Make Repairs show these findings and no others."""
    wanted = {f"{ISSUE_PREFIX}{finding.id}": finding for finding in findings}
    for domain, issue_id in list(ir.async_get(hass).issues):
        if domain == DOMAIN and issue_id.startswith(ISSUE_PREFIX) and issue_id not in wanted:
            ir.async_delete_issue(hass, DOMAIN, issue_id)
    for issue_id, finding in wanted.items():
        ir.async_create_issue(
            hass,
            DOMAIN,
            issue_id,
            is_fixable=True,
            severity=_SEVERITY[finding.report.severity],
            translation_key="finding",
            translation_placeholders=placeholders(finding, texts),
        )
