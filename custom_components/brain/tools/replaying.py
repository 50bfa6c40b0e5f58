"""Tools that run an automation against recorded history."""

from dataclasses import replace
from typing import Any

import voluptuous as vol

from ..base.caller import Reach
from ..base.redaction import MASK
from ..base.tool import Effect, ToolError
from ..house.replay.model import shown
from ..house.replay.replayer import DEFAULT_DAYS, last_days
from ..house.replay.report import async_report
from ..house.replay.subject import Subject, async_given, async_loaded
from ..house.replay.why_not import WhyNot
from .reading import loaded, moment, present, whole_number
from .registry import OFFSET, Arguments, Rows, ToolContext, tool

MAX_DAYS = 28
MAX_TIMES = 20
MAX_CALLS = 20

_WITHHELD = "Its config holds a secret, so rendered data and the text of errors are withheld."


async def _async_holds_secret(context: ToolContext, subject: Subject) -> bool:
    return await context.hass.async_add_executor_job(context.redactor.hides, subject.config)


def _cut(run: dict[str, Any]) -> dict[str, Any]:
    more = len(run["calls"]) - MAX_CALLS
    calls = [present(call) for call in run["calls"][:MAX_CALLS]]
    return run | {"calls": calls} | ({"more_calls": more} if more > 0 else {})


def _bare(run: dict[str, Any]) -> dict[str, Any]:
    return {key: run[key] for key in ("at", "outcome", "verdict")}


def _without_subjects(told: dict[str, Any]) -> dict[str, Any]:
    gaps = [{"kind": gap["kind"]} for gap in told["not_replayed"]]
    return told | {"not_replayed": gaps, "note": _WITHHELD}


@tool(
    "Replay an automation against recorded history, on Home Assistant's own engine. Nothing is "
    "called. Use it before saving one. It gives each run with its calls, and whether a person did "
    "the same or the opposite by hand within 15 minutes. A config with the id of an existing "
    "automation is compared with that. Always pass on what not_replayed lists.",
    Effect.READ,
    Reach.HOUSE,
    {
        vol.Optional("config", description="the automation as in YAML"): dict,
        vol.Optional("entity_id", description="or else, an existing one"): str,
        vol.Optional("days", default=DEFAULT_DAYS): whole_number(1, MAX_DAYS),
        **OFFSET,
    },
    offered_if=loaded("recorder"),
)
async def simulate_automation(context: ToolContext, arguments: Arguments) -> object:
    """Feed it masked states, or its templates could spell out what is withheld."""
    hass, window = context.hass, last_days(arguments["days"])
    subject = await async_given(hass, arguments.get("config"), arguments.get("entity_id"))
    report = await async_report(hass, context.house, subject, window, redactor=context.redactor)

    def describe() -> tuple[list[dict[str, Any]], dict[str, Any]]:
        about, both = report.about(context.texts), report.comparison
        for name, runs in (("gained", both.gained), ("lost", both.lost)) if both.old else ():
            about[name] = {"count": len(runs), "last": [shown(r.at) for r in runs[-MAX_TIMES:]]}
        if report.really_ran is not None:
            about["really_ran"] = len(report.really_ran)
        return report.runs(), about

    runs, about = await hass.async_add_executor_job(describe)
    if await _async_holds_secret(context, subject) and "config" not in arguments:
        return Rows("runs", runs, _bare, about=_without_subjects(about))
    return Rows("runs", runs, _cut, limit=40, about=about)


@tool(
    "Explain why an automation did not run at a given time, give or take 15 minutes: the "
    "condition that stopped it, or its triggers' entities as they stood. It uses a stored trace "
    "if there is one, and else a replay.",
    Effect.READ,
    Reach.HOUSE,
    {
        vol.Required("entity_id", description="the automation's entity id or config id"): str,
        vol.Required("at", description="local time, such as 2026-03-14T18:30"): str,
    },
    offered_if=loaded("automation"),
)
async def why_not(context: ToolContext, arguments: Arguments) -> object:
    """Withhold what could be made from a secret, as the trace tool does."""
    if len(arguments["at"].strip()) <= len("2026-03-14"):
        raise ToolError("Give a time of day too, as in 2026-03-14T18:30.")
    subject = async_loaded(context.hass, arguments["entity_id"])
    question = WhyNot(context.hass, context.house, subject, moment(arguments["at"]))
    answer = await question.async_answer(context.redactor)
    if not await _async_holds_secret(context, subject):
        return present(answer.describe(context.texts))
    stop = answer.stop and replace(answer.stop, seen={})
    answer = replace(answer, error=answer.error and MASK, stop=stop)
    return present(_without_subjects(answer.describe(context.texts)))
