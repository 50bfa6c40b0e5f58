from homeassistant import const
from homeassistant.config_entries import ConfigEntryDisabler, ConfigEntryState, ConfigFlow
from homeassistant.exceptions import ConfigEntryAuthFailed, ConfigEntryError, ConfigEntryNotReady
import pytest
from pytest_homeassistant_custom_component.common import (
    MockModule,
    mock_config_flow,
    mock_integration,
    mock_platform,
)

from custom_components.brain.findings.fix import Fix, Remedy

from .equipment import GONE, Maker, elapse, filed, on_state, waits_for

FAILED = "sys.entry_failed"
UPDATE = "sys.after_update"
RELATED = (FAILED, UPDATE, "dev.unavailable", "dev.restored", "auto.trigger_unavailable")


class Flow(ConfigFlow):
    async def async_step_reauth(self, data):
        return self.async_show_form(step_id="reauth")


@pytest.fixture
async def acme(home):
    """Return an integration whose set-up raises `acme.error`."""
    maker = Maker(home, state=ConfigEntryState.NOT_LOADED)
    maker.error = None

    async def set_up(hass, entry):
        if maker.error:
            raise maker.error
        return True

    async def unload(hass, entry):
        return True

    async def load(error=None):
        maker.error = error
        await home.hass.config_entries.async_reload(maker.entry.entry_id)
        await home.hass.async_block_till_done()

    maker.load = load
    module = MockModule("acme", async_setup_entry=set_up, async_unload_entry=unload)
    mock_integration(home.hass, module)
    mock_platform(home.hass, "acme.config_flow")
    with mock_config_flow("acme", Flow):
        yield maker


async def test_a_failed_entry_is_one_finding_with_its_reason_masked(home, acme):
    home.write("secrets.yaml", "key: hunter2hunter2")
    for n in range(4):
        acme.entity(f"switch.s{n}", acme.device(f"S{n}"), GONE, {"restored": n > 0}, hours=90)
    await home.start(waits_for("a", on_state("switch.s0")))
    await acme.load(ConfigEntryError("Key hunter2hunter2 refused"))

    [finding] = await home.check(*RELATED)

    assert finding["title"] == "The integration Acme could not be set up"
    assert "It says: Key [secret] refused" in finding["detail"]
    assert (len(finding["entities"]), finding["dependents"]) == (4, ["automation.a"])
    assert filed(home, FAILED)[0].fix == Fix(Remedy.RELOAD_ENTRY, {"entry_id": acme.entry.entry_id})
    await acme.load()
    assert await home.check(FAILED) == []


async def test_a_reload_is_not_offered_in_place_of_signing_in(home, acme):
    await home.start()
    await acme.load(ConfigEntryAuthFailed("expired"))

    [finding] = await home.check(FAILED)

    assert "sign in again" in finding["detail"]
    assert finding["fix"] is None


async def test_retrying_counts_after_five_minutes_and_through_each_attempt(home, acme, freezer):
    await home.start()
    await acme.load(ConfigEntryNotReady("No route"))
    assert await home.check(FAILED) == []
    await elapse(home, freezer, minutes=3)
    await home.restart()
    await elapse(home, freezer, minutes=3)

    [finding] = await home.check(FAILED)
    acme.entry.mock_state(home.hass, ConfigEntryState.SETUP_IN_PROGRESS)

    assert await home.check(FAILED) == [finding]


async def test_disabled_and_ignored_entries_and_coordinates_stay_out(home):
    failed = ConfigEntryState.SETUP_ERROR
    Maker(home, "off", state=failed, disabled_by=ConfigEntryDisabler.USER)
    Maker(home, "ignored", state=failed, source="ignore")
    Maker(home, "forecast", "51.5072, -0.1276", failed)
    Maker(home, "nas", "192.168.10.20", failed)
    await home.start()

    assert {one["title"] for one in await home.check(FAILED)} == {
        "The integration forecast could not be set up",
        "The integration 192.168.10.20 (nas) could not be set up",
    }


async def test_what_an_update_broke_is_one_finding(home, acme, monkeypatch):
    Maker(home, "older", "Older", ConfigEntryState.SETUP_ERROR)
    await acme.load()
    await home.start(waits_for("a", on_state("sun.sun")) + waits_for("b", on_state("sun.sun")))
    before = const.__version__
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    monkeypatch.setattr(const, "__version__", "2027.1.0")
    await acme.load(ConfigEntryError("No such module"))
    await home.set_automations(waits_for("a", "{trigger: state}"))
    await home.hass.config_entries.async_setup(home.entry.entry_id)

    [finding] = await home.check(UPDATE)

    assert before in finding["title"]
    assert (
        "Acme is not running. It says: No such module\na no longer loads. Home Assistant says"
        in finding["detail"]
    )
    assert await home.check("auto.failed_to_load") == []
    assert finding["entities"] == ["automation.a"]
    assert ["Older" in one["title"] for one in await home.check(FAILED)] == [True]
    await home.restart()
    assert await home.check(UPDATE) == [finding]


async def test_what_has_worked_since_the_update_is_not_blamed_on_it(home, acme, monkeypatch):
    await acme.load()
    await home.start()
    monkeypatch.setattr(const, "__version__", "2027.1.0")
    await home.restart()
    await acme.load(ConfigEntryError("Unplugged"))

    assert [one["source"] for one in await home.check(*RELATED)] == [f"check:{FAILED}"]
