"""What each kind of job asks of the dashboard."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
import re
from typing import Any

from .dashboard import Dashboard, DashboardError
from .jobs import MAX_LINES, Job

CANCEL_SECONDS = 3

_REMARK = re.compile(r"(?:(?:\x1b|\\033)\[[0-9;]*m)*(?:INFO|WARNING) ")


async def async_validate(dashboard: Dashboard, job: Job) -> bool:
    """Check the saved file. A valid one is printed whole and resolved, which is left out."""
    lines: deque[str] = deque(maxlen=MAX_LINES)
    remarks: deque[str] = deque(maxlen=MAX_LINES)

    def take(line: str) -> None:
        lines.append(line)
        if _REMARK.match(line):
            remarks.append(line)

    ending = await dashboard.async_stream("devices/validate", take, configuration=job.configuration)
    is_valid = ending.get("success") is True
    for line in remarks if is_valid else lines:
        job.add_line(line)
    return is_valid


async def async_sample_logs(dashboard: Dashboard, job: Job, seconds: float) -> bool:
    """Listen for a while. The dashboard stops reading when the connection closes."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            ending = await dashboard.async_stream(
                "devices/logs", job.add_line, configuration=job.configuration, port="OTA"
            )
            return ending.get("success") is True
    return True


async def async_build(dashboard: Dashboard, job: Job, command: str) -> bool:
    """Compile or clean, in the dashboard's queue. If we are stopped, so is that."""
    queued = await _async_queue(dashboard, job, command)
    try:
        ending = await _async_follow(dashboard, job, queued)
    except asyncio.CancelledError:
        with suppress(DashboardError, TimeoutError):
            async with asyncio.timeout(CANCEL_SECONDS):
                await dashboard.async_command("firmware/cancel", job_id=queued)
        raise
    return ending.get("status") == "completed"


async def async_install(
    dashboard: Dashboard, job: Job, target: str, check: Callable[[], Awaitable[None]]
) -> bool:
    """Compile, check again, then upload. An upload that has begun is never interrupted.

    The dashboard's own `firmware/install` would flash a device that is away whenever it is back.
    """
    if not await async_build(dashboard, job, "firmware/compile"):
        job.notes.append("The build failed, so nothing was flashed.")
        return False
    await check()
    queued = await _async_queue(dashboard, job, "firmware/upload", port=target)
    ending = await _async_follow(dashboard, job, queued)
    if ending.get("queued_update_armed"):
        await dashboard.async_command(
            "firmware/clear_queued_update", configuration=job.configuration
        )
        job.notes.append("The device is offline. It will not be flashed later by itself.")
    return ending.get("status") == "completed"


async def _async_queue(dashboard: Dashboard, job: Job, command: str, **more: object) -> str:
    match await dashboard.async_command(command, configuration=job.configuration, **more):
        case {"job_id": str(queued)}:
            return queued
    raise DashboardError(f"The ESPHome dashboard began no job for {command}. Tell the person.")


async def _async_follow(dashboard: Dashboard, job: Job, queued: str) -> dict[str, Any]:
    ending = await dashboard.async_stream("firmware/follow_job", job.add_line, job_id=queued)
    if ending.get("status") == "cancelled":
        job.notes.append("It was cancelled on the dashboard.")
    job.add_line(str(ending.get("error") or ""))
    return ending
