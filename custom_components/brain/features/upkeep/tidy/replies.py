"""Turns Claude's answers into rows."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from ....base.errors import BrainError
from ....base.redaction import MASK
from ....claude.tally import one_line
from ....house.snapshot import Snapshot
from ...tasks.shapes import Json
from ..material import clipped
from .limits import Spoken, aliases_of, spoken
from .model import Row, Thing
from .prompt import MOST_ALIASES


def rows_in(answer: Json, things: Sequence[Thing], rooms: Collection[str]) -> list[Row]:
    """Return what one batch's answer proposes, or raise if it names what it was not shown."""
    by_id, rows = {thing.entity_id: thing for thing in things}, {}
    for said in answer["rows"]:
        if (thing := by_id.get(said["entity_id"])) is None:
            raise BrainError("upkeep_unknown_entity", id=clipped(said["entity_id"]))
        if (room := said.get("room") or None) and room not in rooms:
            raise BrainError("upkeep_unknown_room", id=clipped(room))
        aliases = filter(_can_be_said, map(one_line, said.get("aliases", ())))
        rows[thing.key] = Row(
            key=thing.key,
            entity_id=thing.entity_id,
            mark=thing.mark,
            old_name=thing.name,
            prefix=thing.prefix,
            name=_new_name(thing, one_line(said.get("name", ""))),
            area_id=room if thing.needs_room else None,
            aliases=tuple(aliases) if thing.takes_aliases else (),
        )
    return list(rows.values())


def without_clashes(rows: Sequence[Row], house: Snapshot, guarded: Collection[Spoken]) -> list[Row]:
    """Drop what would make a command ambiguous, and then the rows that are empty. It blocks."""
    taken = {*guarded, *map(spoken, _names_in(house))}
    taken |= {spoken(row.full_name) for row in rows if row.full_name}
    placing, twins, kept = _placing(rows, house), _twins(rows, house), []
    for row in rows:
        aliases: list[str] = []
        for alias in row.aliases:
            if spoken(alias) not in taken and len(aliases) < MOST_ALIASES:
                taken.add(spoken(alias))
                aliases.append(alias)
        name = None if row.key in twins or spoken(row.full_name or "") in guarded else row.name
        area_id = row.area_id if row.key in placing else None
        if name or area_id or aliases:
            kept.append(replace(row, name=name, area_id=area_id, aliases=tuple(aliases)))
    return kept


def _can_be_said(name: str) -> bool:
    return bool(spoken(name)) and MASK not in name


def _new_name(thing: Thing, name: str) -> str | None:
    if thing.prefix and f"{name} ".casefold().startswith(f"{thing.prefix} ".casefold()):
        name = name[len(thing.prefix) :].strip()
    return name if _can_be_said(name) and f"{thing.prefix} {name}".strip() != thing.name else None


def _names_in(house: Snapshot) -> Iterable[str]:
    yield from (str(state.name) for state in house.states.values())
    for entry in house.entities.values():
        yield from filter(None, aliases_of(entry))
    for names in house.names.values():
        for of_one in names.values():
            yield from of_one


def _twins(rows: Sequence[Row], house: Snapshot) -> set[str]:
    """Return the rows whose name another entity of that domain in that room has, or would get."""
    moving = {row.entity_id: row.area_id for row in rows}

    def call(entity_id: str, name: str) -> tuple[str, str | None, Spoken]:
        area = house.area_of(entity_id)
        return entity_id.partition(".")[0], area.id if area else moving.get(entity_id), spoken(name)

    renamed = [(row, call(row.entity_id, row.full_name)) for row in rows if row.full_name]
    answering = defaultdict(set)
    for entity_id, state in house.states.items():
        answering[call(entity_id, str(state.name))].add(entity_id)
    for row, called in renamed:
        answering[called].add(row.entity_id)
    return {row.key for row, called in renamed if len(answering[called]) > 1}


def _placing(rows: Sequence[Row], house: Snapshot) -> set[str]:
    """Return one row for each device that gets a room, and none where its rows disagree."""
    by_device: dict[str, list[Row]] = {}
    for row in rows:
        if row.area_id:
            device = house.device_of(row.entity_id)
            by_device.setdefault(device.id if device else row.key, []).append(row)
    return {own[0].key for own in by_device.values() if len({row.area_id for row in own}) == 1}
