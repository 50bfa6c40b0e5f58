import pytest

from devtools.ports import free_port
from devtools.shim import run_shim


@pytest.fixture
def pair(api, tmp_path):
    """Return a function that runs a shim with another environment, as a context."""
    return lambda env, **where: run_shim(tmp_path / "shim", env=env, **where)


@pytest.fixture
def impatient(api, pair):
    """Return the data for a shim whose CLI gives up at the first error."""
    with pair(api.env | {"CLAUDE_CODE_MAX_RETRIES": "0"}) as shim:
        yield {"shim_url": shim.url, "shim_token": shim.token}


@pytest.fixture
def subscribed(api, pair):
    """Return the data for a shim that is signed in to a subscription."""
    with pair(api.subscription_env) as shim:
        yield {"shim_url": shim.url, "shim_token": shim.token}


@pytest.fixture
def away(socket_enabled):
    """Return the data for a shim that is not running."""
    return {"shim_url": f"http://127.0.0.1:{free_port()}", "shim_token": "made-up-token-for-tests"}
