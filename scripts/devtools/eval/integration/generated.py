"""Plants faults in the sample house, and has the product make a card of it."""

from collections.abc import Iterable

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from custom_components.brain.base.errors import BrainError
from custom_components.brain.base.run import Priority, as_told
from custom_components.brain.features.cards.categories import Category
from custom_components.brain.features.cards.making.maker import Making, Progress
from custom_components.brain.features.cards.model import Card
from custom_components.brain.runtime import Runtime

from .outcome import Outcome


async def async_plant(hass: HomeAssistant, checks: Iterable[str]) -> dict[str, list[str]]:
    """Plant each check's fault, and return the entities that came with it."""
    planted = {}
    for check in checks:
        before = set(hass.states.async_entity_ids())
        await hass.services.async_call("sample_house", "neglect", {"checks": check}, blocking=True)
        planted[check] = sorted(set(hass.states.async_entity_ids()) - before)
        if not planted[check]:
            raise HomeAssistantError(f"The fault of {check} adds no entity to know it by.")
    return planted


async def async_make(runtime: Runtime, category: Category) -> Outcome:
    """Make the category's card as a press does. Nothing is filed."""
    await runtime.scheduler.async_run(runtime.house.measurements.job.name)
    card = Card(id=category, name=category, category=category)
    progress = Progress(dt_util.utcnow())
    making = Making(runtime.cards.parts, card, Priority.PRESSED, progress, lambda: None)
    try:
        _, reply = await making.async_make()
    except BrainError as error:
        return Outcome.of(making.attempts, as_told(error))
    return Outcome.of(making.attempts, reply)
