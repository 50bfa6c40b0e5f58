"""The findings pane, from an answer to a fix and its undo."""

from playwright.sync_api import expect
import pytest

from devtools.home_assistant import run_home_assistant, wait_for
from devtools.sample_house import PLANTED

from .browser import audit, both_releases, forgive_outage, go

HOSTILE = "<img src=x onerror=\"console.error('ran')\">"
BATTERY = {"device_class": "battery", "unit_of_measurement": "%"}


@pytest.fixture
def pane(page):
    go(page, "/brain/findings")
    expect(page.locator("brain-finding").first).to_be_visible()
    return page


def card(page, words):
    return page.locator("brain-finding", has_text=words)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def waiting(house):
    return int(house.state("sensor.brain_findings_open_findings")["state"])


@both_releases
def test_an_answer_is_given_and_taken_back_by_keyboard(house, pane):
    badge = pane.get_by_role("link", name="Home").locator(".count")
    porch = card(pane, "Porch light")
    expect(porch).to_contain_text("light.porch_lanterns (automations.yaml:")
    expect(badge).to_have_text(str(len(PLANTED)))

    porch.get_by_role("button", name="Dismiss").press("Enter")
    expect(porch).to_have_count(0)
    expect(badge).to_have_text(str(len(PLANTED) - 1))
    expect(pane.locator("brain-finding h2").first).to_be_focused()
    audit(pane)

    pane.get_by_label("Show", exact=True).select_option("answered")
    pane.get_by_role("button", name="Take back").press("Enter")
    expect(badge).to_have_text(str(len(PLANTED)))

    pane.get_by_label("Show", exact=True).select_option("waiting")
    porch.get_by_role("link", name="Open the automation").click()
    expect(pane.locator("ha-automation-editor")).to_be_attached()


@both_releases
def test_a_fix_is_shown_applied_and_undone(house, pane):
    def rename(old, new):
        house.ws("config/entity_registry/update", entity_id=old, new_entity_id=new)

    automations = house.config / "automations.yaml"
    before = automations.read_bytes()
    rename("switch.bathroom_fan", "switch.extractor")
    renamed = card(pane, "was renamed to switch.extractor").first
    press(renamed, "Fix it")
    expect(pane.locator("brain-diff .added mark").first).to_have_text("extractor")
    assert automations.read_bytes() == before
    audit(pane)

    press(pane, "Apply")
    expect(card(pane, "Fixed by brAIn")).to_be_visible()
    assert b"switch.extractor" in automations.read_bytes()

    press(pane.locator("brain-toast"), "Undo")
    expect(renamed).to_be_visible()
    assert automations.read_bytes() == before
    rename("switch.extractor", "switch.bathroom_fan")
    expect(pane.locator("brain-finding")).to_have_count(len(PLANTED))


def test_filters_and_many_answers_at_once(house, pane):
    cards = pane.locator("brain-finding")
    pane.get_by_role("searchbox").fill("nothing like it")
    press(pane, "Clear the filter")
    pane.get_by_role("button", name="2 Warning").click()
    expect(cards).to_have_count(2)

    press(pane, "Select")
    pane.get_by_label("0 of 2 selected").check()
    audit(pane)
    press(pane.locator("brain-finding-picking"), "Add to list")
    expect(pane.locator("brain-toast")).to_contain_text("2 added to the to-do list")
    assert waiting(house) == len(PLANTED) - 2

    press(pane.locator("brain-toast"), "Undo")
    expect(cards).to_have_count(2)


def test_a_hostile_name_stays_text_through_a_correction(house, pane):
    state = {"state": 3, "attributes": {**BATTERY, "friendly_name": HOSTILE * 3}}
    house.post("/api/states/sensor.hostile", state)
    press(pane, "Check now")
    press(card(pane, HOSTILE), "Details")
    audit(pane)

    press(card(pane, HOSTILE), "Not a problem")
    pane.get_by_label("Until").fill("2020-01-01")
    pane.get_by_label("Reason").fill(HOSTILE)
    press(pane, "Keep quiet")
    expect(pane.get_by_role("alert").filter(has_text="after today")).to_be_visible()
    audit(pane)
    pane.get_by_label("Until").fill("2099-04-01")
    pane.get_by_label("Until").press("Enter")

    expect(card(pane, HOSTILE)).to_have_count(0)
    pane.get_by_label("Show", exact=True).select_option("corrections")
    expect(pane.locator("brain-finding-records li")).to_contain_text(f"2099 · {HOSTILE}")
    expect(pane.locator("brain-panel img")).to_have_count(0)
    audit(pane)
    house.request("DELETE", "/api/states/sensor.hostile")
    press(pane, "Raise again")
    expect(pane.get_by_text("Nothing is kept quiet")).to_be_visible()


def test_a_double_press_answers_once_and_the_focus_stays_in_the_pane(house, pane):
    cards = pane.locator("brain-finding")
    dismiss = cards.nth(1).get_by_role("button", name="Dismiss")
    dismiss.click()
    expect(cards).to_have_count(len(PLANTED) - 1)
    dismiss.dispatch_event("click", {"detail": 2})
    press(pane, "Check now")

    pane.locator("brain-toast").get_by_role("button", name="Undo").press("Enter")

    expect(pane.locator("brain-toast")).to_contain_text("Undone")
    expect(cards).to_have_count(len(PLANTED))
    pane.wait_for_function("() => document.activeElement !== document.body")


def test_back_and_a_reload_keep_the_place(house, pane):
    pane.get_by_role("searchbox").fill("missing")
    card(pane, "Film night").get_by_role("link", name="Open the scene").click()
    expect(pane.locator("ha-scene-editor")).to_be_attached()
    pane.go_back()
    expect(card(pane, "Film night")).to_be_in_viewport()
    expect(pane.get_by_role("searchbox")).to_have_value("missing")

    press(card(pane, "Film night"), "Not a problem")
    pane.get_by_label("Reason").fill("Half a thought")
    [entry] = house.ws("config_entries/get", domain="brain")
    house.post(f"/api/config/config_entries/entry/{entry['entry_id']}/reload")
    house.call("brain.check", response=True)
    expect(pane.get_by_label("Reason")).to_have_value("Half a thought")


def test_a_deep_link_in_german(house, open_page):
    finding = house.call("brain.check", response=True)["findings"][0]
    page = open_page(language="de")

    go(page, f"/brain/findings/{finding['id']}")
    expect(page.locator("brain-finding")).to_contain_text("verweist auf etwas, das fehlt")
    expect(page.get_by_role("button", name="Erneut prüfen")).to_be_visible()
    audit(page)

    go(page, "/brain/findings/gone")
    expect(page.get_by_text("Dieser Befund ist erledigt")).to_be_visible()


def test_a_non_admin_has_no_panel(guest, page):
    for tab in (guest, page):
        go(tab, "/dashboard-house")

    panels = "'brain' in document.querySelector('home-assistant').hass.panels"
    assert (guest.evaluate(panels), page.evaluate(panels)) == (False, True)


def test_the_panel_goes_on_after_a_restart(new_config, open_tab, errors):
    config = new_config()
    with run_home_assistant(config) as house:
        house.add_brain()
        page = open_tab(house)
        go(page, "/brain/findings")
        expect(card(page, "Porch light")).to_be_visible()
        page.evaluate("window.sameDocument = true")
    expect(page.get_by_text("What you see may be out of date")).to_be_visible()
    path, fault = config / PLANTED[0].file, PLANTED[0]
    path.write_text(path.read_text().replace(fault.missing, fault.correct))

    with run_home_assistant(config, port=int(house.url.rpartition(":")[2])) as house:
        expect(page.locator("brain-finding")).to_have_count(len(PLANTED) - 1, timeout=60_000)
        press(card(page, "Film night"), "Dismiss")
        wait_for(lambda: waiting(house) == len(PLANTED) - 2)
        assert page.evaluate("window.sameDocument")
        page.close()
    forgive_outage(errors)
