"""What the Resident adds to the findings pane."""

from playwright.sync_api import expect
import pytest

from devtools.home_assistant import wait_for
from tests.support.resident import HELD_BECAUSE, SAYS, holding

from .browser import audit, go
from .test_findings import card, press

pytestmark = pytest.mark.with_claude


def test_a_held_finding_is_explained_and_brought_back(house, api, page):
    api.script = holding("Porch light")
    house.ws("brain/settings/set", settings={"resident": True, "auto_enabled": False})
    go(page, "/brain/findings")
    view, porch = page.get_by_label("Show", exact=True), card(page, "Porch light")
    expect(porch).to_contain_text("Not checked by Claude. Scheduled work is paused")
    audit(page)

    # Switching it on spares the wait for its next round.
    house.ws("brain/settings/set", settings={"resident": False, "auto_enabled": True})
    house.ws("brain/settings/set", settings={"resident": True})
    wait_for(lambda: any("held_because" in f for f in house.ws("brain/findings/list")["findings"]))
    expect(porch).to_have_count(0)
    expect(view).to_contain_text("Held back (1)")
    for one in house.ws("brain/findings/list")["findings"]:
        if one["status"] == "open":
            house.ws("brain/findings/answer", finding_id=one["id"], answer="dismiss")
    press(page, "Held back by Claude: 1")
    expect(porch).to_contain_text(HELD_BECAUSE)
    audit(page)

    view.select_option("why")
    record = page.locator("brain-why")
    expect(record).to_contain_text("saw no need to investigate")
    page.get_by_role("searchbox").fill("porch light")
    expect(record).to_contain_text("You can bring it back")
    expect(record).not_to_contain_text("saw no need to investigate")
    audit(page)
    page.get_by_role("searchbox").fill("submarine")
    expect(record).to_contain_text("Nothing is recorded")

    view.select_option("held")
    press(porch, "Bring back")
    expect(page.get_by_text("Nothing is held back")).to_be_visible()
    view.select_option("waiting")
    expect(porch).to_contain_text("Claude is fairly sure")
    expect(porch).to_contain_text(SAYS)

    wet = {"device_class": "moisture", "friendly_name": "Cellar floor"}
    house.post("/api/states/binary_sensor.cellar", {"state": "on", "attributes": wet})
    leak = card(page, "Cellar floor")
    expect(leak).to_contain_text("A note from Claude")
    expect(leak).to_contain_text("See for yourself")
    house.request("DELETE", "/api/states/binary_sensor.cellar")
    audit(page)
