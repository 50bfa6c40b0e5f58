"""`brain why`: what brAIn kept quiet about, and why."""

from ...base.texts import Message, minute
from ...features.resident.explaining import LONGEST_QUESTION, describe_decision
from ...findings.decisions import MAX_DECISIONS
from .call import Call, Reply
from .findings import SHORT_ID
from .registry import UsageError, argument, command, count

SHOWN = 20


@command("brain why", argument("about", nargs="*"), count(SHOWN, MAX_DECISIONS))
async def why(call: Call) -> Reply:
    """Read the record. This starts no run."""
    if len(about := " ".join(call.args.about)) > LONGEST_QUESTION:
        raise UsageError("cmd_bad_value", name="ABOUT")
    page, texts = call.page, call.context.texts
    told = await call.runtime.explainer.async_explain(about, texts)
    shown = told.decisions[: call.args.count]
    for one in told.findings:
        page.gap()
        page.say(f"{one.finding.id[:SHORT_ID]}  {call.say(one.finding.report.title)}")
        page.say(one.now, 2)
    for decision in shown:
        page.gap()
        page.say(f"{minute(decision.at)}  {call.say(decision.matter.title)}")
        page.say(decision.why, 2)
        page.say(Message("why_times", {"count": decision.times}) if decision.times > 1 else None, 2)
    if rest := len(told.decisions) - len(shown):
        page.gap()
        page.say(Message("and_more", {"count": rest}))
    for note in told.notes:
        page.gap()
        page.say(note)
    decisions = [describe_decision(one, texts) for one in shown]
    return Reply(told.beside(texts) | {"decisions": decisions, "total": len(told.decisions)})
