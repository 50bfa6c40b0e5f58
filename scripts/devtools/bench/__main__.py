"""Prints each figure beside its target, and exits with 1 if one is missed."""

import argparse
from pathlib import Path
from statistics import median
import sys
from tempfile import TemporaryDirectory

from tests.support.scripted_api import ScriptedAPI

from .claude import bare_sdk_ms, measure

HOUSES = (100, 5000)


def _row(name: str, value: float, unit: str, target: float, note: str = "") -> bool:
    met = value <= target
    verdict = "within" if met else "OVER"
    print(f"  {name:<24}{value:7.1f} {unit:<3} {verdict} {target:g}  {note}".rstrip())
    return met


def main() -> int:
    """Measure."""
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--turns", type=int, default=15, help="conversations for each median")
    if (turns := parser.parse_args().turns) < 1:
        parser.error("--turns must be at least 1")
    met = []
    with TemporaryDirectory() as folder, ScriptedAPI() as api:
        bare = median(bare_sdk_ms(api, Path(folder), turns))
        print(f"The bare SDK, query to first word: {bare:.1f} ms")
        for entities in HOUSES:
            figures = measure(api, Path(folder), entities, turns)
            ours = median(figures.first_word_ms)
            note = (
                f"({ours / bare:.2f} of the bare SDK; slowest {max(figures.first_word_ms):.0f} ms)"
            )
            print(f"{entities} entities")
            met.append(_row("sentence to first word", ours, "ms", 100, note))
            met.append(_row("voice request", figures.voice_bytes / 1000, "kB", 24))
            met.append(_row("task's first request", figures.task_bytes / 1000, "kB", 32))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
