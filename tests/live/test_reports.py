"""A brief and a weekly report, from a real Home Assistant through the CLI to a scripted API."""

from datetime import UTC, datetime, timedelta
import json
import re

import pytest

from devtools.home_assistant import run_home_assistant, wait_for
from devtools.sample_house import build_sample_house
from devtools.shim import run_shim
from tests.support.extent import RELEASES
from tests.support.logs import complaints
from tests.support.scripted_api import ScriptedAPI, say, structured


def word(request):
    """Word the brief faithfully, and the report with a figure that is made up."""
    asked = json.dumps(request.body["messages"])
    points = [int(number) for number in re.findall(r'"(\d+)\\": ', asked)]
    text = "The bins go out today." if "morning's brief" in asked else "You used 98765 kWh."
    return structured({"lines": [{"from": points, "text": text}]})


@pytest.mark.parametrize("release", RELEASES)
def test_the_brief_is_claudes_and_an_invented_figure_is_not_sent(release, tmp_path):
    build_sample_house(config := tmp_path / "house")
    with (
        ScriptedAPI() as api,
        run_shim(tmp_path / "shim", env=api.env) as shim,
        run_home_assistant(config, environment=release) as house,
    ):

        def notices():
            return {
                n["notification_id"]: n["message"] for n in house.ws("persistent_notification/get")
            }

        api.script = lambda _: say("Yes.")
        now = datetime.now(UTC)
        behind = (now.hour - 8 + 12) % 24 - 12
        house.ws("config/core/update", time_zone=f"Etc/GMT{behind:+}")
        today = (now - timedelta(hours=behind)).date()
        house.add_brain(shim_url=shim.url, shim_token=shim.token)
        wait_for(lambda: house.state("todo.brain_system_brain"))
        house.call("brain.ask", {"question": "Are you there?"}, response=True)
        api.script = word
        chore = {"entity_id": "todo.brain_system_brain", "item": "Bins", "due_date": str(today)}
        house.call("todo.add_item", chore)
        house.call("brain.add_memory", {"fact": "The boiler is in the cellar"})
        settings = {
            "findings_notify_service": "notify.persistent_notification",
            "morning_brief": True,
            "weekly_report": True,
            "weekly_report_day": f"{today:%A}".lower(),
        }
        house.ws("brain/settings/set", settings=settings)

        assert wait_for(lambda: notices().get("brain_brief")) == "The bins go out today."
        report = notices()["brain_weekly"]

    assert any("this week's report" in request.text for request in api.requests)
    assert "New facts in brAIn's memory: 1." in report
    assert "98765" not in report
    assert complaints(house.log) == []
