"""The findings as the panel shows them."""

from collections.abc import Iterable
from typing import Any, override

from ...base.listeners import Observable
from ...findings.corrections import Correction, Extent, async_describe_extent
from ...findings.model import Finding, Status
from .feed import Feed, feed
from .registry import Call, command


@command("findings/list")
async def list_findings(call: Call) -> object:
    """Return the findings of every status, and the corrections."""
    findings = call.runtime.findings.with_status(*Status)
    return {
        "findings": [_finding(call, one) for one in findings],
        "corrections": _corrections(call),
    }


@feed("findings")
class Findings(Feed):
    """Each event has the order of all findings, and in full only those that have changed."""

    def __init__(self, call: Call) -> None:
        super().__init__(call)
        self._sent: dict[str, Finding] = {}

    @override
    def follows(self) -> Iterable[Observable]:
        return (self.call.runtime.findings, self.call.runtime.checker)

    @override
    async def async_read(self) -> object:
        call, say = self.call, self.call.texts.say
        findings, last = call.runtime.findings, call.runtime.checker.last
        before, self._sent = self._sent, {one.id: one for one in findings.with_status(*Status)}
        return {
            "order": list(self._sent),
            "changed": [_finding(call, f) for f in self._sent.values() if before.get(f.id) != f],
            "answered": [
                {"id": key, "title": say(given.before[0].report.title), "at": given.at}
                for key, given in findings.records.given.items()
            ],
            "corrections": _corrections(call),
            "skipped": {check: say(why) for check, why in last.skipped.items()},
            "failed": dict(last.failed),
        }


def _finding(call: Call, finding: Finding) -> dict[str, Any]:
    return finding.describe(call.texts) | {
        "answers": list(finding.answers),
        "filed_at": finding.filed_at,
        "snoozed_until": finding.snoozed_until,
        "note": call.texts.say(finding.note) if finding.note else None,
        "change_id": finding.change_id,
        "fixable": finding.fixable,
        "can_be_planned": finding.can_be_planned and call.runtime.link is not None,
    }


def _corrections(call: Call) -> list[dict[str, Any]]:
    def describe(correction: Correction) -> dict[str, Any]:
        extent = Extent(correction.scope, correction.target)
        return {
            "id": correction.id,
            "title": call.texts.say(correction.finding.report.title),
            "extent": call.texts.say(async_describe_extent(call.hass, extent)),
            "until": correction.until,
            "reason": correction.reason,
        }

    return [describe(one) for one in call.runtime.findings.records.corrections.values()]
