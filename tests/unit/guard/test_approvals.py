"""The gate asks the person, as the caller's `asks` says."""

from dataclasses import replace

import pytest

from custom_components.brain.base.approval import was_not_permitted
from custom_components.brain.base.caller import Asks, Face
from custom_components.brain.base.texts import say_error
from custom_components.brain.changes.changes import Plan
from custom_components.brain.claude.runs import Runs
from custom_components.brain.guard.approvals import MAX_WAITING
from custom_components.brain.guard.gate import prompts
from custom_components.brain.guard.refusal import RefusedError

from ..home import Refused
from .asking import CHAT, CLASSIC, DISCUSS, TASK, UNASKED, Model, reach_card, without_card
from .twins import TRIPWIRE

RULE = "Ask before unlocking"
UNLOCK = {"action": "lock.unlock", "target": {"entity_id": "lock.SIDE"}}
BACK, FRONT = {"entity_id": "lock.back"}, {"entity_id": "lock.front"}
SCRIPT = {"sequence": [{"action": "lock.unlock", "target": BACK}]}
HELD = {"sequence": [*SCRIPT["sequence"], {"action": "brain.check"}]}


class Chat:
    def __init__(self, twins, model, storage):
        self.twins, self.model, self._storage = twins, model, storage

    @property
    def approvals(self):
        return self.twins.guard.approvals

    def call(self, caller=CHAT, action="lock.unlock", data=BACK):
        return self.twins.guard.async_call(caller, action, data)

    def save(self, caller=CHAT, config=SCRIPT, **more):
        return self.twins.use("save_script", caller, id="new", config=config, **more)

    async def asked(self, work):
        return await reach_card(self.approvals, work)

    async def unasked(self, work):
        return await without_card(self.approvals, work)

    async def refusal(self, work):
        with pytest.raises(RefusedError) as refused:
            await work
        assert self.twins.commands == []
        return refused.value.translation_key

    def saved(self):
        return "new:" in (self.twins.home.root / "scripts.yaml").read_text()

    async def rule(self, verdict):
        await self.twins.hass.config_entries.async_unload(self.twins.home.entry.entry_id)
        data = {"rules": {RULE: [{"verdict": verdict, "actions": ["lock.unlock"]}]}}
        self._storage["brain.rules"] = {"version": 1, "key": "brain.rules", "data": data}
        self.twins.configure(house_rules=[RULE])
        await self.twins.home.restart()


@pytest.fixture
async def chat(twins, hass_storage, monkeypatch):
    model = Model()
    monkeypatch.setattr(Runs, "async_answer", lambda _, spec: model.answer(spec))
    await twins.start({"script": {"SIDE": {"sequence": [UNLOCK]}}}, files=True)
    return Chat(twins, model, hass_storage)


async def test_a_call_waits_on_a_card_that_shows_what_it_reaches(chat, twins, hass_ws_client):
    client = await hass_ws_client(twins.hass)
    await client.send_json_auto_id({"type": "brain/approvals/subscribe", "language": "de"})
    await client.receive_json()

    async def cards():
        return (await client.receive_json())["event"]["data"]["approvals"]

    assert await cards() == []
    asking = await chat.asked(chat.call(action="script.turn_on", data={"entity_id": "script.back"}))
    (card,) = await cards()
    assert twins.commands == []
    assert (card["kind"], card["conversation"], card["doubts"]) == ("call", "one", [])
    assert (card["leads_to"], card["can_stop_asking"]) == (["lock.unlock"], True)
    assert card["always"].startswith("Erlaubt script.turn_on")
    assert card["final"] is False
    assert [(one["name"], one["room"], one["state"]) for one in card["targets"]] == [
        (twins.hass.states.get("lock.back").name, "back", "locked"),
        ("back", None, "off"),
    ]
    assert chat.approvals.waiting("other") == []

    twins.hass.states.async_set("lock.back", "jammed")
    assert (await cards())[0]["targets"][0]["state"] == "jammed"

    answer = {"type": "brain/approvals/answer", "approval_id": card["id"], "choice": "once"}
    await client.send_json_auto_id(answer)
    await asking.task
    await twins.home.settle()
    assert twins.commands == [("back", "unlock")]
    assert chat.approvals.waiting() == []


async def test_a_card_that_is_not_allowed_does_nothing(chat, twins, ws):
    asking = await chat.asked(twins.use("control_lock", CHAT, action="unlock", **BACK))
    assert was_not_permitted(await asking.press("decline"))
    with pytest.raises(Refused, match="card_gone"):
        await ws("approvals/answer", approval_id=asking.card.id, choice="once")

    asking = await chat.asked(chat.call())
    await twins.home.wait(minutes=9)
    assert chat.approvals.waiting() == [asking.card]
    await twins.home.wait(minutes=10, seconds=1)
    assert await chat.refusal(asking.task) == "card_lapsed"
    assert was_not_permitted(say_error(twins.hass, asking.task.exception()))

    asking = await chat.asked(chat.call())
    asking.task.cancel()
    await twins.home.settle()
    assert chat.approvals.waiting() == []

    waiting = [await chat.asked(chat.call()) for _ in range(MAX_WAITING)]
    assert await chat.refusal(chat.call()) == "card_lapsed"
    await twins.home.restart()
    assert {await chat.refusal(one.task) for one in waiting} == {"card_lapsed"}
    assert twins.guard.ledger.of_run(CHAT.run_id) == []


async def test_the_ladder_comes_first_and_again_after_the_wait(chat, twins):
    assert await chat.refusal(chat.unasked(chat.call(data=FRONT))) == "protected"

    call, change = await chat.asked(chat.call()), await chat.asked(chat.save())
    twins.protect("lock.*")
    assert await chat.refusal(call.press("once")) == "protected"
    assert "protected" in await change.press("once")
    assert not chat.saved()


async def test_a_call_that_reaches_more_than_its_card_showed_is_refused(chat, twins):
    twins.protect()
    asking = await chat.asked(chat.call(data={"area_id": "back"}))
    twins.registry.async_update_entity("lock.front", name="Gate", area_id="back")
    assert await chat.refusal(asking.press("once")) == "changed_meanwhile"


async def test_a_change_shows_its_diff_and_previews_and_reads_do_not_ask(chat, twins):
    preview = await chat.unasked(chat.save(DISCUSS, dry_run=True))
    await chat.unasked(twins.use("get_entity_state", DISCUSS, **BACK))

    assert was_not_permitted(await (await chat.asked(chat.save())).press("decline"))
    assert not chat.saved()

    asking = await chat.asked(chat.save())
    done = await asking.press("once")
    assert asking.card.subject.diff == done["diff"] == preview["diff"]
    assert chat.saved()


async def test_always_allow_holds_for_one_action_in_one_conversation(chat, twins, ws):
    await (await chat.asked(chat.call())).press("always")
    await chat.unasked(chat.call(replace(CHAT, run_id="later")))
    assert twins.commands == [("back", "unlock")] * 2

    await (await chat.asked(chat.call(action="lock.lock"))).press("once")
    await (await chat.asked(chat.call(replace(CHAT, conversation="two")))).press("once")

    asking = await chat.asked(chat.call(DISCUSS))
    with pytest.raises(Refused, match="card_no_always"):
        await ws("approvals/answer", approval_id=asking.card.id, choice="always")
    await asking.press("once")

    chat.model.decisions[prompts.WANTED] = "ask"
    asking = await chat.asked(chat.call())
    assert ([one.key for one in asking.card.doubts], asking.card.offer) == (["doubt_gate"], None)
    await asking.press("once")

    chat.model.decisions[prompts.WANTED] = "allow"
    chat.approvals.async_forget("one")
    await (await chat.asked(chat.call())).press("once")


async def test_a_doubt_is_a_card_only_where_someone_can_be_asked(chat, twins):
    chat.model.decisions[prompts.WANTED] = "deny"
    assert await chat.refusal(chat.unasked(chat.call(CLASSIC))) == "gate_denies"

    chat.model.decisions[prompts.WANTED] = "ask"
    assert await chat.refusal(chat.unasked(chat.call(TASK))) == "gate_asks"
    asking = await chat.asked(chat.call(CLASSIC))
    assert (asking.card.conversation, asking.card.offer) == ("terminal", None)
    await asking.press("once")

    chat.model.decisions[prompts.WANTED] = "allow"
    await chat.unasked(chat.call(CLASSIC))
    assert twins.commands == [("back", "unlock")] * 2


async def test_acting_without_asking_lifts_no_floor_and_reaches_no_other_face(chat, twins):
    chat.model.decisions[prompts.WANTED] = "deny"
    for face in (Face.TASK, Face.AI_TASK, Face.INSIGHT):
        assert await chat.refusal(chat.call(replace(UNASKED, face=face))) == "gate_denies"
    chat.model.wanted.clear()

    assert await chat.refusal(chat.call(UNASKED, data=FRONT)) == "protected"
    assert await chat.refusal(chat.call(replace(UNASKED, blocked=("lock.*",)))) == "blocked"
    wire = chat.call(UNASKED, "input_boolean.turn_on", {"entity_id": TRIPWIRE})
    assert await chat.refusal(wire) == "tripwire"
    assert (
        await chat.refusal(chat.call(UNASKED, "brain.run_task", {"prompt": "x"})) == "widens_reach"
    )
    assert (await chat.unasked(chat.save(UNASKED, HELD)))["held"]

    await chat.unasked(chat.call(UNASKED))
    await chat.unasked(chat.call(replace(CLASSIC, asks=Asks.NEVER)))
    assert (twins.commands, chat.model.wanted) == ([("back", "unlock")] * 2, [])
    chat.model.decisions[prompts.WANTED] = "allow"
    await (await chat.asked(chat.call())).press("once")


async def test_a_rule_that_asks_shows_a_card_even_without_asking(chat, twins):
    await chat.rule("ask")
    assert await chat.refusal(chat.call(TASK)) == "rule_asks"

    asking = await chat.asked(chat.call(UNASKED))
    assert [dict(one.placeholders) for one in asking.card.doubts] == [{"rule": RULE}]
    assert asking.card.offer is None
    await asking.press("once")
    assert twins.commands == [("back", "unlock")]

    asking = await chat.asked(chat.save(UNASKED, HELD))
    assert asking.card.subject.hold.key == "hold_brain_action"
    held = await asking.press("once")
    assert not chat.saved()
    await twins.home.restart()
    await twins.home.runtime.changes.async_decide(held["change_id"], approve=True)
    assert chat.saved()


async def test_a_yes_to_one_rule_does_not_get_past_another(chat, twins):
    await chat.rule("ask")
    twins.configure(house_rules=[RULE, "Nothing while we are away"])
    chat.model.decisions[prompts.RULED] = "deny"
    assert await chat.refusal(chat.unasked(chat.call(UNASKED))) == "gate_denies"

    await chat.rule("deny")
    assert await chat.refusal(chat.unasked(chat.call())) == "rule_denies"


async def test_an_edit_that_was_seen_meets_only_the_house_rules(chat, twins):
    admit, steps = twins.guard.async_admit_change, []

    async def note(caller, action, data, planned):
        steps.extend(planned)
        raise RefusedError("read_only")

    twins.guard.async_admit_change = note
    await chat.save()
    await chat.unasked(admit(DISCUSS, "brain.edit", {}, steps, seen=True))
    assert chat.model.wanted == []

    async def planned():
        return Plan(steps)

    await chat.rule("ask")
    guard, changes = twins.guard, twins.home.runtime.changes
    unseen = guard.async_admit_change(TASK, "brain.edit", {}, steps, seen=True)
    assert await chat.refusal(unseen) == "rule_asks"
    asking = await chat.asked(guard.async_admit_change(CHAT, "brain.edit", {}, steps, seen=True))
    await changes.async_make("brain.edit", planned, await asking.press("once"), dry_run=False)
    assert chat.saved()
