"""scripts/demo, run as a person would run it."""

from contextlib import contextmanager, suppress
from dataclasses import dataclass
import json
import os
from pathlib import Path
import re
import signal
import subprocess

import aiohttp
import pytest

from devtools.client import Client, HttpError, background_loop
from devtools.environments import ROOT
from devtools.home_assistant import port_is_free, run_home_assistant, wait_for
from devtools.integrations import install_integration
from devtools.login import sign_in
from devtools.ports import free_port
from devtools.sample_house import PLANTED, build_sample_house
from devtools.storage import store_path
from tests.support.scripted_api import ScriptedAPI, say

DEMO = ROOT / "scripts/demo"

# These two leave a mark when they run.
START_UP_PACKAGE = """\
shell_command:
  leave_mark: touch {marks}/shell_command
leaves_mark:
automation:
  - id: at_start
    alias: At start
    triggers: {{trigger: homeassistant, event: start}}
    actions:
      - action: input_boolean.turn_on
        entity_id: input_boolean.guest_mode
      - action: shell_command.leave_mark
"""
MARKING_INTEGRATION = """\
from pathlib import Path
Path("{marks}/custom_component").touch()
async def async_setup(hass, config):
    return True
"""
# Everything that this names exists in the owner's house, but for one light.
GARAGE_PACKAGE = """\
http:
  server_port: 1
recorder:
  db_url: sqlite:///{marks}/recorder
command_line:
  - sensor:
      name: Garage CPU
      command: touch {marks}/command_line
mqtt:
  switch:
    - name: Garage heater
      command_topic: garage/heater
notify:
  - platform: smtp
    name: Family mail
automation:
  - id: garage_button
    triggers: {{trigger: mqtt, topic: garage/button}}
    actions: {{action: script.close_up}}
script:
  close_up:
    sequence:
      - condition: "{{{{ states('sensor.garage_cpu') | int(0) < 80 }}}}"
      - action: mqtt.publish
        data: {{topic: garage/door, payload: close}}
      - action: notify.family_mail
        data: {{message: Closed}}
      - action: homeassistant.turn_off
        target:
          entity_id:
            - switch.garage_heater
            - light.kitchen_ceiling
            - light.garage_strip
"""


@dataclass
class OwnHouse:
    config: Path
    marks: Path
    marks_when_really_run: set[str]


@pytest.fixture(scope="module")
def own_house(tmp_path_factory):
    """Return a house that has really run, with brAIn in it and integrations that reach out."""
    config, marks, integration = map(tmp_path_factory.mktemp, ("own", "marks", "integration"))
    build_sample_house(config, faults=False)
    (config / "packages/start_up.yaml").write_text(START_UP_PACKAGE.format(marks=marks))
    (integration / "__init__.py").write_text(MARKING_INTEGRATION.format(marks=marks))
    install_integration(config, integration, domain="leaves_mark", name="Leaves a mark")
    with run_home_assistant(config, environment="oldest") as home:
        home.add_brain()
        wait_for((marks / "shell_command").exists)
        assert home.state("input_boolean.guest_mode")["state"] == "on"
    left = {mark.name for mark in marks.iterdir()}
    for name in left:
        (marks / name).unlink()
    (config / "packages/garage.yaml").write_text(GARAGE_PACKAGE.format(marks=marks))
    register_phones(config)
    return OwnHouse(config, marks, left)


def register_phones(config):
    path = store_path(config, "core.config_entries")
    store = json.loads(path.read_text())
    entries = store["data"]["entries"]
    for name in ("Resident 1 phone", "Resident 2 phone"):
        phone = {"domain": "mobile_app", "entry_id": name, "data": {"device_name": name}}
        entries.append(entries[0] | phone)
    path.write_text(json.dumps(store))


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def variables(temporary):
    return {"PATH": os.environ["PATH"], "TMPDIR": str(temporary)}


def run_once(temporary, *arguments, cwd=None):
    return subprocess.run(
        [DEMO, "--once", *arguments],
        env=variables(temporary),
        cwd=cwd,
        capture_output=True,
        text=True,
        check=False,
    )


@contextmanager
def running_demo(temporary, *arguments, **extra_variables):
    """Yield the process, which leads a process group, and what it printed up to its last line."""
    with subprocess.Popen(
        [DEMO, *arguments],
        env=variables(temporary) | extra_variables,
        stdout=subprocess.PIPE,
        text=True,
        process_group=0,
    ) as process:
        try:
            printed = ""
            while "Ctrl-C" not in printed and (line := process.stdout.readline()):
                printed += line
            yield process, printed
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def client_for(printed):
    """Sign in with the address and password that the demo printed."""
    shown = dict(re.findall(r"^(\w+): +(\S+)$", printed, flags=re.MULTILINE))
    with background_loop() as loop:
        home = Client(url=shown["Address"], loop=loop)
        sign_in(home, Path(shown["Files"]), shown["Password"])
        yield home


def assert_ends_cleanly(process, temporary):
    assert process.wait(60) == 0
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
    assert list(temporary.iterdir()) == []


def findings_in(printed):
    return re.split(r"^\d+\. ", printed, flags=re.MULTILINE)[1:]


def places_in(finding):
    return re.findall(r"[\w/]+\.yaml:\d+", finding)


def place_of(text, config, file):
    lines = (config / file).read_text().splitlines()
    return next(f"{file}:{number}" for number, line in enumerate(lines, 1) if text in line)


def test_once_prints_every_planted_fault_and_nothing_else(tmp_path):
    build_sample_house(house := tmp_path / "house")
    (temporary := tmp_path / "temporary").mkdir()

    result = run_once(temporary)

    assert result.returncode == 0, result.stderr
    findings = findings_in(result.stdout)
    assert len(findings) == len(PLANTED)
    for fault in PLANTED:
        [finding] = [each for each in findings if fault.missing in each]
        assert fault.source in finding
        if fault.file:
            assert fault.entity_id in finding
            assert places_in(finding) == [place_of(fault.missing, house, fault.file)]
    assert list(temporary.iterdir()) == []


@pytest.mark.slow
def test_with_a_key_claude_answers_until_ctrl_c(tmp_path):
    with (
        ScriptedAPI(lambda _: say("Two lights are on.")) as api,
        running_demo(tmp_path, **api.env) as (process, printed),
        client_for(printed) as home,
    ):
        assert "action: brain.ask" in printed
        assert api.env["ANTHROPIC_API_KEY"] not in printed

        answer = home.call("brain.ask", {"question": "Which lights are on?"}, response=True)
        assert answer["response"] == "Two lights are on."
        assert home.state("sensor.brain_house")["state"] in {"home", "away", "asleep", "waking"}

        os.killpg(process.pid, signal.SIGINT)
        assert_ends_cleanly(process, tmp_path)


@pytest.mark.slow
def test_config_finds_the_one_fault_and_touches_nothing(own_house, tmp_path):
    config = own_house.config
    before = contents(config)

    result = run_once(tmp_path, "--config", config.name, cwd=config.parent)

    assert result.returncode == 0, result.stderr
    [finding] = findings_in(result.stdout)
    assert "light.garage_strip" in finding
    assert places_in(finding) == [place_of("light.garage_strip", config, "packages/garage.yaml")]
    assert "cannot know" in " ".join(result.stdout.split())
    assert contents(config) == before
    assert own_house.marks_when_really_run == {"shell_command", "custom_component"}
    assert list(own_house.marks.iterdir()) == []


@pytest.mark.slow
def test_serves_a_harmless_copy_until_it_is_told_to_stop(own_house, tmp_path):
    port = free_port()
    arguments = ("--config", own_house.config, "--port", str(port))
    with running_demo(tmp_path, *arguments) as (process, printed), client_for(printed) as home:
        assert home.url == f"http://127.0.0.1:{port}"
        assert "Claude is not signed in" in printed
        assert home.state("automation.at_start")["state"] == "on"
        assert home.state("input_boolean.guest_mode")["state"] == "off"
        home.call("homeassistant.reload_all")
        home.call("shell_command.leave_mark")
        loaded = home.get("/api/config")["components"]
        assert "automation" in loaded
        assert not {"shell_command", "command_line", "mqtt", "sample_house"} & set(loaded)

        home.post("/api/states/sensor.until_restart", {"state": "here"})
        with suppress(ConnectionError):
            home.call("homeassistant.restart")
        wait_for(lambda: is_running_without(home, "sensor.until_restart"), 120)

        process.terminate()
        assert_ends_cleanly(process, tmp_path)
    assert port_is_free(port)
    assert list(own_house.marks.iterdir()) == []


def is_running_without(home, entity_id):
    with suppress(aiohttp.ClientError, HttpError):
        return home.get("/api/config")["state"] == "RUNNING" and home.state(entity_id) is None
    return False


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        (None, "is not a folder"),
        ({}, "has no configuration.yaml"),
        ({"configuration.yaml": "sun:\nscript: [\n"}, "configuration.yaml does not parse: line 3"),
    ],
)
def test_a_folder_that_cannot_be_checked_gets_one_line(tmp_path, files, complaint):
    config = tmp_path / "config"
    (temporary := tmp_path / "temporary").mkdir()
    if files is not None:
        config.mkdir()
        for name, text in files.items():
            (config / name).write_text(text)

    result = run_once(temporary, "--config", config)

    assert result.returncode == 1
    [line] = [line for line in result.stderr.splitlines() if "network namespace" not in line]
    assert line.startswith(str(config))
    assert complaint in line
    assert result.stdout == ""
    assert list(temporary.iterdir()) == []
