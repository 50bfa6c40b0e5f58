"""Reads the signs off a snapshot. It runs in a thread."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_ENTITY_ID,
    STATE_HOME,
    STATE_ON,
    STATE_PLAYING,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
    Platform,
    UnitOfTemperature,
)
from homeassistant.core import State

from ...house.measurements.openings import is_closure, is_open, openings
from ...house.measurements.thermal.thermometers import is_outdoors
from ...house.snapshot import Snapshot
from ...house.words import words_of
from .picture import Signs

FRESH_FOR = timedelta(hours=12)
IN_USE_FOR = timedelta(minutes=10)
SENSING = ("motion", "occupancy", "presence")

_WET = ("rainy", "pouring", "lightning-rainy", "hail", "snowy", "snowy-rainy")
_GUEST_MODES = [
    words_of(name) for name in ("guest mode", "gästemodus", "gastmodus", "besuchsmodus")
]
_OUTER_DOORS = words_of(
    "front back entrance patio terrace balcony garden garage gate haustür hintertür eingang "
    "eingangstür wohnungstür terrassentür balkontür gartentür terrasse balkon tor"
)


def read_signs(house: Snapshot, known: Signs, noticed: Mapping[str, datetime]) -> Signs:
    """Add what the states show. `noticed` is when each sensor last saw somebody."""
    people = [(house.name_of(s.entity_id), _is_home(house, s)) for s in house.in_domain("person")]
    sensors = [s for s in _people_sensors(house) if not _is_outside(house, s)]
    lately = {key for key, at in noticed.items() if house.now - at < IN_USE_FOR}
    opened = [s for s in openings(house) if is_open(s) and is_closure(house, s) and _leads_out(s)]
    weather = next((s for s in house.in_domain(Platform.WEATHER) if _is_known(s)), None)
    return replace(
        known,
        home=tuple(name for name, is_home in people if is_home),
        away=tuple(name for name, is_home in people if is_home is False),
        untold=tuple(name for name, is_home in people if is_home is None),
        guests=known.guests or _guest_mode(house),
        senses_movement=any(map(_is_known, sensors)),
        occupied=_rooms(
            house, (s for s in sensors if s.state == STATE_ON or s.entity_id in lately)
        ),
        lit=_rooms(house, (s for s in _switched_on(house) if not _is_outside(house, s))),
        opened=_names(house, opened),
        windows=_names(house, (s for s in opened if s.attributes[ATTR_DEVICE_CLASS] == "window")),
        is_wet=weather is not None and weather.state in _WET,
        is_freezing=weather is not None and _is_freezing(weather),
    )


def senses_people(state: State) -> bool:
    """Tell whether a binary sensor notices people."""
    return state.attributes.get(ATTR_DEVICE_CLASS) in SENSING


def outdoor_sensors(house: Snapshot) -> frozenset[str]:
    """Return those that notice cats and couriers as well as the household."""
    return frozenset(s.entity_id for s in _people_sensors(house) if _is_outside(house, s))


def _people_sensors(house: Snapshot) -> Iterable[State]:
    return filter(senses_people, house.in_domain(Platform.BINARY_SENSOR))


def _is_outside(house: Snapshot, state: State) -> bool:
    return (area := house.area_of(state.entity_id)) is not None and is_outdoors(area.name)


def _is_known(state: State) -> bool:
    return state.state not in (STATE_UNKNOWN, STATE_UNAVAILABLE)


def _is_home(house: Snapshot, person: State) -> bool | None:
    """Return None unless they are home, or their tracker has lately put them elsewhere."""
    if person.state == STATE_HOME:
        return True
    tracker = house.states.get(str(person.attributes.get("source")), person)
    is_fresh = _is_known(tracker) and house.now - tracker.last_reported <= FRESH_FOR
    return False if is_fresh and _is_known(person) else None


def _guest_mode(house: Snapshot) -> str | None:
    for state in house.in_domain("input_boolean"):
        words = words_of(f"{state.object_id} {state.name}")
        if state.state == STATE_ON and any(name <= words for name in _GUEST_MODES):
            return house.name_of(state.entity_id)
    return None


def _switched_on(house: Snapshot) -> Iterable[State]:
    for domain, on in ((Platform.LIGHT, STATE_ON), (Platform.MEDIA_PLAYER, STATE_PLAYING)):
        for state in house.in_domain(domain):
            entry = house.entities.get(state.entity_id)
            is_own = ATTR_ENTITY_ID not in state.attributes and not (
                entry and entry.entity_category
            )
            if state.state == on and is_own:
                yield state


def _leads_out(opening: State) -> bool:
    """Tell it from a door between two rooms, which has the same device class."""
    if opening.attributes[ATTR_DEVICE_CLASS] not in ("door", "opening"):
        return True
    return not _OUTER_DOORS.isdisjoint(words_of(f"{opening.object_id} {opening.name}"))


def _is_freezing(weather: State) -> bool:
    degrees = weather.attributes.get("temperature")
    in_fahrenheit = weather.attributes.get("temperature_unit") == UnitOfTemperature.FAHRENHEIT
    return isinstance(degrees, int | float) and degrees <= (32 if in_fahrenheit else 0)


def _rooms(house: Snapshot, states: Iterable[State]) -> tuple[str, ...]:
    return tuple(sorted({area.name for s in states if (area := house.area_of(s.entity_id))}))


def _names(house: Snapshot, states: Iterable[State]) -> tuple[str, ...]:
    return tuple(sorted(house.name_of(state.entity_id) for state in states))
