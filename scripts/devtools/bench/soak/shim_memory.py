"""The memory of the shim and of all that it has started."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil

from ...home_assistant import HomeAssistantProcess, wait_for
from ...shim import Shim
from ..claude import speak
from .running import MB
from .script import WAIT, Script

TASKS = TURNS = 3
CAP = TASKS + TURNS


def megabytes(shim: Shim) -> float:
    """Return the proportional set size, in which pages that processes share count once."""
    root, total = psutil.Process(shim.process.pid), 0
    for process in (root, *root.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / MB


def megabytes_at_cap(shim: Shim, home: HomeAssistantProcess, script: Script) -> float:
    """Return it while every process that there may be is in the middle of an answer."""
    with ThreadPoolExecutor(CAP) as pool:
        task = {"prompt": WAIT}
        runs = [
            *(pool.submit(home.call, "brain.run_task", task, response=True) for _ in range(TASKS)),
            *(pool.submit(speak, home, WAIT) for _ in range(TURNS)),
        ]
        try:
            wait_for(lambda: len(script.waiting) >= CAP, 90)
            return megabytes(shim)
        finally:
            script.release.set()
            for run in runs:
                run.result()
