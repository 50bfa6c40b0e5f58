"""The proposals that are listed, as JSON data."""

from typing import Any

from ...base.texts import Texts
from .model import TRIAL, Proposal, Status
from .one_offs import Standing
from .proposals import Proposals

MAX_SETTLED = 30


def listed(proposals: Proposals) -> list[Proposal]:
    """Return those that wait, the one-offs that are still there, and the last few decided."""
    every = proposals.board.with_status(*Status)
    decided = (Status.ACCEPTED, Status.DECLINED)
    standing = {one.id: proposals.standing(one) for one in every}
    settled = [one for one in every if one.status in decided and not standing[one.id]]
    return [
        *(one for one in every if one.status not in decided),
        *(one for one in every if standing[one.id] not in (None, Standing.GONE)),
        *sorted(settled, key=lambda one: one.at, reverse=True)[:MAX_SETTLED],
    ]


def describe(proposals: Proposals, proposal: Proposal, texts: Texts) -> dict[str, Any]:
    """Return one in words."""
    return {
        "id": proposal.id,
        "kind": proposal.kind.value,
        "status": proposal.status.value,
        "at": proposal.at.isoformat(),
        "title": texts.say(proposal.title),
        "evidence": [texts.say(line) for line in proposal.evidence],
        "entities": list(proposal.entities),
        "replayable": proposal.is_replayable,
        "can_be_tried": proposal.can_be_tried,
        "trial_ends": (proposal.at + TRIAL).isoformat()
        if proposal.status is Status.TRIAL
        else None,
        "trial": proposal.trial and texts.say(proposal.trial),
        "standing": proposals.standing(proposal),
        "change_id": proposal.change_id if proposal.status is Status.ACCEPTED else None,
    }
