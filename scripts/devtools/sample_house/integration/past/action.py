"""The action, and what a restart makes of it."""

import asyncio

from homeassistant.auth.const import GROUP_ID_USER
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.start import async_at_start
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey
from homeassistant.util.unit_system import METRIC_SYSTEM

from ..model import DOMAIN
from . import names as n
from .clock import Clock
from .present import async_go_on, async_take_places
from .recording import async_record, async_record_runs
from .simulation import Life, simulate
from .truth import truth

LIFE: HassKey[Life] = HassKey(f"{DOMAIN}_life")
"""It is there once the house has its history."""


@callback
def async_register_remember(hass: HomeAssistant) -> None:
    """Register `sample_house.remember`. A house that has its history goes on after a restart."""
    store = Store[dict[str, float]](hass, 1, f"{DOMAIN}.past")
    lock = asyncio.Lock()

    async def remember(_: ServiceCall) -> ServiceResponse:
        async with lock:
            if await store.async_load():
                raise ServiceValidationError("The house has its history already.")
            if hass.config.units is not METRIC_SYSTEM:
                raise ServiceValidationError(
                    "The history is in metric units, and the house is not."
                )
            life = await _async_live(hass, dt_util.utcnow().timestamp())
            await async_record(hass, life, await _async_add_residents(hass))
            await async_record_runs(hass, life.clock)
            await store.async_save({"now": life.clock.now})
        return truth(life)

    async def resume(_: HomeAssistant) -> None:
        if stored := await store.async_load():
            await _async_live(hass, stored["now"])

    hass.services.async_register(DOMAIN, "remember", remember, None, SupportsResponse.OPTIONAL)
    async_at_start(hass, resume)


async def _async_live(hass: HomeAssistant, now: float) -> Life:
    zone = dt_util.get_default_time_zone()
    clock = Clock(now, zone, hass.config.latitude, hass.config.longitude, hass.config.elevation)
    hass.data[LIFE] = life = await hass.async_add_executor_job(simulate, clock)
    async_take_places(hass, life)
    async_go_on(hass, life)
    return life


async def _async_add_residents(hass: HomeAssistant) -> list[str]:
    """Give each a user, with no way to sign in, for the presses to carry."""
    add = hass.auth.async_create_user
    return [(await add(name, group_ids=[GROUP_ID_USER])).id for name in n.RESIDENTS]
