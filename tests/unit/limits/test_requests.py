"""Size and nesting, at each door."""

from dataclasses import replace
import json

import pytest

from custom_components.brain.base import limits
from custom_components.brain.base.extent import check_request

from ..commands.conftest import Shell
from ..home import Refused
from ..test_tools import ADMIN
from .shapes import nested, refused

ACTOR = replace(ADMIN, read_only=False)


@pytest.mark.parametrize(
    ("key", "limit", "make"),
    [
        ("request_too_deep", limits.REQUEST_DEPTH, nested),
        ("request_too_many", limits.REQUEST_VALUES, lambda n: {"a": [0] * (n - 1)}),
        ("request_too_long", limits.REQUEST_TEXT, lambda n: {"a": ["x" * (n - 1)]}),
        ("request_too_many_ids", limits.IDS, lambda n: {"data": {"entity_id": ["a.b"] * n}}),
        ("request_id_too_long", limits.ID, lambda n: {"finding_ids": ["x" * n]}),
    ],
)
def test_a_request_passes_up_to_each_limit(key, limit, make):
    check_request(make(limit))
    with refused(key, limit):
        check_request(make(limit + 1))


def test_what_yaml_aliases_can_make_is_measured_as_written_out():
    endless, doubling = [], []
    endless.append(endless)
    for _ in range(60):
        doubling = [doubling, doubling]

    with refused("request_too_deep", limits.REQUEST_DEPTH):
        check_request(endless)
    with refused("request_too_many", limits.REQUEST_VALUES):
        check_request(doubling)


async def test_every_door_refuses_what_is_too_deep(home, ws, hass_client, caplog):
    await home.start()
    deep, toolbox = nested(600), home.runtime.toolbox

    for action in home.hass.services.async_services_for_domain("brain"):
        with refused("request_too_deep", limits.REQUEST_DEPTH):
            await home.call(
                f"brain.{action}", response=action in ("replay", "find_references"), config=deep
            )
    for tool in toolbox.offered_to(ACTOR):
        result = await toolbox.async_call(ACTOR, tool.name, {"config": deep})
        assert "more than 100 levels deep" in result.text
    with pytest.raises(Refused, match="request_too_deep"):
        await ws("settings/set", settings=nested(150))
    with pytest.raises(Refused, match="request_id_too_long"):
        await ws("changes/diff", change_id="x" * (limits.ID + 1))
    with pytest.raises(Refused, match="unknown_change"):
        await ws("changes/diff", change_id="x" * limits.ID)
    reply = await (await hass_client()).post("/api/brain/settings", json={"settings": nested(150)})
    assert "more than 100 levels deep" in (await reply.json())["message"]
    shell = Shell(home)
    line = f"ha service call homeassistant.turn_on '{json.dumps(deep)}'"
    assert await shell.error(line) == "request_too_deep"
    assert "Traceback" not in caplog.text


async def test_an_automation_as_deep_as_a_request_may_be_is_saved_read_and_undone(home, caplog):
    await home.start()
    step = {"action": "light.turn_on", "target": {"entity_id": "light.gone"}}
    for _ in range((limits.REQUEST_DEPTH - 5) // 2):
        step = {"sequence": [step]}
    config = {"id": "a", "triggers": {"trigger": "event", "event_type": "a"}, "actions": [step]}

    with refused("request_too_deep", limits.REQUEST_DEPTH):
        await home.call(
            "brain.save_automation", config=config | {"actions": [{"sequence": [step]}]}
        )
    saved = await home.call("brain.save_automation", response=True, config=config)

    assert "light.gone" in await home.missing()
    await home.call("brain.undo", change_id=saved["change_id"])
    assert (home.root / "automations.yaml").read_text() == "[]"
    assert "Traceback" not in caplog.text
