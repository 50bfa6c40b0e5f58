"""The report as a download, and Home Assistant's own two doors to the diagnostics."""

import json
from zipfile import ZipFile

from playwright.sync_api import expect
import pytest

from devtools.home_assistant import wait_for

from .browser import audit, both_releases, go

pytestmark = pytest.mark.with_claude

LOCK = "lock.front_door"


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Download report").click()
    with ZipFile(download.value.path()) as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    return download.value.suggested_filename, files


@both_releases
def test_download_diagnostics_and_system_information(house, page):
    [entry] = house.ws("config_entries/get", domain="brain")
    wait_for(lambda: house.ws("brain/diagnostics/get")["link"]["credential"])

    payload = house.get(f"/api/diagnostics/config_entry/{entry['entry_id']}")["data"]

    versions = payload["versions"]
    assert versions["home_assistant"] == house.get("/api/config")["version"]
    assert (payload["link"]["state"], payload["checks"]["failed"]) == ("connected", {})
    assert payload["stores"]["findings"]["open"] > 0
    page.goto("/config/repairs")
    page.get_by_role("button", name="Menu").click()
    page.get_by_text("System information").click()
    expect(page.get_by_role("row", name="Claude Code version")).to_contain_text(versions["cli"])
    expect(page.get_by_role("row", name="Link to the shim")).to_contain_text("connected")


@both_releases
def test_the_report_downloads_with_names_and_without(house, page):
    house.ws("brain/settings/set", settings={"protected_entities": [LOCK], "onboarded": True})
    wait_for(lambda: house.ws("brain/diagnostics/get")["link"]["credential"])
    go(page, "/brain/settings/diagnostics")
    expect(page.get_by_role("heading", name="Diagnostics")).to_be_focused()

    name, files = downloaded(page)
    page.get_by_role("checkbox", name="Replace the names").check()
    hidden_name, hidden = downloaded(page)

    assert (name[:13], name[-4:], hidden_name[-13:]) == ("brain-report-", ".zip", "-no-names.zip")
    assert (
        list(files) == list(hidden) == ["diagnostics.json", "doctor.json", "brain.log", "shim.log"]
    )
    assert json.loads(files["diagnostics.json"])["settings"]["protected_entities"] == [LOCK]
    assert "front_door" not in str(hidden)
    audit(page)
