"""When the checks run."""

from datetime import timedelta

from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import (
    area_registry as ar,
    entity_registry as er,
    floor_registry as fr,
    label_registry as lr,
)
import pytest

from .home import SENSOR, automation


def break_silently(home):
    """Plant a fault that no event announces."""
    home.write("scripts.yaml", "s: {sequence: {scene: scene.gone}}")


async def test_nothing_is_raised_while_home_assistant_starts(home):
    home.hass.set_state(CoreState.starting)
    await home.start(automation("late", "light.late") + automation("dusk", "light.gone"))
    await home.call("brain.check")
    await home.wait(hours=7)
    with pytest.raises(HomeAssistantError, match="still starting"):
        await home.check()
    assert home.hass.states.get(SENSOR).state == "unavailable"

    home.add_states("light.late")
    home.hass.set_state(CoreState.running)
    home.hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await home.settle()

    assert home.open_count == 1


@pytest.mark.parametrize(
    "change",
    [
        lambda home: home.call("automation.reload"),
        lambda home: home.call("script.reload"),
        lambda home: home.call("scene.reload"),
        lambda home: er.async_get(home.hass).async_get_or_create("light", "hue", "1"),
        lambda home: ar.async_get(home.hass).async_create("Shed"),
        lambda home: fr.async_get(home.hass).async_create("Loft"),
        lambda home: lr.async_get(home.hass).async_create("Old"),
        lambda home: home.add_actions("notify.phone"),
        lambda home: home.call("brain.check"),
        lambda home: home.call("button.press", entity_id="button.brain_system_run_house_checks"),
    ],
)
async def test_a_change_or_a_press_starts_a_pass_within_five_seconds(home, change):
    await home.start()
    await home.wait(seconds=5)
    break_silently(home)
    home.add_states("sensor.that_nothing_names")
    await home.wait(seconds=5)
    assert home.open_count == 0

    if hasattr(result := change(home), "__await__"):
        await result
    await home.wait(seconds=4)

    assert home.open_count == 1


async def test_changes_that_never_stop_do_not_put_the_pass_off(home, freezer):
    await home.start()
    break_silently(home)

    for number in range(8):
        ar.async_get(home.hass).async_create(f"Room {number}")
        freezer.tick(0.5)
        await home.wait()

    assert home.open_count == 1


@pytest.mark.parametrize(("hours", "found"), [(2, 1), (3, 0), (0, 0)])
async def test_the_interval_applies_without_a_restart(home, freezer, hours, found):
    await home.start()
    # An hour after an entity became unavailable, there is a pass for that.
    freezer.tick(timedelta(hours=1, minutes=5))
    await home.wait()
    home.hass.config_entries.async_update_entry(
        home.entry, options={"checks_interval_hours": hours}
    )
    await home.wait(seconds=5)
    break_silently(home)

    freezer.tick(timedelta(hours=2, minutes=1))
    await home.wait()

    assert home.open_count == found


@pytest.mark.parametrize(("hours", "found"), [(168, 1), (0, 0)])
async def test_with_no_interval_an_outage_sets_no_timer_either(home, freezer, hours, found):
    await home.start(options={"checks_interval_hours": hours})
    home.hass.states.async_set("sensor.cellar", "unavailable")
    await home.wait(seconds=5)
    break_silently(home)

    freezer.tick(timedelta(hours=1, minutes=5))
    await home.wait()

    assert home.open_count == found
