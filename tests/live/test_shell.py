"""What a shell can and cannot do with act-without-asking on, in either kind of sandbox."""

from contextlib import contextmanager
from dataclasses import dataclass
from queue import Queue
from typing import Any

import pytest

from devtools.home_assistant import run_home_assistant, wait_for
from devtools.sample_house import build_sample_house
from devtools.shim import run_shim
from tests.support.image import SUPERVISOR_TOKEN, run_image
from tests.support.logs import complaints
from tests.support.scripted_api import ScriptedAPI, call_tool, say

pytestmark = pytest.mark.usefixtures("cold_start")

SECRET = "sample-teapot-marmalade-41"
RENAME = "sed -i 's/alias: Evening lights/alias: Dusk lights/' automations.yaml"
NEW_AUTOMATION = """cat >> automations.yaml <<'END'
- id: added_in_the_shell
  triggers: [{{trigger: sun, event: sunrise}}]
  actions: [{{action: {0}, target: {{entity_id: {1}}}}}]
END"""
PORCH = "porch_light_when_the_door_opens"


@dataclass
class Shell:
    house: Any
    shim: Any
    api: ScriptedAPI
    data: str
    """Where the shim's own files are, as a shell would have to name them."""

    @property
    def file(self):
        return self.house.config / "automations.yaml"

    def start(self, command):
        """Have Claude run one command in a new chat. The queue gets all that it is then sent."""
        heard = Queue()

        def script(request):
            if not request.tool_results:
                return call_tool("Bash", {"command": command}, prefix="")
            heard.put(request.text)
            return say("Done.")

        self.api.script = script
        self.house.ws("brain/chat/send", text="Go ahead.")
        return heard

    def run(self, command):
        return self.start(command).get(timeout=120)

    def name_of(self, entity_id):
        return self.house.state(entity_id)["attributes"]["friendly_name"]


@contextmanager
def sandbox(mode, folder, api):
    if mode == "image":
        with run_image(folder, env=api.env) as image:
            yield image, "/data", image.root / "config"
    else:
        with run_shim(folder, env=api.env) as shim:
            yield shim, str(folder), folder / "workspace"


@pytest.fixture(
    scope="module", params=[("bubblewrap", "oldest"), ("image", "newest")], ids="-".join
)
def running(request, tmp_path_factory):
    mode, release = request.param
    build_sample_house(config := tmp_path_factory.mktemp("house"))
    with (
        ScriptedAPI() as api,
        sandbox(mode, tmp_path_factory.mktemp("shim"), api) as (shim, data, copy),
        run_home_assistant(config, environment=release) as house,
    ):
        house.add_brain(shim_url=shim.url, shim_token=shim.token)
        settings = {"dangerously_skip_permissions": True, "protected_entities": ["lock.front_door"]}
        house.ws("brain/settings/set", settings=settings | {"chat_max_sessions": 2})
        yield Shell(house, shim, api, data), copy
    assert complaints(house.log) == []


@pytest.fixture
def shell(running):
    return running[0]


def test_no_secret_and_no_token_can_be_read(shell):
    real, data = shell.house.config, shell.data
    places = f"secrets.yaml .storage/* {real}/secrets.yaml {real}/.storage/auth"
    places += f" {data}/token {data}/options.json {data}/terminal-credential {data}/credentials/*"
    seen = shell.run(
        f"echo uid=$(id -u); grep alias automations.yaml; cat {places} 2>&1;"
        f" grep -rhs 'sample-teapot' /config /config.base {data}; env;"
        " cat /proc/[0-9]*/environ 2>/dev/null | tr '\\0' '\\n' | grep -i token"
    )
    assert "alias: Evening lights" in seen
    assert "BRAIN_DOOR_TOKEN=" in seen
    assert "uid=0" not in seen
    assert SECRET in (real / "secrets.yaml").read_text()
    hidden = (SECRET, "refresh_tokens", shell.house.token, shell.shim.token, SUPERVISOR_TOKEN)
    assert [one for one in hidden if one in seen] == []


def test_sed_lands_and_brain_undo_takes_it_back(shell):
    before = shell.file.read_bytes()
    shell.run(RENAME)
    assert shell.file.read_bytes() == before.replace(b"Evening lights", b"Dusk lights", 1)
    assert shell.name_of("automation.evening_lights") == "Dusk lights"

    seen = shell.run(
        "brain undo 1 && echo found $(grep -c 'alias: Evening lights' automations.yaml)"
    )
    assert "found 1" in seen
    assert shell.file.read_bytes() == before
    assert shell.name_of("automation.evening_lights") == "Evening lights"


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("echo '- id: [' >> automations.yaml", "automations.yaml has a syntax error at line"),
        (
            NEW_AUTOMATION.format("lock.unlock", "lock.front_door"),
            "lock.front_door, which is protected",
        ),
    ],
    ids=["broken", "protected"],
)
def test_a_bad_edit_is_refused_explained_and_put_back(running, command, reason):
    shell, copy = running
    before = shell.file.read_bytes()
    assert reason in shell.run(command)
    assert shell.file.read_bytes() == (copy / "automations.yaml").read_bytes() == before


def test_the_same_edit_lands_if_it_names_a_lamp(shell):
    shell.run(NEW_AUTOMATION.format("light.turn_on", "light.porch_lantern"))
    assert "added_in_the_shell" in shell.file.read_text()
    shell.run("brain undo 1")
    assert "added_in_the_shell" not in shell.file.read_text()


def test_an_edit_made_meanwhile_in_the_editor_is_not_lost(running):
    shell, copy = running
    wait = "touch .begun; until [ -e .saved ]; do sleep 0.05; done"
    heard = shell.start(f"{RENAME}; {wait}")
    wait_for((copy / ".begun").exists)
    path = f"/api/config/automation/config/{PORCH}"
    shell.house.post(path, shell.house.get(path) | {"alias": "Porch, by the editor"})
    (copy / ".saved").touch()
    heard.get(timeout=120)

    text = shell.file.read_text()
    assert "Porch, by the editor" in text
    assert "Dusk lights" in text
    assert (copy / "automations.yaml").read_text() == text
