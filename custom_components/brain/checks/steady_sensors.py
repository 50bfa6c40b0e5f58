"""Which sensors ought to hold their level, and which follow the weather or what people do."""

from collections.abc import Iterator, Mapping

from homeassistant.components.sensor import SensorDeviceClass as Class
from homeassistant.const import ATTR_DEVICE_CLASS, UnitOfTemperature
from homeassistant.core import State

from ..house.measurements.norms import Baseline
from ..house.measurements.scales import MOVE_IN_SPREADS, Scale, unit_of
from ..house.snapshot import Snapshot
from ..house.words import OUTDOOR_PLACES, OUTDOOR_STEMS, OUTDOOR_WORDS
from .dependents import COMPUTED
from .implausible import NOT_ROOM_AIR
from .sensor_kinds import description_of, neighbours, vocabulary

WEATHER_MOVE = 3
"""In °C. From this much, the weather shows in a room's humidity and in how it is aired."""

_AIR = frozenset({Class.TEMPERATURE, Class.HUMIDITY, Class.ABSOLUTE_HUMIDITY, Class.CO2})
_LOADS = frozenset({Class.POWER, Class.APPARENT_POWER, Class.CURRENT})
_JUDGED = _AIR | _LOADS | {None, Class.PRESSURE, Class.VOLTAGE, Class.FREQUENCY, Class.PH}
_OUTDOORS = vocabulary(
    words=f"{OUTDOOR_WORDS} oat met dwd",
    stems=f"{OUTDOOR_STEMS} {OUTDOOR_PLACES} external weather forecast wetter",
)
_FOLLOWS_WEATHER = vocabulary(
    words="pv uv sun wind rain pool pond loft shed ac air_con qnh hof",
    stems="""solar sonne regen grid netz einspeis export heat heiz warmepumpe cooling klima hvac
    garage carport attic dachboden schuppen greenhouse conservatory gewachshaus teich soil pollen
    baro sea_level luftdruck price cost tariff preis kosten tarif intensity fossil""",
)
_COLD_STORE = vocabulary(
    words="tk",
    stems="fridge freezer refrigerator kuhlschrank kuehlschrank gefrier tiefkuhl tiefkuehl truhe",
)
_MOBILE_OR_OUTSIDE = frozenset({"device_tracker", "weather", "wind_speed", "precipitation"})


def should_hold(house: Snapshot, state: State, baseline: Baseline) -> bool:
    """Tell whether it would mean something if this sensor left its usual level."""
    entry, kind = house.entities.get(state.entity_id), _class_of(state)
    if kind not in _JUDGED or unit_of(state) != baseline.unit:
        return False
    if entry and (entry.entity_category or entry.platform in COMPUTED - {"template"}):
        return False
    if _is_on_and_off(kind, baseline):
        return False
    words = _words(house, state)
    if _COLD_STORE.search(words):
        return True
    return not (
        _OUTDOORS.search(words)
        or _FOLLOWS_WEATHER.search(words)
        or (kind == Class.TEMPERATURE and NOT_ROOM_AIR.search(description_of(house, state)))
        or not _MOBILE_OR_OUTSIDE.isdisjoint(neighbours(house, state.entity_id))
    )


def is_room_air(house: Snapshot, state: State) -> bool:
    """Tell whether a sensor that should hold its level still feels the weather through a wall."""
    return _class_of(state) in _AIR and not _COLD_STORE.search(_words(house, state))


def outdoor_thermometers(house: Snapshot) -> list[State]:
    """Return the sensors that are named for the temperature outside."""
    thermometers = house.sensors_of_class(Class.TEMPERATURE)
    return [state for state in thermometers if _OUTDOORS.search(_words(house, state))]


def weather_explains(
    house: Snapshot, state: State, move: float, outdoors: Mapping[str, float]
) -> bool:
    """Tell whether the temperature outside, by its moves, can account for a room's."""
    if not is_room_air(house, state):
        return False
    side, kind = (1 if move > 0 else -1), _class_of(state)
    needed = abs(_kelvins(state, move)) if kind == Class.TEMPERATURE else WEATHER_MOVE
    # Cold keeps the windows shut.
    side = -side if kind == Class.CO2 else side
    return any(side * one >= needed for one in _in_kelvins(house, outdoors))


def _in_kelvins(house: Snapshot, moves: Mapping[str, float]) -> Iterator[float]:
    return (_kelvins(house.states[entity_id], move) for entity_id, move in moves.items())


def _kelvins(state: State, move: float) -> float:
    return move / 1.8 if unit_of(state) == UnitOfTemperature.FAHRENHEIT else move


def _is_on_and_off(kind: str | None, baseline: Baseline) -> bool:
    """Tell whether it rests, or often leaps. A room's air only ever does so briefly."""
    usual = baseline.overall
    if kind in _AIR:
        return False
    resting = Scale.of(baseline.unit).least_move if kind in _LOADS or kind is None else 0
    return abs(usual.median) <= resting or usual.spreads_off(baseline.peak) >= MOVE_IN_SPREADS


def _class_of(state: State) -> str | None:
    kind = state.attributes.get(ATTR_DEVICE_CLASS)
    return None if kind is None else str(kind)


def _words(house: Snapshot, state: State) -> str:
    area = house.area_of(state.entity_id)
    return f"{description_of(house, state)} {area.id.replace('_', ' ') if area else ''}"
