"""Boots the two houses and the shim, and prints the soak's figures."""

from collections.abc import Iterator
from itertools import batched
from pathlib import Path
from statistics import median

from tests.support.scripted_api import ScriptedAPI

from ...home_assistant import HomeAssistantProcess, run_home_assistant
from ...shim import Shim, run_shim
from ..checks.house import build_house
from ..checks.integration import DOMAIN
from ..checks.measure import WrongAnswerError
from ..claude import await_spare, pair
from ..table import row
from . import reloads, running, shim_memory
from .script import Script
from .usage import tree_megabytes

BLOCKS_A_RELOAD = 500
IN_FLIGHT = 2
"""A save that is pending has a listener and a timer. A leak would add one with every reload."""


def measure(scratch: Path, minutes: int, reload_times: int) -> Iterator[bool]:
    """Yield whether each target is met."""
    with ScriptedAPI(script := Script()) as api, run_shim(scratch / "shim", env=api.env) as shim:
        alone = tree_megabytes(shim.process)
        _move_in(scratch, shim)
        with run_home_assistant(scratch / "ours") as ours:
            with run_home_assistant(scratch / "bare") as bare:
                await_spare(ours)
                _await_recorders(bare, ours)
                idle = tree_megabytes(shim.process)
                yield from _soak(bare, ours, minutes)
            if (acted := script.switched_on) <= minutes:
                raise WrongAnswerError(f"Only {acted} voice turns switched their light on")
            full = shim_memory.megabytes_at_cap(shim, ours, script)
            print(f"The shim: {alone:.0f} MB alone, {idle:.0f} MB idle with its spare,", end=" ")
            print(f"{full:.0f} MB with {shim_memory.CAP} busy processes")
            yield from _reloads(ours, reload_times)


def _move_in(scratch: Path, shim: Shim) -> None:
    """Boot both houses once. Filling registries and a database leaves over 100 MB behind."""
    for name in ("ours", "bare"):
        build_house(scratch / name, running.ENTITIES, also=("assist_pipeline",))
    with run_home_assistant(scratch / "ours") as ours, run_home_assistant(scratch / "bare") as bare:
        pair(ours, shim, resident=True)
        _await_recorders(bare, ours)


def _await_recorders(*homes: HomeAssistantProcess) -> None:
    for home in homes:
        home.call(f"{DOMAIN}.await_recorder")


def _soak(bare: HomeAssistantProcess, ours: HomeAssistantProcess, minutes: int) -> Iterator[bool]:
    without, with_ours = sides = running.soak(bare, ours, minutes * 60)
    for name, side in zip(("Without brAIn", "With brAIn"), sides, strict=True):
        print(
            f"{name}: {side.changes} changes, {side.runs} runs of automations,"
            f" {side.backlog} left to record; {side.cpu_seconds:.1f} s of CPU time,"
            f" {median(side.megabytes):.0f} MB"
        )
    added = [a - b for a, b in zip(with_ours.megabytes, without.megabytes, strict=True)]
    by_minute = map(median, batched(added, len(added) // minutes, strict=True))
    early, late = median(added[: len(added) // 2]), median(added[len(added) // 2 :])
    yield row("CPU time added", (with_ours.cpu_seconds / without.cpu_seconds - 1) * 100, "%", 5)
    note = f"(by minute: {' '.join(f'{one:.0f}' for one in by_minute)})"
    yield row("memory added", late, "MB", 40, note)
    yield row("its growth, half to half", late - early, "MB", 2)


def _reloads(home: HomeAssistantProcess, times: int) -> Iterator[bool]:
    before, after = reloads.reload(home, times)
    print(f"What {times} reloads add")
    yield row("memory", after.megabytes - before.megabytes, "MB", 5, f"(to {before.megabytes:.0f})")
    yield row("blocks, a reload", (after.blocks - before.blocks) / times, "", BLOCKS_A_RELOAD)
    grown = after.objects - before.objects
    note = f"(to {before.objects.total()}) {dict(grown.most_common(5)) or ''}"
    yield row("brAIn's objects", after.objects.total() - before.objects.total(), "", 0, note)
    for name, number in before.counts.items():
        yield row(name, after.counts[name] - number, "", IN_FLIGHT, f"(to {number})")
