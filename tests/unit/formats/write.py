"""Write tests/formats/<UNRELEASED> anew: `scripts/test tests/unit/formats/write.py`.

It is no part of the suite. brAIn lives through a busy day, with the real shim and CLI, and what it
has stored by then is copied.
"""

import json
from pathlib import Path
import shutil

from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.util import dt as dt_util
import pytest

from devtools.shim import run_shim
from tests.support.shim_link import until

from . import days, edits, leftovers
from .conftest import load_registries_from_storage
from .house import FORMATS, UNRELEASED, furnish, sentence_keys

OF_THE_HOUSE = (
    *("core.area_", "core.device_", "core.entity_", "core.label_"),
    *("core.config_entries", "lovelace"),
)
LEFT_OUT = shutil.ignore_patterns(
    *("home", ".claude", "blueprints"),  # the CLI's and Home Assistant's own
    *("bin", "scratch", "CLAUDE.md", "shim.log"),  # written anew at each start
)
TOKENS = {"token": "made-up-token", "terminal-credential": "made-up-password"}


@pytest.fixture
def shim(api, tmp_path):
    (data := tmp_path / "shim").mkdir()
    for name, value in TOKENS.items():
        (data / name).write_text(f"{value}\n")
    with run_shim(data, env=api.subscription_env, token="") as shim:
        yield shim


@pytest.mark.timeout(900)
# Home Assistant's own, for tidying the devices once an entity is removed.
@pytest.mark.parametrize("expected_lingering_timers", [True])
async def test_write(recorder_mock, home, ws, api, shim, chat, subscribe, hass_storage, tmp_path):
    hass = home.hass
    await load_registries_from_storage(hass)
    await hass.config.async_set_time_zone("UTC")
    furnish(home)
    home.write("esphome/secrets.yaml", "wifi_ssid: Made up\nwifi_password: made-up-phrase\n")
    await days.set_up(home, shim.url, TOKENS["token"])
    await until(lambda: home.runtime.link.status.has_shell)

    day = days.Day(home, ws, api, chat, subscribe)
    await edits.make_each_kind(day, recorder_mock, tmp_path / "shim/workspace")
    await day.live()
    await home.runtime.shell.copy.async_sync(edits.PERSON)
    assert await hass.config_entries.async_unload(home.entry.entry_id)
    await leftovers.add(hass)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_FINAL_WRITE)
    await hass.async_block_till_done()

    made = tmp_path / "made"
    shutil.copytree(home.root, made / "config", ignore=LEFT_OUT)
    shutil.copytree(tmp_path / "shim", made / "shim", ignore=LEFT_OUT)
    (storage := made / "config/.storage").mkdir(exist_ok=True)
    for key, stored in hass_storage.items():
        if key.startswith(("brain.", *OF_THE_HOUSE)):
            (storage / key).write_text(json.dumps(stored, indent=2, ensure_ascii=False) + "\n")
    (made / "sentences").write_text("".join(f"{key}\n" for key in sorted(sentence_keys())))
    (made / "written_at").write_text(f"{dt_util.utcnow().isoformat()}\n")

    for path in filter(Path.is_file, made.rglob("*")):
        for private in (str(tmp_path.parent), str(FORMATS.parents[1])):
            assert private not in path.read_text(), path
    shutil.rmtree(FORMATS / UNRELEASED, ignore_errors=True)
    shutil.copytree(made, FORMATS / UNRELEASED)
