"""The House tab, on the sample house with its five weeks of history."""

import re

from playwright.sync_api import expect
import pytest

from tests.support.scripted_api import structured

from .browser import audit, go

pytestmark = [pytest.mark.own_house, pytest.mark.with_claude]

HOSTILE = "The <img src=x onerror=\"console.error('ran')\"> stays on"
STUDIED = {
    "facts": [
        {
            "text": "The dishwasher mostly runs at night",
            "section": "patterns",
            "confidence": "medium",
            "subject": "switch.dishwasher",
        }
    ],
    "guesses": [
        {"question": question, "because": why, "text": text, "section": "devices", "subject": ""}
        for question, why, text in (
            ("Should the washer stay plugged in?", "It is never off.", "It is meant to stay on"),
            ("Is the office used for work?", "It is heated by day.", "Someone works in the office"),
        )
    ],
}
PAINTED = """canvas => canvas.getContext("2d")
    .getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)"""


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.locator("brain-panel").get_by_role("link", name=name).first.click()


def expect_a_plot(page):
    canvas = page.locator("brain-plot canvas")
    page.wait_for_function(PAINTED, arg=canvas.element_handle())


def test_the_measurements_go_from_collecting_to_plots(house, page):
    go(page, "/brain/knowledge")
    rows = page.locator("brain-measurements li")
    expect(rows.filter(has_text="Still collecting")).to_have_count(7)
    expect(rows.get_by_role("link")).to_have_count(0)
    audit(page)

    house.call("sample_house.remember")
    press(page, "Measure now")
    expect(rows.filter(has_text="Ready")).to_have_count(7, timeout=90_000)

    follow(page, "Usual readings")
    page.get_by_role("searchbox").fill("office temp")
    expect(page.locator("brain-subjects li")).to_have_count(1)
    follow(page, "Office sensor Temperature")
    expect_a_plot(page)
    kept = house.ws(
        "brain/measurements/detail", name="baselines", subject="sensor.office_temperature"
    )
    cells = page.locator("brain-heat tbody td")
    expect(cells).to_have_count(168)
    cells.nth(24 + 7).hover()
    shown = re.search(r"Tuesday, 7:00 · ([\d.]+) °C", page.locator("brain-heat .key").inner_text())
    assert float(shown[1]) == pytest.approx(kept["heat"]["values"][24 + 7], abs=0.06)
    audit(page)

    go(page, "/brain/knowledge/rooms")
    follow(page, "Office")
    expect(page.get_by_text("A typical night")).to_be_visible()
    expect_a_plot(page)
    audit(page)

    go(page, "/brain/knowledge/rooms/attic")
    expect(page.get_by_role("alert")).to_have_text("brAIn has no figures for attic.")


def test_the_timeline_names_who_did_what(house, page):
    house.call("switch.toggle", {"entity_id": "switch.bathroom_fan"})
    go(page, "/brain/activity")
    page.get_by_label("Cause").select_option("person")
    episode = page.locator("brain-activity-pane details").filter(has_text="Bathroom fan").first
    episode.locator("summary").click()

    owner = house.ws("auth/current_user")["name"]
    expect(episode.get_by_role("button").last).to_contain_text(owner)
    audit(page)

    page.get_by_label("Cause").select_option("brain")
    expect(page.get_by_text("Nothing of that kind")).to_be_visible()
    page.get_by_label("Cause").select_option("")
    go(page, "/brain/activity/2020-03-01")
    press(page, "The day before")
    expect(page.get_by_role("heading", name="Sat, February 29, 2020")).to_be_visible()
    expect(page.get_by_text("Nothing on record")).to_be_visible()


def test_a_fact_is_taught_filed_edited_and_forgotten(house, page):
    house.ws("brain/settings/set", settings={"learning": False})
    file = house.config / ".brain/memory/memory.md"
    go(page, "/brain/knowledge/memory")
    expect(page.get_by_text("brAIn remembers nothing yet")).to_be_visible()

    page.get_by_label("Teach brAIn a fact").fill(HOSTILE)
    page.keyboard.press("Enter")
    row = page.locator("brain-facts li")
    expect(row).to_contain_text(f"{HOSTILE} Written by you")
    house.ws("brain/memory/consolidate")
    expect(page.get_by_text("Inbox").filter(visible=True)).to_have_count(0)

    press(page, "Edit")
    editor = page.locator("brain-memory-editor textarea")
    expect(editor).to_have_value(file.read_text())
    editor.fill(file.read_text().replace("stays on", "stays off"))
    page.keyboard.press("Escape")
    house.call("brain.add_memory", {"fact": "The bins go out on Mondays", "source": "spouse"})
    house.ws("brain/memory/consolidate")
    press(page, "Edit")
    expect(editor).to_have_value(re.compile("stays off"))
    audit(page)
    press(page, "Save")
    expect(row.filter(has_text="stays off")).to_be_visible()
    expect(row.filter(has_text="bins")).to_contain_text("spouse")

    press(page, "Forget: The bins go out on Mondays")
    expect(row).to_have_count(1)
    assert "bins" not in file.read_text()
    press(page.locator("brain-toast"), "Undo")
    expect(row).to_have_count(2)

    house.call("brain.add_memory", {"fact": "The cat sleeps in the office"})
    house.ws("brain/memory/consolidate")
    press(page, "History")
    expect(page.locator("brain-passes li")).to_contain_text(["The cat sleeps"])
    expect(page.locator("brain-passes li")).to_have_count(1)
    audit(page)


def test_a_study_leaves_a_fact_to_confirm_and_guesses_to_answer(house, api, page):
    house.ws("brain/settings/set", settings={"learning": True})
    hidden = {"assistants": ["conversation"], "entity_ids": ["switch.dishwasher"]}
    house.ws("homeassistant/expose_entity", should_expose=False, **hidden)
    api.script = lambda _: structured(STUDIED)
    go(page, "/brain/knowledge/memory")
    press(page, "Study")
    page.get_by_label("Topic").select_option("energy")
    press(page, "Start")

    found = page.locator("brain-facts li").filter(has_text="mostly runs at night")
    expect(found).to_contain_text("Unconfirmed · From a study")
    expect(found).to_contain_text("Kept from voice: ")
    audit(page)
    press(found, "Confirm")
    expect(found).not_to_contain_text("Unconfirmed")

    go(page, "/brain/findings")
    guesses = page.locator("brain-guesses li")
    expect(guesses).to_have_count(2)
    audit(page)
    press(guesses.first, "Yes")
    expect(guesses).to_have_count(1)
    press(page.locator("brain-toast"), "Undo")
    expect(guesses).to_have_count(2)
    press(guesses.filter(has_text="office"), "No")
    page.get_by_label("How is it really?").fill("It is the guest room")
    page.keyboard.press("Enter")
    expect(guesses).to_have_count(1)

    go(page, "/brain/knowledge/memory")
    expect(page.locator("brain-facts li").filter(has_text="guest room")).to_contain_text(
        "Your correction"
    )
    expect(page.get_by_text("It is meant to stay on")).to_be_hidden()
