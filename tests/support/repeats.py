"""What `scripts/test --all` adds: the same tests again, on another release, screen or seed."""

import os

ALL = bool(os.environ.get("BRAIN_TEST_ALL"))


def repeated(first, *more):
    return [first, *more] if ALL else [first]


# The unit tests run on the oldest.
RELEASES = repeated("newest", "oldest")
