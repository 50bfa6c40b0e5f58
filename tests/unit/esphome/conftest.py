import pytest

from tests.support.esphome import StandIn
from tests.unit.guard.asking import Model

from .bench import Bench


@pytest.fixture
def bench(home):
    return Bench(home)


@pytest.fixture
def model(monkeypatch):
    """Stand in for the gate's run. It must come before brAIn starts."""
    model = Model()
    monkeypatch.setattr(
        "custom_components.brain.runtime.core.Core._async_ask", lambda _, spec: model.answer(spec)
    )
    return model


@pytest.fixture
async def dashboard(bench, socket_enabled):
    """Start brAIn with the stand-in's address."""
    async with StandIn(bench.folder).serve() as stand_in:
        await bench.start(esphome_dashboard_url=stand_in.url)
        yield stand_in
        await bench.hass.config_entries.async_unload(bench.home.entry.entry_id)
