"""Start Home Assistant with brAIn, and show what it finds."""

import argparse
from collections.abc import Sequence
import logging
import os
from pathlib import Path
import sys

from ..config_copy import ConfigError
from ..environments import ROOT
from ..home_assistant import ActionError, FlowError, StartError
from .run import DEFAULT_PORT, run_demo
from .signals import stop_on_signals

RERUN_VARIABLE = "BRAIN_DEMO_RERUN"
HIGHEST_PORT = 65535
INTERRUPTED = 130


def _port(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) <= HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"{text} is not a number from 1 to {HIGHEST_PORT}")
    return int(text)


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/demo", description=__doc__)
    parser.add_argument("--once", action="store_true", help="print the findings and exit")
    house = parser.add_mutually_exclusive_group()
    house.add_argument(
        "--neglected", action="store_true", help="plant a fault for every check in the sample house"
    )
    house.add_argument(
        "--config",
        type=Path,
        metavar="DIR",
        help="check a copy of this configuration, not the sample house; DIR is never written",
    )
    parser.add_argument(
        "--port", type=_port, help=f"default: {DEFAULT_PORT}, or a free port if that is taken"
    )
    return parser.parse_args(arguments)


def main(arguments: Sequence[str]) -> int | str:
    """Run the demo; return an exit status, or the reason that it failed."""
    options = _parse(arguments)
    if options.once and RERUN_VARIABLE not in os.environ:
        # No browser will connect and Claude is not asked, so no network is needed.
        isolated = str(ROOT / "scripts/isolated")
        os.execve(isolated, [isolated, *sys.orig_argv], os.environ | {RERUN_VARIABLE: "1"})
    # Home Assistant's YAML reader logs each error that it also raises.
    logging.disable()
    stop_on_signals()
    try:
        run_demo(
            source=options.config, port=options.port, once=options.once, neglected=options.neglected
        )
    except (ActionError, ConfigError, FlowError, StartError) as error:
        return str(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
