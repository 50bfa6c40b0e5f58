"""Run lint and the tests side by side, and hold the coverage of branches to its floor.

The live tests mostly wait and the unit tests mostly compute, so together they fill the cores. With
only two, lint waits for the first of them to end, and takes up what is then left idle.
"""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
import json
import os
from pathlib import Path
import subprocess
import sys
import tempfile
import time

from .environments import ROOT, executable

BRANCHES_PERCENT = 90
NICENESS = 15
"""The replay engine lowers its own priority, and would starve among tests at the usual one."""
AT_ONCE = (os.process_cpu_count() or 1) + 1
"""How many parts run together, and how many workers the unit tests have: one is usually waiting."""
ALL = bool(os.environ.get("BRAIN_TEST_ALL"))
SELECTION = () if ALL else ("-m", "not slow")
PYTEST = ("scripts/isolated", str(executable("oldest")), "-m", "pytest", *SELECTION)
PANEL = "tests/live/panel"
VIEWS = (PANEL,) if ALL else (f"{PANEL}/test_findings.py", f"{PANEL}/test_sizes.py")
PARTS: Mapping[str, Sequence[Sequence[str]]] = {
    "Unit tests": ((*PYTEST, "tests/unit", f"--numprocesses={AT_ONCE}", "--cov", "--cov-report="),),
    "Live tests": ((*PYTEST, "tests/live", f"--ignore={PANEL}"),),
    "Panel tests": ((*PYTEST, *VIEWS),),
    "Lint, Vitest and the build": (
        ("scripts/lint",),
        ("scripts/npm", "run", "--silent", "test"),
        ("scripts/build", "--check"),
    ),
}


def _passes(name: str, data: Path) -> bool:
    """Run a part's commands until one fails, and print all that they said in one piece."""
    began, passed = time.monotonic(), True
    data.mkdir()
    with tempfile.TemporaryFile() as output:
        for command in PARTS[name]:
            passed = passed and not subprocess.call(
                command,
                cwd=ROOT,
                env=os.environ | {"COVERAGE_FILE": str(data / "coverage")},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        output.seek(0)
        said = output.read().decode(errors="replace")
    verdict = "passed" if passed else "FAILED"
    print(f"\n== {name}: {verdict} after {time.monotonic() - began:.0f} s\n{said}", flush=True)
    return passed


def _is_covered(folder: Path) -> bool:
    """Merge what the parts measured into .coverage, where `coverage html` finds it."""
    coverage, report = executable("oldest", "coverage"), folder / "report.json"
    measured = folder.glob("*/coverage*")
    subprocess.run([coverage, "combine", "--quiet", *measured], cwd=ROOT, check=True)
    subprocess.run([coverage, "json", "--quiet", "-o", report], cwd=ROOT, check=True)
    totals = json.loads(report.read_bytes())["totals"]
    percent: float = 100 * totals["covered_branches"] / totals["num_branches"]
    print(f"== Branches covered: {percent:.1f}%, and {BRANCHES_PERCENT}% must be")
    return percent >= BRANCHES_PERCENT


def main() -> int:
    """Return the exit status."""
    os.nice(NICENESS)
    print(f"Running side by side: {'; '.join(PARTS)}. Each reports when it ends.", flush=True)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(AT_ONCE) as pool:
        places = [Path(folder, str(number)) for number in range(len(PARTS))]
        passed = dict(zip(PARTS, pool.map(_passes, PARTS, places), strict=True))
        if failed := [name for name in PARTS if not passed[name]]:
            print(f"== FAILED: {'; '.join(failed)}")
            return 1
        return 0 if _is_covered(Path(folder)) else 1


if __name__ == "__main__":
    sys.exit(main())
