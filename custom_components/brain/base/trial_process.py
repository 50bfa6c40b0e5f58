"""The program that `Trial` starts. It answers each line with one, unless its timer kills it."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
import json
import re
import signal
import sys
from typing import Any


def _pattern(pattern: str, flags: int, text: str, anchored: bool) -> Callable[[], object]:
    return partial(re.match if anchored else re.findall, pattern, text, flags)


def _schema(schema: Any, data: Any) -> Callable[[], object]:
    # They take longer to import than most patterns take to run.
    from jsonschema import Draft202012Validator, validators  # noqa: PLC0415
    from referencing import Registry  # noqa: PLC0415

    kind = validators.validator_for(schema, default=Draft202012Validator)
    return lambda: deque(kind(schema, registry=Registry()).iter_errors(data), maxlen=0)


def _serve(seconds: float) -> None:
    jobs: dict[str, Callable[..., Callable[[], object]]] = {"pattern": _pattern, "schema": _schema}
    for line in sys.stdin.buffer:
        kind, *arguments = json.loads(line)
        work = jobs[kind](*arguments)
        # It counts the processor's time, so a busy machine makes no difference.
        signal.setitimer(signal.ITIMER_PROF, seconds)
        # Whoever asked meets the same error when they do the work.
        with suppress(Exception):
            work()
        signal.setitimer(signal.ITIMER_PROF, 0)
        sys.stdout.buffer.write(b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    sys.path[:] = sys.argv[2:]
    _serve(float(sys.argv[1]))
