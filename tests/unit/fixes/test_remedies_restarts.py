"""Reloading an integration, starting an app and pinging a node."""

from homeassistant.config_entries import ConfigEntryState, ConfigFlow
from homeassistant.exceptions import ConfigEntryError, HomeAssistantError
from homeassistant.helpers import device_registry as dr, entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockModule,
    mock_config_flow,
    mock_integration,
    mock_platform,
)

from custom_components.brain.features.fixes.remedies import restarts
from custom_components.brain.findings.fix import Remedy
from tests.support.supervisor import supervisor  # noqa: F401 - a fixture

from .pressing import planned, press, touched

# ruff: noqa: F811 - tests ask for the fixture by its name

STATUS, BUTTON = "sensor.plug_node_status", "button.plug_ping"


@pytest.fixture
async def bridge(hass):
    """Return the entry of an integration that starts once its data says that it is reachable."""

    async def set_up(hass, entry):
        if not entry.data.get("reachable"):
            raise ConfigEntryError("No answer")
        return True

    mock_integration(hass, MockModule("bridge", async_setup_entry=set_up))
    mock_platform(hass, "bridge.config_flow")
    entry = MockConfigEntry(domain="bridge", title="Garden bridge")
    entry.add_to_hass(hass)
    er.async_get(hass).async_get_or_create("lock", "bridge", "gate", config_entry=entry)
    with mock_config_flow("bridge", ConfigFlow):
        await hass.config_entries.async_setup(entry.entry_id)
        yield entry


async def test_a_reload_fails_clearly_until_the_integration_starts(home, bridge):
    await home.start()
    (finding,) = await home.check("sys.entry_failed")
    steps = await planned(home, Remedy.RELOAD_ENTRY, entry_id=bridge.entry_id)
    assert touched(home, steps) == {"lock.bridge_gate"}

    with pytest.raises(HomeAssistantError, match=r"^The integration Garden bridge .*No answer"):
        await press(home, finding)
    assert home.runtime.changes.journal.entries == {}

    home.hass.config_entries.async_update_entry(bridge, data={"reachable": True})
    preview, outcome = await press(home, finding)

    assert (preview.undoable, outcome, bridge.state) == (False, "held", ConfigEntryState.LOADED)
    assert preview.diff == ""
    for entry_id in (bridge.entry_id, "deleted"):
        assert await planned(home, Remedy.RELOAD_ENTRY, entry_id=entry_id) == []


async def test_starting_an_app(home, supervisor):
    app = supervisor.add("core_mosquitto", "Mosquitto broker", state="stopped", fails=True)
    await supervisor.set_up()
    await home.start()
    (finding,) = await home.check("sys.addon_down")
    assert touched(home, await planned(home, Remedy.START_ADDON, slug=app.slug))
    await home.runtime.fixer.async_preview(finding["id"])
    assert supervisor.calls == []

    with pytest.raises(HomeAssistantError, match=r"^The app Mosquitto broker did not start"):
        await press(home, finding)

    app.fails = False
    preview, outcome = await press(home, finding)

    assert (preview.undoable, outcome, app.state) == (False, "held", "started")
    assert preview.diff == ""
    for slug in (app.slug, "uninstalled"):
        assert await planned(home, Remedy.START_ADDON, slug=slug) == []
    supervisor.answering = False
    with pytest.raises(HomeAssistantError, match="does not answer"):
        await planned(home, Remedy.START_ADDON, slug=app.slug)


@pytest.fixture
def node(hass):
    """Register a dead node as Z-Wave would."""
    entry = MockConfigEntry(domain="zwave_js", state=ConfigEntryState.LOADED)
    entry.add_to_hass(hass)
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=entry.entry_id, identifiers={("zwave_js", "1-7")}, name="Plug"
    )
    for domain, key in (("sensor", "node_status"), ("button", "ping"), ("switch", "relay")):
        er.async_get(hass).async_get_or_create(
            *(domain, "zwave_js", f"1.7.{key}"),
            config_entry=entry,
            device_id=device.id,
            suggested_object_id=f"plug_{key}",
            translation_key=key,
        )
    hass.states.async_set(STATUS, "dead")
    yield
    entry.mock_state(hass, ConfigEntryState.NOT_LOADED)


@pytest.mark.parametrize(
    ("action", "target", "answers"),
    [
        ("button.press", BUTTON, True),
        ("zwave_js.ping", STATUS, True),
        ("button.press", BUTTON, False),
    ],
)
async def test_pinging_a_node(home, node, monkeypatch, action, target, answers):
    hass, pinged = home.hass, []

    async def radio(call):
        pinged.append(call.data["entity_id"])
        if answers:
            hass.loop.call_later(0.05, hass.states.async_set, STATUS, "alive")

    await home.start()
    with pytest.raises(HomeAssistantError, match="Plug cannot be pinged"):
        await planned(home, Remedy.PING_NODE, entity_id=STATUS)
    hass.states.async_set(BUTTON, "unknown" if target == BUTTON else "unavailable")
    hass.services.async_register(*action.split("."), radio)
    if not answers:
        monkeypatch.setattr(restarts, "PING_SECONDS", 0)
    (finding,) = await home.check("dev.zwave_dead")
    steps = await planned(home, Remedy.PING_NODE, entity_id=STATUS)
    assert touched(home, steps) == {STATUS, BUTTON, "switch.plug_relay"}

    preview, outcome = await press(home, finding)

    assert (preview.undoable, pinged) == (False, [target])
    assert outcome == ("held" if answers else "still_there")
    assert bool(await planned(home, Remedy.PING_NODE, entity_id=STATUS)) is not answers
