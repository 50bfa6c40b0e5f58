"""The parts of the diagnostics, as JSON data. Each takes codes and figures, and no free text."""

from collections import Counter
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from homeassistant.const import __version__ as home_assistant_version
from homeassistant.core import HomeAssistant
from homeassistant.loader import async_get_loaded_integration
from homeassistant.util import dt as dt_util

from ...base.const import DOMAIN
from ...base.redaction import MASK
from ...base.run import Failure
from ...base.scheduler import Scheduler
from ...base.setting_kinds import Control
from ...base.settings import STORED, Settings
from ...base.texts import Message
from ...checks.checker import Checker
from ...checks.registry import CHECKS
from ...claude.connection import PROTOCOL
from ...claude.journal import RunJournal
from ...claude.link import Link
from ..health.verdict import Verdict

RUNS_OF_THE_LAST = timedelta(days=1)
CONNECTED = "connected"

_SHOWN = frozenset(
    {Control.SWITCH, Control.NUMBER, Control.CHOICE, Control.HOUR, Control.MODEL}
    | {Control.NOTIFIER, Control.ENTITIES, Control.PATTERNS}
)

type Section = dict[str, Any]
type Say = Callable[[Message], str]


def of_versions(hass: HomeAssistant, link: Link | None) -> Section:
    """Return the versions. The shim's are those of its last greeting."""
    greeting = link.greeting if link else None
    return {
        "brain": str(async_get_loaded_integration(hass, DOMAIN).version),
        "home_assistant": home_assistant_version,
        "shim": greeting and greeting.version,
        "cli": greeting and greeting.cli,
        "protocol": PROTOCOL,
        "shim_protocol": greeting and greeting.protocol,
    }


def of_link(link: Link | None) -> Section:
    """Return how the link stands, without the shim's address."""
    if link is None:
        return {"state": Failure.NO_SHIM}
    return {
        "state": CONNECTED if link.connected else link.failure or Failure.SHIM_DOWN,
        "credential": link.status.credential,
        "shell": link.status.sandbox,
        "processes": link.status.processes,
        "spares": link.status.spares,
    }


def of_settings(settings: Settings) -> Section:
    """Return the settings. Of rules and folders it gives a count, and of other text a mask."""
    section: Section = {}
    for key, setting in STORED.items():
        value = settings[setting]
        if setting.control not in _SHOWN:
            value = len(value) if isinstance(value, list) else value and MASK
        section[key] = value
    return section


def of_health(verdict: Verdict, say: Say) -> Section:
    """Return the verdict and each problem."""
    problems = [{"code": one.code, "reason": say(one.reason)} for one in verdict.problems]
    return {"state": verdict.state, "problems": problems}


def of_runs(journal: RunJournal) -> Section:
    """Return the last day of the journal."""
    since = dt_util.utcnow() - RUNS_OF_THE_LAST
    records = [record for record in journal.records if record.at >= since]
    return {
        "outcomes": dict(Counter(record.outcome for record in records)),
        "last_day": [record.to_stored() for record in records],
    }


def of_jobs(scheduler: Scheduler) -> Section:
    """Return each job by its name. Its title may be a question that someone asked."""
    return {
        name: {
            "last_run": status.last_run,
            "daily_at": status.daily_at,
            "failures": status.failures,
            "error": status.error,
        }
        for name, status in sorted(scheduler.status.items())
    }


def of_checks(checker: Checker, say: Say) -> Section:
    """Return what the last pass could not do, and what the shadow checks saw."""
    last = checker.last
    return {
        "count": len(CHECKS),
        "checked_at": checker.checked_at,
        "duration_ms": last.duration_ms,
        "skipped": {name: say(why) for name, why in sorted(last.skipped.items())},
        "failed": dict(sorted(last.failed.items())),
        "unreadable": sorted(last.unreadable),
        "shadow": {
            name: {"found": tally.found, "error": tally.error}
            for name, tally in sorted(last.shadow.items())
        },
    }
