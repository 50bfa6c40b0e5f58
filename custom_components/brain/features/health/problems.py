"""Looks at each part of brAIn for what is wrong with it."""

from collections.abc import Iterator
from datetime import timedelta

from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util import dt as dt_util

from ...base.backlog import Backlog
from ...base.run import Failure
from ...base.scheduler import Scheduler
from ...base.texts import Message
from ...checks.checker import Pass
from ...claude.link import Link
from ...claude.request_log import FOLDER
from ...claude.runs import HELD_UP_KEYS, Runs
from ...claude.status import Credential
from .verdict import Problem, State

SHIM_GRACE = timedelta(minutes=2)
"""Long enough for the shim to restart, and for the link's next try."""
FAILURES_IN_A_ROW = 3
FAILURES_COUNT_FOR = timedelta(hours=24)
"""With no run since, older failures no longer say how things stand."""
MAX_NAMED = 5

_BY_CHOICE = frozenset({Failure.NO_SHIM, Failure.PAUSED, *HELD_UP_KEYS})
_OF_THE_LINK = frozenset(
    {Failure.AUTH, Failure.SHIM_DOWN, Failure.SHIM_TOKEN, Failure.SHIM_VERSION}
)
"""While one of these lasts, it is a problem by itself."""

_LOG = Message("health_look_log")
_SIGN_IN = Message("health_look_sign_in")


def of_link(link: Link, down_for: timedelta, *, refused: bool) -> Iterator[Problem]:
    """Yield what keeps a paired shim from running Claude."""
    if link.connected:
        if link.status.credential is Credential.NONE:
            reason = Message("health_no_credential")
            yield Problem("no_credential", State.FAILED, reason, _SIGN_IN, told_elsewhere=refused)
        elif refused:
            reason = Message("health_credential_refused")
            yield Problem("credential_refused", State.FAILED, reason, _SIGN_IN, told_elsewhere=True)
    elif link.failure is Failure.SHIM_TOKEN:
        reason, switch = Message("health_shim_token"), Message("health_look_token")
        yield Problem("shim_token", State.FAILED, reason, switch, told_elsewhere=True)
    elif link.failure is Failure.SHIM_VERSION:
        reason, switch = Message("health_shim_version"), Message("health_look_repairs")
        yield Problem("shim_version", State.FAILED, reason, switch, told_elsewhere=True)
    elif down_for >= SHIM_GRACE:
        reason, switch = Message("health_shim_down"), Message("health_look_shim")
        yield Problem("shim_down", State.FAILED, reason, switch)


def of_stores(backlog: Backlog) -> Iterator[Problem]:
    """Yield that the disk has refused something, until it has taken it."""
    if not backlog.is_empty:
        switch = Message("health_look_folder", {"folder": STORAGE_DIR})
        yield Problem("unsaved", State.DEGRADED, Message("health_unsaved"), switch)


def of_runs(runs: Runs) -> Iterator[Problem]:
    """Yield what is wrong with runs, their queue and their records."""
    streak = runs.streak
    if (
        streak.failures >= FAILURES_IN_A_ROW
        and streak.failed_at
        and dt_util.utcnow() - streak.failed_at < FAILURES_COUNT_FOR
    ):
        reason = Message(
            "health_runs_failing", {"count": streak.failures, "code": streak.code or ""}
        )
        yield Problem("runs_failing", State.DEGRADED, reason, _LOG)
    if runs.seats.jammed:
        yield Problem("queue", State.DEGRADED, Message("health_queue"), _LOG)
    if runs.recording_broken:
        yield Problem("journal", State.DEGRADED, Message("health_journal"), _LOG)
    if runs.log.broken:
        switch = Message("health_look_folder", {"folder": FOLDER})
        yield Problem("request_log", State.DEGRADED, Message("health_request_log"), switch)


def of_jobs(scheduler: Scheduler) -> Iterator[Problem]:
    """Yield each job that keeps failing."""
    for name, job in sorted(scheduler.status.items()):
        if job.failures >= FAILURES_IN_A_ROW and job.error not in _BY_CHOICE | _OF_THE_LINK:
            reason = Message(
                "health_job_failing",
                {"job": scheduler.title(name), "count": job.failures, "error": job.error or ""},
            )
            yield Problem("job_failing", State.DEGRADED, reason, _LOG)


def of_checks(last: Pass) -> Iterator[Problem]:
    """Yield the checks that the last pass failed to run. A skipped one is no fault."""
    if names := sorted(last.failed):
        named = ", ".join(names[:MAX_NAMED]) + (", …" if len(names) > MAX_NAMED else "")
        reason = Message("health_checks_not_run", {"checks": named})
        yield Problem("checks_not_run", State.DEGRADED, reason, Message("health_look_checks"))
