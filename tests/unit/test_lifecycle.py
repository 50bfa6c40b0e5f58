"""Unloading and removal."""

import gc
import weakref

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import issue_registry as ir
import pytest

from .home import automation


async def test_unloading_leaves_nothing_listening(home):
    await home.start(automation("dusk", "light.hall"))
    entries = home.hass.config_entries
    await entries.async_unload(home.entry.entry_id)
    await home.settle()
    listeners = home.hass.bus.async_listeners()

    await entries.async_setup(home.entry.entry_id)
    await home.settle()
    assert ir.async_get(home.hass).issues
    await entries.async_unload(home.entry.entry_id)
    await home.settle()

    assert home.hass.bus.async_listeners() == listeners
    assert not ir.async_get(home.hass).issues
    with pytest.raises(ServiceValidationError, match="not running"):
        await home.call("brain.check")


async def test_unloading_lets_go_of_the_parsed_files_while_the_runtime_lingers(home):
    await home.start(automation("dusk", "light.hall"))
    house = home.runtime.house
    ((_, reference),) = house.references.to({"light.hall"}, set())
    file = weakref.ref(reference.scalar.file)
    del _, reference
    assert file()

    await home.hass.config_entries.async_unload(home.entry.entry_id)
    await home.settle()

    gc.collect()
    assert file() is None
    assert not house.references.owners


async def test_removal_deletes_the_stores_and_the_key(home, hass_storage, shim, paired):
    await home.start(automation("dusk", "light.hall"), data=paired)
    await home.call("brain.add_todo", text="Salt")
    connection = await home.runtime.link.async_connection()
    await connection.async_request("key.set", key="sk-made-up")
    credentials = shim.log.parent / "credentials"
    assert any(b"sk-made-up" in file.read_bytes() for file in credentials.iterdir())
    assert [key for key in hass_storage if key.startswith("brain.")]

    await home.hass.config_entries.async_remove(home.entry.entry_id)

    assert not [key for key in hass_storage if key.startswith("brain.")]
    assert not any(b"sk-made-up" in file.read_bytes() for file in credentials.iterdir())
