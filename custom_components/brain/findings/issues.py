"""Keeps an entry in Repairs for each of the gravest findings, and one for the rest."""

from collections.abc import Sequence
from urllib.parse import quote

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir

from ..base.issues import Issue, async_show_issues
from ..base.texts import Message, Texts, as_markdown
from .model import Finding, Severity

ISSUE_PREFIX = "finding_"
REST = "rest"
MAX_ISSUES = 10

_SEVERITY = {
    Severity.CRITICAL: ir.IssueSeverity.CRITICAL,
    Severity.SERIOUS: ir.IssueSeverity.ERROR,
    Severity.WARNING: ir.IssueSeverity.WARNING,
    Severity.INFO: ir.IssueSeverity.WARNING,
}


def detail_as_markdown(finding: Finding, texts: Texts) -> str:
    """Return how its fix went, its detail, and a link to where it is dealt with."""
    detail = as_markdown(texts.say(*filter(None, [finding.note]), *finding.report.detail))
    if link := finding.report.link:
        return f"{detail}\n\n[{texts.say(Message('finding_link'))}]({quote(link, safe='/?=%')})"
    return detail


def placeholders(finding: Finding, texts: Texts) -> dict[str, str]:
    """Return what fills a finding's dialog. Only the title is not drawn as Markdown."""
    return {
        "title": texts.say(finding.report.title),
        "heading": as_markdown(texts.say(finding.report.title)),
        "detail": detail_as_markdown(finding, texts),
    }


@callback
def async_show(hass: HomeAssistant, texts: Texts, findings: Sequence[Finding]) -> None:
    """Make Repairs show these findings, given the gravest first, and no others."""
    issues = [
        Issue(finding.id, _SEVERITY[finding.report.severity], placeholders(finding, texts))
        for finding in findings[:MAX_ISSUES]
    ]
    if rest := findings[MAX_ISSUES:]:
        title = texts.say(Message("more_findings", {"count": len(rest)}))
        issues.append(Issue(REST, _SEVERITY[rest[0].report.severity], {"title": title}))
    async_show_issues(hass, ISSUE_PREFIX, "finding", issues)
