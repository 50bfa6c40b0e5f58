"""Readings that no working sensor in a home gives."""

from collections.abc import Iterator, Mapping
from math import exp

from homeassistant.components.sensor import SensorDeviceClass
from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_UNIT_OF_MEASUREMENT,
    LIGHT_LUX,
    PERCENTAGE,
    UnitOfPressure,
    UnitOfTemperature,
)
from homeassistant.core import State
from homeassistant.util.unit_conversion import PressureConverter, TemperatureConverter

from ..base.texts import Message
from ..findings.model import Report, Severity
from ..house.probes.elevation import Elevation
from ..house.snapshot import Input, Snapshot
from .dependents import COMPUTED, affected, dependents_of
from .equipment import link_to, says_nothing, thing_of
from .registry import check
from .sensor_kinds import description_of, neighbours, number_in, vocabulary

type Ranges = Mapping[str, tuple[float, float]]

LOWEST_HPA, HIGHEST_HPA = 800, 1100
COLDEST_ANYTHING = -100
"""In °C. Whatever it is called, nothing in a home is colder; a loose probe reads -127."""
SCALE_HEIGHT_METRES = 8400
"""Air pressure falls by a factor of e over this height."""

_RANGES: Mapping[str, Ranges] = {
    SensorDeviceClass.TEMPERATURE: {
        UnitOfTemperature.CELSIUS: (-40, 60),
        UnitOfTemperature.FAHRENHEIT: (-40, 140),
        UnitOfTemperature.KELVIN: (233.15, 333.15),
    },
    SensorDeviceClass.HUMIDITY: {PERCENTAGE: (0, 100)},
    SensorDeviceClass.BATTERY: {PERCENTAGE: (0, 100)},
    SensorDeviceClass.ILLUMINANCE: {LIGHT_LUX: (0, 200_000)},
}
_BAROMETRIC = (
    *(UnitOfPressure.HPA, UnitOfPressure.MBAR, UnitOfPressure.PA, UnitOfPressure.KPA),
    *(UnitOfPressure.INHG, UnitOfPressure.MMHG, UnitOfPressure.PSI, UnitOfPressure.BAR),
)
NOT_ROOM_AIR = vocabulary(
    words="""cpu gpu soc core chip nvme ssd hdd disk drive nas pch vrm psu mcu pi tctl k10temp
    acpitz package internal device system server router hob range egg bbq meat food probe pit iron
    oil flow return supply tank buffer dhw hot gas pipe coil flue motor engine brake tyre tire
    delta target dew solar pv herd ol ww vl rl bett kern soll""",
    stems="""oven stove cook grill smoker fryer kettle coffee espresso brew sous_vide meater
    thermomix dishwasher washer washing dryer sauna steam boiler furnace fireplace chimney exhaust
    burner kiln heat radiator water cylinder collector compressor discharge condenser evaporator
    refrigerant coolant inverter charger wallbox processor thermal coretemp board systemmonitor
    glances printer nozzle hotend extruder print_bed bed_temp chamber octoprint prusa bambu klipper
    moonraker solder compost kompost attic roof freezer differen setpoint dewpoint chill feels_like
    ofen koch fleisch braten fritteuse kaffee spuler spulmaschine waschmaschine trockner dampf
    kessel kamin abgas rauchgas brenner heiz therme warmepumpe wasser vorlauf rucklauf ruecklauf
    puffer speicher kollektor solar verdichter kompressor heissgas kuhl kuehl wechselrichter
    prozessor festplatte platine gerate geraete drucker duse duese druckbett lotkolben dach
    gefrier reifen motor spreizung taupunkt gefuhlt sollwert solltemp kerntemp oltemp""",
)
_HOT_INSIDE = frozenset({"water_heater", "device_tracker"})
"""A boiler, or a car in the sun."""
_NOT_OPEN_AIR = vocabulary(
    words="tyre tire tpms oil gas pump tank pipe duct filter static delta vpd ol",
    stems="""water boiler heat blood vapor vapour differen change trend tendency vacuum compressor
    reifen wasser kessel heiz blut dampf anlage leitung pumpe tendenz anderung""",
)
_BAROMETER = vocabulary(words="qnh", stems="baro atmosph weather sea_level wetter")


@check("dev.implausible", needs={*Input, Elevation}, stands=says_nothing)
def implausible(house: Snapshot) -> Iterator[Report]:
    """Find a sensor that reads what cannot be, but not the helpers that only pass it on."""
    hits = {state.entity_id: (state, limits) for state, limits in _out_of_range(house)}
    dependents = {entity_id: dependents_of(house, (entity_id,)) for entity_id in hits}
    passed_on = {one for found in dependents.values() for one in found}
    for entity_id, (state, (low, high)) in hits.items():
        if entity_id in passed_on or _is_exempt(house, state):
            continue
        entry, unit = house.entities.get(entity_id), state.attributes[ATTR_UNIT_OF_MEASUREMENT]
        reading = {"value": state.state, "unit": str(unit), "low": f"{low:g}", "high": f"{high:g}"}
        yield Report(
            subject=entry.id if entry else entity_id,
            severity=Severity.WARNING,
            title=Message("implausible", {"name": house.name_of(entity_id)}),
            detail=(
                Message("implausible_detail", reading),
                *affected(house, (), dependents[entity_id]),
            ),
            entity_id=entity_id,
            entities=(entity_id,),
            dependents=dependents[entity_id],
            link=link_to(house, thing_of(house, entity_id)),
            urgent=True,
        )


def _out_of_range(house: Snapshot) -> Iterator[tuple[State, tuple[float, float]]]:
    air = _air_pressures(house[Elevation])
    pressures = {SensorDeviceClass.ATMOSPHERIC_PRESSURE: air, SensorDeviceClass.PRESSURE: air}
    for device_class, ranges in (*_RANGES.items(), *pressures.items()):
        for state in house.sensors_of_class(device_class):
            limits = ranges.get(str(state.attributes.get(ATTR_UNIT_OF_MEASUREMENT)))
            value = number_in(state)
            if limits and value is not None and not limits[0] <= value <= limits[1]:
                yield state, limits


def _air_pressures(elevation: int) -> Ranges:
    lowest = LOWEST_HPA * exp(-min(max(elevation, 0), SCALE_HEIGHT_METRES) / SCALE_HEIGHT_METRES)

    def convert(hpa: float, unit: str) -> float:
        return float(f"{PressureConverter.convert(hpa, UnitOfPressure.HPA, unit):.4g}")

    return {unit: (convert(lowest, unit), convert(HIGHEST_HPA, unit)) for unit in _BAROMETRIC}


def _is_exempt(house: Snapshot, state: State) -> bool:
    """Tell whether it may measure something other than the air of a room or a garden."""
    entry, words = house.entities.get(state.entity_id), description_of(house, state)
    # A statistic may be a sum or a difference, and still carry its source's device class.
    if entry and entry.platform in COMPUTED - {"template"}:
        return True
    match state.attributes[ATTR_DEVICE_CLASS]:
        case SensorDeviceClass.TEMPERATURE:
            area, unit = house.area_of(state.entity_id), state.attributes[ATTR_UNIT_OF_MEASUREMENT]
            celsius = TemperatureConverter.convert(
                float(state.state), unit, UnitOfTemperature.CELSIUS
            )
            return celsius > COLDEST_ANYTHING and bool(
                (entry and entry.entity_category)
                or NOT_ROOM_AIR.search(words)
                or (area and "sauna" in area.name.casefold())
                or not _HOT_INSIDE.isdisjoint(neighbours(house, state.entity_id))
            )
        case SensorDeviceClass.PRESSURE:
            # Any pressure has this class, so it takes a sign that this is the weather's.
            outdoors = _BAROMETER.search(words) or "humidity" in neighbours(house, state.entity_id)
            return not outdoors or bool(_NOT_OPEN_AIR.search(words))
        case SensorDeviceClass.ATMOSPHERIC_PRESSURE:
            return bool(_NOT_OPEN_AIR.search(words))
    return False
