"""What every store does."""

from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.core import CoreState
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.brain.base.storage import BrainStore, StoreName


async def test_steady_changes_do_not_put_a_delayed_save_off(hass, hass_storage, freezer):
    store, data, written = BrainStore(hass, StoreName.RUNS), {"step": 0}, []

    for data["step"] in range(6):
        store.async_delay_save(lambda: data, 25)
        freezer.tick(10)
        async_fire_time_changed(hass)
        await hass.async_block_till_done()
        written.append(hass_storage.get(store.key, {}).get("data"))

    assert written == [None, None, *[{"step": 2}] * 3, {"step": 5}]


async def test_the_last_save_replaces_a_delayed_one_without_an_error(hass, hass_storage, caplog):
    store = BrainStore(hass, StoreName.RUNS)

    async def save(_):
        await store.async_save({"said": "last"})

    hass.bus.async_listen(EVENT_HOMEASSISTANT_FINAL_WRITE, save)
    store.async_delay_save(lambda: {"said": "earlier"}, 25)
    hass.set_state(CoreState.final_write)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
    await hass.async_block_till_done()

    assert hass_storage[store.key]["data"] == {"said": "last"}
    assert "ERROR" not in caplog.text
