from base64 import b64decode
from io import BytesIO
from zipfile import ZipFile

from homeassistant.setup import async_setup_component
import pytest


def unpacked(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


@pytest.fixture
def report(ws):
    """Return what gives the text of each file in the panel's report."""

    async def files(**fields):
        return unpacked(b64decode((await ws("diagnostics/report", **fields))["data"]))

    return files


@pytest.fixture
async def download(home, hass_client):
    """Return what presses Download diagnostics, and gives the whole file."""
    assert await async_setup_component(home.hass, "diagnostics", {})
    # As Home Assistant does when it starts its server, so that routes can be added later.
    home.hass.http.app.router.freeze = lambda: None

    async def press():
        client = await hass_client()
        response = await client.get(f"/api/diagnostics/config_entry/{home.entry.entry_id}")
        assert response.status == 200
        return await response.json()

    return press
