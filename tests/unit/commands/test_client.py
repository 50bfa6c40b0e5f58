"""The commands that the client helps with, run by the real client. A door of ours relays."""

import asyncio
from dataclasses import replace
import json
import os
import sys
from types import SimpleNamespace

from aiohttp import web
from aiohttp.test_utils import TestServer
import pytest

from custom_components.brain.api.commands import folders
from custom_components.brain.base.caller import Face
from custom_components.brain.claude.status import Credential, Sandbox, ShimStatus

from ..test_consistency import ROOT
from .conftest import SHELL

CLIENT = ROOT / "addon_shim/brain_shim/client.py"


@pytest.fixture
async def app(home, tmp_path, monkeypatch):
    """Have the commands believe that the shim runs in our image, with its folders in ours."""
    await home.start()
    for name in ("share", "work", "bin"):
        (tmp_path / name).mkdir()
    monkeypatch.setattr(folders, "SHARE", str(tmp_path / "share"))
    status = ShimStatus(sandbox=Sandbox.USER, folder=str(tmp_path / "work"))
    monkeypatch.setattr(home.runtime, "link", link := SimpleNamespace(status=status))
    return link


@pytest.fixture
async def client(home, app, tmp_path, socket_enabled):
    asks = home.runtime.asks

    async def knock(request):
        return web.json_response(await asks.async_answer(SHELL, "command", await request.json()))

    application = web.Application()
    application.router.add_post("/command", knock)
    async with TestServer(application, host="127.0.0.1") as door:
        env = {"BRAIN_DOOR": str(door.make_url("")), "PATH": f"{tmp_path}/bin:{os.defpath}"}

        async def run(*argv):
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-I", "-S", CLIENT, *argv),
                cwd=tmp_path / "work",
                env=env | {"COLUMNS": "40"},
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.STDOUT,
            )
            printed, _ = await process.communicate()
            return process.returncode, printed.decode()

        yield run


async def test_files_go_to_the_share_and_back_and_none_is_lost(client, tmp_path):
    share, work = tmp_path / "share", tmp_path / "work"
    (share / "a b.txt").write_text("old")
    (share / "photos").mkdir()
    (work / "a b.txt").write_text("newer")

    code, printed = await client("ha", "share", "push", "a b.txt")
    assert (code, "brain undo does not reach" in printed) == (0, True)
    assert (await client("ha", "share", "pull", "a b.txt.~1~", "back.txt"))[0] == 0
    assert ((share / "a b.txt").read_text(), (work / "back.txt").read_text()) == ("newer", "old")

    entries = json.loads((await client("ha", "share", "ls", "--json"))[1])["entries"]
    assert entries[0] == {"name": "a b.txt", "folder": False, "bytes": 5}
    assert [one["name"] for one in entries if one["folder"]] == ["photos"]
    assert "is empty" in (await client("ha", "share", "ls", "photos"))[1].replace("\n", " ")
    code, printed = await client("ha", "share", "pull", "none.txt")
    assert (code, "Check the path" in printed) == (1, True)


async def test_the_client_tells_its_width(client):
    assert max(map(len, (await client("brain", "help"))[1].splitlines())) <= 40


async def test_where_the_share_cannot_be_used(app, sh):
    assert (await sh("ha share push a /media/b")).run[-2:] == ("/config/a", "/media/b")
    assert await sh.error("ha share ls ../work") == "cmd_not_shared"
    assert await sh.error("ha share push a /backup/") == "cmd_backup_read_only"
    assert await sh.error("ha share push a", read_only=True) == "read_only"
    assert await sh.error("ha share ls", again="nonsense") == "cmd_invalid"

    app.status = replace(app.status, sandbox=Sandbox.BUBBLEWRAP)
    assert await sh.error("ha share ls") == await sh.error("brain own /share") == "cmd_only_in_app"
    assert "nothing to do" in await sh.text("brain own automations.yaml")


async def test_own_asks_the_shim_and_words_each_refusal(app, sh):
    asked = []
    reasons = ("outside", "off", "read_only", "protected", "missing")

    async def request(name, **body):
        asked.append((name, body))
        refused = [{"path": f"/{why}", "why": why} for why in reasons if body["recursive"]]
        return {"changed": 2, "refused": refused}

    app.async_request = request

    assert "cannot be undone" in await sh.text("brain own a /config/b", cwd="/media", columns=100)
    output = await sh("brain own -r /share/x/..")

    assert asked == [
        ("own", {"paths": ["/media/a"], "recursive": False}),
        ("own", {"paths": ["/share"], "recursive": True}),
    ]
    assert output.code == 1
    assert all(f"/{why} " in output.err for why in reasons)


async def test_login_gives_way_to_the_cli_in_a_terminal_only(app, client, sh, tmp_path):
    (program := tmp_path / "bin/claude").write_text('#!/bin/sh\necho "$@"; exit 7\n')
    program.chmod(0o755)

    assert await client("brain", "login") == (7, "auth login\n")
    assert await sh.error("brain login", face=Face.CHAT) == "cmd_login_elsewhere"
    assert (await sh("brain login --status")).code == 1
    app.status = replace(app.status, credential=Credential.SUBSCRIPTION)
    assert await sh.json("brain login --status") == {
        "signed_in": True,
        "credential": "subscription",
    }
