"""The later checks of a fix, and putting devices back. Neither needs Claude."""

from datetime import timedelta

from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.brain.features.fixes.applied import MadeCall

from ..fixes.pressing import press
from ..home import Refused, automation

BROKEN = automation("a", "light.old")


@pytest.fixture
async def fixed(freezer, home):
    """Follow a rename, and return what lets time pass and gives the re-checks then."""
    er.async_get(home.hass).async_get_or_create("light", "test", "1", suggested_object_id="old")
    home.add_states("light.old")
    await home.start(BROKEN)
    er.async_get(home.hass).async_update_entity("light.old", new_entity_id="light.new")
    home.hass.states.async_remove("light.old")
    home.add_states("light.new")
    await press(home, *await home.check("auto.dead_ref"))

    async def after(**delta):
        freezer.tick(timedelta(**delta))
        await home.wait(seconds=0)
        (applied,) = home.runtime.applied.by_finding.values()
        return list(applied.rechecks.values()), applied.due is not None

    return after


async def test_it_is_checked_after_three_minutes_a_day_a_week_and_a_month(fixed, home):
    assert await fixed(minutes=2) == ([], True)
    assert await fixed(minutes=2) == (["held"], True)
    await home.restart()
    assert await fixed(days=1) == (["held"] * 2, True)
    mended = (home.root / "automations.yaml").read_text()
    home.write("automations.yaml", "- [not yaml")
    assert await fixed(days=6) == (["held", "held", "unchecked"], True)
    home.write("automations.yaml", mended)
    assert await fixed(days=23) == (["held", "held", "unchecked", "held"], False)


async def test_a_fault_that_came_back_is_said_to(fixed, home, ws):
    await fixed(minutes=4)
    await home.set_automations(BROKEN)

    assert await fixed(days=1) == (["held", "came_back"], False)
    (listed,) = (await ws("fixes/list"))["fixes"]
    assert (listed["rechecks"]["day"], home.open_count) == ("came_back", 1)


async def test_an_undone_fix_is_not_said_to_have_come_back(fixed, home):
    (applied,) = home.runtime.applied.by_finding.values()

    await home.call("brain.undo", change_id=applied.change_ids[0])

    assert await fixed(minutes=4) == ([], False)


async def test_putting_back_never_lets_anybody_in_or_touches_what_is_protected(home, ws):
    hass = home.hass
    states = {
        "lock.front": ("locked", "unlocked", {}),
        "lock.back": ("unlocked", "locked", {}),
        "alarm_control_panel.house": ("armed_away", "disarmed", {}),
        "cover.garage": ("closed", "open", {"device_class": "garage"}),
        "alarm_control_panel.shed": ("armed_away", "armed_home", {}),
        "cover.gate": ("closed", "closing", {"device_class": "gate", "current_position": 80}),
        "cover.unsaid": ("closed", "open", {}),
        "cover.all": ("closed", "open", {"entity_id": ["cover.garage", "cover.blind"]}),
        "cover.blind": ("closed", "open", {"device_class": "blind", "supported_features": 3}),
        "switch.boiler": ("on", "off", {}),
        "switch.lost": ("on", "unavailable", {}),
    }
    await home.start(BROKEN, options={"protected_entities": ["switch.boiler"]})
    for domain in ("lock", "alarm_control_panel", "cover", "switch"):
        assert await async_setup_component(hass, domain, {})
    for entity_id, (now, _, attributes) in states.items():
        hass.states.async_set(entity_id, now, attributes)
    actions = ("lock.lock", "lock.unlock", "alarm_control_panel.alarm_disarm", "cover.open_cover")
    calls = [async_mock_service(hass, *one.split(".")) for one in (*actions, "switch.turn_off")]
    before = {one: {"state": was, "attributes": more} for one, (_, was, more) in states.items()}
    finding = home.runtime.findings.get((await home.check("auto.dead_ref"))[0]["id"])
    await home.runtime.applied.async_add(finding, (), [MadeCall("scene.apply", before)], watch=True)

    left = (await ws("fix/put_back", finding_id=finding.id))["left"]

    assert [call.data["entity_id"] for made in calls for call in made] == [
        "lock.back",
        "cover.blind",
    ]
    assert left.keys() == states.keys() - {"lock.back", "cover.blind"}
    with pytest.raises(Refused, match="nothing_to_put_back"):
        await ws("fix/put_back", finding_id=finding.id)
