"""Writes CLAUDE.md, in some twenty kilobytes whatever the size of the house."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
import json
import re

from ...base.notation import compact_json
from ...base.redaction import Redactor
from ...house.snapshot import Snapshot
from ..voice.area_map import MAX_NAME, area_map
from . import guide

MAP_BYTES = 12_000
MOST_LISTED = 60

# The CLI takes "@path" for a file to read in. The others could end a block, a line or a tag.
_ACTIVE = re.compile(r"[@`<>\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


@dataclass(frozen=True, slots=True, kw_only=True)
class Installation:
    """What is said of Home Assistant itself. Where the house is has no place here."""

    name: str
    version: str
    supervisor: bool
    language: str
    time_zone: str
    temperature_unit: str


@dataclass(frozen=True, slots=True)
class Facts:
    """All that the document rests on, apart from states and registries."""

    installation: Installation
    protected: tuple[str, ...]


def document(house: Snapshot, facts: Facts, redactor: Redactor) -> str:
    """Return the text. Nothing from the house stands outside a block of JSON. It blocks."""
    rooms = json.loads(area_map(house, house.states, redactor, MAP_BYTES))
    about = asdict(facts.installation) | {
        "name": redactor.text(facts.installation.name)[:MAX_NAME],
        "areas": len(house.areas),
        "devices": len(house.devices),
        "entities": len(house.states),
        "entities_by_domain": _commonest(state.domain for state in house.states.values()),
        "entities_by_integration": _commonest(one.platform for one in house.entities.values()),
    }
    parts = [guide.OPENING, guide.ROUTING, "## The installation", json_block(about)]
    if facts.protected:
        listed: dict[str, object] = {"protected": facts.protected[:MOST_LISTED]}
        if more := len(facts.protected[MOST_LISTED:]):
            listed["more"] = more
        parts += [guide.PROTECTED, json_block(listed)]
    parts += [guide.ROOMS, json_block(dict(sorted(rooms.items())))]
    return "\n\n".join(parts)


def _commonest(names: Iterable[str]) -> dict[str, int]:
    return dict(Counter(sorted(names)).most_common(MOST_LISTED))


def json_block(data: Mapping[str, object]) -> str:
    """Return JSON with a line for each key, so that every line begins with our own quote."""
    lines = [compact_json({key: value})[1:-1] for key, value in data.items()]
    body = _ACTIVE.sub(" ", ",\n".join(lines))
    return f"```json\n{{\n{body}\n}}\n```"
