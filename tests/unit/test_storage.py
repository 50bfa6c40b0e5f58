"""What every store does."""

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
