from homeassistant import bootstrap
from homeassistant.helpers import (
    area_registry as ar,
    category_registry as cr,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    issue_registry as ir,
    label_registry as lr,
    restore_state,
)
import pytest

from tests.unit.chat.conftest import chat  # noqa: F401 - a fixture
from tests.unit.websocket.conftest import subscribe  # noqa: F401 - a fixture


@pytest.fixture
def load_registries():
    """Do without the plugin's registries, which are neither read from the storage nor saved."""
    return False


async def load_registries_from_storage(hass):
    dr.async_setup(hass)
    for registry in (ar, cr, dr, er, fr, ir, lr, restore_state):
        await registry.async_load(hass)
    hass.data[bootstrap.DATA_REGISTRIES_LOADED] = None
