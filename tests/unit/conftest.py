import asyncio
import gc
import logging

import pytest
from pytest_homeassistant_custom_component.syrupy import HomeAssistantSnapshotExtension

import custom_components  # noqa: F401 - imported before the plugin's own folder of that name
from custom_components.brain.house import history
from devtools.shim import run_shim
from tests.support.scripted_api import ScriptedAPI
from tests.support.warm import cold_start, warm_start  # noqa: F401

from .home import Home, Refused

logging.getLogger("sqlalchemy.engine").setLevel(logging.WARNING)
# A test's whole core lives until its end, so frequent collections would find little.
gc.set_threshold(50_000, 20, 100)


@pytest.fixture(autouse=True)
async def enable_event_loop_debug():
    """Keep the loop's checks of the calling thread, but not the slow stack of each future."""
    loop = asyncio.get_running_loop()
    loop.set_debug(True)
    loop.get_debug = lambda: False
    # A frozen clock's reading is too large for a nanosecond to count, and the loop would spin.
    loop._clock_resolution = 1e-6  # noqa: SLF001


@pytest.fixture
def recorder_config():
    """Spare the recorder a transaction for each of the hundreds of events of a set-up."""
    return {"exclude": {"event_types": ["component_loaded", "service_registered"]}}


@pytest.fixture
async def home(hass, tmp_path, enable_custom_integrations, monkeypatch):
    # On a busy machine the recorder takes longer than a person would be kept waiting.
    monkeypatch.setattr(history, "_PATIENCE_SECONDS", 60)
    hass.config.config_dir = str(root := tmp_path / "config")
    return Home(hass, root)


@pytest.fixture
def ws(home, hass_ws_client, hass_access_token):
    """Return what sends a `brain/*` command as an administrator, and gives its result."""
    login = home.hass.auth.async_validate_access_token(hass_access_token)

    async def send(name, /, **fields):
        # A new token each time, since a test may have let days pass.
        client = await hass_ws_client(home.hass, home.hass.auth.async_create_access_token(login))
        await client.send_json_auto_id({"type": f"brain/{name}", **fields})
        reply = await client.receive_json()
        await client.close()
        await home.settle()
        if not reply["success"]:
            raise Refused(reply["error"].get("translation_key") or reply["error"]["code"])
        return reply["result"]

    return send


@pytest.fixture
def snapshot(snapshot):
    return snapshot.use_extension(HomeAssistantSnapshotExtension)


@pytest.fixture
def api(socket_enabled):
    with ScriptedAPI() as api:
        yield api


@pytest.fixture
def shim(api, tmp_path):
    with run_shim(tmp_path / "shim", env=api.env) as shim:
        yield shim


@pytest.fixture
def paired(shim):
    """Return the data of an entry that is paired with the shim."""
    return {"shim_url": shim.url, "shim_token": shim.token}
