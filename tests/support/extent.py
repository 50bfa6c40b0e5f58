"""The further parameters with which `scripts/test --all` repeats tests."""

import os

ALL = bool(os.environ.get("BRAIN_TEST_ALL"))


def repeated(first, *more):
    return [first, *more] if ALL else [first]


# The unit tests run on the oldest.
RELEASES = repeated("newest", "oldest")
