"""`brain check`: the house checks."""

from collections import Counter

from ...base.const import DOMAIN
from ...base.texts import Message
from ...checks.registry import CHECKS
from ...findings.model import WAITING
from .call import Call, Code, Reply
from .findings import show_findings
from .registry import command


@command("brain check")
async def check(call: Call) -> Reply:
    """Run a pass. Findings are no failure of the command, but a check that broke is."""
    runtime, page = call.runtime, call.page
    await runtime.guard.async_judge_call(call.context.caller, f"{DOMAIN}.check", {})
    await call.async_sync()
    result = await runtime.checker.async_check()
    findings = runtime.findings.with_status(*WAITING)
    show_findings(call, findings, details=False)
    broken = len(result.failed) + sum(bool(one.error) for one in result.shadow.values())
    ran = len(CHECKS) - len(result.skipped) - broken
    page.gap()
    page.say(Message("cmd_checked", {"ran": ran, "all": len(CHECKS), "open": len(findings)}))
    for file, reason in result.unreadable.items():
        page.say(Message("cmd_unreadable", {"file": file, "reason": reason}))
    if result.failed:
        call.aside.say(Message("cmd_checks_failed", {"checks": ", ".join(result.failed)}))
    data = {
        "duration_ms": result.duration_ms,
        "findings": [one.describe(runtime.texts) for one in findings],
        "skipped": {name: call.say(why) for name, why in result.skipped.items()},
        "failed": result.failed,
        "unreadable": result.unreadable,
    }
    return Reply(data, Code.FAILED if result.failed else Code.DONE)


@command("brain check list")
async def list_checks(call: Call) -> Reply:
    """Say how each check stood after the last pass."""
    checker = call.runtime.checker
    open_now = Counter(one.check for one in call.runtime.findings.with_status(*WAITING))
    rows, lines = [], []
    for name in sorted(CHECKS):
        why, shadowed = checker.last.skipped.get(name), checker.last.shadow.get(name)
        has_failed = name in checker.last.failed or (shadowed and shadowed.error)
        if checker.checked_at is None:
            state = "waiting"
        else:
            state = "skipped" if why else "failed" if has_failed else "ran"
        said = Message(f"cmd_check_{state}", {"count": open_now[name], "why": why or ""})
        row = {"id": name, "state": state, "open": open_now[name], "why": why and call.say(why)}
        if is_shadow := CHECKS[name].shadow:
            row["found"] = found = shadowed.found if shadowed else None
            said = said if found is None else Message("cmd_check_found", {"count": found})
            said = Message("cmd_check_shadow", {"state": said})
        lines.append((name, said))
        rows.append(row | {"shadow": is_shadow})
    call.page.table(lines)
    return Reply({"checks": rows})
