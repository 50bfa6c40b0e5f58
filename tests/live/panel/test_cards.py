"""The two cards, on a sections dashboard."""

import gzip
import re

from playwright.sync_api import expect
import pytest

from devtools.home_assistant import run_home_assistant, wait_for
from devtools.ports import free_port

from .browser import audit, both_releases, forgive_outage, go

FINDINGS = {"type": "custom:brain-findings-card"}
STATUS = {"type": "custom:brain-status-card"}
HALF = {"grid_options": {"columns": 6}}
PATH = "dashboard-cards"
VIEW = f"/{PATH}/home"
MARKUP = "<img src=x onerror=alert(1)>" + "Unbroken" * 8
BATTERY = "sensor.hallway_motion_battery"
REFUSAL = '"max_findings" must be a whole number from 1 to 50.'
BUDGET = 30_000


def lay_out(house, *cards):
    """Give the house a dashboard with one section."""
    if all(one["url_path"] != PATH for one in house.ws("lovelace/dashboards/list")):
        house.ws("lovelace/dashboards/create", url_path=PATH, title="Cards")
    view = {"type": "sections", "path": "home", "sections": [{"type": "grid", "cards": cards}]}
    house.ws("lovelace/config/save", url_path=PATH, config={"views": [view]})


def waiting(house):
    return house.call("brain.check", response=True)["findings"]


@pytest.fixture(autouse=True)
def tidy(house):
    yield
    for one in house.ws("lovelace/dashboards/list"):
        if one["url_path"] == PATH:
            house.ws("lovelace/dashboards/delete", dashboard_id=one["id"])


@pytest.fixture
def flat_battery(house):
    """Name a device like markup, and run its battery down."""
    device = house.ws("config/entity_registry/get", entity_id=BATTERY)["device_id"]
    before = house.state(BATTERY)
    house.ws("config/device_registry/update", device_id=device, name_by_user=MARKUP)
    house.post(f"/api/states/{BATTERY}", before | {"state": "2"})
    yield
    house.post(f"/api/states/{BATTERY}", before)
    house.ws("config/device_registry/update", device_id=device, name_by_user=None)
    waiting(house)


def pick(page, name):
    """Add a card through the picker, and return its visual editor."""
    page.get_by_role("button", name="Add card").click()
    page.get_by_role("tab", name="By card").click()
    page.locator("hui-card-picker input").first.fill("brAIn")
    offer = page.locator("hui-card-picker .card", has_text=name)
    expect(offer.locator("ha-card")).to_contain_text(re.compile("serious", re.IGNORECASE))
    offer.locator(".overlay").click()
    return page.locator("hui-form-editor")


def save(page):
    page.get_by_role("button", name="Save").click()
    expect(page.locator("hui-form-editor")).to_have_count(0)


@both_releases
def test_cards_are_picked_and_edited(house, open_page, errors):
    lay_out(house)
    page = open_page(width=1440)
    # The previews of Home Assistant's own cards have pictures and a map from the internet.
    page.route(
        lambda url: not url.startswith(house.url) or "/map_tiles/" in url,
        lambda route: route.fulfill(json={"tiles": []}),
    )
    go(page, f"{VIEW}?edit=1")

    editor = pick(page, "brAIn findings")
    how_many = editor.get_by_role("spinbutton", name="How many to show")
    how_many.fill("51")
    expect(page.get_by_text(REFUSAL).first).to_be_visible()
    how_many.fill("1")
    expect(page.locator("hui-dialog-edit-card brain-findings-card li")).to_have_count(1)
    save(page)

    editor = pick(page, "brAIn status")
    editor.locator("ha-selector-boolean", has_text="runs the checks").locator("ha-switch").click()
    expect(page.locator("hui-dialog-edit-card brain-status-card button")).to_have_count(0)
    save(page)

    findings, status = house.ws("lovelace/config", url_path=PATH)["views"][0]["sections"][0][
        "cards"
    ]
    assert findings == FINDINGS | {"title": "Findings", "min_severity": "info", "max_findings": 1}
    assert status == STATUS | {"show_check_button": False}
    count = len(waiting(house))
    expect(page.locator("brain-findings-card")).to_contain_text(f"{count - 1} more")
    expect(page.locator("brain-status-card")).to_contain_text(f"{count} findings")
    errors[:] = [line for line in errors if REFUSAL not in line]
    # The oldest release's picker asks for the energy settings, and throws where there are none.
    if "Object" in errors and "energy" not in house.get("/api/config")["components"]:
        errors.remove("Object")


@both_releases
@pytest.mark.parametrize("late", ["**/frontend_latest/app.*.js", "**/brain_static/**"])
def test_a_cold_load_in_either_order(house, page, late):
    lay_out(house, STATUS, FINDINGS, FINDINGS)
    held, fetched, sent = [], [], []
    page.route(late, lambda route: held.append(route) if held is not None else route.continue_())
    page.on("response", lambda one: "/brain_static/" in one.url and fetched.append(one))
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))  # noqa: PLW0108

    page.goto(VIEW, wait_until="commit")
    if "brain" in late:
        page.locator("hui-section hui-card").first.wait_for(state="attached")
    else:
        # Only the oldest release starts extra modules without its app.
        page.wait_for_function("() => window.customCards || window.__haLoadExtraModules")
    routes, held = held, None
    for route in routes:
        route.continue_()

    expect(page.locator("brain-status-card")).to_contain_text("Checked")
    expect(page.locator("brain-findings-card").last).to_contain_text("Dinner is ready")
    assert sum("brain/summary/subscribe" in frame for frame in sent) == 1
    assert 0 < sum(len(gzip.compress(one.body())) for one in fetched) < BUDGET
    # The panel shares its Lit with the cards.
    go(page, "/brain/findings")
    expect(page.locator("brain-panel")).to_contain_text("Dinner is ready")


@pytest.mark.usefixtures("flat_battery")
def test_an_answer_is_taken_back_while_a_guest_looks_on(house, page, open_page):
    lay_out(house, FINDINGS | {"max_findings": 50}, STATUS, STATUS | HALF, FINDINGS | HALF)
    guest = open_page(admin=False, language="de")
    go(page, VIEW)
    go(guest, VIEW)
    row, seen = (
        tab.locator("brain-findings-card").first.locator("li", has_text=MARKUP)
        for tab in (page, guest)
    )

    guest.get_by_role("button", name="Jetzt prüfen").first.click()
    expect(seen).to_contain_text("Ernst")
    expect(guest.locator("brain-findings-card").locator("a, button, img")).to_have_count(0)
    expect(guest.locator("brain-status-card a")).to_have_count(0)
    audit(guest)

    row.get_by_role("button", name="Answers to").press("Enter")
    page.locator("brain-findings-card").last.get_by_role("button").first.click()
    expect(row.locator("img")).to_have_count(0)
    audit(page)

    row.get_by_role("button", name="Add to list").press("Enter")
    expect(seen).to_have_count(0)
    expect(page.locator("brain-status-card").first).to_contain_text("1 to-do")
    expect(page.locator("brain-findings-card a:focus")).to_have_count(1)

    page.get_by_role("button", name="Undo").click()
    expect(seen).to_have_count(1)
    expect(page.locator("brain-status-card").first).not_to_contain_text("to-do")

    finding = next(one for one in waiting(house) if MARKUP in one["title"])
    row.get_by_role("link", name=MARKUP).click()
    expect(page).to_have_url(f"{house.url}/brain/findings/{finding['id']}")
    page.go_back()
    fixable = next(one for one in waiting(house) if "Film night" in one["title"])
    row = page.locator("brain-findings-card li", has_text=fixable["title"]).first
    row.get_by_role("button", name="Answers to").click()
    row.get_by_role("link", name="Fix it").click()
    expect(page.locator("brain-fix-dialog")).to_contain_text("light.tv_backlight")
    # The link ends in /fix, which the panel drops so that going back opens no dialog.
    expect(page).to_have_url(f"{house.url}/brain/findings/{fixable['id']}")


@both_releases
def test_an_empty_card_hides_until_there_is_something_to_say(house, page):
    lay_out(house, FINDINGS | {"hide_empty": True}, STATUS)
    ids = [one["id"] for one in waiting(house)]
    house.ws("brain/findings/answer_all", finding_ids=ids, answer="dismiss")
    entry = house.ws("config_entries/get", domain="brain")[0]["entry_id"]
    go(page, VIEW)
    findings, status = page.locator("brain-findings-card"), page.locator("brain-status-card")
    expect(status).to_contain_text("All is well")
    expect(page.locator("hui-card[hidden]", has=findings)).to_have_count(1)

    house.ws("config_entries/disable", entry_id=entry, disabled_by="user")
    expect(findings.get_by_text("brAIn is not running")).to_be_visible()
    audit(page)
    house.ws("config_entries/disable", entry_id=entry, disabled_by=None)
    expect(status).to_contain_text("All is well")
    expect(findings).to_be_hidden()

    page.set_viewport_size({"width": 1440, "height": 900})
    page.get_by_role("button", name="Edit dashboard").click()
    expect(findings.get_by_text("No finding is waiting")).to_be_visible()
    page.get_by_role("button", name="Done").click()
    expect(findings).to_be_hidden()

    house.ws("brain/findings/take_back", finding_ids=ids)
    expect(findings.get_by_text("Dinner is ready")).to_be_visible()


def test_cards_recover_from_a_restart(new_config, open_tab, errors):
    config, port = new_config(), free_port()
    with run_home_assistant(config, port=port) as house:
        house.add_brain()
        wait_for(lambda: house.state("sensor.brain_findings_open_findings"))
        lay_out(house, STATUS)
        page = open_tab(house)
        go(page, VIEW)
        status = page.locator("brain-status-card")
        expect(status).to_contain_text("Checked")
    expect(status).to_contain_text("This may be out of date")

    with run_home_assistant(config, port=port) as house:
        house.call("brain.add_todo", {"text": "Oil the gate"})
        expect(status).to_contain_text("1 to-do")
        expect(status).not_to_contain_text("out of date")
        page.close()
    forgive_outage(errors)
