"""A chat with the real CLI that uses the real ESPHome dashboard, and Music Assistant's stand-in."""

import asyncio
from base64 import b64decode
from contextlib import contextmanager
from io import BytesIO
import json
from queue import Queue
from zipfile import ZipFile

from aiohttp.test_utils import TestServer
import pytest
import yaml

from devtools.client import background_loop
from devtools.shim import run_shim
from tests.support.esphome import run_dashboard
from tests.support.music_assistant import ADMIN_TOKEN, MusicAssistant
from tests.support.scripted_api import ScriptedAPI, call_tool, say

pytestmark = [pytest.mark.slow, pytest.mark.timeout(400)]

LOGIN, WIFI, INLINE = "made-up-door-code", "correct-horse-battery", "purple zebra stripes"
FILE = {"configuration": "kitchen.yaml"}
KITCHEN = f"""\
esphome:
  name: kitchen
esp8266:
  board: d1_mini
logger:
wifi:
  ssid: !secret wifi_ssid
  password: !secret wifi_password
  use_address: 127.0.0.1
  ap:
    password: {INLINE}
"""


@contextmanager
def run_music_assistant():
    music = MusicAssistant()
    music.add("front")
    music.add("back")
    music.add("nursery", power_control="light.bedside_lamp")
    music.add("gone", registered=False)

    async def start():
        await (server := TestServer(music.app, host="127.0.0.1")).start_server()
        music.url = str(server.make_url(""))
        return server

    with background_loop() as loop:
        server = asyncio.run_coroutine_threadsafe(start(), loop).result()
        yield music
        asyncio.run_coroutine_threadsafe(server.close(), loop).result()


class Chat:
    """One conversation, in which each message has Claude call one tool."""

    def __init__(self, house, api):
        self.house, self.api, self.turns, self.known = house, api, 0, {}

    def use(self, tool, /, **arguments):
        heard, turn = Queue(), self.turns
        self.turns += 1

        def script(request):
            if len(request.tool_results) > turn:
                heard.put(request.tool_results[turn])
            elif request.tool_names:
                return call_tool(tool, arguments)
            return say("Done.")

        self.api.script = script
        self.known = self.house.ws("brain/chat/send", text="Go on.", **self.known)
        result = heard.get(timeout=250)
        return json.JSONDecoder().raw_decode(result)[0] if result.startswith("{") else result

    def approve(self, held):
        assert held["held"], held
        self.house.ws("brain/changes/approve", change_id=held["change_id"])
        return held["change_id"]


def contents(*folders):
    files = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return {str(path): path.read_bytes().decode(errors="replace") for path in files}


def use_esphome(chat, folder):
    assert [row["name"] for row in chat.use("esphome_list_devices")["devices"]] == ["kitchen"]
    content = chat.use("esphome_get_config", **FILE)["content"]
    content = content.replace("logger:", "logger:\n  level: !secret wifi_password")
    held = chat.use("esphome_write_config", **FILE, content=content)
    assert (folder / "kitchen.yaml").read_text() == KITCHEN
    change_id = chat.approve(held)
    invalid = chat.use("esphome_validate", **FILE, wait_seconds=200)
    assert "Unknown value '[secret]'" in "\n".join(invalid["output"])
    chat.house.ws("brain/changes/undo", change_id=change_id)
    assert (folder / "kitchen.yaml").read_text() == KITCHEN

    chat.approve(chat.use("esphome_create_device", name="porch"))
    chat.approve(chat.use("esphome_set_secret", key="mqtt_password"))
    valid = chat.use("esphome_validate", configuration="porch", wait_seconds=200)
    assert valid["state"] == "succeeded", valid
    chat.approve(chat.use("esphome_delete_device", configuration="porch"))
    assert (folder / "archive/porch.yaml").exists()


def use_music(chat, music):
    played = chat.use("music_assistant_play", player_id="front", media="library://track/1")
    assert played["players"][0]["playback_state"] == "playing"
    join = {"action": "join", "value": "front"}
    assert "protected" in chat.use("music_assistant_player", player_id="nursery", **join)
    chat.use("music_assistant_player", player_id="back", **join)
    assert [one.synced_to for one in music.players.values()] == [None, "front", None]
    assert "not known to only read" in chat.use("music_assistant_query", command="players/remove")
    chat.use("music_assistant_remove_players", dry_run=False)
    assert list(music.configs) == ["front", "back", "nursery"]


def test_the_tools_work_and_no_secret_gets_out(house, tmp_path):
    (folder := house.config / "esphome").mkdir()
    (folder / "kitchen.yaml").write_text(KITCHEN)
    (folder / "secrets.yaml").write_text(f"wifi_ssid: Birdhouse 5G\nwifi_password: {WIFI}\n")
    with (
        ScriptedAPI() as api,
        run_shim(tmp_path / "shim", env=api.env) as shim,
        run_dashboard(folder, tmp_path / "esphome", login=("admin", LOGIN)) as port,
        run_music_assistant() as music,
    ):
        house.add_brain(shim_url=shim.url, shim_token=shim.token)
        house.call("logger.set_level", {"custom_components.brain": "debug"})
        settings = {
            "dangerously_skip_permissions": True,
            "protected_entities": ["light.bedside_lamp"],
            "esphome_dashboard_url": f"http://admin:{LOGIN}@127.0.0.1:{port}",
            "music_assistant_url": music.url,
            "music_assistant_token": ADMIN_TOKEN,
        }
        house.post("/api/brain/settings", {"settings": settings})
        use_esphome(chat := Chat(house, api), folder)
        use_music(chat, music)

        report = ZipFile(BytesIO(b64decode(house.ws("brain/diagnostics/report")["data"])))
        told = {name: report.read(name).decode() for name in report.namelist()}
        told |= {"api": str([one.text for one in api.requests]), "log": house.log.read_text()}
        told["diagnostics"] = str(house.ws("brain/diagnostics/get"))
        [entry] = house.ws("config_entries/get", domain="brain")
        house.post(f"/api/config/config_entries/entry/{entry['entry_id']}/reload")
        stored = contents(house.config / ".storage")
        told |= {name: text for name, text in stored.items() if ".storage/brain" in name}
        kept = contents(tmp_path / "shim", house.config / ".brain")

    values = yaml.safe_load((folder / "secrets.yaml").read_text()).values()
    assert len(values) == 6
    assert "config_players_remove" in told[str(house.config / ".storage/brain.calls")]
    for secret in (*values, LOGIN, ADMIN_TOKEN):
        assert [name for name, text in (told | kept).items() if secret in text] == [], secret
    assert [name for name, text in told.items() if "zebra" in text] == []
    assert INLINE in kept[str(tmp_path / "shim/workspace/esphome/kitchen.yaml")]
