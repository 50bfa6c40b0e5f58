"""The Classic terminal and the sign-in sheet, on the real tmux, ttyd and CLI."""

import base64
import re
from urllib.parse import urlsplit

from playwright.sync_api import expect
import pytest

from devtools.home_assistant import wait_for
from tests.support.scripted_api import say

from .browser import HASS, audit, go

pytestmark = pytest.mark.with_claude

CLASSIC = "/brain/ask/classic"
PROMPT = re.compile(r"brAIn's commands\..*\$")
AS_OVER_PLAIN_HTTP = "delete Navigator.prototype.clipboard"
NOTE_OPENED = "window.opened = []; window.open = (link) => void opened.push(link)"
NOTE_COPIED = """
    const put = DataTransfer.prototype.setData;
    DataTransfer.prototype.setData = function (type, text) {
        window.copied = text;
        put.call(this, type, text);
    };
"""


def configure(house, **settings):
    house.ws("brain/settings/set", settings=settings)


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def rows(page):
    return page.locator(".xterm-rows")


def run(page, command):
    page.locator("brain-terminal textarea").focus()
    page.keyboard.type(f"{command}\n")


def open_shell(page):
    page.add_init_script(";".join([AS_OVER_PLAIN_HTTP, NOTE_OPENED, NOTE_COPIED]))
    go(page, CLASSIC)
    expect(rows(page)).to_contain_text(PROMPT)


def click_on(page, text):
    """Click where some text is drawn. The emulator takes the clicks, not the rows."""
    box = rows(page).get_by_text(text).last.bounding_box()
    page.mouse.move(0, 0)
    page.mouse.click(box["x"] + 10, box["y"] + box["height"] / 2)


def touch(cdp, kind, *heights):
    points = [{"x": 200, "y": y} for y in heights]
    cdp.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.fixture(autouse=True)
def fresh_terminal(house):
    configure(
        house,
        onboarded=True,
        terminal_ui="chat",
        auto_launch_claude=False,
        enable_mobile_ui=True,
        enable_terminal=True,
        dangerously_skip_permissions=False,
    )
    house.ws("brain/terminal/restart")


def test_the_terminal_is_found_as_it_was_left(house, open_page):
    page = open_page(width=1440)
    open_shell(page)
    page.keyboard.type("kept=$((6 * 7)); echo is-$kept\n")
    expect(rows(page)).to_contain_text("is-42")
    expect(page.locator("brain-terminal-toolbar")).to_have_count(0)

    page.reload()
    expect(rows(page)).to_contain_text("is-42")
    run(page, "echo again-$kept")
    expect(rows(page)).to_contain_text("again-42")

    # What Home Assistant's app does on a locked phone.
    page.evaluate(f"""() => {{
        const {{ connection }} = {HASS};
        connection.suspendReconnectUntil(new Promise((wake) => (window.wake = wake)));
        connection.suspend();
    }}""")
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    page.evaluate("wake()")
    expect(page.get_by_text("Reconnecting…")).to_have_count(0)
    # More than may be unanswered at once.
    run(page, "seq 50000; echo end-$kept")
    expect(rows(page)).to_contain_text("end-42")

    page.keyboard.press("Shift+Escape")
    expect(button(page, "Select text")).to_be_focused()

    run(page, "clear; echo 'broken: [' >> automations.yaml")
    refusal = page.locator("brain-terminal").get_by_role("alert")
    expect(refusal).to_contain_text("automations.yaml")
    audit(page)
    button(refusal, "Dismiss").click()
    expect(refusal).to_have_count(0)

    run(page, "clear; exit")
    button(page, "Start again").click()
    expect(rows(page)).to_contain_text(PROMPT)
    run(page, "echo new-${kept:-shell}")
    expect(rows(page)).to_contain_text("new-shell")


def test_the_keys_and_the_paste_box_of_a_phone(house, open_page):
    page = open_page(touch=True)
    open_shell(page)
    keys, field = page.locator("brain-terminal-toolbar"), page.locator(".xterm textarea")
    expect(keys.get_by_role("button")).to_have_count(21)
    run(page, r"clear; printf '\e[?2004hready-%s\n' 1; stty -echo -icanon; cat -vT")
    expect(rows(page)).to_contain_text("ready-1")

    for name in ("Tab", "Shift+Tab", "Up", "Up", "Ctrl+U", "Pipe"):
        button(keys, name).tap()
    expect(rows(page)).to_contain_text("^I^[[Z^[[A^[[A^U|")
    expect(field).to_be_focused()
    keys.get_by_role("button", name="Kbd").tap()
    button(keys, "Hash").tap()
    expect(rows(page)).to_contain_text("|#")
    expect(field).not_to_be_focused()
    audit(page)

    button(keys, "Paste").tap()
    page.get_by_label("Press and hold in the box").fill("one\ntwo\x1b[201~")
    audit(page)
    button(page, "Paste into terminal").tap()
    expect(rows(page)).to_contain_text(re.compile(r"\^\[\[200~one\s*two\[201~\^\[\[201~"))
    expect(field).not_to_be_focused()

    button(keys, "Ctrl+C").tap()
    button(keys, "Hide the keys").tap()
    expect(keys).to_have_count(0)
    button(page, "Keys").tap()
    expect(keys).to_have_count(1)
    configure(house, enable_mobile_ui=False)
    expect(keys).to_have_count(0)


def test_a_finger_types_scrolls_and_selects(open_page):
    page = open_page(touch=True)
    open_shell(page)
    cdp = page.context.new_cdp_session(page)
    run(page, "seq -f line-%g- 200")
    expect(rows(page)).to_contain_text("line-200-")

    page.keyboard.type("echo ")
    for text in ("t", "te", "teh"):
        place = {"selectionStart": len(text), "selectionEnd": len(text)}
        cdp.send("Input.imeSetComposition", {"text": text, **place})
    page.keyboard.insert_text("the")
    page.keyboard.type("-$((1+1))\n")
    expect(rows(page).get_by_text("the-2", exact=True)).to_be_visible()

    top = rows(page).bounding_box()["y"]
    touch(cdp, "touchStart", top + 20)
    touch(cdp, "touchMove", top + 80)
    touch(cdp, "touchEnd")
    expect(rows(page)).not_to_contain_text("line-200-")
    expect(rows(page)).to_contain_text("line-1")

    touch(cdp, "touchStart", top + 20)
    expect(page.locator("brain-terminal-sheet pre")).to_contain_text("line-1")
    touch(cdp, "touchEnd")
    button(page, "Copy all").tap()
    assert re.search(r"^line-1\d\d-\nline-1\d\d-$", page.evaluate("copied"), re.MULTILINE)


def test_links_and_the_clipboard(page):
    open_shell(page)
    link = f"http://127.0.0.1:9/{'a' * 60}/{'z' * 40}"
    run(page, f"clear; echo {link}; echo done-$((1+1))")
    expect(rows(page)).to_contain_text("done-2")
    click_on(page, re.compile(r"^z+\s*$"))
    assert page.evaluate("opened") == [link]

    # Given to the emulator, since tmux passes OSC 8 on only from 3.4.
    for row, target in ((9, "javascript:void(0)"), (11, "http://127.0.0.1:9/named")):
        page.locator("brain-terminal-screen").evaluate(
            "(screen, output) => screen.emulator.write(output)",
            f"\x1b7\x1b[{row};1H\x1b]8;;{target}\aRow {row}\x1b]8;;\a\x1b8",
        )
        click_on(page, f"Row {row}")
    assert page.evaluate("opened") == [link, "http://127.0.0.1:9/named"]

    text = base64.b64encode("Küche".encode()).decode()
    run(page, rf"clear; printf '\e]52;c;{text}\a'")
    page.wait_for_function("window.copied === 'Küche'")

    # As a browser that copies only for a press.
    page.evaluate("""() => {
        const command = document.execCommand.bind(document);
        document.execCommand = () => false;
        addEventListener("mousedown", () => (document.execCommand = command), true);
        window.copied = null;
    }""")
    run(page, rf"clear; printf '\e]52;c;{text}\a'")
    expect(page.get_by_text("Ready to copy")).to_contain_text("Küche")
    assert page.evaluate("copied") is None
    button(page, "Copy").click()
    page.wait_for_function("window.copied === 'Küche'")


def test_the_sign_in_sheet(page):
    page.add_init_script(f"{AS_OVER_PLAIN_HTTP};{NOTE_COPIED}")
    go(page, "/brain/settings/account")
    button(page, "Sign in with a Claude subscription").click()
    sheet = page.locator("brain-sign-in-dialog")
    link = sheet.get_by_role("link", name="Open ").get_attribute("href")
    button(sheet, "Copy link").click()

    assert page.evaluate("copied") == link
    assert urlsplit(link).hostname in ("claude.ai", "claude.com")
    assert urlsplit(link).path.endswith("/oauth/authorize")
    # The command's reading of the screen, and the sheet's own.
    assert sheet.evaluate("sheet => sheet.given") == link
    wait_for(lambda: sheet.evaluate("sheet => sheet.screen.link") == link)

    # Without a "#", the CLI turns it down by itself.
    sheet.get_by_label("Paste the code").fill("malformed")
    button(sheet, "Sign in").click()
    answer = re.compile(r"^\s*Claude Code says: That .*full code.*\.\s*$")
    expect(sheet.get_by_role("alert")).to_have_text(answer)
    expect(sheet.get_by_role("link", name="Anthropic's terms")).to_be_visible()
    audit(page)


def test_the_switch_carries_a_conversation_both_ways(api, page):
    api.script = lambda request: say("Bolted." if "And the shed" in request.text else "Ajar.")
    go(page, "/brain/ask/new")
    page.get_by_role("textbox", name="Message").fill("The gate?")
    button(page, "Send").click()
    expect(page.get_by_text("Ajar.").first).to_be_visible()

    button(page, "Switch to Classic").click()
    expect(rows(page)).to_contain_text(re.compile("Ajar.*for shortcuts"))
    page.keyboard.type("And the shed?")
    expect(rows(page)).to_contain_text("And the shed?")
    page.keyboard.press("Enter")
    expect(rows(page)).to_contain_text("Bolted.")

    button(page, "Switch to Chat").click()
    expect(rows(page)).to_have_count(0)
    for said in ("Ajar.", "And the shed?", "Bolted."):
        expect(page.get_by_text(said).first).to_be_visible()


def test_a_session_keeps_its_setting_and_the_pane_says_so(house, page):
    configure(house, auto_launch_claude=True)
    go(page, CLASSIC)
    expect(rows(page)).to_contain_text("for shortcuts")

    go(page, "/brain/settings/ask")
    line = page.get_by_text("An open terminal session still asks")
    switch = page.get_by_role("switch", name="Let brAIn act without asking")
    expect(switch).to_be_visible()
    expect(line).to_have_count(0)
    configure(house, dangerously_skip_permissions=True)
    expect(line).to_be_visible()
    house.ws("brain/terminal/restart")
    expect(line).to_have_count(0)
