"""Prints each figure beside its target, and exits with 1 if one is missed."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from statistics import median
import sys
from tempfile import TemporaryDirectory

from tests.support.scripted_api import ScriptedAPI

from . import claude, nightly, replay
from .checks import measure as checks
from .soak import measure as soak
from .table import row

CLAUDE_HOUSES = (100, 5000)
CHECKS_HOUSES = (500, 5000)


def _claude(scratch: Path, turns: int) -> Iterator[bool]:
    with ScriptedAPI() as api:
        bare = median(claude.bare_sdk_ms(api, scratch, turns))
        print(f"The bare SDK, query to first word: {bare:.1f} ms")
        for entities in CLAUDE_HOUSES:
            figures = claude.measure(api, scratch, entities, turns)
            ours = median(figures.first_word_ms)
            note = (
                f"({ours / bare:.2f} of the bare SDK; slowest {max(figures.first_word_ms):.0f} ms)"
            )
            print(f"{entities} entities")
            yield row("sentence to first word", ours, "ms", 100, note)
            yield row("voice request", figures.voice_bytes / 1000, "kB", 24)
            yield row("task's first request", figures.task_bytes / 1000, "kB", 32)


def _checks(scratch: Path, rounds: int) -> Iterator[bool]:
    small, large = (checks.measure(scratch, entities, rounds) for entities in CHECKS_HOUSES)
    yardstick = median(large.yardstick_ms)
    print(f"The yardstick, PyYAML on {large.file_bytes / 1000:.0f} kB: {yardstick:.0f} ms")
    print(f"A full garbage collection of the process: {median(large.collection_ms):.0f} ms")
    print(f"Skipped in this house: {', '.join(large.skipped) or 'no check'}")
    for name, target, passes, tenth in (
        ("First pass", 0.33, large.first, small.first),
        ("Configuration unchanged", 0.06, large.unchanged, small.unchanged),
    ):
        times, stalls = passes.ms, passes.stall_ms
        ours, base = median(times), median(tenth.ms)
        print(f"{name}, {CHECKS_HOUSES[1]} entities, all {large.dead} dead references found")
        note = f"({ours:.0f} ms; slowest {max(times):.0f} ms)"
        yield row("against the yardstick", ours / yardstick, "", target, note)
        collected = f"{passes.collected} of {len(times) + len(stalls)}"
        note = f"(worst {max(stalls):.0f} ms; full collections in {collected})"
        yield row("longest stall", median(stalls), "ms", 25, note)
        yield row("against a tenth of the house", ours / base, "x", 12, f"({base:.1f} ms)")


def _nightly(scratch: Path, rounds: int) -> Iterator[bool]:
    figures = nightly.measure(scratch, rounds)
    bare, passes = median(figures.bare_ms), figures.passes
    ours, stalls = median(passes.ms), passes.stall_ms
    print(f"The bare recorder queries, {figures.rows} rows: {bare:.0f} ms")
    print(f"The nightly pass, {nightly.SENSORS} sensors; ready: {figures.ready}")
    note = f"({ours:.0f} ms; by processor time {median(figures.cpu_ratio):.2f})"
    yield row("against the bare queries", ours / bare, "x", 2, note)
    collected = f"{passes.collected} of {len(passes.ms) + len(stalls)}"
    note = f"(worst {max(stalls):.0f} ms; full collections in {collected})"
    yield row("longest stall", median(stalls), "ms", 25, note)


def _replay(scratch: Path, rounds: int) -> Iterator[bool]:
    for figures in replay.measure(scratch, rounds):
        seconds, answers = figures.seconds, figures.slowest_answer_ms
        print(f"{figures.name}: {figures.runs} runs")
        yield row("time", median(seconds), "s", 5, f"(slowest {max(seconds):.1f} s)")
        note = f"(worst {max(answers):.0f} ms)"
        yield row("slowest answer meanwhile", median(answers), "ms", 100, note)


def main() -> int:
    """Measure."""
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parts = ("checks", "nightly", "replay", "claude", "soak")
    parser.add_argument("part", nargs="?", choices=parts, help="run only this; soak only if named")
    parser.add_argument("--turns", type=int, default=15, help="conversations for each median")
    parser.add_argument("--rounds", type=int, default=9, help="passes for each median")
    parser.add_argument("--minutes", type=int, default=10, help="length of the soak")
    parser.add_argument("--reloads", type=int, default=50, help="reloads after the soak")
    options = parser.parse_args()
    if min(options.turns, options.rounds, options.minutes, options.reloads) < 1:
        parser.error("--turns, --rounds, --minutes and --reloads must be at least 1")
    met: list[bool] = []
    with TemporaryDirectory() as folder:
        if options.part in (None, "checks"):
            met += _checks(Path(folder), options.rounds)
        if options.part in (None, "nightly"):
            met += _nightly(Path(folder), options.rounds)
        if options.part in (None, "replay"):
            met += _replay(Path(folder), options.rounds)
        if options.part in (None, "claude"):
            met += _claude(Path(folder), options.turns)
        if options.part == "soak":
            met += soak.measure(Path(folder), options.minutes, options.reloads)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
