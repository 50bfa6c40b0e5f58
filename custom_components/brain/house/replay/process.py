"""Starts the engine in a process of its own, answers it, and ends it in time."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
import json
import logging
from pathlib import Path
import pickle
import shutil
import sys
import tempfile
from typing import Any

from homeassistant.core import HomeAssistant

from ...base.errors import BrainError, InvalidRequestError
from ...base.module_path import module_path
from .engine.wire import Job, Past, Result

_LOGGER = logging.getLogger(__name__)

MAX_ANSWER_BYTES = 64 * 1024 * 1024

_START = (
    "import runpy, sys; sys.path[:] = sys.argv[1:]; runpy.run_module('engine', None, '__main__')"
)
_COMPLAINTS = "stderr"

type Supply = Callable[[list[str]], Awaitable[dict[str, Past]]]


async def async_run_engine(
    hass: HomeAssistant, job: Job, fill: Callable[[Path], None], supply: Supply
) -> Result:
    """Return the engine's result, or raise. `fill` writes its folder. It gets no environment."""
    folder = Path(await hass.async_add_executor_job(tempfile.mkdtemp, None, "brain-replay-"))
    filling = hass.async_add_executor_job(fill, folder)
    try:
        await asyncio.shield(filling)
        last = await _async_run_in(hass, folder, job, supply)
    finally:
        # A thread goes on writing when whoever awaited it is cancelled.
        await asyncio.wait([filling])
        await hass.async_add_executor_job(shutil.rmtree, folder, True)
    if failure := last.get("failure"):
        raise InvalidRequestError(f"replay_{failure}", reason=last["reason"])
    result: Result = last["result"]
    return result


async def _async_run_in(
    hass: HomeAssistant, folder: Path, job: Job, supply: Supply
) -> dict[str, Any]:
    path = [*await hass.async_add_executor_job(module_path), str(Path(__file__).parent)]
    with await hass.async_add_executor_job((folder / _COMPLAINTS).open, "wb") as complaints:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-I", "-c", _START, *path),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=complaints,
            cwd=folder,
            env={},
            limit=MAX_ANSWER_BYTES,
        )
    try:
        async with asyncio.timeout(job["seconds"]):
            last = await _async_converse(hass, process, job, supply)
    except TimeoutError:
        raise InvalidRequestError("replay_timeout", seconds=job["seconds"]) from None
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()
    if last is None:
        said = await hass.async_add_executor_job((folder / _COMPLAINTS).read_text)
        _LOGGER.warning("The replay engine ended with %s: %s", process.returncode, said[-2000:])
        raise BrainError("replay_crashed")
    return last


async def _async_converse(
    hass: HomeAssistant, process: asyncio.subprocess.Process, job: Job, supply: Supply
) -> dict[str, Any] | None:
    """Return the engine's last message, or None if it died."""
    assert process.stdin
    assert process.stdout
    answer: object = job
    while True:
        process.stdin.write(await hass.async_add_executor_job(pickle.dumps, answer))
        try:
            await process.stdin.drain()
            line = await process.stdout.readuntil()
        except ConnectionError, asyncio.IncompleteReadError:
            return None
        except asyncio.LimitOverrunError:
            raise InvalidRequestError("replay_runaway_size") from None
        message: dict[str, Any] = await hass.async_add_executor_job(json.loads, line)
        if "need" not in message:
            return message
        answer = await supply(message["need"])
