"""What the devices of a generated house report: the same changes for the same house."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random
from typing import Any

from .layout import Part, Thing

SEED = 1
SHARES = {
    "power": 35,
    "signal strength": 15,
    "energy": 12,
    "voltage": 12,
    "illuminance": 8,
    "temperature": 8,
    "humidity": 4,
    "battery": 0.5,
    "motion": 2.5,
    "window": 0.3,
    "light": 1,
    "media_player": 1,
    "switch": 0.3,
    "climate": 0.2,
    "cover": 0.2,
}
"""Of a hundred changes, by the name of a sensor or else by domain."""
_SPREADS = {"power": 600, "illuminance": 600, "signal strength": 20, "voltage": 6, "humidity": 8}
_USUAL_SPREAD = 2
_OTHER_STATE = {"on": "off", "off": "on", "idle": "playing", "open": "closed", "heat": "off"}

type Change = tuple[str, str, dict[str, Any]]


def changes(things: Sequence[Thing]) -> Iterator[Change]:
    """Yield an entity, a state other than its last, and its attributes, without end."""
    random = Random(SEED)
    kinds: dict[str, list[tuple[str, Part, dict[str, Any]]]] = defaultdict(list)
    for thing in things:
        attributes = {**thing.part.attributes, "friendly_name": thing.name}
        kinds[thing.part.name or thing.part.domain].append(
            (thing.entity_id, thing.part, attributes)
        )
    pools, weights = [kinds[kind] for kind in SHARES], list(accumulate(SHARES.values()))
    states: dict[str, str] = {}
    while True:
        entity_id, part, attributes = random.choice(random.choices(pools, cum_weights=weights)[0])
        state = last = states.get(entity_id, part.state)
        while state == last:
            state = _next_state(part, last, random)
        states[entity_id] = state
        yield entity_id, state, attributes


def _next_state(part: Part, last: str, random: Random) -> str:
    if part.domain != "sensor":
        return _OTHER_STATE[last] if last == part.state else part.state
    if part.name == "energy":
        return f"{float(last) + 0.01:.2f}"
    return f"{float(part.state) + random.random() * _SPREADS.get(part.name, _USUAL_SPREAD):.1f}"
