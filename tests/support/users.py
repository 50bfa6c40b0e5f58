"""Whom the tests can act as."""

import os
from pathlib import Path


def can_become(uid: int) -> bool:
    """Tell whether this is root, and not only the sole user of a namespace."""
    if os.geteuid() != 0:
        return False
    ranges = [line.split() for line in Path("/proc/self/uid_map").read_text().splitlines()]
    return any(int(first) <= uid < int(first) + int(count) for first, _, count in ranges)
