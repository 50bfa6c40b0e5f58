"""The manual in the panel."""

import re

from playwright.sync_api import expect

from .browser import audit, go


def test_reading_and_searching(page):
    go(page, "/brain/help")
    pane = page.locator("brain-help-pane")
    chapter = pane.get_by_role("link", name=re.compile("^Findings"))
    expect(chapter).to_contain_text("What is checked")
    audit(page)

    chapter.press("Enter")
    expect(pane.get_by_role("heading", name="Findings", exact=True)).to_be_focused()
    pane.get_by_role("link", name="Devices", exact=True).click()
    expect(page).to_have_url(re.compile("/brain/help/checks-devices$"))
    expect(pane.get_by_role("heading", name="Checks of devices")).to_be_in_viewport()
    audit(page)

    pane.get_by_role("searchbox").fill("safety lane")
    hit = pane.locator("a[href$='notifications#the-safety-lane']")
    expect(hit.locator("b mark")).to_have_text(["safety", "lane"])
    audit(page)
    hit.click()
    heading = pane.get_by_role("heading", name="The safety lane")
    expect(heading).to_be_focused()
    expect(heading).to_be_in_viewport()

    page.go_back()
    expect(hit).to_be_visible()
    pane.get_by_role("searchbox").fill("xylophone")
    expect(pane).to_contain_text("Nothing found")


def test_a_deep_link_in_german_and_a_page_that_does_not_come(open_page, errors):
    page = open_page(language="de", width=1440)
    pane = page.locator("brain-help-pane")

    go(page, "/brain/help/power-tools#labels")
    expect(pane.get_by_role("heading", name="Labels", exact=True)).to_be_in_viewport()
    expect(pane).to_contain_text("nur auf Englisch")

    page.route("**/manual/voice.md", lambda route: route.abort(), times=1)
    pane.get_by_role("navigation").get_by_role("link", name="Voice").click()
    pane.get_by_role("button", name="Erneut versuchen").click()
    expect(pane.get_by_role("heading", name="Voice", exact=True)).to_be_focused()
    assert "voice.md" in errors.pop()

    go(page, "/brain/help/nowhere")
    expect(pane).to_contain_text("Diese Seite gibt es im Handbuch nicht")
