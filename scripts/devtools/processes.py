"""Keep a server running for the length of a block. Standard library only."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
import subprocess
from typing import BinaryIO

STOP_SECONDS = 30

type Process = subprocess.Popen[bytes]


def start(command: Sequence[str], env: Mapping[str, str], output: BinaryIO) -> Process:
    """Start a program with only these variables. The tests put a quicker way in its place."""
    return subprocess.Popen(
        command, env=env, stdin=subprocess.DEVNULL, stdout=output, stderr=output
    )


@contextmanager
def running(command: Sequence[str], env: Mapping[str, str], log: Path) -> Iterator[Process]:
    """Run a program that adds to `log`. At the end it is asked to stop, and killed if it won't."""
    with log.open("ab") as output:
        process = start(command, env, output)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()
