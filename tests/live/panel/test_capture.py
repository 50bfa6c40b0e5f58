"""Captured card runs, in the settings."""

import json
import re
import shutil

from playwright.sync_api import expect
import pytest

from devtools.home_assistant import wait_for
from tests.support.cards import answering, reply

from .browser import audit, go

pytestmark = pytest.mark.with_claude

MARKUP = "<img src=x onerror=alert(1)> rooms"
FINDING = {"title": "Cold", "detail": "It falls.", "severity": "warning"}


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def test_a_run_is_captured_labelled_downloaded_and_deleted(house, page, api):
    go(page, "/brain/settings/capture")
    section = page.locator("section#capture")
    rows = section.get_by_role("listitem")
    expect(section.get_by_text("are a floor plan")).to_be_visible()
    expect(section.get_by_text("None yet")).to_be_visible()
    section.get_by_role("switch", name="Capture card runs").click()
    wait_for(lambda: house.ws("brain/settings/get")["settings"]["capture"])

    findings = [FINDING | {"entity_id": "sensor.bedroom_temperature"}]
    for count, answer in enumerate((reply(), reply(title=MARKUP, findings=findings)), 1):
        api.script = answering(answer)
        house.ws("brain/cards/ask", sentence=f"How warm is room {count}?", route="card")
        expect(rows).to_have_count(count)
    newest = rows.filter(has_text=MARKUP)
    expect(newest).to_contain_text("1 finding, 0 labelled")
    (key,) = (
        one["id"] for one in house.ws("brain/findings/list")["findings"] if one["source"] == "card"
    )
    house.ws("brain/findings/answer", finding_id=key, answer="fixed")
    expect(newest).to_contain_text("1 finding, 1 labelled")
    audit(page)

    with page.expect_download() as saving:
        press(newest, "Download")
    file = house.config / ".cache/brain/capture" / saving.value.suggested_filename
    assert json.loads(saving.value.path().read_text()) == json.loads(file.read_text())
    press(newest, "Export")
    expect(page.get_by_text("has no share folder")).to_be_visible()

    press(newest, "Delete")
    audit(page)
    press(page, "Keep it")
    assert file.exists()
    press(newest, "Delete")
    press(section.locator("brain-dialog"), "Delete")
    expect(rows).to_have_text([re.compile("Room temperatures.*No findings", re.DOTALL)])
    assert not file.exists()


def test_it_says_in_german_why_nothing_was_captured(house, open_page, api):
    house.ws("brain/settings/set", settings={"capture": True})
    folder = house.config / ".cache/brain/capture"
    shutil.rmtree(folder, ignore_errors=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.touch()
    go(page := open_page(language="de"), "/brain/settings/capture")
    api.script = answering(reply())

    house.ws("brain/cards/ask", sentence="Wie warm ist es?", route="card")

    expect(page.get_by_text("ließ sich nicht speichern (File exists)")).to_be_visible()
    audit(page)
    folder.unlink()
