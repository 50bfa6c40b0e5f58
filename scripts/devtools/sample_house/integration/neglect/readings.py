"""Sensors whose weeks of readings show something going wrong."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr
from homeassistant.util import dt as dt_util

from ..past.action import LIFE
from ..past.clock import DAY, HOUR, Clock
from ..past.recording import async_record
from ..past.simulation import Story
from ..past.track import Track
from .fittings import add_device, add_sensor
from .plant import plant

FREEZER_AJAR_FOR = 7 * HOUR
DRYER_FINISHED = 2 * HOUR
DRYER_RUNS_FOR = 1.5 * HOUR
DRYER_EVERY = 3 * DAY


@plant("base.unusual", needs_history=True)
async def freezer_ajar(hass: HomeAssistant) -> str:
    """Leave the freezer's door ajar."""

    def celsius(ago: float) -> float:
        return -18 + min(14, max(0, 6 * (FREEZER_AJAR_FOR - ago) / HOUR))

    freezer = add_device(hass, "Freezer", "kitchen")
    await _async_add(hass, freezer, ("temperature", "°C"), celsius, noise=0.3)
    return "Freezer temperature"


@plant("forecast.decline", needs_history=True)
async def slow_leak(hass: HomeAssistant) -> str:
    """Have the boiler lose pressure."""
    boiler = add_device(hass, "Boiler", "utility_room")
    await _async_add(
        hass, boiler, ("pressure", "bar"), lambda ago: 1 + 0.03 * ago / DAY, noise=0.02
    )
    return "Boiler pressure"


@plant("forecast.battery", needs_history=True)
async def thirsty_sensor(hass: HomeAssistant) -> str:
    """Add a battery that has a fortnight left."""
    box = add_device(hass, "Letterbox sensor", "hallway")
    await _async_add(hass, box, ("battery", "%"), lambda ago: 22 + 1.5 * ago / DAY, noise=0.2)
    return "Letterbox sensor"


@plant("chore.waiting", needs_history=True)
async def full_dryer(hass: HomeAssistant) -> str:
    """Add a dryer that finished a while ago."""

    def watts(ago: float) -> float:
        return 850 if (ago - DRYER_FINISHED) % DRYER_EVERY < DRYER_RUNS_FOR else 0.8

    dryer = add_device(hass, "Dryer", "utility_room")
    await _async_add(hass, dryer, ("power", "W"), watts, noise=0.1)
    return "Dryer power"


def clock_of(hass: HomeAssistant) -> Clock:
    """Return the weeks that end at this moment."""
    return replace(hass.data[LIFE].clock, now=dt_util.utcnow().timestamp())


async def _async_add(
    hass: HomeAssistant,
    device: dr.DeviceEntry,
    measures: tuple[str, str],
    reading: Callable[[float], float],
    *,
    noise: float,
) -> None:
    """Add a sensor of a device class and unit. `reading` is given how many seconds ago it was."""
    clock, track, random = clock_of(hass), Track(), Random(device.name)
    for moment in clock.steps:
        if moment <= clock.now:
            track.add(moment, round(random.gauss(reading(clock.now - moment), noise), 1))
    sensor = add_sensor(hass, device, *measures, track.values[-1])
    await async_record(hass, Story(clock=clock, tracks={sensor: track}))
