"""The part of `scripts/eval` that runs inside Home Assistant. It is copied into the config folder.

`replay` and `make` begin a case, and `outcome` gives its end: a run outlasts the client's patience.
"""

import asyncio
from dataclasses import asdict
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse
from homeassistant.helpers.typing import ConfigType

from custom_components.brain.checks.registry import CHECKS
from custom_components.brain.features.capture import document
from custom_components.brain.features.cards.categories import Category
from custom_components.brain.runtime import async_get_runtime

from .captured import async_replay
from .generated import async_make, async_plant
from .outcome import Outcome

DOMAIN = "brain_eval"
WAIT_SECONDS = 30


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register the actions, before brAIn is added."""
    # The checks would file the planted faults, and a card is told not to raise what is filed.
    CHECKS.clear()
    begun: list[asyncio.Task[Outcome]] = []

    async def replay(call: ServiceCall) -> None:
        content = await hass.async_add_executor_job(Path(call.data["file"]).read_bytes)
        work = async_replay(async_get_runtime(hass), document.load(content))
        begun.append(hass.async_create_background_task(work, DOMAIN))

    async def make(call: ServiceCall) -> None:
        work = async_make(async_get_runtime(hass), Category(call.data["category"]))
        begun.append(hass.async_create_background_task(work, DOMAIN))

    async def plant(call: ServiceCall) -> dict[str, Any]:
        return await async_plant(hass, call.data["checks"])

    async def outcome(_: ServiceCall) -> dict[str, Any]:
        ended, _waiting = await asyncio.wait(begun[-1:], timeout=WAIT_SECONDS)
        return asdict(ended.pop().result()) if ended else {}

    for begin in (replay, make):
        hass.services.async_register(DOMAIN, begin.__name__, begin)
    for answer in (plant, outcome):
        hass.services.async_register(DOMAIN, answer.__name__, answer, None, SupportsResponse.ONLY)
    return True
