"""Automations that fail, never run or get in each other's way."""

import asyncio

from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from .ageing import LONG_AGO, async_add_package, backdate
from .plant import plant

WAIT_SECONDS = 20


@plant("auto.trace_error")
async def wrong_template(hass: HomeAssistant) -> str:
    """Run an automation that takes a word for a number."""
    package = """\
        automation:
          - id: weekly_laundry_report
            alias: Weekly laundry report
            triggers:
              - trigger: time
                at: "18:00:00"
                weekday: sun
            actions:
              - action: notify.mobile_app_resident_1_phone
                data:
                  message: "{{ states('input_select.laundry') | int }} loads so far."
        """
    await async_add_package(hass, "laundry_report", package, "automation")
    await _async_trigger(hass, "automation.weekly_laundry_report")
    return "Weekly laundry report"


@plant("auto.condition_never_passes")
async def wrong_state(hass: HomeAssistant) -> str:
    """Trigger an old automation that waits for a window to be "open", which is called "on"."""
    package = """\
        automation:
          - id: window_reminder
            alias: Remind us of the open window
            triggers:
              - trigger: time
                at: "22:30:00"
            conditions:
              - condition: state
                entity_id: binary_sensor.bedroom_window
                state: open
            actions:
              - action: notify.mobile_app_resident_1_phone
                data:
                  message: The bedroom window is still open.
        """
    entity_id = "automation.remind_us_of_the_open_window"
    await async_add_package(hass, "window_reminder", package, "automation")
    backdate(er.async_get(hass).async_get(entity_id))
    await _async_trigger(hass, entity_id, times=3)
    return "Remind us of the open window"


@plant("auto.already_running")
async def long_delay(hass: HomeAssistant) -> str:
    """Trigger an automation again and again during its delay, and then end that run."""
    package = """\
        automation:
          - id: kitchen_light_timer
            alias: Kitchen light off after an hour
            triggers:
              - trigger: state
                entity_id: light.kitchen_ceiling
                to: "on"
            actions:
              - delay: "01:00:00"
              - action: light.turn_off
                target:
                  entity_id: light.kitchen_ceiling
        """
    entity_id = "automation.kitchen_light_off_after_an_hour"
    await async_add_package(hass, "kitchen_light", package, "automation")
    running = _next_change(hass, entity_id)
    await _async_call(hass, "automation.trigger", entity_id, blocking=False)
    await asyncio.wait_for(running, WAIT_SECONDS)
    await _async_trigger(hass, entity_id, times=3)
    await _async_call(hass, "automation.turn_off", entity_id)
    await _async_call(hass, "automation.turn_on", entity_id)
    return "Kitchen light off after an hour"


@plant("auto.never_fired")
async def wrong_unit(hass: HomeAssistant) -> str:
    """Add an old automation with a threshold in °F, in a house that measures in °C."""
    package = """\
        automation:
          - id: shade_the_bedroom
            alias: Shade the bedroom on hot days
            triggers:
              - trigger: numeric_state
                entity_id: sensor.bedroom_temperature
                above: 78
            actions:
              - action: cover.close_cover
                target:
                  entity_id: cover.bedroom_blind
        """
    await async_add_package(hass, "shade", package, "automation")
    backdate(er.async_get(hass).async_get("automation.shade_the_bedroom_on_hot_days"))
    return "Shade the bedroom on hot days"


@plant("auto.forgotten_off")
async def left_off(hass: HomeAssistant) -> str:
    """Switch an automation off, months ago."""
    package = """\
        automation:
          - id: lock_up_at_night
            alias: Lock up at night
            triggers:
              - trigger: time
                at: "23:30:00"
            actions:
              - action: lock.lock
                target:
                  entity_id: lock.front_door
        """
    entity_id = "automation.lock_up_at_night"
    await async_add_package(hass, "lock_up", package, "automation")
    await _async_call(hass, "automation.turn_off", entity_id)
    attributes = state.attributes if (state := hass.states.get(entity_id)) else None
    # Only a change of state moves `last_changed`.
    then = (dt_util.utcnow() - LONG_AGO).timestamp()
    for value in (STATE_ON, STATE_OFF):
        hass.states.async_set(entity_id, value, attributes, timestamp=then)
    return "Lock up at night"


@plant("auto.duplicate")
async def written_twice(hass: HomeAssistant) -> str:
    """Write the same automation in the old syntax and in the new."""
    package = """\
        automation:
          - id: porch_off_at_sunrise
            alias: Porch off at sunrise
            trigger:
              platform: sun
              event: sunrise
            action:
              service: light.turn_off
              entity_id: light.porch_lantern

          - id: "1735689600001"
            alias: Lantern off in the morning
            triggers:
              - trigger: sun
                event: sunrise
            conditions: []
            actions:
              - action: light.turn_off
                metadata: {}
                data: {}
                target:
                  entity_id: light.porch_lantern
        """
    await async_add_package(hass, "porch", package, "automation")
    return "Porch off at sunrise"


@plant("auto.blueprint_missing")
async def lost_blueprint(hass: HomeAssistant) -> str:
    """Use a blueprint that did not survive a move to new hardware."""
    package = """\
        automation:
          - id: low_battery_list
            alias: List the low batteries
            use_blueprint:
              path: community/low_battery_list.yaml
              input:
                threshold: 20
        """
    await async_add_package(hass, "low_batteries", package, "automation")
    return "community/low_battery_list.yaml"


@plant("auto.failed_to_load")
async def misspelt_trigger(hass: HomeAssistant) -> str:
    """Misspell the type of a trigger."""
    package = """\
        automation:
          - id: bin_day
            alias: Put the bins out
            triggers:
              - trigger: tiem
                at: "19:00:00"
            actions:
              - action: notify.mobile_app_resident_2_phone
                data:
                  message: The bins go out tonight.
        """
    await async_add_package(hass, "bins", package, "automation")
    return "Put the bins out"


@plant("auto.loop")
async def tug_of_war(hass: HomeAssistant) -> str:
    """Set off two automations that undo each other, until a count of their rounds stops them."""
    package = """\
        input_boolean:
          heating_boost:
            name: Heating boost

        input_number:
          boosts_today:
            name: Boosts today
            min: 0
            max: 100

        automation:
          - id: no_boost_when_warm
            alias: No boost while it is warm
            mode: queued
            triggers:
              - trigger: state
                entity_id: input_boolean.heating_boost
                to: "on"
            actions:
              - action: input_number.increment
                target:
                  entity_id: input_number.boosts_today
              - action: input_boolean.turn_off
                target:
                  entity_id: input_boolean.heating_boost

          - id: keep_the_boost_on
            alias: Keep the boost on
            mode: queued
            triggers:
              - trigger: state
                entity_id: input_boolean.heating_boost
                from: "on"
                to: "off"
            conditions:
              - condition: numeric_state
                entity_id: input_number.boosts_today
                below: 4
            actions:
              - action: input_boolean.turn_on
                target:
                  entity_id: input_boolean.heating_boost
        """
    await async_add_package(hass, "boost", package, "input_boolean", "input_number", "automation")
    stopped = _next_change(hass, "input_number.boosts_today", "4.0")
    await _async_call(hass, "input_boolean.turn_on", "input_boolean.heating_boost")
    await asyncio.wait_for(stopped, WAIT_SECONDS)
    return "Keep the boost on"


async def _async_call(
    hass: HomeAssistant, action: str, entity_id: str, *, blocking: bool = True, **data: bool
) -> None:
    domain, name = action.split(".")
    await hass.services.async_call(domain, name, {"entity_id": entity_id, **data}, blocking)


async def _async_trigger(hass: HomeAssistant, entity_id: str, times: int = 1) -> None:
    for _ in range(times):
        await _async_call(hass, "automation.trigger", entity_id, skip_condition=False)


def _next_change(
    hass: HomeAssistant, entity_id: str, to: str | None = None
) -> asyncio.Future[None]:
    changed: asyncio.Future[None] = hass.loop.create_future()

    @callback
    def look(_: object) -> None:
        if not changed.done() and (to is None or hass.states.is_state(entity_id, to)):
            changed.set_result(None)

    end = async_track_state_change_event(hass, entity_id, look)
    changed.add_done_callback(lambda _: end())
    return changed
