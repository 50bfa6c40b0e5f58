"""The cards in a chat, with the real CLI and a scripted model."""

from playwright.sync_api import expect
import pytest

from tests.support.scripted_api import STRUCTURED_OUTPUT, call_tool, say, structured

from .browser import audit, go

pytestmark = pytest.mark.with_claude

LAMP = "light.bedside_lamp"
COMMAND = call_tool("Bash", {"command": "env true", "description": "Try it"}, prefix="")
OPTIONS = [{"label": "Hall", "description": "By the door"}, {"label": "Porch", "description": ""}]
QUESTIONS = [
    {"question": "Which light?", "header": "Light", "options": OPTIONS, "multiSelect": False},
    {"question": "Where else?", "header": "More", "options": OPTIONS, "multiSelect": True},
]


def lamp(action):
    return call_tool(
        "call_service", {"domain": "light", "service": action, "data": {"entity_id": LAMP}}
    )


def chat(page, api, *calls):
    """Begin a chat in which Claude makes these calls in turn. Return its cards and results."""
    results = []

    def script(request):
        if request.tool_names == [STRUCTURED_OUTPUT]:
            return structured({"decision": "allow", "reason": "It was asked for."})
        results[:] = request.tool_results
        return calls[len(results)] if len(results) < len(calls) else say("That is all.")

    api.script = script
    go(page, "/brain/ask")
    page.get_by_role("textbox").fill("Get on with it")
    page.get_by_role("button", name="Send").click()
    return page.locator("brain-approvals"), results


def press(cards, name):
    """Press by keyboard, as the panel takes a quick second tap for a slip."""
    cards.get_by_role("button", name=name, exact=True).press("Enter")


def test_cards_are_declined_allowed_and_answered(house, page, api):
    house.call("light.turn_off", {"entity_id": LAMP})
    asking = call_tool("AskUserQuestion", {"questions": QUESTIONS}, prefix="")
    cards, results = chat(page, api, lamp("turn_on"), COMMAND, COMMAND, lamp("turn_on"), asking)

    expect(cards.get_by_role("listitem")).to_contain_text(["Bedroom"])
    audit(page)
    press(cards, "Don't allow")

    expect(cards).to_contain_text("Run this command?")
    expect(page.get_by_text("Not permitted", exact=True)).to_be_visible()
    assert house.state(LAMP)["state"] == "off"
    expect(cards).to_contain_text("Allows Bash(env")
    press(cards, "Always allow")

    expect(cards).to_contain_text("light.turn_on")
    press(cards, "Allow once")

    cards.get_by_role("radio", name="Porch").check()
    assert house.state(LAMP)["state"] == "on"
    expect(cards.get_by_role("button", name="Answer", exact=True)).to_be_disabled()
    cards.get_by_role("checkbox", name="Hall").check()
    cards.get_by_role("textbox").last.fill("the shed")
    audit(page)
    press(cards, "Answer")

    expect(page.get_by_text("That is all.").first).to_be_visible()
    expect(cards).to_be_hidden()
    assert "Porch" in results[-1]
    assert "Hall, the shed" in results[-1]
