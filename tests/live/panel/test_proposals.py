"""Proposals, replay and Fix with Claude, as a person goes through them."""

from datetime import UTC, datetime, timedelta
import re

from playwright.sync_api import expect
import pytest

from devtools.home_assistant import wait_for
from tests.support.scripted_api import structured

from .browser import audit, go

pytestmark = [pytest.mark.own_house, pytest.mark.with_claude]

REPLAYS_MS = 90_000
"""Replays take turns, and each starts a process."""
LANTERN = "light.porch_lantern"
MARKUP = "<img src=x onerror=alert(1)> **when** the door opens"
OPENS = {"trigger": "state", "entity_id": "binary_sensor.front_door", "to": "on"}


@pytest.fixture(scope="module", autouse=True)
def past(house):
    house.call("sample_house.remember", response=True)
    (entry,) = house.ws("config_entries/get", domain="brain")
    house.post(f"/api/config/config_entries/entry/{entry['entry_id']}/reload")
    house.ws("brain/measurements/run")
    house.ws("brain/proposals/look")


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def test_a_habit_is_looked_at_tried_accepted_and_undone(house, page):
    file = house.config / "automations.yaml"
    before = file.read_text()
    go(page, "/brain/proposals")
    expect(page.locator("brain-timeline")).to_contain_text("Done by hand", timeout=REPLAYS_MS)
    audit(page)
    card = page.locator("brain-proposal").filter(has_text="Turn Porch lantern off")

    press(card, "Try for a week")
    expect(card).to_contain_text("on trial until")
    press(card, "Accept…")
    dialog = page.locator("brain-accept-dialog")
    expect(dialog).to_contain_text("light.turn_off")
    audit(page)
    assert file.read_text() == before
    press(dialog, "Apply")

    expect(card).to_contain_text("accepted")
    assert "Turn Porch lantern off" in file.read_text()
    press(page.locator("brain-toast"), "Undo")
    expect(card.get_by_role("button", name="Accept…")).to_be_visible()
    assert file.read_text() == before
    press(card, "No thanks")
    expect(card).to_contain_text("declined")


def test_any_automation_is_replayed_and_asked_why_not(page):
    go(page, "/brain/proposals")
    dialog = page.locator("brain-replay-dialog")

    press(page, "Replay")
    dialog.locator("select").first.select_option(label="Evening lights")
    press(dialog, "Replay")
    expect(dialog).to_contain_text(re.compile(r"It would have run \d+ times"), timeout=REPLAYS_MS)
    expect(dialog).to_contain_text("Really ran")
    audit(page)
    press(dialog, "Close")

    press(page, "Why didn't it run?")
    dialog.locator("select").select_option(label="Smoke or water")
    dialog.locator("input").fill(f"{datetime.now(UTC) - timedelta(days=1):%Y-%m-%d}T12:00")
    press(dialog, "Find out")
    expect(dialog).to_contain_text("No trigger fired within 15 minutes", timeout=REPLAYS_MS)
    expect(dialog).to_contain_text("was: Clear")
    audit(page)


def test_a_sentence_becomes_a_card(open_page, api):
    config = {"triggers": OPENS, "actions": {"action": "light.turn_on", "entity_id": LANTERN}}
    api.script = lambda _: structured({"kind": "rule", "explanation": MARKUP, "automation": config})
    go(page := open_page(language="de"), "/brain/proposals")

    page.get_by_label("Eine Regel in einem Satz").fill(f"Licht {MARKUP}")
    page.keyboard.press("Enter")

    card = page.locator("brain-proposal").first
    expect(card).to_contain_text("Läufe in 7 Tagen", timeout=REPLAYS_MS)
    expect(card.get_by_text(MARKUP)).to_have_count(2)
    expect(card.locator("brain-timeline")).to_be_visible()
    audit(page)


def test_claude_plans_a_fix_which_is_applied_put_back_and_undone(house, page, api):
    config = {"id": "porch", "alias": "Porch chime", "triggers": OPENS}
    house.call("brain.save_automation", {"config": config | {"actions": {"action": "light.chime"}}})
    house.call("light.turn_off", {"entity_id": LANTERN})
    findings = house.call("brain.check", response=True)["findings"]
    (finding,) = [one for one in findings if "light.chime" in one["missing"]]
    before = (file := house.config / "automations.yaml").read_text()
    mended = config | {"actions": {"action": "light.turn_on", "target": {"entity_id": LANTERN}}}
    steps = [
        {"kind": "save", "says": MARKUP, "domain": "automation", "id": "porch", "config": mended},
        {
            "kind": "call",
            "says": "Try the lantern.",
            "action": "light.turn_on",
            "entity_ids": [LANTERN],
        },
    ]
    api.script = lambda _: structured({"summary": "No light can chime.", "steps": steps})
    go(page, f"/brain/findings/{finding['id']}")
    card, dialog = page.locator("brain-finding"), page.locator("brain-plan-dialog")

    press(card, "Fix with Claude")
    card.get_by_role("button", name="See the plan", exact=True).click(timeout=REPLAYS_MS)
    expect(dialog).to_contain_text(MARKUP)
    expect(dialog).to_contain_text(re.compile(r"Runs in 7 days: \d+ as it is"), timeout=REPLAYS_MS)
    audit(page)
    press(dialog, "Apply")

    expect(card).to_contain_text("Fixed by brAIn")
    assert house.state(LANTERN)["state"] == "on"
    audit(page)
    press(card, "Put them back")
    wait_for(lambda: house.state(LANTERN)["state"] == "off")
    press(card, "Undo")
    expect(card).to_contain_text("Its edits were undone")
    assert file.read_text() == before
