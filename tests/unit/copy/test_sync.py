"""What is in the working copy, who hears of a refusal, and what a restart leaves."""

import asyncio
from dataclasses import replace
import shutil

from homeassistant.core import CoreState
import pytest

from custom_components.brain.base.caller import Face
from custom_components.brain.base.shell import ToolUse
from devtools.shim import run_shim
from tests.support.scripted_api import call_tool, say, structured
from tests.unit.home import Refused

from .conftest import AUTOMATIONS, FILES, PERSON, SECRET, Copy, start

MAIN = "automations.yaml"
SHOWN = {
    *("configuration.yaml", MAIN, "scripts.yaml", "scenes.yaml", "packages/garden.yaml"),
    *("boards/wall.yaml", "custom_templates/tools.jinja", "blueprints/script/wait.yaml"),
    "esphome/plug.yaml",
}


def ours(copy):
    """Leave out what brAIn generates, and the blueprints that Home Assistant brings."""
    return {name for name in copy.names() if name != "CLAUDE.md" and "/homeassistant/" not in name}


async def test_the_copy_has_the_configuration_and_the_listed_folders_but_no_secret(
    home, copy, ws, tmp_path
):
    assert ours(copy) == SHOWN
    (tmp_path / "outside.yaml").write_text("a: b\n")
    home.write("themes/logo.png", b"\x89PNG\0")
    home.write("themes/secrets.yaml.old", "a: b\n")
    home.write("esphome/secrets_backup.yaml", "a: b\n")
    home.write("themes/more.yaml", "a: b\n")
    home.write("esphome/secrets.yaml", "a: !include ../themes/more.yaml\n")
    (home.root / "themes/hard.yaml").hardlink_to(home.root / "secrets.yaml")
    for name, target in {
        "a": "../secrets.yaml",
        "b": "../.storage/auth",
        "c": "../../outside.yaml",
    }.items():
        (home.root / f"themes/{name}.yaml").symlink_to(target)

    await ws("settings/set", settings={"additional_directories": ["/config/themes/"]})
    await copy.sync()
    assert ours(copy) == SHOWN | {"themes/dark.css"}
    copy.write("themes/dark.css", "b {}\n")
    assert "waits for an administrator" in await copy.stopped()
    for name in ("a.yaml", "c.yaml", "logo.png"):
        copy.write(f"themes/{name}", "a: c\n")
        assert (await copy.stopped()).startswith("NOT saved")

    for folder in ("..", "/etc", "/", ".storage", "www/../..", "custom_components/brain", "a\\b"):
        with pytest.raises(Refused, match="invalid_setting"):
            await ws("settings/set", settings={"additional_directories": [folder]})
    await ws("settings/set", settings={"additional_directories": []})
    await copy.sync()
    assert "themes/dark.css" not in copy.names()


async def test_a_broken_configuration_can_be_seen_and_mended(home, copy):
    home.write("configuration.yaml", FILES["configuration.yaml"] + "oops: [\n")
    home.write("scenes.yaml", "# Küche".encode("latin-1"))
    assert "Not in the working copy: scenes.yaml" in (await copy.sync()).note
    assert {MAIN, "packages/garden.yaml"} <= copy.names()

    copy.write("configuration.yaml", "automation: !include automations.yaml\n")
    assert "waits for an administrator" in await copy.stopped()


async def test_a_generated_file_is_masked_and_never_pushed(home, copy):
    text = f"It is {SECRET}."

    async def maker():
        return text

    copy.engine.async_provide("NOTES.md", maker)
    await copy.sync()
    assert copy.read("NOTES.md") == "It is [secret]."

    copy.write("NOTES.md", "Mine")
    assert "brAIn writes NOTES.md itself" in (await copy.sync()).problem
    assert copy.read("NOTES.md") == "It is [secret]."
    assert not (home.root / "NOTES.md").exists()

    text = None
    await copy.sync()
    assert "NOTES.md" not in copy.names()


async def test_a_refusal_that_nobody_heard_is_told_once_to_its_conversation(copy):
    refused = asyncio.Event()
    copy.engine.async_listen(refused.set)
    copy.write(MAIN, "[")
    hook = asyncio.create_task(copy.sync())
    await asyncio.sleep(0)
    hook.cancel()
    await refused.wait()

    assert copy.read(MAIN) == AUTOMATIONS
    assert (await copy.sync(replace(PERSON, conversation="other"))).problem == ""
    assert "syntax error" in (await copy.sync()).problem
    assert (await copy.sync()).problem == ""

    copy.write(MAIN, "[")
    assert "syntax error" in (await copy.sync(heard=False)).problem
    assert (await copy.sync(heard=False)).problem == ""
    told = await copy.engine.async_before(PERSON, ToolUse(tool="Read", input={}))
    assert (told.problem, "syntax error" in told.note) == ("", True)


async def test_an_edit_outlives_a_restart_of_either_half(hass, home, api, tmp_path):
    copy = Copy(home, tmp_path / "shim/workspace")
    with run_shim(tmp_path / "shim", env=api.env) as first:
        await start(home, {"shim_url": first.url, "shim_token": first.token})
        await copy.sync()
        await hass.config_entries.async_unload(home.entry.entry_id)
    copy.swap(MAIN, "light.hall", "light.shed")
    await hass.config_entries.async_setup(home.entry.entry_id)
    assert "may not be saved yet" in (await copy.sync()).note

    with run_shim(tmp_path / "shim", env=api.env, port=first.port, token=first.token):
        hass.set_state(CoreState.starting)
        assert "try again" in (await copy.sync()).note
        hass.set_state(CoreState.running)
        await copy.lands()
        assert "light.shed" in copy.real(MAIN)

        shutil.rmtree(copy.root)
        copy.root.mkdir()
        assert "filled again" in (await copy.sync()).note
        assert ours(copy) == SHOWN
        assert len(home.runtime.changes.journal.entries) == 1
        await hass.config_entries.async_unload(home.entry.entry_id)


async def test_a_task_edits_with_sed_if_the_gate_agrees(home, copy, api):
    decision = "deny"
    sed = call_tool("Bash", {"command": f"sed -i s/light.hall/light.shed/ {MAIN}"}, prefix="")

    def script(request):
        if request.tool_names == ["StructuredOutput"]:
            return structured({"decision": decision, "reason": "So it is."})
        return say("Finished.") if request.tool_results else sed

    api.script = script
    await home.call("brain.run_task", response=True, prompt="Use the shed", tools="full")
    assert "NOT saved" in api.requests[-1].text
    assert copy.real(MAIN) == copy.read(MAIN) == AUTOMATIONS

    # The terminal's timer may come upon the file while the task's tool is still running.
    task = replace(PERSON, face=Face.TASK, run_id="task", conversation=None)
    await copy.engine.async_before(task, ToolUse(tool="Bash", input={}))
    # As `ha check` does in the middle of a command line.
    await copy.sync(task)
    copy.swap(MAIN, "light.hall", "light.shed")
    assert "So it is" in await copy.stopped()
    assert "So it is" in (await home.runtime.shell.async_after(task)).problem
    copy.swap(MAIN, "light.hall", "light.shed")
    await copy.undo(await copy.lands())
    earlier = set(home.runtime.changes.journal.entries)

    decision = "allow"
    await home.call("brain.run_task", response=True, prompt="Use the shed", tools="full")
    assert copy.real(MAIN) == AUTOMATIONS.replace("light.hall", "light.shed")
    (change,) = home.runtime.changes.journal.entries.keys() - earlier
    assert f"brain undo {change}" in api.requests[-1].text

    await copy.undo(change)
    assert copy.real(MAIN) == AUTOMATIONS
