"""Findings in a real Home Assistant, with no shim."""

from datetime import UTC, datetime, timedelta

import pytest

from devtools.home_assistant import wait_for
from devtools.sample_house import PLANTED

TODO = "todo.brain_system_brain"


@pytest.fixture(scope="module")
def brain(house):
    house.add_brain()
    wait_for(lambda: count(house) == str(len(PLANTED)), 30)
    return house


def count(house):
    return house.state("sensor.brain_findings_open_findings")["state"]


def listed(house):
    items = house.call("todo.get_items", {"entity_id": TODO}, response=True)[TODO]["items"]
    return "\n".join(item["description"] for item in items)


def repairs(house):
    issues = house.ws("repairs/list_issues")["issues"]
    return "\n".join(issue["translation_placeholders"]["detail"] for issue in issues)


def test_a_fault_is_shown_then_mended_and_clears(brain):
    fault = PLANTED[0]
    path = brain.config / fault.file
    line = path.read_text().partition(fault.missing)[0].count("\n") + 1
    sentence = (
        f"{fault.missing} ({fault.file}:{line}) does not exist. Did you mean {fault.correct}?"
    )
    assert sentence in listed(brain)
    assert sentence in repairs(brain)

    path.write_text(path.read_text().replace(fault.missing, fault.correct))
    brain.call("automation.reload")

    wait_for(lambda: count(brain) == str(len(PLANTED) - 1), 30)
    assert fault.missing not in listed(brain) + repairs(brain)
    since = (datetime.now(UTC) - timedelta(hours=1)).strftime("%Y-%m-%dT%H:%M:%SZ")

    def logbook():
        rows = brain.get(f"/api/logbook/{since}")
        rows = [
            r for r in rows if (r.get("name"), r.get("entity_id")) == ("brAIn", fault.entity_id)
        ]
        said = [row["message"].partition(":")[0] for row in rows]
        return said == ["found", "no longer finds"]

    wait_for(logbook, 30)


def test_a_rename_is_noticed_unasked(brain):
    def rename(old, new):
        brain.ws("config/entity_registry/update", entity_id=old, new_entity_id=new)

    rename("switch.bathroom_fan", "switch.extractor")
    wait_for(lambda: "was renamed to switch.extractor." in repairs(brain), 30)

    rename("switch.extractor", "switch.bathroom_fan")
    wait_for(lambda: "switch.bathroom_fan" not in repairs(brain), 30)


def test_reloading_everything_raises_nothing(brain):
    def ids():
        return [one["id"] for one in brain.call("brain.check", response=True)["findings"]]

    before = ids()

    brain.call("homeassistant.reload_all")

    assert ids() == before
