"""Chooses the entities that one press looks at."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import batched

import attr
from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ....base.redaction import MASK, Redactor
from ....guard.access import async_is_exposed
from ..material import clipped
from .limits import Limits, aliases_of, mark_of
from .model import Thing

BATCH = 150
MOST_IN_A_PRESS = 4 * BATCH
MOST_ROOMS = 200
MOST_ALIASES_SHOWN = 3

_AT_A_STRETCH = 100
_ANY_NAME = "\N{OBJECT REPLACEMENT CHARACTER}"


@dataclass(frozen=True, slots=True)
class Survey:
    """What Claude is shown."""

    things: Sequence[Thing]
    rooms: Mapping[str, str]
    """Each area's name, by its id."""
    left: int
    last: str

    @property
    def batches(self) -> list[tuple[Thing, ...]]:
        """Return the things, a run's worth at a time."""
        return list(batched(self.things, BATCH, strict=False))

    def masked(self, redactor: Redactor) -> Survey:
        """Return it less what is named after a secret, which Claude could not spell. It blocks."""

        def is_plain(*names: str) -> bool:
            return MASK not in redactor.text("\n".join(names))

        def short(text: str) -> str:
            return clipped(redactor.text(text))

        things = [
            replace(
                one,
                name=clipped(one.name),
                kind=short(one.kind),
                device=short(one.device),
                room=short(one.room),
                aliases=tuple(map(short, one.aliases[:MOST_ALIASES_SHOWN])),
            )
            for one in self.things
            if is_plain(one.entity_id, one.name, one.prefix)
        ]
        rooms = [(key, clipped(name)) for key, name in self.rooms.items() if is_plain(key, name)]
        return replace(self, things=things, rooms=dict(rooms[:MOST_ROOMS]))


async def async_survey(hass: HomeAssistant, limits: Limits, after: str) -> Survey:
    """Return the entities that follow a place in the order, or else the first."""
    house = limits.house
    entries = [one async for one in _unhurried(house.entities.values()) if limits.may_touch(one)]
    entries.sort(key=_place)
    waiting = [entry for entry in entries if _place(entry) > after] or entries
    chosen = waiting[:MOST_IN_A_PRESS]
    return Survey(
        [_thing(hass, limits, entry) async for entry in _unhurried(chosen)],
        {key: area.name for key, area in house.areas.items()},
        len(waiting) - len(chosen),
        _place(chosen[-1]) if chosen else "",
    )


async def _unhurried(entries: Iterable[er.RegistryEntry]) -> AsyncIterator[er.RegistryEntry]:
    """Give way to others now and then, as the limits can only be judged on the event loop."""
    for some in batched(entries, _AT_A_STRETCH, strict=False):
        for entry in some:
            yield entry
        await asyncio.sleep(0)


def _place(entry: er.RegistryEntry) -> str:
    """Keep a device's entities together, in an order that tidying does not change."""
    return f"{entry.device_id or ''} {entry.entity_id}"


def _thing(hass: HomeAssistant, limits: Limits, entry: er.RegistryEntry) -> Thing:
    house, entity_id = limits.house, entry.entity_id
    state, area = house.states.get(entity_id), house.area_of(entity_id)
    # Whether the device's name goes before a given one differs between releases.
    renamed = er.async_get_full_entity_name(hass, attr.evolve(entry, name=_ANY_NAME))
    return Thing(
        key=entry.id,
        entity_id=entity_id,
        mark=mark_of(entry),
        name=er.async_get_full_entity_name(hass, entry) or house.name_of(entity_id),
        prefix=renamed.removesuffix(_ANY_NAME).strip(),
        kind=str(state.attributes.get(ATTR_DEVICE_CLASS) or "") if state else "",
        device_id=entry.device_id,
        device=_described(house.device_of(entity_id)),
        room=area.name if area else "",
        aliases=tuple(filter(None, aliases_of(entry))),
        needs_room=limits.may_place(entry),
        # With no alias at all, not even its name, a first one would become its name to Alexa.
        takes_aliases=bool(entry.aliases) and async_is_exposed(hass, entity_id),
    )


def _described(device: dr.AnyDeviceEntry | None) -> str:
    if device is None:
        return ""
    make = (device.manufacturer, device.model) if isinstance(device, dr.DeviceEntry) else ()
    return ", ".join(str(part) for part in (device.name_by_user or device.name, *make) if part)
