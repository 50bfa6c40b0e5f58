"""The Ask tab's chat, with the real CLI."""

import re
import threading

from playwright.sync_api import expect
import pytest

from devtools.home_assistant import wait_for
from tests.support.scripted_api import call_tool, say, think

from .browser import audit, go

pytestmark = pytest.mark.with_claude

A_CONVERSATION = re.compile(r"/brain/ask/(?!new$|classic$)[\w-]+$")
WAS, WANTED = "alias: Evening lights", "alias: Lights at dusk"
HOSTILE = f"""# Report
<img src=x onerror="console.error('ran')"> <script>console.error('ran')</script>

![plan](/leak.png) [run](javascript:console.error('ran')) [web](https://example.com/{"a" * 90})

| Entity | State |
|---|---|
| `sensor.{"long_" * 20}name` | **on** |

```yaml
alias: {"wide " * 60}
```
"""


@pytest.fixture
def chat(page):
    go(page, "/brain/ask")
    return page.locator("brain-chat")


@pytest.fixture
def release():
    event = threading.Event()
    yield event
    event.set()


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def box(within):
    return within.get_by_role("textbox", name="Message")


def send(chat, text):
    box(chat).fill(text)
    box(chat).press("Enter")
    expect(chat.locator(".said").last).to_contain_text(text)
    expect(box(chat)).to_have_value("")


def menu(page, entry):
    toolbar = page.locator("brain-ask-toolbar")
    button(toolbar, "More").click()
    button(toolbar.get_by_role("group"), entry).click()


def after(tool, arguments):
    """Return a script that uses one of the CLI's tools, and then says what came of it."""
    return lambda request: (
        say(f"It said: {request.tool_results[-1]}")
        if request.tool_results
        else call_tool(tool, arguments, prefix="")
    )


EDIT = after(
    "Edit", {"file_path": "/config/automations.yaml", "old_string": WAS, "new_string": WANTED}
)


def test_an_edit_is_shown_approved_and_undone(house, api, page, chat):
    file = house.config / "automations.yaml"
    before, api.script = file.read_text(), EDIT
    button(chat, "Which entities need a better name?").click()
    expect(box(chat)).to_have_value("Which entities need a better name?")
    audit(page)

    send(chat, "Rename the evening lights")
    card = chat.locator("brain-approvals")
    expect(card.locator(".removed")).to_contain_text(WAS)
    expect(card.locator(".added")).to_contain_text(WANTED)
    assert file.read_text() == before
    audit(page)
    button(card, "Allow once").click()

    expect(chat.get_by_text(re.compile(r"2 turns · \$"))).to_be_visible()
    assert file.read_text() == before.replace(WAS, WANTED)
    expect(box(chat)).to_be_focused()
    page.locator("brain-bar").get_by_role("link", name="Home").click()
    page.locator("brain-bar").get_by_role("link", name="Changes").click()
    change = page.locator("brain-change-row").first
    change.get_by_role("button", expanded=False).click()
    expect(change.locator(".added")).to_contain_text(WANTED)
    button(change, "Undo…").click()
    button(page.locator("brain-undo-dialog"), "Undo the change").click()
    wait_for(lambda: file.read_text() == before)

    page.locator("brain-bar").get_by_role("link", name="Ask").click()
    expect(chat.locator(".said")).to_contain_text("Rename the evening lights")


def test_an_ask_elsewhere_is_announced_and_a_no_changes_nothing(house, api, page, chat, release):
    file = house.config / "automations.yaml"
    before = file.read_text()
    api.script = lambda request: release.wait() and EDIT(request)
    send(chat, "Rename it while I am away")
    menu(page, "New chat")
    expect(chat.get_by_text("What shall we do")).to_be_visible()

    release.set()
    toast = page.locator("brain-toast")
    expect(toast).to_contain_text("Needs your OK")
    expect(toast).to_contain_text("Rename it while I am away")
    button(toast, "Open").click()
    button(chat, "Don't allow").click()

    expect(chat.locator("summary")).to_contain_text("Not permitted")
    expect(chat.locator("brain-answer")).to_contain_text("It said:")
    assert file.read_text() == before


def test_a_question_is_answered(api, chat):
    options = [{"label": room, "description": "A room"} for room in ("Hallway", "Porch")]
    question = {"question": "Which?", "header": "Room", "options": options, "multiSelect": False}
    api.script = after("AskUserQuestion", {"questions": [question]})

    send(chat, "Dim the light")
    chat.get_by_role("radio", name="Porch").check()
    button(chat, "Answer").click()

    expect(chat.locator("brain-answer")).to_contain_text(re.compile("It said:.*Porch"))


def test_an_answer_streams_through_a_reload_and_can_be_stopped(api, page, chat, release):
    lines = "\n\n".join(f"Line {number}." for number in range(60))
    api.script = lambda _: (think("Let me count.") + say(f"{lines} Never")).until(release)
    send(chat, "Count for me")
    expect(chat.get_by_text("Line 59.")).to_be_in_viewport()
    expect(page).to_have_url(A_CONVERSATION)
    box(chat).fill("Half a thought")

    page.reload()
    expect(chat.get_by_text("Line 59.")).to_be_in_viewport()
    expect(chat.locator("brain-activity")).to_contain_text(re.compile(r"Writing\s+\d+ s"))
    expect(box(chat)).to_have_value("Half a thought")
    chat.locator("summary", has_text="Thinking").click()
    expect(chat.get_by_text("Let me count.")).to_be_in_viewport()

    button(chat, "Stop").click()
    expect(chat.locator("brain-activity")).to_have_count(0)
    expect(chat.get_by_text("Let me count.")).to_be_in_viewport()
    expect(chat.get_by_text("Never")).to_have_count(0)
    expect(button(chat, "Go to the end")).to_be_visible()

    api.script = lambda _: say("Still here.")
    button(chat, "Send").click()
    expect(chat.get_by_text("Still here.")).to_be_in_viewport()


def test_two_conversations_and_one_deleted_and_put_back(api, open_page, release):
    api.script = lambda request: (
        say("A long story").until(release) if "Slowly" in request.text else say("At once.")
    )
    page = open_page(width=1440)
    go(page, "/brain/ask")
    chat, rail = page.locator("brain-chat"), page.get_by_role("navigation", name="Conversations")
    slow, quick = (
        rail.get_by_role("listitem").filter(has_text=one) for one in ("Slowly", "Quickly")
    )
    send(chat, "Slowly")
    rail.get_by_role("link", name="New chat", exact=True).click()
    expect(chat.get_by_text("What shall we do")).to_be_visible()
    send(chat, "Quickly")
    expect(quick).to_contain_text("Live")
    expect(slow).to_contain_text("Answering…")

    release.set()
    slow.get_by_role("link").click()
    expect(chat.locator("brain-answer")).to_have_text("A long story")
    expect(slow).to_contain_text("Live")

    button(slow, "Delete Slowly").click()
    button(page, "Close and delete").click()
    expect(slow).to_have_count(0)
    expect(page).to_have_url(re.compile("/ask/new$"))
    button(page.locator("brain-toast"), "Undo").click()
    expect(chat.locator("brain-answer")).to_have_text("A long story")

    page.set_viewport_size({"width": 390, "height": 844})
    menu(page, "Conversations")
    sheet = page.locator("brain-dialog brain-conversations")
    button(sheet, "Select").click()
    for name in ("Slowly", "Quickly"):
        sheet.get_by_role("checkbox", name=name).check()
    audit(page)
    button(sheet, "Delete 2").click()
    expect(page.locator("brain-toast")).to_contain_text("1 is still open, and was kept")


def test_a_paused_chat_says_why_it_cannot_resume_yet(house, api, page, chat, release):
    api.script = lambda request: (
        say("A long story").until(release) if "Slowly" in request.text else say("At once.")
    )
    house.ws("brain/settings/set", settings={"chat_max_sessions": 1})
    send(chat, "Briefly")
    expect(chat.get_by_text("1 turn")).to_be_visible()
    paused = page.url.removeprefix(house.url)
    menu(page, "New chat")
    expect(chat.get_by_text("What shall we do")).to_be_visible()
    send(chat, "Slowly")
    go(page, paused)

    button(chat, "Resume now").click()
    standing = chat.locator("brain-standing")
    expect(standing).to_contain_text("chat_max_sessions")
    house.ws("brain/settings/set", settings={"chat_max_sessions": 3})
    button(chat, "Resume now").click()
    expect(standing).to_have_text("")


def test_a_record_is_read_and_asked_about(house, api, page, chat):
    api.script = lambda _: say("The porch is dark.")
    house.call("brain.run_task", {"prompt": "Look outside", "tools": "read_only"}, response=True)
    menu(page, "Conversations")
    sheet = page.locator("brain-dialog brain-conversations")
    sheet.get_by_role("group").get_by_role("button", pressed=False).click()
    sheet.get_by_role("link", name="Look outside").click()
    expect(chat.locator("brain-answer")).to_have_text("The porch is dark.")
    expect(box(chat)).to_have_count(0)

    api.script = lambda request: say("Seen." if "The porch is dark." in request.text else "What?")
    button(chat, "Ask about it").click()
    send(chat, "Why is that?")

    expect(chat.locator("brain-answer").last).to_have_text("Seen.")


def test_back_closes_a_sheet_and_takes_no_extra_press_once_it_is_closed(page):
    go(page, "/brain/changes")
    go(page, "/brain/ask/new")
    sheet = page.get_by_role("dialog")
    menu(page, "Conversations")
    expect(sheet).to_be_visible()

    page.go_back()
    expect(sheet).to_have_count(0)
    expect(page).to_have_url(re.compile("/ask/new$"))

    for _ in range(2):
        menu(page, "Session details")
        button(sheet, "Close").click()
    page.go_back()
    expect(page).to_have_url(re.compile("/brain/changes$"))


def test_hostile_markdown_stays_harmless(api, page, chat):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.context.grant_permissions(["clipboard-read"])
    api.script = lambda _: say(HOSTILE)

    send(chat, "<b>Report</b>")

    expect(chat.get_by_text("1 turn")).to_be_visible()
    answer = chat.locator("brain-answer")
    expect(answer).to_contain_text("<img src=x onerror=")
    expect(answer.locator("img, script")).to_have_count(0)
    expect(answer.get_by_role("link")).to_have_text(["web"])
    expect(answer.get_by_role("link")).to_have_attribute("target", "_blank")
    assert [url for url in requested if url.endswith(("/x", "leak.png"))] == []
    audit(page)
    button(answer, "Copy the code").click()
    assert page.evaluate("navigator.clipboard.readText()") == f"alias: {'wide ' * 60}"


def test_the_palette_the_model_and_a_message_that_is_refused(house, api, page, chat):
    api.script = lambda request: say(f"I am {request.body['model']}.")
    box(chat).fill("/co")
    options = chat.get_by_role("option")
    second = options.nth(1).locator("b").inner_text()
    box(chat).press("ArrowDown")
    box(chat).press("Tab")
    expect(box(chat)).to_have_value(f"{second} ")
    expect(options).to_have_count(0)

    menu(page, "Model")
    page.locator("brain-model-dialog").get_by_role("button", name=re.compile("^Haiku")).click()
    expect(
        chat.get_by_role("button", name=re.compile("Model: .*Haiku", re.IGNORECASE))
    ).to_be_visible()
    send(chat, "Who are you?")
    expect(chat.locator("brain-answer")).to_contain_text("haiku")
    expect(chat.get_by_text(re.compile(r"\d+ / \d+[kM] context · 0%"))).to_be_visible()
    house.ws("brain/settings/set", settings={"chat_model": ""})

    too_long = "word " * 50_000
    box(chat).fill(too_long)
    box(chat).press("Enter")
    expect(chat.locator("brain-composer").get_by_role("alert")).to_be_visible()
    assert box(chat).input_value() == too_long


def test_the_bar_folds_for_the_keyboard_and_for_good(page):
    touch = {"enabled": True}
    page.context.new_cdp_session(page).send("Emulation.setTouchEmulationEnabled", touch)
    go(page, "/brain/ask")
    bar = page.locator("brain-bar")

    box(page).fill("One line")
    box(page).press("Enter")
    expect(box(page)).to_have_value("One line\n")
    page.set_viewport_size({"width": 390, "height": 480})
    expect(bar).to_be_hidden()
    expect(box(page)).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 390, "height": 844})
    expect(bar).to_be_visible()

    button(page, "Hide the bar").click()
    page.reload()
    expect(button(page, "Show the bar")).to_be_visible()
    expect(bar).to_be_hidden()
    button(page, "Show the bar").click()
    expect(bar).to_be_visible()


def test_a_discussion_leads_to_its_finding_and_offers_endings(api, page):
    offer = {"resolutions": [{"label": "Next weekend", "answer": "add_to_list"}]}
    api.script = lambda request: (
        say("Your call.") if request.tool_results else call_tool("offer_resolutions", offer)
    )
    go(page, "/brain/findings")
    finding = page.locator("brain-finding").first
    button(finding, "Discuss").click()
    chat = page.locator("brain-chat")
    expect(chat.get_by_role("link", name="About a finding")).to_have_attribute(
        "href", re.compile(r"/brain/findings/\w+$")
    )

    chat.get_by_role("button", name="Next weekend").click()

    expect(chat.get_by_role("button", name="Next weekend", pressed=True)).to_be_disabled()
    go(page, "/brain/todo")
    expect(page.locator("brain-bar").get_by_role("link", name="To-do")).to_contain_text("1")


def test_the_faces_carry_the_conversation_and_the_tab_follows_its_settings(house, api, page, chat):
    def face():
        return house.ws("brain/settings/get")["settings"]["terminal_ui"]

    api.script = lambda _: say("Take me along.")
    tab = page.locator("brain-bar").get_by_role("link", name="Ask")
    send(chat, "Hello")
    expect(chat.get_by_text("1 turn")).to_be_visible()

    button(page, "Switch to Classic").click()
    expect(page.locator(".xterm-rows")).to_contain_text("Take me along.")
    wait_for(lambda: face() == "classic")
    go(page, "/brain/help")
    tab.click()
    expect(page).to_have_url(re.compile("/ask/classic$"))

    button(page, "Switch to Chat").click()
    expect(chat.locator("brain-answer")).to_have_text("Take me along.")
    wait_for(lambda: face() == "chat")

    house.ws("brain/settings/set", settings={"enable_terminal": False})
    expect(page.get_by_text("Chat and terminal are switched off")).to_be_visible()
    expect(tab).to_have_count(0)
    house.ws("brain/settings/set", settings={"enable_terminal": True})
