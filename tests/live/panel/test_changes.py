"""The changes pane: a Power Tool's change, its undo, and changes that are held."""

from playwright.sync_api import expect
import pytest

from devtools.home_assistant import run_home_assistant
from devtools.integrations import install_integration
from tests.live.test_guard import PROBE
from tests.support.logs import complaints

from .browser import audit, go

HOSTILE = "<img src=x onerror=\"console.error('ran')\">"
LAMP = "light.bedside_lamp"


@pytest.fixture(scope="module")
def house(new_config, tmp_path_factory):
    """Return a house in which a small integration asks in place of a run."""
    config, probe = new_config(), tmp_path_factory.mktemp("probe")
    (probe / "__init__.py").write_text(PROBE)
    (probe / "services.yaml").write_text("ask:\n")
    install_integration(config, probe, domain="probe", name="Probe")
    (config / "packages/probe.yaml").write_text("probe:\n")
    with run_home_assistant(config, environment="newest") as house:
        house.add_brain()
        yield house
    assert complaints(house.log) == []


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def rename(house, name):
    return house.call("brain.rename_entity", {"entity_id": LAMP, "name": name}, response=True)


def name_of_lamp(house):
    return house.ws("config/entity_registry/get", entity_id=LAMP)["name"]


def test_a_change_is_shown_undone_and_redone(house, page):
    go(page, "/brain/changes")
    expect(page.get_by_text("No changes yet")).to_be_visible()
    audit(page)

    rename(house, HOSTILE)
    rows, dialog = page.locator("brain-change-row"), page.locator("brain-undo-dialog")
    expect(rows).to_contain_text(f"Rename entities {LAMP}")
    expect(rows).to_contain_text(f"{house.ws('auth/current_user')['name']} · Applied")
    rows.get_by_role("button", name="Rename entities").press("Enter")
    expect(rows.locator(".added")).to_contain_text("<img src=x onerror=")
    audit(page)

    house.ws("config/entity_registry/update", entity_id=LAMP, name="Edited since")
    press(rows, "Undo…")
    expect(dialog.get_by_role("alert")).to_contain_text("changed by someone else")
    house.ws("config/entity_registry/update", entity_id=LAMP, name=HOSTILE)
    press(dialog, "Try again")
    expect(dialog.locator(".removed")).to_contain_text("<img src=x onerror=")

    house.ws("config/entity_registry/update", entity_id=LAMP, name="Edited since")
    press(dialog, "Undo the change")
    expect(dialog.get_by_role("alert")).to_contain_text("changed by someone else")
    assert name_of_lamp(house) == "Edited since"
    audit(page)

    house.ws("config/entity_registry/update", entity_id=LAMP, name=HOSTILE)
    press(dialog, "Undo the change")
    expect(page.get_by_role("button", name="Undo: Rename entities")).to_be_focused()
    expect(rows.last).to_contain_text("· Undone")
    assert name_of_lamp(house) is None

    press(page.locator("brain-toast"), "Undo")
    expect(rows.first).to_contain_text("Redo: Rename entities")
    assert name_of_lamp(house) == HOSTILE
    expect(page.locator("brain-panel img")).to_have_count(0)


def test_held_changes_are_approved_and_turned_down(house, page):
    for key, alias in (("wanted", HOSTILE), ("unwanted", "Unwanted " + "x" * 120)):
        config = {"id": key, "alias": alias, "triggers": [], "actions": [{"action": "{{ any }}"}]}
        request = {"action": "brain.save_automation", "reach": "HOUSE", "data": {"config": config}}
        assert house.call("probe.ask", request, response=True) == {"refused": None}
    go(page, "/brain/changes")
    held = page.locator("brain-held-change")
    expect(held.last).to_contain_text(HOSTILE)
    expect(held.last).to_contain_text("an action that a template chooses")
    expect(held.last.locator("brain-diff")).to_contain_text("{{ any }}")
    audit(page)

    held.first.get_by_role("button", name="Don't change it").dblclick(delay=100)
    expect(held).to_have_count(1)
    press(held, "Make the change")

    expect(page.locator("brain-change-row").first).to_contain_text("Assist, approved by")
    written = (house.config / "automations.yaml").read_text()
    assert ("id: wanted" in written, "id: unwanted" in written) == (True, False)


def test_a_link_leads_to_a_change_beyond_the_first_page(house, page):
    oldest, *_ = (rename(house, f"Lamp {number}")["change_id"] for number in range(45))
    go(page, "/brain/changes/nothing")
    expect(page.get_by_text("is not in the journal")).to_be_visible()
    expect(page.locator("brain-change-row")).to_have_count(40)

    go(page, f"/brain/changes/{oldest}")

    opened = page.locator("brain-change-row").get_by_role("button", expanded=True)
    expect(opened).to_be_focused()
    expect(opened).to_be_in_viewport()
    expect(page.locator("brain-diff .added")).to_contain_text("Lamp 0")
    expect(page.get_by_text("is not in the journal")).to_have_count(0)
