"""Changes in the sample house, and a real kill in the middle of one."""

import pytest

from devtools.home_assistant import run_home_assistant, wait_for
from devtools.integrations import install_integration
from devtools.sample_house import build_sample_house

RENAME = {
    "entity_id": "light.hallway_ceiling",
    "new_entity_id": "light.entrance",
    "update_references": True,
}
# An integration whose action arms SIGKILL for just after the given number of steps.
KILLER = """
import os, signal
from custom_components.brain.changes.execution import Execution

async def async_setup(hass, config):
    def arm(call):
        step = Execution._async_step

        async def fatal(self, index):
            await step(self, index)
            if index + 1 == call.data["steps"]:
                os.kill(os.getpid(), signal.SIGKILL)

        Execution._async_step = fatal

    hass.services.async_register("killer", "arm", arm)
    return True
"""


def files(config):
    return {path: path.read_bytes() for path in config.rglob("*.yaml") if ".venv" not in path.parts}


def dashboard(house):
    return house.ws("lovelace/config", url_path="dashboard-house")


def findings(house):
    return {
        one["id"]: one["missing"] for one in house.call("brain.check", response=True)["findings"]
    }


@pytest.fixture(scope="module")
def brain(house):
    house.add_brain()
    return house


def test_renaming_anything_leaves_no_new_finding_and_is_undone_byte_for_byte(brain):
    before = files(brain.config), dashboard(brain), findings(brain)
    owners = set()
    for entity_id in (
        "light.hallway_ceiling",
        "binary_sensor.hallway_motion",
        "switch.washing_machine",
        "sensor.bedroom_temperature",
        "input_boolean.guest_mode",
        "cover.bedroom_blind",
        "scene.morning",
        "script.leave_home",
        "device_tracker.resident_1_phone",
    ):
        ids = {"entity_id": entity_id, "new_entity_id": f"{entity_id}_renamed"}
        change = brain.call("brain.change_entity_id", RENAME | ids, response=True)
        owners |= {row["owner"] for row in change["rewritten"]}
        assert findings(brain) == before[2], entity_id

        brain.call("brain.undo", {"change_id": change["change_id"]})
        assert (files(brain.config), dashboard(brain), findings(brain)) == before, entity_id
    assert owners >= {"automation", "script", "scene", "template", "dashboard", "person"}


def test_an_automation_outlives_the_editor_reformatting_its_file(brain):
    config = {"id": "ours", "alias": "Ours", "triggers": [], "actions": []}
    change = brain.call("brain.save_automation", {"config": config}, response=True)
    assert brain.state(change["entity_id"])["state"] == "on"

    brain.post("/api/config/automation/config/theirs", config | {"id": "theirs", "alias": "Theirs"})
    wait_for(lambda: brain.state("automation.theirs"), 30)
    brain.call("brain.undo", {"change_id": change["change_id"]})

    assert brain.state(change["entity_id"]) is None
    assert brain.state("automation.theirs")["state"] == "on"


@pytest.mark.slow
def test_a_kill_leaves_the_house_as_before_or_as_after(tmp_path):
    config, source = tmp_path / "config", tmp_path / "killer"
    build_sample_house(config, faults=False)
    source.mkdir()
    (source / "__init__.py").write_text(KILLER)
    install_integration(config, source, domain="killer", name="Killer")
    with (config / "configuration.yaml").open("a") as configuration:
        configuration.write("killer:\n")
    with run_home_assistant(config) as house:
        house.add_brain()
        before = files(config), dashboard(house)

    with run_home_assistant(config) as house:
        house.call("killer.arm", {"steps": 3})
        with pytest.raises(ConnectionError):
            house.call("brain.change_entity_id", RENAME)
        assert files(config) != before[0]

    with run_home_assistant(config) as house:
        wait_for(lambda: (files(config), dashboard(house)) == before, 30)
        assert (findings(house), house.state("light.entrance")) == ({}, None)
        change = house.call("brain.change_entity_id", RENAME, response=True)
        after = files(config), dashboard(house)
        house.process.kill()
        assert "light.entrance" not in (config / ".storage/core.entity_registry").read_text()

    with run_home_assistant(config) as house:
        wait_for(lambda: house.state("light.entrance"), 30)
        assert (findings(house), files(config), dashboard(house)) == ({}, *after)
        house.call("brain.undo", {"change_id": change["change_id"]})
        assert (findings(house), files(config), dashboard(house)) == ({}, *before)
