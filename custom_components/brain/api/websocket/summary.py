"""How things stand, for the bar and the cards. It holds no more than brAIn's entities do."""

from collections.abc import Iterable
from typing import Any, override

from ...base.listeners import Observable
from ...base.settings import AUTO_ENABLED, ENABLE_INSIGHTS, ENABLE_TERMINAL, ONBOARDED
from ...features.proposals.model import Status as ProposalStatus
from ...findings.model import WAITING, Finding, Severity, Status
from .feed import Feed, feed

MAX_FINDINGS = 50


@feed("summary", admin=False)
class Summary(Feed):
    """Counts, the gravest findings and brAIn's health."""

    @override
    def follows(self) -> Iterable[Observable]:
        runtime = self.call.runtime
        stores = (runtime.findings, runtime.guesses, runtime.chores, runtime.changes)
        return (*stores, runtime.proposals.board, runtime.checker, runtime.health)

    @override
    async def async_read(self) -> object:
        runtime, say = self.call.runtime, self.call.texts.say
        waiting, verdict = runtime.findings.with_status(*WAITING), runtime.health.verdict
        chores = sum(not chore.done for chore in runtime.chores.by_id.values())
        proposed = runtime.proposals.board.with_status(ProposalStatus.OPEN)
        return {
            "ever_checked": runtime.findings.records.ever_checked,
            "checking": runtime.checker.is_checking,
            "checked_at": runtime.checker.checked_at,
            "counts": {s.value: sum(f.report.severity is s for f in waiting) for s in Severity},
            "waiting": len(waiting),
            "findings": [self._brief(finding) for finding in waiting[:MAX_FINDINGS]],
            "guesses": len(runtime.guesses.open),
            "todo": chores + len(runtime.findings.with_status(Status.LISTED)),
            "proposals": len(proposed) if self.call.is_admin else 0,
            "held": len(runtime.changes.held()) if self.call.is_admin else 0,
            "health": {
                "state": verdict.state.value,
                "problems": [say(problem.reason) for problem in verdict.problems],
            },
            "paused": not runtime.settings[AUTO_ENABLED],
            "onboarded": runtime.settings[ONBOARDED],
            "ask": runtime.settings[ENABLE_TERMINAL],
            "insights": runtime.settings[ENABLE_INSIGHTS],
        }

    def _brief(self, finding: Finding) -> dict[str, Any]:
        say, may_answer = self.call.texts.say, self.call.is_admin
        return {
            "id": finding.id,
            "severity": finding.report.severity.value,
            "title": say(finding.report.title),
            "answers": list(finding.answers) if may_answer else [],
            "fix": say(finding.fix.summary) if may_answer and finding.fix else None,
        }
