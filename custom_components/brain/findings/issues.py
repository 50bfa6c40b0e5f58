"""Keeps an entry in Repairs for each open finding."""

from collections.abc import Iterable

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..base.issues import Issue, async_show_issues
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
    """Return what fills a finding's dialog. Only the title is not drawn as Markdown."""
    return {
        "title": texts.say(finding.report.title),
        "heading": as_markdown(texts.say(finding.report.title)),
        "detail": as_markdown(texts.say(*finding.report.detail)),
    }


@callback
def async_show(hass: HomeAssistant, texts: Texts, findings: Iterable[Finding]) -> None:
    """Make Repairs show these findings and no others."""
    issues = (
        Issue(finding.id, _SEVERITY[finding.report.severity], placeholders(finding, texts))
        for finding in findings
    )
    async_show_issues(hass, ISSUE_PREFIX, "finding", issues)
