"""The start-up program and the shim as root, seen from the real CLI's shell."""

from contextlib import asynccontextmanager
from uuid import uuid4
import zipfile

import aiohttp
import pytest
import yaml

from devtools.environments import ROOT
from tests.support.image import MOUNTS, SUPERVISOR_TOKEN, TOOLS, UID, run_image
from tests.support.scripted_api import call_tool, say
from tests.support.shim_link import open_link, until

APT_GET = """#!/bin/sh
echo "$(id -u) ${SUPERVISOR_TOKEN:-}${BRAIN_SHIM_TOKEN:-}$*" >> /tmp/apt-calls
case "$*" in *update) echo "No network."; exit 100;; *unknown) echo "E: Not found"; exit 100;; esac
"""


def put(root, files):
    for name, text in files.items():
        (file := root / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)


class Shell:
    def __init__(self, link, api):
        self.link, self.api = link, api

    async def converse(self, prompt, **fields):
        run = await self.link.start(prompt, builtins=["Bash", "Skill"], **fields)
        while True:
            frame = await self.link.expect("ask", "run.done", "run.failed", run=run)
            if frame["type"] != "ask":
                assert frame["type"] == "run.done", frame
                return
            body = {"allow": True} if frame["kind"] == "permission" else {}
            await self.link.send("answer", run=run, call=frame["call"], body=body)

    async def run(self, *commands):
        """Return what the commands print, errors included."""
        line = "".join(f"( {command} ) 2>&1; " for command in commands) + "true"
        self.api.script = lambda request: (
            say("Done.")
            if request.tool_results
            else call_tool("Bash", {"command": line}, prefix="")
        )
        await self.converse("Go.")
        return self.api.requests[-1].tool_results[0]

    async def own(self, *paths, recursive=False):
        body = {"paths": paths, "recursive": recursive}
        await self.link.send("request", id=(request := uuid4().hex), name="own", body=body)
        result = (await self.link.expect("reply", id=request))["result"]
        return result["changed"], {one["path"]: one["why"] for one in result["refused"]}


@asynccontextmanager
async def open_shell(image, api):
    async with open_link(image) as link:
        yield Shell(link, api)


async def test_the_switches_deny_and_a_restart_keeps_what_it_should(tmp_path, api):
    put(tmp_path / "root/mounts", {f"{name}/{name}/note": f"<{name}>" for name in MOUNTS})
    reading = [f"cat /{name}/note /mounts/{name}/{name}/note" for name in MOUNTS]
    writing = (
        "mkdir /config/.claude/commands; echo 'Lights out.' > /config/.claude/commands/night.md",
        "echo '{}' > /config/.claude/settings.local.json",
        "ln -s /etc/passwd ~/.local; ln -s /etc ~/etc",
    )

    with run_image(tmp_path, env=api.env) as image:
        assert image.said("No Home Assistant has connected yet")
        async with open_shell(image, api) as shell:
            assert (await shell.link.status())["shell"] == "user"
            seen = await shell.run(*reading, *writing)
    assert [name for name in MOUNTS if f"<{name}>" in seen] == ["share", "media"]
    assert "/mounts/backup/backup/note: Permission denied" in seen

    flipped = {f"access_{name}": name not in ("share", "media") for name in MOUNTS}
    with run_image(tmp_path, env=api.env, options=flipped | {"log_level": "warning"}) as again:
        assert not again.said("No Home Assistant has connected yet")
        assert again.token == image.token
        assert (again.root / "etc/passwd").stat().st_uid == 0
        async with open_shell(again, api) as shell:
            seen = await shell.run(*reading, "ls /config/.claude/")
            assert [name for name in MOUNTS if f"<{name}>" in seen] == list(MOUNTS[2:])
            assert "commands" in seen
            assert "settings.local.json" not in seen
            assert await shell.own("/share/note", "/backup/note", "/addons/note") == (
                1,
                {"/share/note": "off", "/backup/note": "read_only"},
            )
            conversation = str(uuid4())
            api.script = lambda _: say("Done.")
            await shell.converse("/night", conversation=conversation, session=conversation)
            assert "Lights out." in api.requests[-1].text
            states = [one["body"] for one in shell.link.frames if one.get("kind") == "state"]
            assert "night" in {row["name"] for one in states for row in one.get("commands", ())}
        assert not again.said(" INFO ")

    excluded = yaml.safe_load((ROOT / "config.yaml").read_text())["backup_exclude"]
    backed_up = {path.name for path in (again.root / "data").iterdir()} - set(excluded)
    assert backed_up == {"options.json", "project"}


async def test_no_token_can_be_read_from_the_shell(tmp_path, api):
    options = {"persistent_apt_packages": ["Made-Up-Option"]}
    with run_image(tmp_path, env=api.env, options=options) as image:
        async with open_shell(image, api) as shell:
            await shell.link.set_key("sk-made-up-stored")
            private = ("options.json", "token", "credentials/api_key", "terminal-credential")
            seen = await shell.run(
                "id -u; grep -e CapEff -e NoNewPrivs /proc/self/status",
                *(f"cat /data/{name}" for name in private),
                "ls /data /config.base; touch /data/bin/brain /mounts/x",
                "cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline | tr '\\0' ' '",
            )
        assert not image.said(image.token)

    assert seen.startswith(f"{UID}\nCapEff:\t0000000000000000\nNoNewPrivs:\t1")
    for path in (*(f"/data/{name}" for name in private), "'/data'", "'/data/bin/brain'"):
        assert f"{path}: Permission denied" in seen
    assert "BRAIN_DOOR_TOKEN=" in seen
    assert "--shell-user claude" in seen
    for secret in (SUPERVISOR_TOKEN, image.token, "Made-Up-Option"):
        assert secret not in seen


async def test_own_hands_over_what_it_may_and_nothing_else(tmp_path, api):
    share = tmp_path / "root/mounts/share/share"
    names = ("a.txt", "plain/b.txt", "plain/deep/c.txt", "app/conf.yaml", "app/secrets.yaml")
    guarded = ("app/.storage/auth", "app/.cloud/key", "app/home.db", "app/home.db-wal")
    put(share, dict.fromkeys((*names, *guarded), "Text."))
    (share / "plain/out").symlink_to("/data")
    (share / "plain/twin").hardlink_to(share / "app/secrets.yaml")

    with run_image(tmp_path, env=api.env) as image:
        async with open_shell(image, api) as shell:
            assert "Permission denied" in await shell.run("echo x >> /share/a.txt")
            refusals = {
                "/data/token": "outside",
                "/shared": "outside",
                "a.txt": "outside",
                "/share/plain/out": "outside",
                "/share/plain/out/token": "outside",
                "/share/plain/twin": "protected",
                "/share/app": "protected",
                "/share/app/secrets.yaml": "protected",
                "/share/app/.storage/auth": "protected",
                "/share/a.txt/below": "missing",
                "/share/nothing": "missing",
                "/addons/x": "off",
            }
            assert await shell.own(*refusals) == (0, refusals)
            assert await shell.own("/share/../data/token") == (0, {"/data/token": "outside"})
            assert await shell.own("/mounts/share/share/a.txt", "/share/plain") == (2, {})
            assert await shell.own("/share/a.txt") == (0, {})
            changed, refused = await shell.own("/share", recursive=True)
            assert await shell.run(
                "sed -i s/Text/New/ /share/plain/b.txt; cat /share/plain/b*"
            ) == ("New.")
        given = {str(p.relative_to(share)) for p in share.rglob("*") if p.lstat().st_uid == UID}
        assert (image.root / "data/token").stat().st_uid == 0

    assert given == {*names[:-1], "plain", "plain/deep"}
    assert (changed, refused["/share/app/home.db"]) == (5, "protected")


def make_wheel(folder):
    folder.mkdir(parents=True)
    about = "greeter-1.0.dist-info"
    files = {
        "greeter.py": "import os\ndef main(): print('Hello from', os.getuid())\n",
        "greeter.pth": "import os; open(f'/tmp/imported-by-{os.getuid()}', 'w')\n",
        f"{about}/METADATA": "Metadata-Version: 2.1\nName: greeter\nVersion: 1.0\n",
        f"{about}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{about}/entry_points.txt": "[console_scripts]\ngreet = greeter:main\n",
        f"{about}/RECORD": "",
    }
    with zipfile.ZipFile(folder / "greeter-1.0-py3-none-any.whl", "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)


async def test_a_plain_container_installs_packages_and_survives_those_that_fail(tmp_path, api):
    make_wheel(tmp_path / "root/mounts/share/share/wheels")
    files = {
        f"{TOOLS}/apt-get": APT_GET,
        "/etc/pip.conf": "[global]\nno-index = true\nfind-links = /share/wheels\n",
    }
    env = api.env | {
        "BRAIN_PERSISTENT_APT_PACKAGES": "unknown --purge tmux- ./x.deb g++ htop=3.4.1-5",
        "BRAIN_PERSISTENT_PIP_PACKAGES": "--target=/x absent greeter==1.0",
        "BRAIN_ACCESS_MEDIA": "false",
    }
    with run_image(tmp_path, env=env, compose=True, files=files) as image:
        await until(lambda: image.said("Finished with the persistent packages"))
        async with open_shell(image, api) as shell:
            seen = await shell.run("greet", "bash --login -c greet", "ls /media")
        async with aiohttp.ClientSession() as session, session.get(f"{image.url}/health") as health:
            assert (health.status, await health.read()) == (200, b"")

    assert seen.startswith(f"Hello from {UID}\n" * 2)
    assert "No such file" in seen
    assert [path.name for path in image.root.glob("tmp/imported-*")] == [f"imported-by-{UID}"]
    apt = "0 --quiet --yes --option APT::Cmd::Pattern-Only=true"
    assert (image.root / "tmp/apt-calls").read_text().splitlines() == [
        f"{apt} update",
        *(
            f"{apt} install --no-install-recommends --no-remove {name}"
            for name in ("unknown", "g++", "htop=3.4.1-5")
        ),
    ]
    for text in (
        f"Token: {image.token}",
        "Could not install unknown:\nE: Not found",
        "Could not install absent:",
        *(f"Skipped '{name}'" for name in ("--purge", "tmux-", "./x.deb", "--target=/x")),
    ):
        assert image.said(text), text
    assert not image.said("announce")


def test_a_wrong_option_stops_the_start_and_is_named(tmp_path, socket_enabled):
    with (
        pytest.raises(RuntimeError, match="BRAIN_ACCESS_BACKUP must be one of true, false"),
        run_image(tmp_path, compose=True, env={"BRAIN_ACCESS_BACKUP": "no thanks"}),
    ):
        pass
