"""What `scripts/test --all` adds: the slowest tests, and others again with other parameters."""

import os

import pytest

ALL = bool(os.environ.get("BRAIN_TEST_ALL"))

slow = pytest.mark.skipif(not ALL, reason="slow: run it with scripts/test --all")


def repeated(first, *more):
    return [first, *more] if ALL else [first]


# The unit tests run on the oldest.
RELEASES = repeated("newest", "oldest")
