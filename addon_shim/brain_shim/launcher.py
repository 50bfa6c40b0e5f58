"""Become the CLI, with only the named variables, and tied to the shim's life.

    python -I -S launcher.py SHIM_PID NAME=NAME=... PROGRAM [ARGUMENT ...]

The SDK hands its child the whole of the shim's environment and has no hook between fork and exec,
so this script stands in between. It runs alone, and imports little in order to start quickly.
"""

import ctypes
import os
import signal
import sys

PR_SET_PDEATHSIG = 1


def _die_with(parent: int) -> None:
    if sys.platform == "linux":
        prctl = ctypes.CDLL(None, use_errno=True).prctl
        if prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL)) != 0:
            sys.exit(f"prctl failed: {os.strerror(ctypes.get_errno())}")
    if os.getppid() != parent:
        sys.exit("The shim is gone.")


def main() -> None:
    """Replace this process with the program."""
    parent, names, *command = sys.argv[1:]
    _die_with(int(parent))
    # In a session of its own, Ctrl-C reaches only the shim, which then ends its runs in order.
    os.setsid()
    # Python ignores these two, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    environment = {name: os.environ[name] for name in names.split("=") if name in os.environ}
    try:
        os.execve(command[0], command, environment)
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}")


if __name__ == "__main__":
    main()
