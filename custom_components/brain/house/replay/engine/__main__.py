"""Reads the job, sets the clock, and only then imports Home Assistant."""

import gc

from . import clock, confine
from .pipe import Pipe

_GRACE_SECONDS = 5
"""Home Assistant ends it first, with a clear message."""


def _main() -> None:
    pipe = Pipe()
    confine.limit(pipe.job["seconds"] + _GRACE_SECONDS)
    confine.trust_no_certificates()
    # The imports leave little garbage, and what they make is there to stay.
    gc.disable()
    loop = clock.install(pipe.job["begin"])
    from .session import async_replay  # noqa: PLC0415

    gc.freeze()
    gc.enable()
    confine.seal()
    loop.run_until_complete(async_replay(loop, pipe))


if __name__ == "__main__":
    _main()
