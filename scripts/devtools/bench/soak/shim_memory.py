"""Fills the shim to its cap of processes."""

from concurrent.futures import ThreadPoolExecutor

from ...home_assistant import HomeAssistantProcess, wait_for
from ...shim import Shim
from ..claude import speak
from .script import WAIT, Script
from .usage import tree_megabytes

TASKS = TURNS = 3
CAP = TASKS + TURNS


def megabytes_at_cap(shim: Shim, home: HomeAssistantProcess, script: Script) -> float:
    """Return its memory while every process that there may be is in the middle of an answer."""
    with ThreadPoolExecutor(CAP) as pool:
        task = {"prompt": WAIT}
        runs = [
            *(pool.submit(home.call, "brain.run_task", task, response=True) for _ in range(TASKS)),
            *(pool.submit(speak, home, WAIT) for _ in range(TURNS)),
        ]
        try:
            wait_for(lambda: len(script.waiting) >= CAP, 90)
            return tree_megabytes(shim.process)
        finally:
            script.release.set()
            for run in runs:
                run.result()
