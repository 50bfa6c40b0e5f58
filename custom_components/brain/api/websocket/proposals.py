"""The proposals, and the answers to them."""

from collections.abc import Iterable
from typing import override

import voluptuous as vol

from ...base.listeners import Observable
from ...features.proposals import telling
from ...features.proposals.model import Status
from ...features.proposals.verdicts import summary_of
from ..replay_actions import DAYS
from .feed import Feed, feed
from .registry import Call, command
from .replay import timeline_of

_ONE = {vol.Required("proposal_id"): str}


@command("proposals/list")
async def list_proposals(call: Call) -> object:
    """Return those that wait, the one-offs, and the last few that were decided."""
    proposals = call.runtime.proposals
    rows = [telling.describe(proposals, one, call.texts) for one in telling.listed(proposals)]
    return {"proposals": rows}


@feed("proposals")
class Proposals(Feed):
    """The same, whenever it changes."""

    @override
    def follows(self) -> Iterable[Observable]:
        return (self.call.runtime.proposals.board, self.call.runtime.changes)

    @override
    async def async_read(self) -> object:
        return await list_proposals(self.call)


@command("proposals/look")
async def look(call: Call) -> object:
    """Look for what to propose now, and return the list."""
    await call.runtime.proposals.async_look()
    return await list_proposals(call)


@command("proposals/intent", {vol.Required("sentence"): str})
async def intent(call: Call) -> object:
    """Have a sentence turned into a proposal. This does not wait for Claude."""
    return {"proposal_id": await call.runtime.intents.async_begin(call["sentence"], call.context)}


@command("proposals/preview", _ONE)
async def preview(call: Call) -> object:
    """Return what accepting would write."""
    proposals = call.runtime.proposals
    proposal = proposals.board.require(call["proposal_id"], Status.OPEN, Status.TRIAL)
    shown = await proposals.writer.async_preview(proposal)
    caution = shown["caution"] and call.texts.say(shown["caution"])
    return {key: shown[key] for key in ("diff", "digest", "undoable")} | {"caution": caution}


@command("proposals/replay", _ONE | DAYS)
async def replay(call: Call) -> object:
    """Replay the last days, or its trial so far."""
    proposals = call.runtime.proposals
    report = await proposals.async_replay(
        proposals.board.require(call["proposal_id"]), call["days"]
    )
    timeline = await call.hass.async_add_executor_job(timeline_of, report, call.texts)
    return timeline | {"summary": call.texts.say(summary_of(report))}


@command("proposals/accept", _ONE | {vol.Required("digest"): str})
async def accept(call: Call) -> object:
    """Write what was previewed."""
    proposals = call.runtime.proposals
    change_id = await proposals.async_accept(call["proposal_id"], call.context, call["digest"])
    return {"change_id": change_id}


@command("proposals/try", _ONE)
async def begin_trial(call: Call) -> None:
    """Begin its seven-day trial."""
    await call.runtime.proposals.async_try(call["proposal_id"])


@command("proposals/decline", _ONE)
async def decline(call: Call) -> None:
    """Turn it down."""
    await call.runtime.proposals.async_decline(call["proposal_id"])


@command("proposals/reopen", _ONE)
async def reopen(call: Call) -> None:
    """Take a refusal back, or end a trial early."""
    await call.runtime.proposals.async_reopen(call["proposal_id"])


@command("proposals/remove", _ONE)
async def remove(call: Call) -> object:
    """Take a one-off out of its file."""
    response = await call.runtime.proposals.async_remove(call["proposal_id"], call.context)
    return {"change_id": response.get("change_id")}
