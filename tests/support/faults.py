"""The seed and the size of the fault tests. docs/failures.md says how to change them."""

import os
from random import Random

SEED = int(os.environ.get("BRAIN_FAULT_SEED", "0"))
ROUNDS = int(os.environ.get("BRAIN_FAULT_ROUNDS", "2"))


def dice(purpose):
    """Return a source of chance that depends on nothing but the seed and its purpose."""
    return Random(f"{SEED} {purpose}")
