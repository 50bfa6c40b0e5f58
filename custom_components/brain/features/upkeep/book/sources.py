"""Gathers what the book is written from. No state is among it, so a quiet week changes nothing."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest
import json
from typing import Any

from homeassistant.const import (
    ATTR_AREA_ID,
    ATTR_ENTITY_ID,
    ATTR_FLOOR_ID,
    ATTR_LABEL_ID,
    STATE_OFF,
)
from homeassistant.core import valid_entity_id

from ....base.const import DOMAIN
from ....base.redaction import MASK, Redactor
from ....house.references.model import Kind as IdKind
from ....house.snapshot import Snapshot
from ....memory.model import MAX_FACT_LENGTH, Fact
from ..material import clipped, fitting
from ..secrecy import is_secret_key, may_give_away, mentions_a_secret, without_long_numbers
from .model import GONE, Kind, Source

SOURCE_CHARACTERS = 80_000
LONGEST_CONTENT = 1500
OVERHEAD = 60
"""What a source's id and the names of its fields add to it in the prompt."""

_EVERYDAY = frozenset(
    {"alarm_control_panel", "climate", "cover", "fan", "humidifier", "lawn_mower", "light", "lock"}
    | {"media_player", "siren", "switch", "vacuum", "valve", "water_heater"}
)
_TECHNICAL = frozenset(
    {"command", "headers", "metadata", "payload", "topic", "trace", "url", "variables"}
)

type Configs = Mapping[str, Mapping[str, Any]]
"""The loaded automations and scripts, by entity id."""


@dataclass(frozen=True, slots=True)
class Sources:
    """Those that fit a prompt."""

    given: Sequence[Source]
    left_out: int


def sources_of(
    house: Snapshot, configs: Configs, facts: Iterable[Fact], redactor: Redactor
) -> Sources:
    """Return the sources. Each kind takes its turn, so none crowds out the others. It blocks."""
    kinds = (_facts(facts, redactor), _rooms(house), _routines(house, configs), _scenes(house))
    turns = filter(None, chain.from_iterable(zip_longest(*kinds)))
    every = [_masked(source, redactor) for source in turns]
    given = fitting(every, SOURCE_CHARACTERS, lambda one: len(one.name + one.content) + OVERHEAD)
    return Sources(sorted(given, key=lambda one: one.kind), len(every) - len(given))


def _masked(source: Source, redactor: Redactor) -> Source:
    name, content = (without_long_numbers(redactor.prose(t)) for t in (source.name, source.content))
    if source.kind is Kind.FACT:
        return Source(source.kind, clipped(name, MAX_FACT_LENGTH))
    # A name is printed in the book, as the source of a statement.
    name = MASK if may_give_away(name, redactor) else clipped(name)
    # As a string inside the prompt's JSON, each double quote would cost an escape.
    return Source(source.kind, name, clipped(content.replace('"', "'"), LONGEST_CONTENT))


def _facts(facts: Iterable[Fact], redactor: Redactor) -> Iterator[Source]:
    for text in sorted(fact.text for fact in facts if fact.confirmed):
        if not (mentions_a_secret(text) or may_give_away(text, redactor)):
            yield Source(Kind.FACT, text)


def _rooms(house: Snapshot) -> Iterator[Source]:
    things: dict[str, list[str]] = {}
    for entity_id, entry in sorted(house.entities.items()):
        is_seen = not (entry.disabled or entry.hidden or entry.entity_category)
        is_everyday = entry.domain in _EVERYDAY and entry.platform != DOMAIN
        if is_seen and is_everyday and (area := house.area_of(entity_id)):
            things.setdefault(area.name, []).append(_named(house, entity_id))
    for name, named in sorted(things.items()):
        yield Source(Kind.ROOM, name, ", ".join(named))


def _routines(house: Snapshot, configs: Configs) -> Iterator[Source]:
    for entity_id, config in sorted(configs.items()):
        kind, state = Kind(entity_id.partition(".")[0]), house.states.get(entity_id)
        if state and not (kind is Kind.AUTOMATION and state.state == STATE_OFF):
            told = _plain(house, {k: v for k, v in config.items() if k not in ("id", "alias")})
            content = json.dumps(told, ensure_ascii=False, default=str)
            yield Source(kind, house.name_of(entity_id), content)


def _scenes(house: Snapshot) -> Iterator[Source]:
    for state in sorted(house.in_domain(Kind.SCENE), key=lambda one: one.entity_id):
        members = (_named(house, one) for one in state.attributes.get(ATTR_ENTITY_ID) or ())
        yield Source(Kind.SCENE, house.name_of(state.entity_id), ", ".join(members))


def _plain(house: Snapshot, value: Any, under: object = None) -> Any:
    """Return configuration with names for ids, less what may be secret or helps no reader."""
    if isinstance(value, Mapping):
        return {
            str(key): _plain(house, item, key)
            for key, item in value.items()
            if key not in _TECHNICAL and not is_secret_key(key)
        }
    if isinstance(value, list | tuple):
        return [_plain(house, item, under) for item in value]
    if not isinstance(value, str):
        return value
    if name := _name_for(house, value, under):
        return name
    is_action = value in house.actions
    return MASK if mentions_a_secret(value) and not is_action else value


def _name_for(house: Snapshot, value: str, under: object) -> str | None:
    """Return what an id stands for. A room that is renamed keeps the id of its first name."""
    places: Mapping[str, Mapping[str, Any]] = {
        ATTR_AREA_ID: house.areas,
        ATTR_FLOOR_ID: house.floors,
        ATTR_LABEL_ID: house.labels,
    }
    if place := places.get(str(under), {}).get(value):
        return str(place.name)
    if device := house.devices.get(value):
        return device.name_by_user or device.name
    entry = house.entry(value)
    entity_id = entry.entity_id if entry else value
    is_entity = entity_id in house.states or (
        under == ATTR_ENTITY_ID and valid_entity_id(entity_id)
    )
    return _named(house, entity_id) if is_entity else None


def _named(house: Snapshot, entity_id: str) -> str:
    kind = entity_id.partition(".")[0] if house.has(IdKind.ENTITY, entity_id) else GONE
    return f"{house.name_of(entity_id)} ({kind})"
