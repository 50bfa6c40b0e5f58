"""What the fault tests share."""

import json

from tests.unit.runs.support import sensor


def health(home):
    state = sensor(home, "health")
    return state.state, state.attributes["problems"]


def store_file(home, name):
    return home.root / ".storage" / f"brain.{name}"


def stored(home, name):
    """Return what a start after a power cut would find in a store."""
    path = store_file(home, name)
    return json.loads(path.read_bytes())["data"] if path.exists() else {}
