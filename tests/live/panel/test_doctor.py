"""The doctor, in Settings."""

import threading

from playwright.sync_api import expect
import pytest

from tests.support.doctor import READING, obliging
from tests.support.scripted_api import fail

from .browser import audit, go

pytestmark = pytest.mark.with_claude

A_FEW_RUNS_MS = 120_000


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def test_the_stages_fill_in_and_a_failure_says_what_to_do(page, api):
    seen = threading.Event()
    api.script = obliging(task=lambda _: seen.wait(120) and fail(400))
    go(page, "/brain/settings/diagnostics")
    free, deep = page.locator("brain-doctor .free"), page.locator("brain-doctor .deep")
    expect(free).to_contain_text("Nothing failed")
    assert api.requests == []

    press(deep, "Run deep check")
    expect(deep.locator(".is-now")).to_contain_text("Automation task", timeout=A_FEW_RUNS_MS)
    expect(deep.locator(".is-ok")).to_have_count(3)
    audit(page)
    seen.set()

    expect(deep.get_by_role("status")).to_contain_text("Failed", timeout=A_FEW_RUNS_MS)
    page.reload()
    expect(deep.locator(".is-failed")).to_contain_text("What to do: Call brain.run_task")
    expect(deep).to_contain_text("7 more lines")
    audit(page)


def test_a_rehearsal_asks_first(house, page, api):
    api.script = obliging()
    go(page, "/brain/settings/diagnostics")
    rehearsal, dialog = (
        page.locator("brain-doctor .rehearsal"),
        page.locator("brain-rehearse-dialog"),
    )

    press(rehearsal, "Rehearse…")
    expect(dialog).to_contain_text(READING)
    audit(page)
    press(dialog, "Don't change it")
    assert house.ws("brain/doctor/last")["rehearsal"] is None

    press(rehearsal, "Rehearse…")
    expect(dialog).to_contain_text(READING)
    press(dialog, "Apply")
    expect(rehearsal.get_by_role("status")).to_contain_text("All is well", timeout=A_FEW_RUNS_MS)
    expect(rehearsal).to_contain_text("Planted faults found: 2 of 2. False reports: 0.")
    audit(page)
