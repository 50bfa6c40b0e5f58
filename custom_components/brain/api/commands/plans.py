"""The part of `brain findings fix` in which Claude plans. Only a press applies a plan."""

from ...base.const import DOMAIN
from ...base.texts import Message
from ...findings.model import WITH_PLAN, Finding, Status
from .call import Call, Code, Reply
from .page import as_text


async def async_show_plan(call: Call, finding: Finding) -> Reply:
    """Show a finding's plan, which is made first if need be."""
    plans, page, action = call.runtime.plans, call.page, f"{DOMAIN}.plan_fix"
    if finding.status not in WITH_PLAN:
        guard, caller = call.context.guard, call.context.caller
        await guard.async_check_may_change(caller, action)
        about = {"finding": call.say(finding.report.title)}
        await plans.async_begin(finding.id, await guard.async_admit_deed(caller, action, about))
    await plans.async_wait(finding.id)
    now = call.runtime.findings.require(finding.id)
    if now.status is not Status.PLANNED:
        page.say(now.note)
        told = {"id": now.id, "status": now.status, "note": now.note and call.say(now.note)}
        return Reply(told, Code.DONE if now.status is Status.NEEDS_YOU else Code.FAILED)
    plan = plans.get(finding.id)
    page.say(plan.summary)
    page.say(plan.caution)
    for number, step in enumerate(plan.steps, 1):
        page.gap()
        page.say(f"{number}. {step.asked['says']}")
        page.say(step.asked.get("task"), 3)
        page.verbatim(step.diff)
        page.table(((name, as_text(list(ids))) for name, ids in step.calls.items()), 3)
        page.say(as_text(data) if (data := step.asked.get("data")) and step.calls else None, 3)
        page.say(", ".join(step.files), 3)
        for note in step.notes:
            page.say(note, 3)
    page.gap()
    page.say(Message("cmd_plan_needs_press"))
    return Reply({"id": finding.id} | plan.describe(call.context.texts))
