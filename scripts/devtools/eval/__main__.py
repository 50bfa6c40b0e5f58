"""Make insight cards with today's prompt, and score their findings. It needs ANTHROPIC_API_KEY."""

import argparse
from collections.abc import Generator, Sequence
from contextlib import closing
import json
import os
from pathlib import Path
import sys

import aiohttp

from custom_components.brain.base.run import DEFAULT_MODEL, Failure

from ..demo.signals import stop_on_signals
from ..home_assistant import ActionError, FlowError, StartError
from . import report
from .cases import FAULTS, Captured, Generated, SetError, read_set
from .running import Claude, Result, run_captured, run_generated

KEY, ADDRESS = "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"
NO_KEY = f"Nothing was run: set {KEY} to an API key of yours. No other sign-in is used."
BAD_KEY = f"the key was refused. Check {KEY}."
FAILED, REFUSED, INTERRUPTED = 1, 2, 130


class KeyRefusedError(Exception):
    """Every further case would fail in the same way."""


def _number(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text} is not a whole number from 0 up")
    return int(text)


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/eval", description=__doc__)
    add = parser.add_argument
    add("paths", nargs="*", type=Path, metavar="PATH", help="a capture, or a folder of them")
    add(
        "--generated",
        type=_number,
        metavar="N",
        help=f"houses to generate; default: {len(FAULTS)}, or none if a PATH is given",
    )
    add("--seed", type=_number, default=0, help="of the first generated house; default: 0")
    add("--model", default=DEFAULT_MODEL, help=f"default: {DEFAULT_MODEL}")
    add("--json", action="store_true", help="print JSON in place of the table")
    add("--dry-run", action="store_true", help="check the set, say what it would spend, and stop")
    options = parser.parse_args(arguments)
    if options.generated is None:
        options.generated = 0 if options.paths else len(FAULTS)
    if not (options.paths or options.generated):
        parser.error("there is nothing to run: give a PATH, or --generated 1 or more")
    if not options.model.strip():
        parser.error("--model needs a name")
    return options


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _is_wanted() -> bool:
    if not sys.stdin.isatty():
        return True
    _say("Go on? [y/N]")
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _results(
    captured: Sequence[Captured], generated: Sequence[Generated], claude: Claude
) -> Generator[Result]:
    yield from run_captured(captured, claude)
    for case in generated:
        yield run_generated(case, claude)


def _run(captured: list[Captured], generated: list[Generated], claude: Claude, *, raw: bool) -> int:
    """Run the set. What has been paid for is reported, however that ends."""
    results, status, count = [], 0, len(captured) + len(generated)
    stop_on_signals()
    try:
        with closing(_results(captured, generated, claude)) as coming:
            for result in coming:
                if result.outcome.error_key == Failure.AUTH:
                    raise KeyRefusedError(BAD_KEY)
                results.append(result)
                _say(f"{len(results)} of {count}: {result.name}")
    except (
        ActionError,
        FlowError,
        KeyRefusedError,
        StartError,
        OSError,
        RuntimeError,
        aiohttp.ClientError,
    ) as error:
        _say(f"Stopped after {len(results)} of {count}: {str(error) or type(error).__name__}")
        status = FAILED
    except KeyboardInterrupt:
        _say(f"Interrupted after {len(results)} of {count}. A cut-off case's cost is not shown.")
        status = INTERRUPTED
    data = report.as_data(results, claude.model, count)
    print(json.dumps(data, indent=2) if raw else report.as_table(data))
    return status or (FAILED if data["total"]["failed"] else 0)


def main(arguments: Sequence[str]) -> int:
    """Return the exit status."""
    options = _parse(arguments)
    try:
        captured = read_set(options.paths)
    except SetError as error:
        _say(str(error))
        return REFUSED
    generated = [Generated(options.seed + number) for number in range(options.generated)]
    plan = "\n".join(report.plan(captured, generated, options.model))
    if options.dry_run:
        print(plan)
        return 0
    variables = {name: value for name in (KEY, ADDRESS) if (value := os.getenv(name, "").strip())}
    if KEY not in variables:
        _say(NO_KEY)
        return REFUSED
    _say(plan)
    if ADDRESS in variables:
        _say(f"The key and the cases go to the address in {ADDRESS}.")
    if not _is_wanted():
        return REFUSED
    return _run(captured, generated, Claude(options.model, variables), raw=options.json)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
