"""The brief in the first run, and the settings of both messages."""

from playwright.sync_api import expect

from devtools.home_assistant import wait_for

from .browser import audit, go


def test_the_first_run_offers_the_brief_and_the_settings_hold_the_rest(house, page):
    def stored(key):
        return house.ws("brain/settings/get")["settings"][key]

    go(page, "/brain/welcome/notify")
    expect(page.get_by_label("Notify", exact=True)).to_be_visible()
    assert stored("morning_brief") is False
    page.get_by_role("switch", name="Morning brief").click()
    wait_for(lambda: stored("morning_brief"))
    audit(page)

    go(page, "/brain/settings/reports")
    expect(page.get_by_role("heading", name="Brief and weekly report")).to_be_in_viewport()
    expect(page.get_by_role("switch", name="Morning brief")).to_be_checked()
    page.get_by_label("Day of the weekly report").select_option(label="Friday")
    wait_for(lambda: stored("weekly_report_day") == "friday")
