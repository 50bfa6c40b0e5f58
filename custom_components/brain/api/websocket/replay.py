"""Replaying an automation, and asking why one did not run."""

from typing import Any

from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ...base.texts import Texts
from ...house.replay.model import shown
from ...house.replay.replayer import last_days
from ...house.replay.report import Report, async_report
from ...house.replay.subject import async_given, async_loaded
from ...house.replay.why_not import WhyNot
from ..replay_actions import REPLAY_FIELDS
from .registry import Call, command

RUNS_IN_FULL = 30
CALLS_OF_A_RUN = 10


def timeline_of(report: Report, texts: Texts) -> dict[str, Any]:
    """Return every run's time, but the calls of only the last few. It may be slow."""
    both = report.comparison
    graded = zip(both.new.runs, report.grades.verdicts, strict=True)
    last = [run.describe() for run in both.new.runs[-RUNS_IN_FULL:]]
    return report.about(texts) | {
        "runs": [{"at": shown(run.at), "verdict": verdict} for run, verdict in graded],
        "last_runs": [run | {"calls": run["calls"][:CALLS_OF_A_RUN]} for run in last],
        "lost": [shown(run.at) for run in both.lost],
        "really_ran": None if report.really_ran is None else list(map(shown, report.really_ran)),
        "presses": [
            {"at": shown(move.at), "entity_id": move.entity_id, "state": move.state}
            for move in report.grades.presses
        ],
    }


@command("replay/run", REPLAY_FIELDS)
async def run(call: Call) -> object:
    """Replay an automation or a configuration."""
    subject = await async_given(call.hass, call["config"], call["entity_id"])
    report = await async_report(call.hass, call.runtime.house, subject, last_days(call["days"]))
    return await call.hass.async_add_executor_job(timeline_of, report, call.texts)


@command("replay/why_not", {vol.Required("entity_id"): str, vol.Required("at"): cv.datetime})
async def why_not(call: Call) -> object:
    """Say why an automation did not run. A time with no offset is on the house's clock."""
    subject, at = async_loaded(call.hass, call["entity_id"]), dt_util.as_utc(call["at"])
    answer = await WhyNot(call.hass, call.runtime.house, subject, at).async_answer()
    return answer.describe(call.texts)
