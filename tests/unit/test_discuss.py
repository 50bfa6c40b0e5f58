"""Discuss, Reply and the records of runs, with the real shim and CLI."""

import asyncio

from homeassistant.core import Context, callback
from homeassistant.exceptions import HomeAssistantError
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.brain.base.approval import Choice
from custom_components.brain.base.texts import Message
from custom_components.brain.findings.model import Report, Severity, finding_id
from tests.support.scripted_api import TOOL_PREFIX, call_tool, fail, hang, say
from tests.support.shim_link import until

from .home import Refused

FINDING = finding_id("test", "cupboard")
OFFER = f"{TOOL_PREFIX}offer_resolutions"
NEVER_OPENED = {"label": "That cupboard is never opened", "answer": "not_a_problem"}


def first(reply, then="That is all."):
    return lambda request: say(then) if request.tool_results else reply


@pytest.fixture
def phones(home, hass_admin_user, hass_read_only_user):
    """Return what has reached each user's phone, and the household's notifier."""
    received = {}
    for name, user in (("owner", hass_admin_user), ("guest", hass_read_only_user), ("hall", None)):
        data = {"device_name": name, "user_id": user and user.id}
        MockConfigEntry(domain="mobile_app", data=data).add_to_hass(home.hass)
        received[name] = []
        note = callback(lambda call, name=name: received[name].append(call.data))
        home.hass.services.async_register("notify", f"mobile_app_{name}", note)
    return received


# Quiet hours would hold the notification back whenever the tests run at night.
NOTIFIED = {"findings_notify_service": "notify.mobile_app_hall", "notify_quiet_end": ""}


async def file_finding(home):
    title = Message("names_and_more", {"names": "Cupboard sensor", "count": 1})
    report = Report(subject="cupboard", severity=Severity.CRITICAL, title=title)
    await home.runtime.findings.async_add("test", report)


@pytest.fixture
async def chats(home, paired, phones):
    options = NOTIFIED | {"dangerously_skip_permissions": True}
    home.write("secrets.yaml", "wifi: made-up-wifi-password")
    await home.start(data=paired, options=options)
    await home.runtime.link.async_has_shell()
    await file_finding(home)
    await until(lambda: phones["hall"])
    return home.runtime.chats


async def items(chats, key, kind):
    await until(lambda: not chats.turns.of(chats.index.get(key)))
    scrollback = await chats.scrollbacks.async_get(key)
    return {number: one for number, one in scrollback.items.items() if one.kind == kind}


def reply(home, message, user, text="Is it the battery?"):
    (button,) = [one for one in message["data"]["actions"] if one["title"] == "Reply"]
    data = {"action": button["action"], "reply_text": text}
    context = Context(user_id=user and user.id)
    home.hass.bus.async_fire("mobile_app_notification_action", data, context=context)


async def test_a_discussion_ends_the_finding_only_by_a_press(home, chats, ws, api):
    api.script = first(call_tool("offer_resolutions", {"resolutions": [NEVER_OPENED]}))
    key = (await ws("findings/discuss", finding_id=FINDING))["conversation"]
    ((item, offered),) = (await items(chats, key, "choices")).items()
    assert "Cupboard sensor" in api.requests[0].text
    assert offered.labels == ["Not a problem: That cupboard is never opened"]
    assert await ws("findings/discuss", finding_id=FINDING) == {"conversation": key}
    assert len(api.requests) == 2
    assert home.runtime.findings.get(FINDING)

    await ws("chat/choose", conversation=key, item=item, index=0)
    assert home.runtime.findings.get(FINDING) is None
    assert home.runtime.findings.records.ledger[FINDING].reason == NEVER_OPENED["label"]
    with pytest.raises(Refused, match="chat_choice_made"):
        await ws("chat/choose", conversation=key, item=item, index=0)

    assert OFFER in api.requests[0].tool_names
    await (await chats.async_send(None, "Hello.", None)).async_answer()
    assert OFFER not in api.requests[-2].tool_names


async def test_a_button_does_not_answer_a_later_occurrence(home, chats, ws, api):
    api.script = first(call_tool("offer_resolutions", {"resolutions": [NEVER_OPENED]}))
    key = (await ws("findings/discuss", finding_id=FINDING))["conversation"]
    (item,) = await items(chats, key, "choices")
    await home.runtime.findings.async_clear(FINDING)
    await file_finding(home)
    with pytest.raises(Refused, match="chat_choice_gone"):
        await ws("chat/choose", conversation=key, item=item, index=0)
    assert await ws("findings/discuss", finding_id=FINDING) != {"conversation": key}


async def test_without_claude_there_is_no_discussion_and_no_reply(home, ws, phones):
    await home.start(options=NOTIFIED)
    await file_finding(home)
    with pytest.raises(Refused, match="discuss_unavailable"):
        await ws("findings/discuss", finding_id=FINDING)
    assert home.runtime.chats.index.listed() == []
    assert "Reply" not in str(phones["hall"][0]["data"])


async def test_replies_are_answered_on_the_phone_that_sent_them(
    home, chats, api, phones, hass_admin_user
):
    api.script = lambda _: say("It is the battery.")
    reply(home, phones["hall"][0], hass_admin_user)
    (answer,) = await until(lambda: phones["owner"])
    assert answer["message"] == "It is the battery."
    assert answer["data"]["url"] == f"/brain/ask/{chats.about_finding(FINDING).id}"

    reply(home, answer, hass_admin_user, "Which kind?")
    await until(lambda: phones["owner"][1:])
    assert "Is it the battery?" in api.requests[-1].text
    assert len(phones["hall"]) == 1


async def test_a_reply_to_an_ended_finding_comes_back_to_its_sender(
    home, chats, api, phones, hass_admin_user
):
    await home.runtime.findings.async_clear(FINDING)
    reply(home, phones["hall"][0], None)
    reply(home, phones["hall"][0], hass_admin_user)
    (answer,) = await until(lambda: phones["owner"])
    assert answer["title"] == "Your reply did not go to Claude"
    assert answer["message"] == "That finding no longer waits. You wrote: Is it the battery?"
    assert not {"actions", "tag"} & answer["data"].keys()
    assert (api.requests, chats.index.listed()) == ([], [])
    assert "Is it the battery?" not in str(phones["hall"])


async def test_a_reply_that_a_reload_cuts_off_gets_word_of_it(
    home, chats, api, phones, hass_admin_user
):
    api.script = lambda _: hang()
    reply(home, phones["hall"][0], hass_admin_user)
    await until(lambda: api.requests)
    await home.restart()
    (word,) = await until(lambda: phones["owner"])
    assert word["message"] == (
        "brAIn stopped before Claude had answered. You wrote: Is it the battery?"
    )
    assert "tag" not in word["data"]
    assert word["data"]["url"] == f"/brain/ask/{chats.about_finding(FINDING).id}"

    await home.runtime.link.async_has_shell()
    api.script = lambda _: say("It is the battery.")
    reply(home, word, hass_admin_user)
    (answer,) = await until(lambda: phones["owner"][1:])
    assert answer["message"] == "It is the battery."


@pytest.mark.parametrize("how", ["stop", "delete"])
async def test_a_stopped_reply_comes_back(home, chats, api, phones, hass_admin_user, how):
    api.script = lambda _: hang()
    reply(home, phones["hall"][0], hass_admin_user)
    await until(lambda: api.requests)
    discussion = chats.about_finding(FINDING)
    if how == "stop":
        await chats.turns.async_stop(discussion)
    else:
        await chats.async_delete([discussion.id], close=True)
    (word,) = await until(lambda: phones["owner"])
    assert word["message"] == (
        "Claude was stopped before it had answered. You wrote: Is it the battery?"
    )


async def test_a_reply_that_never_had_its_turn_says_so(home, chats, api, phones, hass_admin_user):
    api.script = lambda _: hang()
    reply(home, phones["hall"][0], hass_admin_user)
    await until(lambda: api.requests)
    reply(home, phones["hall"][0], hass_admin_user, "Well?")
    discussion = chats.about_finding(FINDING)
    await until(lambda: chats.turns.of(discussion)[1:])
    await chats.turns.async_close(discussion)
    await until(lambda: phones["owner"][1:])
    assert "This still waited for an earlier answer, and was not sent. You wrote: Well?" in [
        one["message"] for one in phones["owner"]
    ]


async def test_the_household_is_told_of_a_failure_without_the_words(
    home, chats, api, phones, hass_admin_user
):
    home.hass.services.async_remove("notify", "mobile_app_owner")
    api.script = lambda _: fail(400)
    reply(home, phones["hall"][0], hass_admin_user, "The key safe code is 1234")
    (word,) = await until(lambda: phones["hall"][1:])
    assert word["message"].startswith("A reply got no answer from Claude. The run failed.")
    assert "1234" not in word["message"]


@pytest.mark.parametrize("how", ["reload", "stop", "allow"])
async def test_word_of_a_card_replaces_no_answer_and_goes_with_the_card(
    home, chats, api, phones, hass_admin_user, how
):
    reply(home, phones["hall"][0], hass_admin_user)
    (answer,) = await until(lambda: phones["owner"])
    command = call_tool("Bash", {"command": "touch /config/made"}, prefix="")
    api.script = lambda request: hang() if request.tool_results else command
    reply(home, answer, hass_admin_user, "Make it.")
    (asking,) = await until(lambda: phones["owner"][1:])
    assert asking["message"].startswith("Claude needs your OK")
    assert asking["data"]["tag"] != answer["data"]["tag"]
    assert asking["data"]["url"] == answer["data"]["url"]
    assert "actions" not in asking["data"]

    discussion = chats.about_finding(FINDING)
    if how == "reload":
        await home.restart()
    elif how == "stop":
        await chats.turns.async_stop(discussion)
    else:
        (card,) = home.runtime.guard.approvals.waiting(discussion.id)
        home.runtime.guard.approvals.async_answer(card.id, Choice.ONCE)
    withdrawal = {"message": "clear_notification", "data": {"tag": asking["data"]["tag"]}}
    await until(lambda: withdrawal in phones["owner"])
    if how == "allow":
        assert chats.turns.of(discussion)


async def test_a_reply_that_the_chat_refuses_comes_back(home, chats, phones, hass_admin_user):
    options = home.entry.options | {"enable_terminal": False}
    home.hass.config_entries.async_update_entry(home.entry, options=options)
    await home.settle()
    reply(home, phones["hall"][0], hass_admin_user)
    (word,) = await until(lambda: phones["owner"])
    assert word["message"].endswith(". You wrote: Is it the battery?")
    assert chats.index.listed() == []


async def test_a_reload_lets_an_answer_reach_the_phone(home, chats, api, phones, hass_admin_user):
    begun, release = asyncio.Event(), asyncio.Event()

    async def slowly(call):
        begun.set()
        await release.wait()
        phones["owner"].append(call.data["message"])

    home.hass.services.async_register("notify", "mobile_app_owner", slowly)
    api.script = lambda _: say("Shut the valve.")
    reply(home, phones["hall"][0], hass_admin_user)
    await until(begun.is_set)
    await home.restart()
    release.set()
    assert await until(lambda: phones["owner"]) == ["Shut the valve."]


async def test_an_answer_that_a_phone_does_not_take_is_logged(
    home, chats, phones, hass_admin_user, caplog
):
    async def broken(_):
        raise HomeAssistantError("No signal")

    home.hass.services.async_register("notify", "mobile_app_owner", broken)
    reply(home, phones["hall"][0], hass_admin_user)
    await until(lambda: "mobile_app_owner did not take the answer to a reply" in caplog.text)
    assert "No signal" in caplog.text


async def test_only_an_administrator_may_reply(home, chats, api, phones, hass_read_only_user):
    reply(home, phones["hall"][0], None)
    reply(home, phones["hall"][0], hass_read_only_user)
    (answer,) = await until(lambda: phones["guest"])
    assert answer["message"] == (
        "Only an administrator can reply to Claude. You wrote: Is it the battery?"
    )
    assert (api.requests, chats.index.listed()) == ([], [])


async def test_a_discussion_asks_though_brain_may_act_without_asking(
    home, chats, api, phones, hass_admin_user, tmp_path
):
    api.script = first(call_tool("Bash", {"command": "touch /config/made"}, prefix=""))
    reply(home, phones["hall"][0], hass_admin_user)
    (asking,) = await until(lambda: phones["owner"])
    assert asking["message"].startswith("Claude needs your OK")
    assert not (tmp_path / "shim/workspace/made").exists()
    await (await chats.async_send(None, "Make it.", None)).async_answer()
    assert (tmp_path / "shim/workspace/made").exists()


@pytest.mark.parametrize("tools", ["read_only", "full"])
async def test_a_run_is_kept_as_a_record(home, chats, api, tools):
    home.add_states("light.hall")
    api.script = first(call_tool("get_entity_state", {"entity_id": "light.hall"}), "It is on.")
    question = "Is the hall lit, made-up-wifi-password?"
    await home.call("brain.ask", question=question, tools=tools, response=True)
    (record,) = await until(chats.index.listed)
    await home.settle()
    kept = list((await chats.scrollbacks.async_get(record.id)).items.values())
    assert (record.source, chats.mark(record)) == ("task", "record")
    assert [one.kind for one in kept] == ["user", "tool", "text", "footnote"]
    assert (kept[1].summary, kept[1].state, kept[2].text) == ("light.hall", "ok", "It is on.")
    assert "made-up-wifi-password" not in f"{record.title} {kept}"


async def test_a_failed_run_says_so_in_its_record(home, chats, api):
    api.script = lambda _: fail(400)
    with pytest.raises(HomeAssistantError):
        await home.call("brain.ask", question="Well?", response=True)
    (record,) = await until(chats.index.listed)
    (notice,) = (await items(chats, record.id, "notice")).values()
    assert (notice.key, notice.placeholders) == ("record_failed", {"code": "error"})
