"""Automations whose work was taken back in the last hours."""

from collections.abc import Iterable
from datetime import timedelta
from importlib import import_module

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from .ageing import async_add_package
from .fittings import brain
from .plant import plant

HOURS_AGO = (9, 6, 3)


@plant("auto.conflict")
async def at_odds(hass: HomeAssistant) -> str:
    """Add one automation that starts the dehumidifier, and another that stops it at once."""
    package = """\
        input_boolean:
          dehumidifier:
            name: Dehumidifier

        automation:
          - id: dry_the_air
            alias: Dry the air every three hours
            triggers:
              - trigger: time_pattern
                hours: /3
            actions:
              - action: input_boolean.turn_on
                target:
                  entity_id: input_boolean.dehumidifier

          - id: save_power
            alias: Save power
            triggers:
              - trigger: time_pattern
                seconds: 5
                minutes: 0
            actions:
              - action: input_boolean.turn_off
                target:
                  entity_id: input_boolean.dehumidifier
        """
    await async_add_package(hass, "dehumidifier", package, "input_boolean", "automation")
    doers = "automation.dry_the_air_every_three_hours", "automation.save_power"
    await _async_undone(hass, "input_boolean.dehumidifier", doers, timedelta(seconds=5))
    return "Save power"


@plant("auto.overridden")
async def unwanted(hass: HomeAssistant) -> str:
    """Add an automation that starts a noisy machine, which somebody stops each time."""
    package = """\
        input_boolean:
          air_purifier:
            name: Air purifier

        automation:
          - id: purify_the_air
            alias: Run the air purifier
            triggers:
              - trigger: time_pattern
                hours: /3
                minutes: 30
            actions:
              - action: input_boolean.turn_on
                target:
                  entity_id: input_boolean.air_purifier
        """
    await async_add_package(hass, "purifier", package, "input_boolean", "automation")
    doers = "automation.run_the_air_purifier", None
    await _async_undone(hass, "input_boolean.air_purifier", doers, timedelta(minutes=2))
    return "Run the air purifier"


async def _async_undone(
    hass: HomeAssistant, entity_id: str, doers: Iterable[str | None], after: timedelta
) -> None:
    """Add to brAIn's record that one switched it on and the other off. None is a person."""
    # The house also runs without brAIn.
    model = import_module("custom_components.brain.house.activity.model")
    now, (first, second) = dt_util.utcnow(), doers
    cause = model.Cause.AUTOMATION if second else model.Cause.PERSON
    moves = []
    for at in (now - timedelta(hours=hours) for hours in HOURS_AGO):
        moves.append(model.Move(at, entity_id, "off", "on", model.Cause.AUTOMATION, first))
        moves.append(model.Move(at + after, entity_id, "on", "off", cause, second))
    await brain(hass).house.activity.async_take_in(moves, now, now)
