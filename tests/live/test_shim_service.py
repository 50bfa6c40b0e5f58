"""The `brain-shim` command: its flags, token, key, environment and processes."""

import asyncio
import os
from pathlib import Path
import re
import signal
import socket
import stat
import subprocess
import time

import aiohttp
import pytest

from devtools.environments import executable
from devtools.ports import free_port
from devtools.shim import run_shim
from tests.support.scripted_api import API_KEY, ScriptedAPI, fail, hang, say
from tests.support.shim_link import cli_processes, is_running, open_link, until

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("cold_start")]

STORED_KEY = "sk-ant-api03-made-up-and-stored-by-the-shim"
MIB = 1024 * 1024


@pytest.fixture
def api():
    with ScriptedAPI() as api:
        yield api


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def brain_shim(*flags):
    command = [executable("shim", "brain-shim"), *map(str, flags)]
    return subprocess.run(command, env={}, capture_output=True, text=True, timeout=60, check=False)


async def start_hanging_run(api, shim, link):
    """Return a run that is waiting for the API, and the id of its process."""
    api.script = lambda _: hang()
    seen = len(api.requests)
    run = await link.start()
    await until(lambda: len(api.requests) > seen)
    [pid] = cli_processes(shim)
    return run, pid


async def freeze_next_cli(shim):
    """Stop a CLI before it has said anything, once it has left the shim's process group."""
    [pid] = await until(lambda: [pid for pid in cli_processes(shim) if os.getpgid(pid) == pid])
    os.killpg(pid, signal.SIGSTOP)
    return pid


@pytest.mark.parametrize(
    "flags", [("--port", "70000"), ("--host", ""), ("--max-processes", "0"), ("--colour",)]
)
def test_bad_flags(tmp_path, flags):
    result = brain_shim("--data", tmp_path, *flags)
    assert result.returncode == 2
    assert flags[0] in result.stderr.splitlines()[-1]


def test_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as owner:
        port = owner.getsockname()[1]
        result = brain_shim("--data", tmp_path, "--port", port)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert f"cannot listen on 127.0.0.1:{port}: Address already in use" in line


def test_unusable_data_folder(tmp_path):
    (file := tmp_path / "file").touch()
    result = brain_shim("--data", file / "data", "--port", free_port())
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert f"cannot keep files in {file}/data" in line


async def test_link_needs_the_token_and_takes_the_largest_frame(tmp_path):
    with run_shim(tmp_path) as shim:
        for wrong in ("", shim.token[:-1], shim.token + "x", "schlüssel"):
            with pytest.raises(aiohttp.WSServerHandshakeError, check=lambda e: e.status == 401):
                async with open_link(shim, wrong):
                    pass
        async with open_link(shim) as link:
            version = brain_shim("--version").stdout.split()[-1]
            hello = await link.socket.receive_json()
            assert hello.pop("cli")[0].isdigit()
            assert hello == {"type": "hello", "protocol": 1, "version": version}
            largest = '{"type": "key.set", "id": 1, "key": null}'.ljust(16 * MIB)
            await link.socket.send_str(largest)
            assert await link.expect("reply") == {"type": "reply", "id": 1}
    assert shim.token not in shim.log.read_text()
    assert not (tmp_path / "token").exists()


async def test_token_is_generated_once_and_printed(tmp_path):
    for _ in range(2):
        with run_shim(tmp_path, token="") as shim:
            token = (tmp_path / "token").read_text().strip()
            async with open_link(shim, token) as link:
                await link.expect("hello")
            with pytest.raises(aiohttp.WSServerHandshakeError):
                async with open_link(shim, ""):
                    pass
    assert re.findall(r"^Token: (.{32,})$", shim.log.read_text(), re.MULTILINE) == [token, token]
    assert mode(tmp_path / "token") == 0o600


async def test_stored_key_wins_lasts_and_stays_private(api, tmp_path):
    file = tmp_path / "credentials/api_key"
    env = api.env | {"ANTHROPIC_AUTH_TOKEN": "made-up-gateway-token"}
    with run_shim(tmp_path, env=env) as shim:
        async with open_link(shim) as link:
            assert "error" not in await link.set_key(f" {STORED_KEY}\n")
            for bad in ("", f"{STORED_KEY} twice", 3):
                assert "`key`" in (await link.set_key(bad))["error"]
            await link.send("key.set", id="no key")
            assert "error" in await link.expect("reply", id="no key")
            api.script = lambda request: fail(400, f"Bad key {request.headers['x-api-key']}")
            assert "Bad key ***" in (await link.run())["detail"]
    assert api.requests[-1].headers["x-api-key"] == STORED_KEY
    assert "authorization" not in api.requests[-1].headers
    assert STORED_KEY not in str(link.frames)
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [path for path in files if STORED_KEY[-20:].encode() in path.read_bytes()] == [file]
    assert (mode(file), mode(file.parent)) == (0o600, 0o700)

    api.script = lambda request: say(request.headers["x-api-key"])
    with run_shim(tmp_path, env=api.env) as shim:
        async with open_link(shim) as link:
            assert (await link.run())["text"] == STORED_KEY
            assert "error" not in await link.set_key(None)
            assert (await link.run())["text"] == API_KEY
            file.parent.rmdir()
            assert "cannot change the key" in (await link.set_key(STORED_KEY))["error"]


async def test_no_credential(api, tmp_path):
    with run_shim(tmp_path, env={"ANTHROPIC_BASE_URL": api.url}) as shim:
        async with open_link(shim) as link:
            assert (await link.run())["code"] == "auth"
            await link.set_key(STORED_KEY)
            assert (await link.run())["type"] == "run.done"


async def test_unreachable_api(tmp_path):
    env = {
        "ANTHROPIC_BASE_URL": f"http://127.0.0.1:{free_port()}",
        "ANTHROPIC_API_KEY": API_KEY,
        "CLAUDE_CODE_MAX_RETRIES": "0",
    }
    with run_shim(tmp_path, env=env) as shim:
        async with open_link(shim) as link:
            assert (await link.run())["code"] == "unreachable"


async def test_subscription_limit_is_told_from_congestion(api, tmp_path):
    env = {
        "ANTHROPIC_BASE_URL": api.url,
        "CLAUDE_CODE_OAUTH_TOKEN": "sk-ant-oat01-made-up",
        "CLAUDE_CODE_MAX_RETRIES": "0",
    }
    limit = {
        "anthropic-ratelimit-unified-status": "rejected",
        "anthropic-ratelimit-unified-representative-claim": "five_hour",
        "anthropic-ratelimit-unified-reset": str(int(time.time()) + 3600),
    }
    with run_shim(tmp_path, env=env) as shim:
        async with open_link(shim) as link:
            api.script = lambda _: fail(429, headers=limit)
            assert (await link.run())["code"] == "budget"
            api.script = lambda _: fail(429)
            assert (await link.run())["code"] == "rate_limit"


async def test_cli_gets_only_allowed_variables(api, tmp_path):
    passed = api.env | {"CLAUDE_CODE_MAX_RETRIES": "1", "no_proxy": "127.0.0.1", "TZ": "UTC"}
    withheld = {"SUPERVISOR_TOKEN": "withheld", "OTHER": "withheld", "HOME": "/withheld"}
    with run_shim(tmp_path, env=passed | withheld, token="withheld") as shim:
        async with open_link(shim) as link:
            _, pid = await start_hanging_run(api, shim, link)
            raw = Path(f"/proc/{pid}/environ").read_text()
    environment = dict(entry.split("=", 1) for entry in raw.split("\0") if entry)
    assert "withheld" not in raw
    assert passed.items() <= environment.items()
    assert environment["CLAUDE_CODE_DISABLE_AUTO_MEMORY"] == "1"
    for name in ("HOME", "CLAUDE_CONFIG_DIR", "TMPDIR"):
        assert Path(environment[name]).is_relative_to(tmp_path)


async def test_cli_that_dies_or_freezes(api, tmp_path):
    with run_shim(tmp_path, env=api.env) as shim:
        async with open_link(shim) as link:
            run, pid = await start_hanging_run(api, shim, link)
            os.kill(pid, signal.SIGKILL)
            assert (await link.ending(run))["code"] == "crashed"

            run, pid = await start_hanging_run(api, shim, link)
            os.kill(pid, signal.SIGSTOP)
            await link.send("run.cancel", run=run)
            assert (await link.ending(run))["code"] == "cancelled"
            assert cli_processes(shim) == []

            api.script = lambda _: say("Well again.")
            assert (await link.run())["text"] == "Well again."


async def test_cli_that_hangs_at_start(api, tmp_path):
    with run_shim(tmp_path, env=api.env, flags=["--start-timeout", "2"]) as shim:
        async with open_link(shim) as link:
            for timeout, code in ((60, "crashed"), (0.5, "timeout")):
                run = await link.start(timeout=timeout)
                await freeze_next_cli(shim)
                failed = await link.ending(run)
                assert (failed["code"], "AVX" in failed["detail"]) == (code, True)
                assert cli_processes(shim) == []


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=lambda number: number.name)
async def test_clean_stop_during_a_run(api, tmp_path, number):
    with run_shim(tmp_path, env=api.env) as shim:
        async with open_link(shim) as link:
            await link.expect("hello")
            _, pid = await start_hanging_run(api, shim, link)
            shim.process.send_signal(number)
            while (closing := await link.socket.receive()).type is aiohttp.WSMsgType.TEXT:
                assert closing.json()["type"] in {"status", "run.started"}
            assert closing.data == aiohttp.WSCloseCode.GOING_AWAY
            assert await asyncio.to_thread(shim.process.wait, 30) == 0
    assert not is_running(pid)
    assert not any((tmp_path / "scratch").iterdir())
    assert not re.search("Traceback|WARNING|ERROR", shim.log.read_text())


async def test_killed_shim_takes_its_cli_along(api, tmp_path):
    with run_shim(tmp_path, env=api.env) as shim:
        async with open_link(shim) as link:
            _, pid = await start_hanging_run(api, shim, link)
            assert is_running(pid)
            shim.process.kill()
            await until(lambda: not is_running(pid))
    assert any((tmp_path / "scratch").iterdir())
    with run_shim(tmp_path, port=shim.port):
        assert not any((tmp_path / "scratch").iterdir())
