"""Which sensors may measure the air of a room, or the air outdoors, going by the registries."""

from collections import defaultdict
from dataclasses import dataclass, field

from homeassistant.components.sensor import SensorDeviceClass
from homeassistant.const import ATTR_DEVICE_CLASS, Platform
from homeassistant.core import State

from ...snapshot import Snapshot
from ...words import OUTDOOR_PLACES, OUTDOOR_STEMS, OUTDOOR_WORDS, words_of
from .units import unit_of

MOST_OF_A_KIND = 3
MOST_OUTDOORS = 12


class _Words:
    """Whole words, and stems that count even inside a compound."""

    def __init__(self, whole: str, stems: str = "") -> None:
        self._whole, self._stems = words_of(whole), words_of(stems)

    def occur_in(self, words: frozenset[str]) -> bool:
        text = " ".join(words)
        return not self._whole.isdisjoint(words) or any(stem in text for stem in self._stems)


_NOT_AIR = _Words(
    """min max minimum maximum high low day night dew feels apparent wet wetbulb delta target soll
    soil ground pool pond spa tank pipe coil flow return supply oil cpu gpu chip core battery wine
    bbq grill meat food probe car tomorrow today morgen heute yesterday gestern index""",
    """fridge refrigerator freezer oven water aquarium terrarium forecast dewpoint chill setpoint
    differen perceived realfeel discharge compressor kühlschrank gefrier tiefkühl kühltruhe ofen
    wasser teich rohr vorlauf rücklauf taupunkt gefühlt vorhersage prognose solltemp bodentemp
    verdichter kompost compost""",
)
_NOT_A_ROOM = _Words(
    """trv valve device internal nas disk drive ssd hdd nvme pi server router rack hob herd bed
    bett floor slab solar pv dhw ww vl rl plant""",
    """radiator boiler furnace stove cook kettle coffee washer washing dryer sauna fireplace printer
    nozzle processor inverter charger heater heatpump heizk heizung ventil kessel therme wärmepumpe
    speicher puffer kamin kaffee spülmaschine waschmaschine trockner drucker prozessor gerät
    wechselrichter estrich fussboden pflanze zuluft abluft""",
)
_OUTDOORS = _Words(f"{OUTDOOR_WORDS} {OUTDOOR_PLACES} backyard hof", f"{OUTDOOR_STEMS} vorgarten")
_WEATHER = _Words("", "weather wetter")
_INDOORS = _Words("room shed", "indoor inside innen zimmer greenhouse gewächshaus gartenhaus")
_MACHINES = frozenset({Platform.WATER_HEATER, Platform.VACUUM, SensorDeviceClass.MOISTURE})


@dataclass(slots=True)
class Candidates:
    """The ids of sensors, the likeliest first."""

    rooms: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """By area id."""
    outdoors: list[str] = field(default_factory=list)
    unplaced: list[str] = field(default_factory=list)
    """Those in no area, of which only the readings can tell that they are outdoors."""
    thermostats: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By area id."""

    @property
    def sensors(self) -> set[str]:
        """Return each sensor whose readings are worth a look."""
        return set(self.outdoors).union(self.unplaced, *self.rooms.values())


def candidates(house: Snapshot) -> Candidates:
    """Sort the house's thermometers. Run it in a thread."""
    found, beside = Candidates(), _kinds_by_device(house)
    for state in sorted(house.sensors_of_class(SensorDeviceClass.TEMPERATURE), key=_id):
        device = house.device_of(state.entity_id)
        if unit_of(state):
            _place(house, state, beside.get(device.id, set()) if device else set(), found)
    for area in house.areas.values():
        chosen = house.states.get(area.temperature_entity_id or "")
        if chosen and unit_of(chosen) and chosen.entity_id not in found.outdoors:
            found.rooms[area.id] = [chosen.entity_id]
    for state in sorted(house.in_domain(Platform.CLIMATE), key=_id):
        if (room := house.area_of(state.entity_id)) and not _is_appliance(house, state):
            known = found.thermostats.get(room.id, ())
            found.thermostats[room.id] = (*known, state.entity_id)[:MOST_OF_A_KIND]
    found.rooms = {area_id: ids[:MOST_OF_A_KIND] for area_id, ids in found.rooms.items()}
    del found.outdoors[MOST_OUTDOORS:], found.unplaced[MOST_OUTDOORS:]
    return found


def is_outdoors(area_name: str) -> bool:
    """Tell whether an area is named as a garden or a terrace is."""
    words = words_of(area_name)
    return _OUTDOORS.occur_in(words) and not _INDOORS.occur_in(words)


def _place(house: Snapshot, state: State, beside: set[str], found: Candidates) -> None:
    entity_id = state.entity_id
    area, entry = house.area_of(entity_id), house.entities.get(entity_id)
    place = words_of(area.name) if area else frozenset()
    words = _words(house, state) - place
    if _NOT_AIR.occur_in(words) or Platform.DEVICE_TRACKER in beside:
        return
    machine = bool(
        _NOT_A_ROOM.occur_in(words)
        or not _MACHINES.isdisjoint(beside)
        or (entry and entry.entity_category)
    )
    forecaster = Platform.WEATHER in beside and Platform.CLIMATE not in beside
    hinted = forecaster or _OUTDOORS.occur_in(place) or (not area and _WEATHER.occur_in(words))
    # A heat pump's outdoor sensor is a good one, wherever the pump stands.
    if (_OUTDOORS.occur_in(words) and not _INDOORS.occur_in(words)) or (
        hinted and not machine and not _INDOORS.occur_in(words | place)
    ):
        found.outdoors.append(entity_id)
    elif machine:
        return
    elif area is None:
        found.unplaced.append(entity_id)
    elif SensorDeviceClass.HUMIDITY in beside and Platform.CLIMATE not in beside:
        found.rooms[area.id].insert(0, entity_id)
    # A thermostat that does not measure humidity is most likely a valve on a radiator.
    elif SensorDeviceClass.HUMIDITY in beside or Platform.CLIMATE not in beside:
        found.rooms[area.id].append(entity_id)


def _is_appliance(house: Snapshot, state: State) -> bool:
    """Tell whether a climate entity is that of a fridge, a pool or a car."""
    return _NOT_AIR.occur_in(words_of(house.name_of(state.entity_id)))


def _words(house: Snapshot, state: State) -> frozenset[str]:
    device = house.device_of(state.entity_id)
    names = (device.name_by_user or device.name, getattr(device, "model", None)) if device else ()
    return words_of(" ".join(str(one) for one in (state.object_id, state.name, *names) if one))


def _kinds_by_device(house: Snapshot) -> dict[str, set[str]]:
    """Return the domains and the device classes that each device has."""
    kinds: dict[str, set[str]] = defaultdict(set)
    for entry in house.entities.values():
        if entry.device_id and (state := house.states.get(entry.entity_id)):
            kinds[entry.device_id] |= {entry.domain, str(state.attributes.get(ATTR_DEVICE_CLASS))}
    return kinds


def _id(state: State) -> str:
    return state.entity_id
