"""Tries work in another process first, to learn whether it ends soon.

A regular expression keeps the interpreter's lock while it runs, so in any thread of ours it would
stop all of Home Assistant, and nothing could interrupt it.
"""

from contextlib import suppress
import json
from math import log
from pathlib import Path
import re
import signal
import subprocess
import sys
from typing import Self

from . import limits
from .errors import BrainError, InvalidRequestError
from .module_path import module_path
from .run import Failure, WordedRunError

_PROGRAM = Path(__file__).with_name("trial_process.py")
_REPEATED_GROUP = re.compile(r"\)\s*[*+{]|#")
"""A comment could stand between a group and its repeat."""
_FEW_STEPS = 10**8


class Trial:
    """One process, started when it is first needed and ended with the block. It blocks."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if process := self._process:
            process.kill()
            with suppress(OSError):
                process.communicate()

    def pattern(self, pattern: str, flags: int, text: str, *, anchored: bool) -> None:
        """Raise if it takes too long to find the matches: all, or the one at the start."""
        if not (
            _is_surely_quick(pattern, len(text))
            or self._ends("pattern", pattern, flags, text, anchored)
        ):
            raise InvalidRequestError("pattern_too_slow", limit=limits.TRIAL_SECONDS)

    def schema(self, schema: object, data: object) -> None:
        """Raise if it takes too long to find every way in which the data breaks the schema."""
        if not self._ends("schema", schema, data):
            raise WordedRunError(Failure.SCHEMA, "schema_too_slow", limit=limits.TRIAL_SECONDS)

    def _ends(self, *job: object) -> bool:
        # Jinja swallows an error that it meets while it compiles, and asks again as it renders.
        if self._process and self._process.returncode == -signal.SIGPROF:
            return False
        try:
            self._process = process = self._process or _start()
            assert process.stdin
            assert process.stdout
            process.stdin.write(json.dumps(job).encode() + b"\n")
            process.stdin.flush()
            if process.stdout.readline():
                return True
        except OSError as error:
            raise BrainError("trial_failed", reason=error.strerror) from None
        if process.wait() != -signal.SIGPROF:
            raise BrainError("trial_failed", reason=process.returncode)
        return False


def _is_surely_quick(pattern: str, length: int) -> bool:
    """Bound the ways to match: each repeat can end anywhere, and each choice doubles them."""
    repeats, choices = sum(map(pattern.count, "*+{")), sum(map(pattern.count, "|?"))
    steps = (repeats + 1) * log(length + 1) + choices * log(2) + log(len(pattern) + 1)
    return steps < log(_FEW_STEPS) and not _REPEATED_GROUP.search(pattern)


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-I", "-S", _PROGRAM, str(limits.TRIAL_SECONDS), *module_path()],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={},
    )
