"""`brain proposals` and `brain intent`. Accepting is a press, which a shell cannot give."""

from ...base.const import DOMAIN
from ...base.errors import InvalidRequestError
from ...base.texts import Message
from ...features.proposals import telling
from ...features.proposals.model import Proposal, Status
from .call import Call, Reply
from .registry import argument, command, flag

SHORT_ID = 6

_DECIDED = (Status.ACCEPTED, Status.DECLINED)


def _show(call: Call, proposal: Proposal) -> None:
    standing = call.runtime.proposals.standing(proposal) or proposal.status
    call.page.gap()
    call.page.say(f"{proposal.id[-SHORT_ID:]}  {call.say(Message(f'cmd_proposal_{standing}'))}")
    call.page.say(proposal.title, 2)
    for line in (*proposal.evidence, proposal.trial):
        call.page.say(line, 4)


@command("brain proposals list", flag("--all"))
async def list_proposals(call: Call) -> Reply:
    """Read the store."""
    proposals = call.runtime.proposals
    found = [
        one
        for one in telling.listed(proposals)
        if call.args.all or one.status not in _DECIDED or proposals.standing(one)
    ]
    for proposal in found:
        _show(call, proposal)
    call.page.say(None if found else Message("cmd_no_proposals"))
    rows = [telling.describe(proposals, one, call.context.texts) for one in found]
    return Reply({"proposals": rows})


@command("brain proposals show", argument("id"))
async def show(call: Call) -> Reply:
    """Add the diff, if it can still be accepted."""
    proposals, typed = call.runtime.proposals, call.args.id.lower()
    found = [one for one in telling.listed(proposals) if typed in (one.id, one.id[-SHORT_ID:])]
    if len(found) != 1:
        raise InvalidRequestError("proposal_gone")
    _show(call, proposal := found[0])
    diff = ""
    if proposal.status in (Status.OPEN, Status.TRIAL):
        diff = (await proposals.writer.async_preview(proposal))["diff"]
        call.page.verbatim(diff)
        call.page.say(Message("cmd_proposal_next"))
    return Reply(telling.describe(proposals, proposal, call.context.texts) | {"diff": diff})


@command("brain intent", argument("sentence", nargs="+"))
async def intent(call: Call) -> Reply:
    """Queue the sentence."""
    guard, caller, action = call.context.guard, call.context.caller, f"{DOMAIN}.intent"
    sentence = " ".join(call.args.sentence)
    await guard.async_check_may_change(caller, action)
    in_name = await guard.async_admit_deed(caller, action, {"sentence": sentence})
    key = await call.runtime.intents.async_begin(sentence, in_name)
    call.page.say(Message("cmd_intent_queued", {"id": key[-SHORT_ID:]}))
    return Reply({"id": key})
