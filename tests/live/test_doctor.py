"""The doctor in the sample house, on each release, with the real shim and CLI."""

import pytest

from devtools.home_assistant import wait_for
from devtools.shim import run_shim
from tests.support.doctor import STAGES, line, obliging, states
from tests.support.scripted_api import ScriptedAPI


@pytest.fixture(scope="module")
def api():
    with ScriptedAPI(obliging()) as api:
        yield api


@pytest.fixture(scope="module", autouse=True)
def paired(house, api, tmp_path_factory):
    with run_shim(tmp_path_factory.mktemp("shim"), env=api.env) as shim:
        house.add_brain(shim_url=shim.url, shim_token=shim.token)
        wait_for(lambda: house.state("sensor.brain_findings_open_findings"))
        house.call("brain.check", response=True)
        yield
        for entry in house.ws("config_entries/get", domain="brain"):
            house.request("DELETE", f"/api/config/config_entries/entry/{entry['entry_id']}")


def ended(house, kind):
    def last():
        examination = house.ws("brain/doctor/last")[kind]
        return examination if examination["verdict"] else None

    return wait_for(last, timeout=300)


def house_as_it_is(house):
    return {
        "files": {path: path.read_bytes() for path in house.config.glob("*.yaml")},
        "entities": {one["entity_id"] for one in house.ws("config/entity_registry/list")},
        "states": {one["entity_id"] for one in house.ws("get_states")},
        "findings": house.call("brain.check", response=True)["findings"],
    }


def test_the_free_doctor_finds_nothing_wrong_and_never_runs_claude(house, api):
    asked = len(api.requests)

    found = house.ws("brain/doctor/examine")

    assert {name for name, state in states(found).items() if state != "ok"} == {"notifier"}
    assert len(api.requests) == asked


def test_the_deep_check_passes_and_leaves_the_house_as_it_was(house):
    before = house_as_it_is(house)

    house.ws("brain/doctor/deep")

    deep = ended(house, "deep")
    assert states(deep) == dict.fromkeys(STAGES, "ok"), deep
    assert house_as_it_is(house) == before


def test_the_rehearsal_finds_both_faults_and_leaves_the_house_as_it_was(house):
    before = house_as_it_is(house)

    house.ws("brain/doctor/rehearse", consent=True)

    rehearsal = ended(house, "rehearsal")
    assert rehearsal["verdict"] == "ok", rehearsal
    checks = line(rehearsal, "checks_score")
    assert (checks["found"], checks["planted"], checks["false_reports"]) == (2, 2, 0)
    assert house_as_it_is(house) == before
