"""Imports what a program needs, and forks it on each order. It ends with its standard input."""

from contextlib import suppress
import gc
from importlib import import_module
import json
import os
from pathlib import Path
import select
import signal
import socket
import sys
import threading
import time
import traceback

# Nothing of the integration, which Home Assistant is to find and load by itself.
COMPONENTS = """
    ai_task assist_pipeline automation backup camera climate cloud config conversation cover energy
    frontend group hassio history light logbook media_player person scene script template todo tts
"""
PROGRAMS = {
    "shim": ("brain_shim.cli", []),
    "homeassistant": (
        "homeassistant.__main__",
        ["homeassistant.runner", *(f"homeassistant.components.{x}" for x in COMPONENTS.split())],
    ),
}


def run(main, order, output):
    """Be the program, and return its exit status."""
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.close(output)
    os.environ.clear()
    os.environ.update(order["env"])
    time.tzset()
    sys.argv[1:] = order["arguments"]
    gc.enable()
    try:
        sys.exit(main())
    except SystemExit as end:
        if isinstance(end.code, str):
            sys.stderr.write(f"{end.code}\n")
            return 1
        return end.code or 0
    except BaseException:  # noqa: BLE001
        traceback.print_exc()
        return 1


def measure():
    """Begin to measure the shim's coverage, if the test run does."""
    if "COVERAGE_FILE" not in os.environ:
        return None
    settings = Path(__file__).parents[3] / "pyproject.toml"
    coverage = import_module("coverage").Coverage(config_file=settings, source=["brain_shim"])
    # The other core would parse the source anew in each fork.
    coverage.set_option("run:core", "ctrace")
    coverage.start()
    return coverage


def reap(lines):
    """Tell of each fork that has ended how it did."""
    while lines and (ended := os.waitpid(-1, os.WNOHANG))[0]:
        with suppress(OSError), socket.socket(fileno=lines.pop(ended[0])) as line:
            line.send(b"%d" % os.waitstatus_to_exitcode(ended[1]))


def serve(program, orders):
    gc.disable()
    coverage = measure() if program == "shim" else None
    module, heavy = PROGRAMS[program]
    main = import_module(module).main
    for name in heavy:
        with suppress(ImportError):
            import_module(name)
    assert threading.active_count() == 1, "A fork would lose the other threads."
    gc.freeze()
    lines = {}
    woken, wake = os.pipe2(os.O_NONBLOCK)
    signal.set_wakeup_fd(wake)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    while sys.stdin not in (ready := select.select([sys.stdin, orders, woken], [], [])[0]):
        if woken in ready:
            os.read(woken, 4096)
            reap(lines)
        if orders in ready:
            order, (line, output), *_ = socket.recv_fds(orders, 1 << 17, 2)
            if not (pid := os.fork()):
                signal.set_wakeup_fd(-1)
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                for number in (orders.detach(), woken, wake, line, *lines.values()):
                    os.close(number)
                status = run(main, json.loads(order), output)
                if coverage:
                    coverage.stop()
                    coverage.save()
                sys.stdout.flush()
                os._exit(status)
            os.close(output)
            os.write(line, b"%d" % pid)
            lines[pid] = line
    for pid in lines:
        os.kill(pid, signal.SIGKILL)
    os._exit(0)


if __name__ == "__main__":
    serve(sys.argv[1], socket.socket(fileno=int(sys.argv[2])))
