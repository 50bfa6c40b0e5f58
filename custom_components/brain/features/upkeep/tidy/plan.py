"""The steps that ticked rows come to, and what else they bring about."""

from collections.abc import Iterator, Sequence

from homeassistant.core import HomeAssistant, callback

from ....base.step import Step
from ....base.texts import Message
from ....changes.tables.devices import DEVICES
from ....changes.tables.entities import ENTITIES
from ....guard.access import async_is_exposed
from ....house.references.model import Kind, OwnerKind
from ....house.snapshot import Snapshot
from ...tasks.shapes import Json
from .limits import aliases_of
from .model import Row

MOST_NAMED = 5


async def async_steps(hass: HomeAssistant, house: Snapshot, rows: Sequence[Row]) -> list[Step]:
    """Return the steps for rows that are open. None of them sets an entity id."""
    steps: list[Step] = []
    for row in rows:
        entry = house.entities[row.entity_id]
        values: Json = {"name": row.name} if row.name else {}
        if row.aliases:
            values["aliases"] = [*aliases_of(entry), *row.aliases]
        if row.area_id and entry.device_id:
            steps += await DEVICES.async_updating(hass, entry.device_id, area_id=row.area_id)
        elif row.area_id:
            values["area_id"] = row.area_id
        steps += await ENTITIES.async_updating(hass, row.key, **values)
    return steps


@callback
def async_voice_cautions(hass: HomeAssistant, rows: Sequence[Row]) -> Iterator[Message]:
    """Yield what changes for those who speak to the house."""
    heard = [row for row in rows if async_is_exposed(hass, row.entity_id)]
    if renamed := sum(row.name is not None for row in heard):
        yield Message("tidy_caution_names", {"count": renamed})
    if any(row.area_id for row in rows):
        yield Message("tidy_caution_rooms")


def room_cautions(house: Snapshot, rows: Sequence[Row]) -> list[Message]:
    """Return who aims at each room that gains something, or at its floor or labels. It blocks."""
    cautions = []
    for area_id in sorted({row.area_id for row in rows if row.area_id}):
        area = house.areas[area_id]
        aims = [(Kind.AREA, area_id), *((Kind.LABEL, label) for label in area.labels)]
        aims += [(Kind.FLOOR, area.floor_id)] if area.floor_id else []
        names = {name.casefold() for kind, key in aims for name in house.names[kind].get(key, ())}
        users = sorted(
            {
                owner.name
                for owner, ref in house.references.to({key for _, key in aims}, names)
                if ref.kind in dict(aims) and owner.kind is not OwnerKind.DASHBOARD
            }
        )
        if users:
            named = ", ".join(users[:MOST_NAMED]) + (", …" if users[MOST_NAMED:] else "")
            cautions.append(Message("tidy_caution_aimed", {"room": area.name, "users": named}))
    return cautions
