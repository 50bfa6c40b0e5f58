from homeassistant.helpers import device_registry as dr, entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.claude.runs import Runs
from custom_components.brain.tools import acting
from tests.support.music_assistant import TOKEN, MusicAssistant
from tests.unit.guard.asking import Model
from tests.unit.guard.twins import Twins


@pytest.fixture
def serve(socket_enabled, aiohttp_server):
    """Return what starts a server with the players front and back."""

    async def start():
        server = MusicAssistant()
        server.add("front")
        server.add("back")
        server.url = str((await aiohttp_server(server.app)).make_url(""))
        return server

    return start


@pytest.fixture
async def server(serve):
    return await serve()


@pytest.fixture
def model(monkeypatch):
    model = Model()
    monkeypatch.setattr(Runs, "async_answer", lambda _, spec: model.answer(spec))
    return model


@pytest.fixture
async def twins(home, server, model, monkeypatch):
    """Return a house with an entry, devices and entities as Home Assistant's integration has."""
    monkeypatch.setattr(acting, "SETTLE_SECONDS", 0)
    await home.start()
    twins = Twins(home)
    twins.music = entry = MockConfigEntry(
        domain="music_assistant", data={"url": server.url, "token": TOKEN}
    )
    entry.add_to_hass(home.hass)
    for name in server.players:
        device = dr.async_get(home.hass).async_get_or_create(
            config_entry_id=entry.entry_id, identifiers={("music_assistant", name)}
        )
        for domain, key in (("media_player", name), ("button", f"{name}_favorite_now_playing")):
            er.async_get(home.hass).async_get_or_create(
                domain, "music_assistant", key, suggested_object_id=name, device_id=device.id
            )
            home.add_states(f"{domain}.{name}")
    return twins
