"""The tools that start a job on the dashboard, and the one that follows it."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import voluptuous as vol

from ...base.const import DOMAIN
from ...base.tool import Effect
from ...changes.esphome.device_file import FOLDER
from ..reading import present, whole_number
from ..registry import Acted, Arguments, ToolContext
from ..sockets import CONNECT_SECONDS
from .dashboard import Dashboard
from .folder import file_name
from .jobs import Job, Kind, State
from .looking import lines_that_fit
from .survey import UNKNOWN_SECRETS, Survey, async_survey
from .work import async_build, async_sample_logs, async_validate
from .workshop import CONFIGURATION, WORKSHOP, esphome_tool

LONGEST_WAIT = 300
CLEAN_SECONDS = 60

OTHER_FILE = (
    "The dashboard's file of this name differs from the one in Home Assistant's config folder, "
    "which is the one that you read and edit."
)
_HELD = "An edit of this file still waits for an administrator, and is not part of this."

type Errand = Callable[[Dashboard, Job], Awaitable[bool]]


def wait_seconds(default: int) -> dict[Any, Any]:
    """Return the field that says how long a tool waits for its job."""
    return {vol.Optional("wait_seconds", default=default): whole_number(0, LONGEST_WAIT)}


async def async_run_job(
    context: ToolContext, kind: Kind, name: str, survey: Survey, errand: Errand, seconds: float
) -> dict[str, Any]:
    """Start a job, wait for it for a while, and say how it stands."""
    workshop = context.hass.data[WORKSHOP]
    job = Job(kind=kind, configuration=name, redactor=survey.redactor)
    if survey.differs:
        job.notes.append(OTHER_FILE)
    if survey.redactor is None:
        job.notes.append(UNKNOWN_SECRETS)
    if any(f"{FOLDER}/{name}" in entry.touched for entry in context.changes.held()):
        job.notes.append(_HELD)
    # Now, so that the job goes to the dashboard that was surveyed.
    connection = workshop.connect()

    async def work(job: Job) -> bool:
        async with connection as dashboard:
            return await errand(dashboard, job)

    workshop.jobs.async_start(job, work)
    await workshop.jobs.async_wait(job, seconds)
    report = await _async_report(context, job, None)
    return Acted(report) if kind.builds and job.state is not State.FAILED else report


async def _async_report(context: ToolContext, job: Job, since: int | None) -> dict[str, Any]:
    """Give the lines from `since` on, or else the last ones."""
    state, notes, printed = job.state, list(job.notes), job.printed
    first = max(printed - len(job.lines), min(since or 0, printed))
    raw = list(job.lines)[first - printed :] if first < printed else []
    lines: list[str] = []
    if job.redactor:
        lines = await context.hass.async_add_executor_job(job.redactor.data, raw)
    if since is None:
        lines = lines[len(lines) - lines_that_fit(lines[::-1]) :]
        first = printed - len(lines)
    else:
        lines = lines[: lines_that_fit(lines)]
    if state is State.RUNNING:
        notes.append("It is still running. Follow it with esphome_job; do not start it again.")
    return present(
        {"job_id": job.id, "kind": job.kind, "configuration": job.configuration, "state": state}
        | {"note": " ".join(notes), "first_line": first, "next_since": first + len(lines)}
        | {"lines_so_far": printed, "output": lines}
    )


async def _async_build(
    context: ToolContext, arguments: Arguments, kind: Kind, seconds: float
) -> object:
    name, action = file_name(arguments["configuration"]), f"{DOMAIN}.esphome_{kind}"
    await context.guard.async_check_may_change(context.caller, action)
    survey = await async_survey(context, name)
    context.hass.data[WORKSHOP].jobs.check_room(kind, name)
    await context.guard.async_admit_deed(context.caller, action, {"configuration": name})
    errand = partial(async_build, command=f"firmware/{kind}")
    return await async_run_job(context, kind, name, survey, errand, seconds)


@esphome_tool(
    "Have ESPHome validate a device's saved YAML file.",
    Effect.READ,
    {**CONFIGURATION, **wait_seconds(90)},
)
async def esphome_validate(context: ToolContext, arguments: Arguments) -> object:
    """Take no text: validating loads external components, so only what was approved may be."""
    survey = await async_survey(context, name := file_name(arguments["configuration"]))
    seconds = arguments["wait_seconds"]
    return await async_run_job(context, Kind.VALIDATE, name, survey, async_validate, seconds)


@esphome_tool(
    "Build an ESPHome device's firmware, without flashing it. A first build takes minutes.",
    Effect.ACT,
    {**CONFIGURATION, **wait_seconds(60)},
)
async def esphome_compile(context: ToolContext, arguments: Arguments) -> object:
    """Leave the device alone."""
    return await _async_build(context, arguments, Kind.COMPILE, arguments["wait_seconds"])


@esphome_tool(
    "Remove an ESPHome device's build files, so that its next build starts afresh.",
    Effect.ACT,
    CONFIGURATION,
)
async def esphome_clean(context: ToolContext, arguments: Arguments) -> object:
    """Leave the device and its file alone."""
    return await _async_build(context, arguments, Kind.CLEAN, CLEAN_SECONDS)


@esphome_tool(
    "Listen to an ESPHome device's live log for some seconds. Connecting takes a few of them.",
    Effect.READ,
    {**CONFIGURATION, vol.Optional("seconds", default=20): whole_number(3, 120)},
)
async def esphome_logs(context: ToolContext, arguments: Arguments) -> object:
    """Listen over the network, never on a serial port, which can restart the device."""
    survey = await async_survey(context, name := file_name(arguments["configuration"]))
    errand = partial(async_sample_logs, seconds=arguments["seconds"])
    seconds = arguments["seconds"] + CONNECT_SECONDS
    return await async_run_job(context, Kind.LOGS, name, survey, errand, seconds)


@esphome_tool(
    "Follow an ESPHome job, such as a build or an install: its state and what it has printed.",
    Effect.READ,
    {
        vol.Required("job_id"): str,
        vol.Optional("since", description="the line to go on from; else the last lines"): vol.All(
            int, vol.Range(min=0)
        ),
        **wait_seconds(30),
    },
)
async def esphome_job(context: ToolContext, arguments: Arguments) -> object:
    """Wait for its end, so that a model need not ask again and again."""
    jobs = context.hass.data[WORKSHOP].jobs
    await jobs.async_wait(job := jobs.get(arguments["job_id"]), arguments["wait_seconds"])
    return await _async_report(context, job, arguments.get("since"))
