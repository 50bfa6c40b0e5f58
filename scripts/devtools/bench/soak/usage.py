"""What a process uses, as the operating system counts it."""

from contextlib import suppress
from subprocess import Popen

import psutil  # type: ignore[import-untyped]

MB = 1e6


def cpu_seconds(process: Popen[bytes]) -> float:
    """Return the time of all its threads, and of the children that have ended."""
    used = psutil.Process(process.pid).cpu_times()
    return float(used.user + used.system + used.children_user + used.children_system)


def resident_megabytes(process: Popen[bytes]) -> float:
    """Return its resident set size."""
    return float(psutil.Process(process.pid).memory_info().rss / MB)


def tree_megabytes(process: Popen[bytes]) -> float:
    """Return the proportional set size of it and its descendants: shared pages count once."""
    root, total = psutil.Process(process.pid), 0
    for one in (root, *root.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            total += one.memory_full_info().pss
    return total / MB


def file_descriptors(process: Popen[bytes]) -> int:
    """Return how many it has open."""
    return int(psutil.Process(process.pid).num_fds())
