"""The Resident, from a real Home Assistant to a scripted API."""

import json

from devtools.home_assistant import wait_for
from devtools.shim import run_shim
from tests.support.resident import HELD_BECAUSE, SAYS, holding
from tests.support.scripted_api import TOOL_PREFIX, ScriptedAPI


def test_a_finding_is_held_and_a_leak_is_not(house, tmp_path):
    def findings():
        return house.ws("brain/findings/list")["findings"]

    def reasons(about):
        return [one["reason"] for one in house.ws("brain/findings/why", about=about)["decisions"]]

    with ScriptedAPI(holding("Porch light")) as api, run_shim(tmp_path, env=api.env) as shim:
        house.add_brain(shim_url=shim.url, shim_token=shim.token)
        house.call("brain.check", response=True)
        house.ws("brain/settings/set", settings={"resident": True})
        (held,) = wait_for(lambda: [one for one in findings() if one["status"] == "held"])

        assert "Porch light" in held["title"]
        assert held["held_because"] == HELD_BECAUSE
        assert reasons("porch light")[:2] == ["held", "queued"]
        look, last = api.requests[0], api.requests[-1]
        assert look.tool_names == ["StructuredOutput"]
        assert float(json.loads(last.tool_results[0])["state"]) > 0
        assert f"{TOOL_PREFIX}get_entity_state" in last.tool_names
        assert f"{TOOL_PREFIX}call_service" not in last.text

        house.ws("brain/settings/set", settings={"auto_enabled": False})
        wet = {"state": "on", "attributes": {"device_class": "moisture"}}
        house.post("/api/states/binary_sensor.cellar", wet)
        leak = wait_for(lambda: "investigation" in (first := findings()[0]) and first)

        assert (leak["source"], leak["status"]) == ("safety:lane", "open")
        assert (leak["severity"], leak["investigation"]) == ("critical", SAYS)
        assert reasons("binary_sensor.cellar") == ["investigated", "shown"]
        # The CLI turned the hold down, since the schema of an alarm's answer has none.
        assert any("hold" in result for result in api.requests[-1].tool_results)
        (entry,) = house.ws("config_entries/get", domain="brain")
        house.request("DELETE", f"/api/config/config_entries/entry/{entry['entry_id']}")
