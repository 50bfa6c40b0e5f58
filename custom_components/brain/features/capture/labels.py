"""What a person's answer says of a finding that a card raised."""

from dataclasses import replace

from ...findings.model import Ending, Finding, Status
from ...findings.records import Records
from .model import Label, Raised

_WHILE_IT_STANDS = {Status.LISTED: Label.REAL, Status.FIXED: Label.REAL}
"""Dismissing puts a finding off, and holding it is a model's doing: neither is a verdict."""
_ONCE_ENDED = {
    Ending.FIXED: Label.REAL,
    Ending.LISTED: Label.REAL,
    Ending.NOT_A_PROBLEM: Label.WRONG,
}


def labelled(raised: Raised, records: Records) -> Raised:
    """Return it with the label that it has now. One that the ledger has dropped keeps its last."""

    def is_it(finding: Finding) -> bool:
        return finding.filed_at.isoformat() == raised.filed_at

    if (standing := records.findings.get(raised.id)) and is_it(standing):
        return replace(raised, label=_WHILE_IT_STANDS.get(standing.status))
    if (line := records.ledger.get(raised.id)) and is_it(line.finding):
        return replace(raised, label=_ONCE_ENDED.get(line.ending))
    return raised
