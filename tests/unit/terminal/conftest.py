from pathlib import Path
import pwd
import tempfile

import pytest

from devtools.environments import ttyd
from devtools.shim import run_shim
from tests.support.users import can_become

from .view import View, until

NEEDS_ROOT = pytest.mark.skipif(
    not can_become(pwd.getpwnam("nobody").pw_uid), reason="Only root can become another user."
)
JAILS = [
    pytest.param([], id="bubblewrap"),
    pytest.param(["--shell-user", "nobody"], id="user", marks=NEEDS_ROOT),
]
both_jails = pytest.mark.parametrize("flags", JAILS)


@pytest.fixture
def flags():
    return []


@pytest.fixture
def shim_env(api):
    return api.env


@pytest.fixture
def shim(api, shim_env, flags):
    assert ttyd(), "Install ttyd, or micromamba, and run scripts/setup again."
    # Whatever else the interactive CLI may look for, it gets no further than the scripted API.
    env = shim_env | {"HTTPS_PROXY": api.env["ANTHROPIC_BASE_URL"]}
    # Another user cannot enter pytest's own folders.
    with (
        tempfile.TemporaryDirectory() as data,
        run_shim(Path(data), env=env, flags=flags) as shim,
    ):
        yield shim


@pytest.fixture
async def start(home, paired):
    """Return what sets brAIn up with these settings, and waits for the shim."""

    async def start(automations="[]", **options):
        await home.start(automations, data=paired, options=options)
        await until(lambda: home.runtime.link.status.has_shell)

    yield start
    await home.hass.config_entries.async_unload(home.entry.entry_id)


@pytest.fixture
async def attach(home, start, hass_ws_client):
    """Return what attaches to the terminal as the panel does."""
    views = []

    async def attach(**fields):
        views.append(view := View(home, await hass_ws_client(home.hass)))
        await view.attach(**{"columns": 120, "rows": 40} | fields)
        return view

    yield attach
    for view in views:
        await view.close()
