"""Overnight self-healing, through the real checks and fixes."""

from homeassistant.config_entries import ConfigEntryState, ConfigFlow
from homeassistant.exceptions import ConfigEntryError
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockModule,
    async_capture_events,
    mock_config_flow,
    mock_integration,
    mock_platform,
)

from custom_components.brain.features.healing.reach import touched_by
from custom_components.brain.findings.fix import Fix, Remedy
from custom_components.brain.findings.model import Answer, Status, finding_id
from tests.support.supervisor import supervisor  # noqa: F401

from .conftest import report

# ruff: noqa: F811 - the fixture is imported


def app_finding(slug):
    return finding_id("check:sys.addon_down", slug)


@pytest.fixture
def start(owner, supervisor):
    async def start(*slugs, **options):
        """Start with apps that stopped one after the other."""
        for slug in sorted(slugs):
            supervisor.add(slug)
        await supervisor.set_up()
        await owner.start(**{"self_healing": True} | options)
        for slug in slugs:
            await stop(owner, supervisor, slug)

    return start


async def stop(owner, supervisor, slug):
    await owner.wait(minutes=1)
    supervisor.apps[slug].state = "stopped"
    await owner.home.check("sys.addon_down")


async def test_three_a_night_the_oldest_first(owner, start, supervisor, hass):
    await start("d", "b", "c", "a")
    changes = async_capture_events(hass, "brain_change")
    await owner.until("02:59")
    assert supervisor.started == []

    await owner.until("03:00")
    assert supervisor.started == ["d", "b", "c"]
    assert len(changes) == len(owner.findings.with_status(Status.FIXED)) == 3

    await owner.restart(minutes=10)
    await owner.set(notify_quiet_start="4")
    await owner.until("05:00")
    assert len(supervisor.started) == 3
    await owner.until("05:00")
    assert supervisor.started == ["d", "b", "c", "a"]


@pytest.mark.parametrize("switch", ["self_healing", "auto_enabled"])
async def test_nothing_is_done_while_it_is_off_or_paused(owner, start, supervisor, switch):
    await start("a", **{switch: False})
    await owner.until("03:00")
    await owner.until("12:00")
    await owner.set(**{switch: True})
    assert supervisor.started == []
    await owner.until("03:00")
    assert supervisor.started == ["a"]


@pytest.mark.parametrize(
    ("hours", "before", "at"), [(("", ""), "02:59", "03:00"), (("22", "2"), "23:59", "00:00")]
)
async def test_the_hour(owner, start, supervisor, hours, before, at):
    await start("a", notify_quiet_start=hours[0], notify_quiet_end=hours[1])
    await owner.until(before)
    assert supervisor.started == []
    await owner.until(at)
    assert supervisor.started == ["a"]


@pytest.mark.parametrize(("down_for", "started"), [(2, ["a"]), (8, [])])
async def test_a_missed_round_is_made_up_only_at_night(owner, start, supervisor, down_for, started):
    await start("a")
    await owner.until("02:00")
    await owner.restart(hours=down_for)
    await owner.wait(minutes=1)
    assert supervisor.started == started


async def test_one_attempt_each_and_a_failure_does_not_end_the_round(owner, start, supervisor):
    await start("a", "b")
    supervisor.apps["a"].fails = True
    await owner.until("03:00")
    await owner.restart()
    await owner.until("03:00")
    assert supervisor.started == ["a", "b"]
    assert owner.findings.get(app_finding("a")).status is Status.FAILED


@pytest.mark.parametrize("answer", [Answer.DISMISS, Answer.ADD_TO_LIST, Answer.FIXED])
async def test_what_was_answered_is_left_alone(owner, start, supervisor, answer):
    await start("a", "b")
    await owner.findings.async_answer(app_finding("a"), answer)
    for _ in range(5):
        await owner.until("03:00")
    assert owner.findings.get(app_finding("a"))
    assert supervisor.started == ["b"]


async def test_what_has_mended_itself_uses_up_no_repair(owner, start, supervisor):
    await start("a", "b", "c", "d", checks_interval_hours=0)
    supervisor.apps["a"].state = "started"
    await owner.until("03:00")
    assert supervisor.started == ["b", "c", "d"]


async def test_after_the_third_repair_it_stops_and_says_so(owner, start, supervisor):
    def recurring():
        return [one for one in owner.waiting if one.source == "healing:recurring"]

    await start("a")
    for night in range(1, 5):
        await owner.until("03:00")
        assert (len(supervisor.started), len(recurring())) == (min(night, 3), night >= 3)
        await owner.restart()
        await stop(owner, supervisor, "a")
    await owner.wait(days=14, hours=6)
    await owner.until("03:00")
    assert len(supervisor.started) == 3

    await owner.findings.async_answer(recurring()[0].id, Answer.FIXED)
    await owner.until("03:00")
    assert (len(supervisor.started), recurring()) == (4, [])


@pytest.mark.parametrize(
    ("platform", "state", "started"),
    [
        ("nuki", "locked", ["core_zwave_js", "core_samba"]),
        ("zwave_js", "locked", ["core_samba"]),
        ("nuki", "unavailable", []),
    ],
)
async def test_an_app_that_may_serve_what_is_protected_is_left(
    owner, start, supervisor, entity_registry, platform, state, started
):
    lock = entity_registry.async_get_or_create("lock", platform, "1")
    owner.home.hass.states.async_set(lock.entity_id, state)
    await start("core_zwave_js", "core_samba", protected_entities=["lock.*"])
    await owner.until("03:00")
    assert supervisor.started == started


async def test_other_fixes_are_never_applied(owner, area_registry):
    area = area_registry.async_create("Nowhere")
    await owner.start(self_healing=True)
    await owner.wait(days=2)
    await owner.until("12:00")
    await owner.home.check("reg.unused")
    assert [one.fix.remedy for one in owner.waiting] == [Remedy.REMOVE_UNUSED]
    await owner.until("03:00")
    assert area_registry.async_get_area(area.id)


@pytest.mark.parametrize(
    ("protected", "state"),
    [("lock.back", ConfigEntryState.LOADED), ("lock.front", ConfigEntryState.SETUP_ERROR)],
)
async def test_an_integration_is_reloaded_unless_it_has_a_protected_entity(
    owner, hass, entity_registry, protected, state
):
    tries = []

    async def set_up(*_):
        tries.append(1)
        if len(tries) == 1:
            raise ConfigEntryError("No answer")
        return True

    mock_integration(hass, MockModule("hub", async_setup_entry=set_up))
    mock_platform(hass, "hub.config_flow")
    (entry := MockConfigEntry(domain="hub")).add_to_hass(hass)
    entity_registry.async_get_or_create(
        "lock", "hub", "1", suggested_object_id="front", config_entry=entry
    )
    with mock_config_flow("hub", ConfigFlow):
        await hass.config_entries.async_setup(entry.entry_id)
        await owner.start(self_healing=True, protected_entities=[protected])
        await owner.wait(hours=2)
        assert len(await owner.home.check("sys.entry_failed")) == 1
        await owner.until("03:00")
    assert entry.state is state


async def test_a_ping_touches_every_entity_of_the_node(hass, device_registry, entity_registry):
    (entry := MockConfigEntry(domain="radio")).add_to_hass(hass)

    def add(domain, node):
        device = device_registry.async_get_or_create(
            config_entry_id=entry.entry_id, identifiers={("radio", node)}
        )
        return entity_registry.async_get_or_create(
            domain, "radio", node, device_id=device.id, config_entry=entry
        ).entity_id

    status, lock, _ = add("sensor", "1"), add("lock", "1"), add("lock", "2")
    fix = Fix(Remedy.PING_NODE, {"entity_id": status})
    assert touched_by(hass, report("node"), fix) == {status, lock}
