"""`brain findings`. What a shell asks is never an administrator's press."""

from collections.abc import Mapping, Sequence

from ...base.const import DOMAIN
from ...base.errors import InvalidRequestError
from ...base.texts import Message
from ...changes.changes import Plan
from ...features.fixes.fixer import Preview
from ...features.fixes.outcomes import Outcome
from ...features.safety.lane import SAFETY_SOURCE
from ...findings.corrections import Terms
from ...findings.model import CHECK_PREFIX, WAITING, WITH_PLAN, Answer, Finding, Severity, Status
from ...findings.places import Places
from ...findings.tripwire import TRIPWIRE_SOURCE
from ...guard.refusal import RefusedError
from ...power_tools.registry import DRY_RUN
from ...tools.changing import async_change
from .asking import is_typed
from .call import Call, Code, Reply
from .outcomes import show_change
from .plans import async_show_plan
from .registry import argument, command, flag
from .undo import async_take_back

SHORT_ID = 8
SHORTEST_ID = 4
MOST_LOCATIONS = 3

_ID = argument("id")
_APPLY_FIX = "apply_fix"
_ANSWER = "answer_finding"
_ABOUT_SAFETY = (SAFETY_SOURCE, TRIPWIRE_SOURCE, f"{CHECK_PREFIX}sec.")


def show_findings(call: Call, findings: Sequence[Finding], *, details: bool) -> None:
    """Add findings to the page, each with the id by which it is answered."""
    page = call.page
    for finding in findings:
        report, short = finding.report, finding.id[:SHORT_ID]
        marks = [Message(f"cmd_severity_{report.severity}")]
        if finding.status is not Status.OPEN:
            marks.append(Message(f"cmd_status_{finding.status}"))
        page.gap()
        page.say(f"{short}  {', '.join(map(call.say, marks))}")
        page.say(report.title, 2)
        if details:
            page.say(detail := call.context.texts.say(*report.detail), 4)
            for place in map(str, report.locations[:MOST_LOCATIONS]):
                page.say(None if place in detail else place, 4)
            if review := finding.review:
                page.say(Message("cmd_investigation", {"said": review.found}), 4)
                page.say(Message("review_caution") if review.is_guarded else None, 4)
                if review.held_because and finding.status is Status.HELD:
                    page.say(Message("cmd_held_because", {"said": review.held_because}), 4)
        if finding.fix:
            page.say(Message("cmd_has_fix", {"fix": finding.fix.summary, "id": short}), 2)
    if not findings:
        page.say(Message("cmd_no_findings"))


@command("brain findings list", flag("--all"))
async def list_findings(call: Call) -> Reply:
    """Read the store. This runs no check."""
    statuses = list(Status) if call.args.all else [*WAITING, Status.FIXED]
    findings = call.runtime.findings.with_status(*statuses)
    show_findings(call, findings, details=True)
    return Reply({"findings": [one.describe(call.context.texts) for one in findings]})


@command("brain findings fix", _ID, flag("--claude"))
async def preview_fix(call: Call) -> Reply:
    """Change nothing, but say already if the guard would refuse or hold it."""
    finding = _finding(call)
    by_claude = finding.fix is None and finding.check and call.runtime.link
    if call.args.claude or finding.status in WITH_PLAN or by_claude:
        return await async_show_plan(call, finding)
    preview = await call.runtime.fixer.async_preview(finding.id)
    held = await _async_is_held(call, preview)
    call.page.say(preview.summary)
    call.page.verbatim(preview.diff)
    call.page.say(Message("cmd_would_be_held") if held else None)
    call.page.say(None if preview.undoable or not preview.diff else Message("cmd_fix_is_final"))
    call.page.say(Message("cmd_fix_next", {"id": finding.id[:SHORT_ID]}))
    about = {"id": finding.id, "summary": call.say(preview.summary), "diff": preview.diff}
    return Reply(about | {"undoable": preview.undoable, "held": held})


@command("brain findings apply", _ID)
async def apply_fix(call: Call) -> Reply:
    """Put the fix's steps to the gate, and have the fixer apply those and no others."""
    context, fixer, action = call.context, call.runtime.fixer, f"{DOMAIN}.{_APPLY_FIX}"
    await context.guard.async_check_may_change(context.caller, action)
    await call.async_sync()
    finding = _finding(call)
    if finding.status is Status.PLANNED:
        call.page.say(Message("cmd_plan_needs_press"))
        return Reply({"id": finding.id, "held": True}, Code.HELD)
    preview = await fixer.async_preview(finding.id)
    about = {"finding": call.say(finding.report.title), "fix": call.say(preview.summary)}
    if await _async_is_held(call, preview):
        # The finding stays open, and its check clears it once the change has been approved.
        return show_change(call, await _async_make(call, preview, about))
    in_name = await context.guard.async_admit_change(context.caller, action, about, preview.steps)
    outcome = await fixer.async_apply(finding.id, in_name, preview.digest)
    after = call.runtime.findings.get(finding.id)
    change_id = after.change_id if after else None
    call.page.verbatim(preview.diff)
    call.page.say(Message(f"fix_outcome_{outcome}", {"fix": preview.summary}))
    call.page.say(Message("cmd_fix_undo", {"id": finding.id[:SHORT_ID]}) if change_id else None)
    await call.async_sync()
    data = {"id": finding.id, "outcome": outcome, "change_id": change_id, "diff": preview.diff}
    return Reply(data, Code.FAILED if outcome is Outcome.STILL_THERE else Code.DONE)


@command("brain findings undo", _ID)
async def undo_fix(call: Call) -> Reply:
    """Take a fix back as any other change."""
    finding = _finding(call)
    change_ids = call.runtime.fixer.changes_of(finding.id)
    await call.async_sync()
    for change_id in change_ids:
        reply = await async_take_back(call, change_id, call.say(finding.report.title))
        if reply.code is not Code.DONE:
            break
    await call.async_sync()
    return reply


@command("brain findings done", _ID)
async def done(call: Call) -> Reply:
    """Say that it has been fixed by hand."""
    return await _async_answer(call, Answer.FIXED)


@command("brain findings wrong", _ID, argument("reason", nargs="*"))
async def wrong(call: Call) -> Reply:
    """Say that it is not a problem."""
    return await _async_answer(call, Answer.NOT_A_PROBLEM, " ".join(call.args.reason))


@command("brain findings ack", _ID)
async def acknowledge(call: Call) -> Reply:
    """Say that a fix has been seen."""
    return await _async_answer(call, Answer.GOT_IT)


@command("brain findings snooze", _ID)
async def snooze(call: Call) -> Reply:
    """Dismiss it for a while."""
    return await _async_answer(call, Answer.DISMISS)


def _finding(call: Call) -> Finding:
    typed = call.args.id.lower()
    found = [one for one in call.runtime.findings.with_status(*Status) if one.id.startswith(typed)]
    if len(found) != 1 or len(typed) < SHORTEST_ID:
        raise InvalidRequestError("cmd_no_such_finding", id=call.args.id)
    return found[0]


async def _async_make(
    call: Call, preview: Preview, about: Mapping[str, object]
) -> dict[str, object]:
    async def planned() -> Plan:
        return Plan(preview.steps)

    return await async_change(call.context, _APPLY_FIX, about, planned)


async def _async_is_held(call: Call, preview: Preview) -> bool:
    return bool((await _async_make(call, preview, {DRY_RUN: True})).get("held"))


def _check_may_answer(call: Call, finding: Finding, answer: Answer) -> None:
    if (
        finding.report.severity is Severity.CRITICAL
        or finding.source.startswith(_ABOUT_SAFETY)
        or Places(call.context.hass, call.context.settings).is_vital(finding.source, finding.report)
    ):
        raise RefusedError("cmd_finding_vital")
    if answer not in finding.answers:
        raise InvalidRequestError("answer_does_not_fit")


async def _async_answer(call: Call, answer: Answer, reason: str = "") -> Reply:
    guard, caller, findings = call.context.guard, call.context.caller, call.runtime.findings
    finding = _finding(call)
    await guard.async_check_may_change(caller, f"{DOMAIN}.{_ANSWER}")
    _check_may_answer(call, finding, answer)
    about = {"finding": call.say(finding.report.title), "answer": answer.value}
    in_name = await guard.async_admit_deed(caller, f"{DOMAIN}.{_ANSWER}", about)
    # It may have got worse while somebody was being asked.
    _check_may_answer(call, findings.require(finding.id), answer)
    terms = Terms(reason, own_words=is_typed(call))
    await findings.async_answer(finding.id, answer, terms=terms, context=in_name)
    call.page.say(Message(f"cmd_answered_{answer}", {"title": finding.report.title}))
    after = findings.get(finding.id)
    until = after.snoozed_until if after else None
    return Reply({"id": finding.id, "answer": answer, "snoozed_until": until})
