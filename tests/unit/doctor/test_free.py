"""The free doctor. That all is well in a whole house is a live test."""

from base64 import b64decode
from dataclasses import replace
import json
import tempfile

from custom_components.brain.base.tool import ToolError
from custom_components.brain.claude.status import ShimStatus
from custom_components.brain.tools.registry import TOOLS
from devtools.shim import run_shim
from tests.support.doctor import line, states

from ..diagnostics.conftest import unpacked


async def examined(ws, **fields):
    found = await ws("doctor/examine", **fields)
    assert "doctor_" not in str(found)
    assert all(one["advice"] for one in found["lines"] if one["state"] in ("failed", "warning"))
    return found


def failures(found):
    return [name for name, state in states(found).items() if state == "failed"]


async def test_without_claude_nothing_fails(surgery, ws):
    await surgery.start()

    found = await examined(ws, language="de")

    assert failures(found) == []
    assert "ohne Claude" in line(found, "shim")["says"]
    assert states(found)["recorder"] == "warning"


async def test_a_shim_with_no_sign_in_and_then_none_that_answers(surgery, ws, api, tmp_path):
    with run_shim(tmp_path / "shim", env={"ANTHROPIC_BASE_URL": api.url}) as shim:
        await surgery.start({"shim_url": shim.url, "shim_token": shim.token})
        assert failures(await examined(ws)) == ["sign_in"]
    await surgery.home.restart()

    found = await examined(ws)

    assert failures(found) == ["shim"]
    assert "Start the shim" in line(found, "shim")["advice"]
    assert api.requests == []


async def test_a_shim_with_no_sandbox_says_why(surgery, ws, paired, monkeypatch):
    await surgery.start(paired)
    link = surgery.home.runtime.link
    assert states(await examined(ws))["shell"] == "ok"

    status = {"type": "status", "credential": "api_key", "processes": 0, "spares": 0}
    after = ShimStatus.after
    # The real shim may report at any time, as its spare starts.
    monkeypatch.setattr(ShimStatus, "after", lambda was, _: after(was, status))
    for why, words in (("no_bubblewrap", "Install"), ("bubblewrap_fails", "user namespaces")):
        status["shell"] = why
        link.status = link.status.after(status)
        assert words in line(await examined(ws), "shell")["advice"]


async def test_each_fault_fails_its_own_line(surgery, ws, monkeypatch):
    await surgery.start()
    home = surgery.home
    home.hass.services.async_remove("notify", "phone")
    home.hass.services.async_remove("brain", "run_task")
    home.write(".brain/memory/memory.md/in-the-way", "")
    home.write("secrets.yaml", "a: [")

    def full(**_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(tempfile, "TemporaryFile", full)

    assert failures(await examined(ws)) == [
        *("secrets", "tools", "actions", "notifier", "memory", "disk")
    ]


async def test_the_report_keeps_what_brain_wrote_and_no_path_to_the_house(surgery, ws, monkeypatch):
    await surgery.start(findings_notify_service="")
    surgery.home.write("secrets.yaml", "a: [")

    def full(**_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(tempfile, "TemporaryFile", full)
    text = unpacked(b64decode((await ws("diagnostics/report"))["data"]))["doctor.json"]

    found = json.loads(text)
    assert "findings_notify_service" in line(found, "notifier")["says"]
    assert "withheld" not in line(found, "checks")["says"]
    assert (line(found, "secrets")["error"], states(found)["disk"]) == ("secrets", "failed")
    assert str(surgery.home.root.parent) not in text


async def test_a_tool_that_breaks_or_cannot_reach_its_service_is_named(surgery, ws):
    await surgery.start()

    def add(error, **more):
        async def handler(*_):
            raise error

        surgery.home.runtime.toolbox.add(replace(TOOLS["get_ha_config"], handler=handler, **more))

    add(ToolError("Nothing yet."))
    assert states(await examined(ws))["tools"] == "ok"
    add(ToolError("It is away."), name="music_assistant_status")
    assert line(await examined(ws), "tools")["details"] == [
        "music_assistant_status tells Claude: It is away."
    ]
    add(KeyError())
    assert line(await examined(ws), "tools")["says"] == "These tools broke: get_ha_config."
