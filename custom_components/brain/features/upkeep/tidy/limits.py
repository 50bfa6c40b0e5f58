"""What Tidy leaves alone. A name, an alias or a room decides what a command reaches."""

from functools import cached_property
from itertools import chain

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ....base.const import DOMAIN
from ....base.settings import Settings
from ....changes.execution import digest_of
from ....changes.tables.devices import entities_of, parts_of
from ....guard.protection import Protection
from ....guard.ways_in import async_may_let_in
from ....house.effects import async_with_members
from ....house.snapshot import Snapshot
from ....house.words import words_of
from .model import Row, Standing

_DOMAINS = frozenset(
    {"binary_sensor", "button", "camera", "climate", "cover", "event", "fan", "humidifier"}
    | {"input_boolean", "input_number", "input_select", "lawn_mower", "light", "media_player"}
    | {"number", "remote", "select", "sensor", "siren", "switch", "vacuum", "valve", "water_heater"}
)
_WAYS_IN = frozenset({"alarm_control_panel", "cover", "lock"})

type Spoken = frozenset[str]


def spoken(name: str) -> Spoken:
    """Return what two names have in common if they could be taken for each other."""
    return words_of(name)


def aliases_of(entry: er.RegistryEntry) -> list[str | None]:
    """Return the aliases as the journal has them: None is the entity's own name."""
    return [alias if isinstance(alias, str) else None for alias in entry.aliases]


def mark_of(entry: er.RegistryEntry) -> str:
    """Return a fingerprint of what a proposal rests on."""
    names = (entry.entity_id, entry.name, entry.original_name, aliases_of(entry))
    return digest_of(repr((names, entry.area_id, entry.device_id)))


class Limits:
    """The limits at this moment. Make one for each judgement, and use it on the event loop."""

    def __init__(self, hass: HomeAssistant, settings: Settings, house: Snapshot) -> None:
        self._hass = hass
        self._protection = Protection(hass, settings)
        self.house = house

    def may_touch(self, entry: er.RegistryEntry) -> bool:
        """Tell whether this is an everyday entity that people see."""
        return (
            entry.domain in _DOMAINS
            and entry.platform != DOMAIN
            and not (entry.disabled or entry.hidden or entry.entity_category)
            and not self._is_guarded(entry.entity_id)
        )

    def may_place(self, entry: er.RegistryEntry) -> bool:
        """Tell whether it has no room, and nothing guarded would move in with its device."""
        if self.house.area_of(entry.entity_id):
            return False
        if entry.device_id is None:
            return True
        devices = (entry.device_id, *(part.id for part in parts_of(self._hass, entry.device_id)))
        moved = chain.from_iterable(entities_of(self._hass, device) for device in devices)
        return not any(self._is_guarded(one.entity_id) for one in moved)

    def standing(self, row: Row) -> Standing:
        """Return whether a row can be applied, has been, or no longer fits."""
        if (entry := self.house.entry(row.key)) is None:
            return Standing.STALE
        area = self.house.area_of(entry.entity_id)
        if (
            row.name in (None, entry.name)
            and row.area_id in (None, area and area.id)
            and set(row.aliases) <= set(entry.aliases)
        ):
            return Standing.DONE
        names = filter(None, (row.full_name, *row.aliases))
        fits = (
            mark_of(entry) == row.mark
            and self.may_touch(entry)
            and self.guarded_names.isdisjoint(map(spoken, names))
            and (row.area_id is None or (row.area_id in self.house.areas and self.may_place(entry)))
        )
        return Standing.OPEN if fits else Standing.STALE

    @cached_property
    def guarded_names(self) -> frozenset[Spoken]:
        """Return all that the protected entities and the ways in answer to."""
        names = []
        for entity_id, state in self.house.states.items():
            is_likely = state.domain in _WAYS_IN or self._protection.covers(entity_id)
            if is_likely and self._is_guarded(entity_id):
                names.append(str(state.name))
                if entry := self.house.entities.get(entity_id):
                    names += er.async_get_entity_aliases(self._hass, entry)
        return frozenset(map(spoken, names))

    def _is_guarded(self, entity_id: str) -> bool:
        protection = self._protection
        return async_may_let_in(self._hass, protection, entity_id) or any(
            protection.covers(one) or protection.is_tripwire(one)
            for one in async_with_members(self._hass, [entity_id])
        )
