"""The first run, the settings and the Claude account."""

import re
import time

from playwright.sync_api import expect
import pytest

from devtools.home_assistant import wait_for
from devtools.shim import run_shim
from tests.support.scripted_api import ScriptedAPI, limit_headers

from .browser import audit, go

HOSTILE = "<img src=x onerror=\"console.error('ran')\">"
TRIPWIRE = "input_boolean.brain_honeytoken"
KEY = "sk-ant-api03-made-up"


def stored(house, key):
    return house.ws("brain/settings/get")["settings"][key]


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def record_frames(page):
    """Return a list that gets every WebSocket message to and from the page."""
    frames = []

    def note(frame):
        frames.append(frame)

    for direction in ("framesent", "framereceived"):
        page.on("websocket", lambda socket, event=direction: socket.on(event, note))
    return frames


@pytest.fixture(autouse=True)
def hostile_lock(house):
    attributes = {"friendly_name": HOSTILE + "m" * 80}
    house.post("/api/states/lock.hostile", {"state": "locked", "attributes": attributes})
    yield
    house.request("DELETE", "/api/states/lock.hostile")


def test_the_first_run(house, page):
    house.ws("brain/settings/set", settings={"onboarded": False, "protected_entities": []})
    go(page, "/brain")
    page.get_by_text("How do I get the shim?").click()
    expect(page.get_by_text("Anthropic's terms decide")).to_be_visible()
    expect(page.get_by_role("button", name="Continue without Claude")).to_be_in_viewport(ratio=1)
    audit(page)
    press(page, "Continue without Claude")

    page.get_by_label("Notify", exact=True).select_option(label="Notification in Home Assistant")
    press(page, "Send a test")
    expect(page.get_by_text("Test notification sent")).to_be_visible()
    assert any("This is a test" in n["message"] for n in house.ws("persistent_notification/get"))
    audit(page)
    press(page, "Next")
    expect(page.get_by_role("heading", name="When should it be quiet?")).to_be_focused()
    page.get_by_label("Quiet from").select_option(label="None")
    press(page, "Next")

    page.get_by_role("checkbox", name="Alarm").uncheck()
    press(page, "Back")
    expect(page.get_by_label("Quiet from")).to_have_value("")
    press(page, "Next")
    expect(page.get_by_role("checkbox", name=HOSTILE)).to_be_checked()
    audit(page)
    press(page, "Show my findings")

    expect(page).to_have_url(re.compile("/brain/findings$"))
    assert stored(house, "protected_entities") == ["lock.front_door", "lock.hostile"]
    assert (stored(house, "notify_quiet_start"), stored(house, "onboarded")) == ("", True)

    house.ws("brain/settings/set", settings={"onboarded": False})
    go(page, "/brain/settings")
    page.get_by_role("link", name="Run the first steps again").click()
    press(page, "Skip set-up")
    expect(page).to_have_url(re.compile("/brain/findings$"))
    assert stored(house, "onboarded") is True


def test_changing_settings(house, page):
    house.ws("brain/settings/set", settings={"protected_entities": ["lock.long_gone"]})
    go(page, "/brain/settings/claude")
    expect(page.get_by_role("heading", name="Tasks and voice")).to_be_in_viewport()
    page.get_by_role("switch", name="Answer by voice").click()
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    wait_for(lambda: house.state("conversation.brain")["state"] == "unavailable")

    hours = page.get_by_label("Hours between house checks")
    hours.fill("500")
    house.ws("brain/settings/set", settings={"checks_interval_hours": 9, "self_healing": True})
    expect(page.get_by_role("switch", name="Overnight self-healing")).to_be_checked()
    expect(hours).to_have_value("500")
    hours.press("Enter")
    expect(hours).to_have_accessible_description(re.compile("a whole number from 0 to 168"))
    assert stored(house, "checks_interval_hours") == 9

    page.get_by_role("textbox", name="House rules").fill(f"Never open {HOSTILE}")
    press(page, "Add rule")
    expect(page.get_by_text("Not compiled yet")).to_be_visible()
    expect(page.get_by_text("No longer exists")).to_be_visible()
    picker = page.get_by_role("combobox", name="Protected entities")
    picker.fill("onerror")
    expect(page.get_by_role("option", name=HOSTILE)).to_be_visible()
    audit(page)
    picker.press("Enter")
    picker.fill("cover.*")
    page.get_by_role("option", name="cover.*").click()
    press(page, "Remove lock.long_gone")
    expect(page.get_by_text("Removed: lock.long_gone")).to_be_visible()
    assert stored(house, "protected_entities") == ["lock.hostile", "cover.*"]
    press(page, "Undo")
    expect(page.get_by_text("No longer exists")).to_be_visible()
    audit(page)

    hours.fill("12")
    hours.press("Enter")
    wait_for(lambda: stored(house, "checks_interval_hours") == 12)

    press(page, "Create the tripwire")
    expect(page.get_by_text(f"Armed, as {TRIPWIRE}")).to_be_visible()
    expect(page.get_by_text("Tripwire created")).to_be_visible()
    assert house.state(TRIPWIRE)["state"] == "off"
    press(page, "Undo")
    expect(page.get_by_text("Not created yet")).to_be_visible()
    assert house.state(TRIPWIRE) is None


def test_the_account(house, page, tmp_path):
    account, pill = page.locator("brain-account"), page.locator("brain-usage-pill > button")
    usage, soon = page.locator("brain-usage-dialog"), int(time.time()) + 7200
    frames = record_frames(page)
    go(page, "/brain/settings/account")
    expect(pill).to_have_text("Connect Claude")

    with ScriptedAPI() as api, run_shim(tmp_path, env=api.subscription_env) as shim:
        press(account, "Connect Claude")
        page.get_by_label("Shim address").fill(shim.url)
        page.get_by_label("Shim token").fill("not-its-token")
        press(account, "Connect")
        expect(page.get_by_text("The shim refused this token.")).to_be_visible()
        audit(page)
        page.get_by_label("Shim token").fill(shim.token)
        press(account, "Connect")
        expect(account).to_contain_text("Connected with a subscription")
        expect(pill).to_have_text("Session ~0% (estimate)")

        api.headers = limit_headers(five_hour=(0.19, soon), seven_day=(0.46, soon + 86400))
        house.call("brain.ask", {"question": "Well?"}, response=True)
        expect(pill).to_have_text("Session 19% · Week 46%")
        pill.click()
        expect(usage).to_contain_text("Resets in 2 hours")
        usage.get_by_role("switch").click()
        expect(pill).to_have_text("Paused")
        tracker = house.state("sensor.brain_usage_limits_usage_tracker")
        assert tracker["attributes"]["scheduled_work"] == "paused"
        audit(page)
        usage.get_by_role("switch").click()
        page.keyboard.press("Escape")
        expect(pill).to_be_focused()

        press(account, "Change connection")
        page.get_by_label("Anthropic API key").fill(KEY)
        page.keyboard.press("Enter")
        expect(account).to_contain_text("Connected with an API key")
        expect(pill).to_have_text("Today $0.00")
        assert (tmp_path / "credentials/api_key").read_text().strip() == KEY

    expect(account).to_contain_text(f"Nothing answers at {shim.url}")
    with run_shim(tmp_path, port=shim.port, token=shim.token):
        expect(account).to_contain_text("Connected with an API key")
        press(account, "Disconnect")
        press(page.locator("brain-pair-dialog"), "Disconnect")
        expect(account).to_contain_text("Not connected")
    assert not (tmp_path / "credentials/api_key").exists()

    assert shim.url in str(frames)
    assert [s for s in (KEY, shim.token) if s in str(frames) + house.log.read_text()] == []
    assert not any(KEY in path.read_text() for path in house.config.glob(".storage/core.*"))

    # A page that is out of sight stops having the account checked.
    for hidden, sends in ((True, "unsubscribe_events"), (False, "brain/account/watch/subscribe")):
        frames.clear()
        page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        wait_for(lambda sends=sends: page.evaluate("true") and sends in str(frames))


def test_a_token_is_stored_replaced_and_removed_and_is_in_no_websocket_message(house, page):
    frames = record_frames(page)
    go(page, "/brain/settings/services")
    token = page.get_by_label("Music Assistant admin token", exact=True)
    address = page.get_by_label("ESPHome dashboard address")
    expect(token).to_have_attribute("type", "password")
    expect(token).to_have_accessible_description(re.compile("No token is stored"))

    for typed in ("made-up-token-1", "made-up-token-2"):
        token.fill(typed)
        with page.expect_response("**/api/brain/settings") as answer:
            token.press("Enter")
        assert answer.value.ok
        assert answer.value.request.post_data_json["settings"] == {"music_assistant_token": typed}
        expect(token).to_have_value("")
        expect(token).to_have_accessible_description(re.compile("A token is stored"))
    address.fill("http://me:made-up-password@127.0.0.1:9")
    address.press("Enter")
    expect(address).to_have_value("http://me:[secret]@127.0.0.1:9")
    assert stored(house, "music_assistant_token") == "[secret]"
    audit(page)

    press(page, "Remove: Music Assistant admin token")
    expect(token).to_be_focused()
    address.fill("")
    address.press("Enter")
    wait_for(lambda: not stored(house, "music_assistant_token"))
    wait_for(lambda: not stored(house, "esphome_dashboard_url"))
    assert any("[secret]" in frame for frame in frames)
    assert not any("made-up-" in frame for frame in frames)
