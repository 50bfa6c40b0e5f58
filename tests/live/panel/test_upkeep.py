"""The Upkeep pane, as a person goes through it."""

import json
import threading

from playwright.sync_api import expect
import pytest

from devtools.home_assistant import wait_for
from tests.support.scripted_api import structured

from .browser import audit, go

pytestmark = [pytest.mark.own_house, pytest.mark.with_claude]

LANTERN = "light.porch_lantern"
MARKUP = "<img src=x onerror=alert(1)>"


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def given(request):
    """Return the JSON with which the prompt ends."""
    return json.loads(request.body["messages"][0]["content"].rpartition("\n\n")[2])


def name_of(house, entity_id):
    return house.state(entity_id)["attributes"]["friendly_name"]


def test_rows_are_ticked_previewed_applied_and_undone(house, page, api):
    house.ws("input_boolean/create", name="ts011f_relay_1")
    before, release = name_of(house, LANTERN), threading.Event()

    def propose(request):
        release.wait()
        room = next(iter(given(request)["rooms"]))
        rows = [
            {"entity_id": "input_boolean.ts011f_relay_1", "name": MARKUP, "room": room},
            {"entity_id": LANTERN, "name": "Porch lantern bulb", "aliases": ["Outside lamp"]},
        ]
        shown = [one["entity_id"] for one in given(request)["entities"]]
        other = next(one for one in shown if one.startswith("switch."))
        return structured({"rows": [*rows, {"entity_id": other, "name": "Left unticked"}]})

    api.script = propose
    go(page, "/brain/upkeep")
    try:
        press(page, "Propose")
        expect(page.get_by_text("Claude is going through the names")).to_be_visible()
        audit(page)
    finally:
        release.set()
    page.get_by_label("Tick all").check()
    page.get_by_label("Left unticked").uncheck()
    expect(page.locator("brain-tidy-table")).to_contain_text(MARKUP)
    audit(page)

    press(page, "Preview 2…")
    dialog = page.locator("brain-tidy-dialog")
    expect(dialog).to_contain_text("Outside lamp")
    expect(dialog).not_to_contain_text("Left unticked")
    audit(page)
    assert name_of(house, LANTERN) == before
    press(dialog, "Apply")
    expect(page.get_by_text("Applied", exact=True)).to_have_count(2)
    assert name_of(house, LANTERN) == "Porch lantern bulb"
    press(page.locator("brain-toast"), "Undo")
    expect(page.get_by_text("Applied", exact=True)).to_have_count(0)
    assert name_of(house, LANTERN) == before

    house.ws("config/entity_registry/update", entity_id=LANTERN, name="Mine")
    expect(page.get_by_text("Changed since")).to_be_visible()
    api.script = lambda _: structured({"rows": [{"entity_id": "light.ghost", "name": "Ghost"}]})
    press(page, "Propose again")
    expect(page.locator("brain-tidy").get_by_role("alert")).to_contain_text("light.ghost")
    expect(page.get_by_label("Left unticked")).to_be_visible()
    audit(page)


def test_an_update_gets_a_verdict_with_its_quotes(house, open_page, api):
    note = f"Die Aktion timer.start verlangt jetzt eine Dauer. {MARKUP}"
    config = {"file": "automations.yaml", "line": "service: timer.start"}
    reason = "Eine Automation startet einen Timer ohne Dauer. Ergänze sie zuerst."
    answer = {"verdict": "wait", "reason": reason, "note": note, "config": config}
    api.script = lambda _: structured(answer)
    go(page := open_page(language="de"), "/brain/upkeep/updates")

    for key, summary in (("Bridge", note), ("Router", None)):
        about = {"friendly_name": key, "installed_version": "1.4.2", "latest_version": "2.0.0"}
        state = {"state": "on", "attributes": about | {"release_summary": summary}}
        house.post(f"/api/states/update.{key.lower()}", state)
        press(page.locator("article").filter(has_text=key), "Heute Abend aktualisieren?")

    view = page.locator("brain-updates")
    for words in ("Warten", note, "automations.yaml:", "Nicht zu beurteilen"):
        expect(view).to_contain_text(words)
    audit(page)


def test_the_log_is_traced_to_a_cause(house, page, api):
    line = {"message": f"No answer from the bridge {MARKUP}", "level": "warning", "logger": "hub"}
    house.call("system_log.write", line)

    def trace(request):
        cited = [key for key, text in given(request)["records"].items() if "the bridge" in text]
        cause = {
            "title": "The lighting bridge is off the network",
            "explanation": "It has stopped answering, so its lights cannot be switched.",
            "next_step": "Check its network cable.",
        }
        return structured({"causes": [cause | {"records": cited}]})

    api.script = trace
    go(page, "/brain/upkeep/overnight")
    expect(page.get_by_text("The overnight check")).to_be_visible()
    audit(page)
    press(page, "Check now")
    page.get_by_text("Rests on one record").click()
    expect(page.get_by_text(line["message"])).to_be_visible()
    audit(page)


def test_the_book_is_written_published_revoked_and_deleted(house, page, api, browser):
    texts = [
        "The lights downstairs come on at sunset, and go off when the last person leaves.",
        MARKUP,
    ]
    statements = [{"text": text, "sources": ["s1", "s2"]} for text in texts]
    chapters = [{"title": title, "statements": statements} for title in ("Lights", "Heating")]
    api.script = lambda _: structured({"chapters": chapters})
    go(page, "/brain/upkeep/book")
    press(page, "Write it")
    press(page, "Publish")
    link = page.get_by_label("Link to the house book").input_value()
    audit(page)

    with browser.new_context(viewport=page.viewport_size) as stranger:
        tab = stranger.new_page()
        tab.goto(link)
        expect(tab.get_by_text(MARKUP)).to_have_count(2)
        assert tab.evaluate("origin") == "null"
        assert tab.evaluate("getComputedStyle(document.body).maxWidth") != "none"
        press(page, "Revoke")
        expect(page.get_by_text("Not published")).to_be_visible()
        assert stranger.request.get(link).status == 404

    press(page, "Delete the book…")
    audit(page)
    press(page, "Delete")
    expect(page.get_by_role("button", name="Write it")).to_be_visible()


def test_without_claude_it_says_how_to_connect(house, open_page):
    (entry,) = house.ws("config_entries/get", domain="brain")
    house.request("DELETE", f"/api/config/config_entries/entry/{entry['entry_id']}")
    house.add_brain()
    wait_for(lambda: house.state("sensor.brain_findings_open_findings"))

    go(page := open_page(language="de"), "/brain/upkeep")

    view = page.locator("brain-tidy")
    expect(view.get_by_role("link", name="Claude verbinden")).to_be_visible()
    expect(view.get_by_role("button", name="Vorschlagen")).to_be_disabled()
    audit(page)
