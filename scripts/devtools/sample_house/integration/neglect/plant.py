"""How a fault is declared."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from textwrap import dedent

from homeassistant.core import HomeAssistant

type Plant = Callable[[HomeAssistant], Awaitable[str]]
"""Plants a fault, and returns words that its finding's title or detail will hold."""

PLANTS: dict[str, Plant] = {}
NEED_HISTORY: set[str] = set()
"""The checks whose faults are planted only after `sample_house.remember`."""


def plant(check: str, *, needs_history: bool = False) -> Callable[[Plant], Plant]:
    """Register the fault that a check should find. No fault may disturb another."""

    def register(function: Plant) -> Plant:
        PLANTS[check] = function
        if needs_history:
            NEED_HISTORY.add(check)
        return function

    return register


async def async_append(hass: HomeAssistant, file: str, text: str) -> None:
    """Add text to a file in the config folder, which is made if need be."""

    def append() -> None:
        path = Path(hass.config.path(file))
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as stream:
            stream.write(dedent(text))

    await hass.async_add_executor_job(append)
