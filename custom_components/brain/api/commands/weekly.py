"""`brain weekly`: the weekly report."""

from dataclasses import asdict
from datetime import timedelta
from typing import Any

from ...base.const import DOMAIN
from ...base.texts import Message
from ...features.reports.consumption import WEEK
from ...features.reports.draft import Worded
from ...features.reports.week import Week
from .call import Call, Reply
from .registry import command


def _show(call: Call, week: Week, worded: Worded) -> dict[str, Any]:
    call.page.say(worded.title)
    call.page.say(worded.text, 2)
    return {
        "title": worded.title,
        "text": worded.text,
        "by_claude": worded.by_claude,
        "first_day": week.first_day.isoformat(),
        "last_day": (week.first_day + WEEK - timedelta(days=1)).isoformat(),
        "used": [asdict(one) for one in week.uses],
        "currency": week.currency,
        "findings": asdict(week.findings),
        "learned": week.learned,
        "worth_doing": week.worth_doing.id if week.worth_doing else None,
    }


@command("brain weekly")
async def weekly(call: Call) -> Reply:
    """Print it in code's words, which costs nothing."""
    return Reply(_show(call, *await call.runtime.reports.async_weekly()))


@command("brain weekly send")
async def send(call: Call) -> Reply:
    """Send it, and print what was sent."""
    guard, caller, action = call.context.guard, call.context.caller, f"{DOMAIN}.send_weekly_report"
    await guard.async_check_may_change(caller, action)
    target = call.runtime.reports.notifier()
    in_name = await guard.async_admit_deed(caller, action, {"to": target})
    week, worded = await call.runtime.reports.async_send_weekly(in_name)
    data = _show(call, week, worded)
    call.page.gap()
    call.page.say(Message("cmd_weekly_sent", {"target": target}))
    if worded.why_plain:
        call.page.say(Message("cmd_weekly_plain", {"code": worded.why_plain}))
    return Reply(data | {"sent_to": target, "why_plain": worded.why_plain})
