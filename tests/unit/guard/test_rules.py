"""Compiled house rules are applied by code. There is no model here."""

from dataclasses import replace
from datetime import datetime

from homeassistant.helpers import area_registry as ar
from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.base.caller import Face

from .twins import AGENT

RULE = "The rule"
UNLOCK = {"action": "lock.unlock", "target": {"entity_id": "lock.SIDE"}}
HOUSE = {
    "script": {
        "SIDE": {"sequence": [UNLOCK, {"action": "lock.lock", "entity_id": "lock.front"}]},
        "SIDE_saves": {
            "sequence": {
                "action": "brain.save_automation",
                "data": {"config": {"id": "SIDE", "triggers": [], "actions": [UNLOCK]}},
            }
        },
    },
    "scene": [{"name": "SIDE", "entities": {"lock.SIDE": "unlocked"}}],
}
FRONT, BACK = ({"entity_id": f"lock.{side}"} for side in ("front", "back"))


@pytest.fixture
def ruled(twins, hass_storage):
    async def ruled(**clause):
        await twins.start(HOUSE, protected=(), files=True)
        await twins.hass.config_entries.async_unload(twins.home.entry.entry_id)
        if "entities" in clause:
            clause["entities"] = [twins.registry.async_get(e).id for e in clause["entities"]]
        data = {"rules": {RULE: [{"verdict": "deny"} | clause]}}
        hass_storage["brain.rules"] = {"version": 1, "key": "brain.rules", "data": data}
        twins.configure(house_rules=[RULE])
        await twins.home.restart()

    return ruled


@pytest.mark.parametrize(
    "scope",
    [{"entities": ["lock.front"]}, {"areas": ["front"], "domains": ["lock"]}],
    ids=["entity", "area"],
)
async def test_a_rule_holds_by_every_route(twins, ruled, scope):
    await ruled(actions=["lock.unlock"], **scope)

    for action, data in (
        ("lock.unlock", {"entity_id": "lock.SIDE"}),
        ("lock.unlock", {"floor_id": "SIDE"}),
        ("script.turn_on", {"entity_id": "script.SIDE"}),
        ("scene.turn_on", {"entity_id": "scene.SIDE"}),
    ):
        assert await twins.refusal(action, twins.on("front", data)) == "rule_denies"
        await twins.passes("lock.lock", BACK)
        assert ("back", "unlock") in await twins.passes(action, twins.on("back", data))
    assert await twins.refusal("lock.open", FRONT) == "rule_denies"
    assert await twins.passes("lock.lock", FRONT) == [("front", "lock")]


async def test_a_rule_holds_for_what_is_written_but_not_for_a_preview(twins, ruled):
    await ruled(actions=["lock.unlock"], entities=["lock.front"], after="03:00", before="03:01")
    front, back = ({"sequence": [twins.on(side, UNLOCK)]} for side in ("front", "back"))

    assert RULE in await twins.use("save_script", id="new", config=front)
    assert (
        "lock.front" in (await twins.use("save_script", id="n", config=front, dry_run=True))["diff"]
    )
    assert (await twins.use("save_script", id="new", config=back))["entity_id"] == "script.new"
    assert RULE in await twins.use("call_service", domain="script", service="front_saves")
    assert "called" in await twins.use("call_service", domain="script", service="back_saves")


@pytest.mark.parametrize(("hour", "holds"), [(21, False), (22, True), (2, True), (6, False)])
async def test_a_window_over_midnight(twins, ruled, freezer, hour, holds):
    await ruled(domains=["lock"], after="22:00", before="06:00")
    freezer.move_to(datetime(2030, 1, 1, hour, tzinfo=dt_util.get_default_time_zone()))

    if holds:
        assert await twins.refusal("lock.unlock", BACK) == "rule_denies"
    else:
        assert await twins.passes("lock.unlock", BACK) == [("back", "unlock")]


async def test_ask_is_a_refusal_that_says_so_until_the_rule_is_removed(twins, ruled):
    await ruled(verdict="ask", actions=["lock.unlock"])

    refusal = await twins.use("control_lock", entity_id="lock.back", action="unlock")
    assert "confirm" in refusal
    assert RULE in refusal

    twins.configure(house_rules=[])
    assert await twins.passes("lock.unlock", BACK) == [("back", "unlock")]


async def test_a_rule_comes_before_the_obvious_case(twins, ruled):
    await ruled(entities=["light.front"])

    def task(side):
        data = {"entity_id": f"light.{side}"}
        return "light.turn_on", data, replace(AGENT, face=Face.TASK, words=f"{side} light on")

    assert await twins.refusal(*task("front")) == "rule_denies"
    assert await twins.passes(*task("back")) == [("back", "light on")]


async def test_a_rule_follows_a_rename(twins, ruled):
    await ruled(entities=["lock.front"])
    twins.registry.async_update_entity("lock.front", new_entity_id="lock.other")
    await twins.home.settle()

    assert await twins.refusal("lock.unlock", {"entity_id": "lock.other"}) == "rule_denies"
    assert await twins.passes("lock.unlock", BACK) == [("back", "unlock")]


async def test_claude_cannot_move_an_entity_out_of_a_rules_area(twins, ruled):
    await ruled(areas=["front"], actions=["lock.unlock"])

    async def move(side, to):
        data = {"area_id": to, "device_id": twins.device(side)}
        return await twins.use(
            "call_service", domain="brain", service="add_device_to_area", data=data
        )

    assert RULE in await move("front", "back")
    assert (await move("back", "front"))["outcome"] == "Done, and verified."


async def test_a_rule_whose_area_has_gone_needs_the_model_again(twins, ruled):
    await ruled(areas=["front"])
    assert await twins.passes("lock.unlock", BACK) == [("back", "unlock")]

    ar.async_get(twins.hass).async_delete("front")

    assert await twins.refusal("lock.unlock", BACK) == "gate_unreachable"
