"""Notifiers of each kind, and notifiers that fail."""

import asyncio

from homeassistant.components import notify
from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import Context, CoreState
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_capture_events

from custom_components.brain.base.notifier import Notifier
from custom_components.brain.base.texts import Message
from custom_components.brain.findings.model import Status

from .conftest import PHONE, SOURCE, report

PUSH_URL = "http://127.0.0.1/push"


class Pager(notify.NotifyEntity):
    _attr_name = "Pager"

    def __init__(self):
        self.messages = []

    async def async_send_message(self, message, title=None):
        self.messages.append((title, message))


@pytest.fixture
async def pager(hass):
    assert await async_setup_component(hass, "notify", {})
    await hass.data[notify.DATA_COMPONENT].async_add_entities([pager := Pager()])
    return pager


@pytest.fixture
def register(hass, hass_admin_user, aioclient_mock):
    """Register phones with the real mobile_app, and return what was pushed to them so far."""
    aioclient_mock.post(PUSH_URL, json={}, status=201)

    async def register(*names):
        for number, name in enumerate(names):
            data = dict.fromkeys(("app_id", "app_name", "app_version", "model", "os_version"), "1")
            data |= {"manufacturer": "Google", "os_name": "Android", "supports_encryption": False}
            data |= {"device_name": name, "device_id": f"d{number}", "webhook_id": f"w{number}"}
            data["user_id"] = hass_admin_user.id
            data["app_data"] = {"push_url": PUSH_URL, "push_token": f"t{number}"}
            MockConfigEntry(domain="mobile_app", data=data, title=name).add_to_hass(hass)
        assert await async_setup_component(hass, "mobile_app", {})
        await hass.async_block_till_done()
        return lambda: [call[2] for call in aioclient_mock.mock_calls]

    return register


async def test_other_actions_and_entities_get_only_text(owner, pager):
    owner.add_phone("notify.chat")
    await owner.start(findings_notify_service="notify.chat")
    await owner.file(report("one", detail=(Message("and_more", {"count": 2}),)))
    await owner.set(findings_notify_service="notify.pager")
    await owner.file(report("two"))
    assert owner.received == [{"title": "one and 1 more", "message": "And 2 more."}]
    assert pager.messages == [("two and 1 more", "two and 1 more")]
    assert not owner.withdrawn


@pytest.mark.parametrize("target", ["notify.mobile_app_my_phone", "notify.my_phone"])
async def test_a_phone_gets_buttons_by_action_or_entity_and_names_stay_text(
    owner, register, target
):
    pushed = await register("My Phone")
    await owner.start(phone=False, findings_notify_service=target)
    await owner.file(report("{{ 6 * 7 }} <a href='x'>"))
    await owner.file()
    message, withdrawal = pushed()
    assert message["title"] == "{{ 6 * 7 }} < a href='x'> and 1 more"
    assert [button["title"] for button in message["data"]["actions"]] == [
        *("Add to list", "Dismiss", "Not a problem", "I've fixed it")
    ]
    assert message["data"]["url"] == message["data"]["clickAction"] == "/brain/findings"
    assert "push" not in message["data"]
    assert withdrawal["message"] == "clear_notification"
    assert withdrawal["data"] == {"tag": message["data"]["tag"]}


async def test_of_two_phones_with_one_name_the_right_one_is_reached(owner, register):
    pushed = await register("Phone", "Phone")
    await owner.start(phone=False, findings_notify_service="notify.phone")
    await owner.file(report("pump"))
    assert [one["push_token"] for one in pushed()] == ["t0"]


async def test_each_phone_in_a_group_gets_buttons(owner, hass, register, pager):
    pushed = await register("One", "Two")
    members = ["notify.one", "notify.two", "notify.pager", "notify.gone"]
    options = {"group_type": "notify", "name": "All", "entities": members, "hide_members": False}
    (group := MockConfigEntry(domain="group", title="All", options=options)).add_to_hass(hass)
    assert await hass.config_entries.async_setup(group.entry_id)
    await owner.start(phone=False, findings_notify_service="notify.all")
    await owner.file(report("pump"))
    await owner.wait(minutes=1)
    assert ["actions" in one["data"] for one in pushed()] == [True, True]
    assert len(pager.messages) == 1


@pytest.mark.parametrize(
    ("message", "sent"),
    [("command_dnd", '"command_dnd"'), ("TTS", '"TTS"'), ("all_well", "all_well")],
)
async def test_a_text_is_never_a_command_to_the_app(owner, hass, message, sent):
    owner.add_phone()
    await Notifier(hass, PHONE).async_send("Title", message)
    assert owner.received == [{"title": "Title", "message": sent}]


async def test_a_press_answers_in_the_name_of_who_pressed(owner, hass, hass_admin_user):
    await owner.start()
    await owner.file(report("pump"))
    await owner.restart()
    ended = async_capture_events(hass, "brain_case_ended")
    await owner.press(owner.button("Add to list"), Context(user_id=hass_admin_user.id))
    await owner.press(owner.button("Not a problem"))
    assert [(one.data["ending"], one.context.user_id) for one in ended] == [
        ("listed", hass_admin_user.id)
    ]
    assert len(owner.findings.with_status(Status.LISTED)) == 1


async def test_a_stale_or_made_up_button_does_nothing(owner):
    await owner.start()
    await owner.file(report("pump"))
    await owner.file()
    await owner.wait(minutes=1)
    await owner.file(report("pump"))
    (finding,) = owner.waiting
    stale, fresh = owner.button("Dismiss", 0), owner.button("Dismiss", 1)
    guessed = f"BRAIN_DISMISS_{finding.id.upper()}"
    for action in (stale, guessed, fresh[:-1], fresh.replace("DISMISS", "GOT_IT"), "ä", None, [1]):
        await owner.press(action)
    assert owner.waiting == [finding]
    await owner.press(fresh)
    assert not owner.waiting


async def test_a_notifier_that_recovers_is_reached_once(owner):
    await owner.start()
    owner.broken = True
    await owner.file(report("pump"))
    await owner.restart()
    owner.broken = False
    for _ in range(4):
        await owner.wait(minutes=10)
    assert owner.titles == ["pump"]
    assert not owner.notices


@pytest.mark.parametrize("exists", [True, False])
async def test_retries_end_in_a_persistent_notification(owner, exists):
    await owner.start(phone=exists, findings_notify_min_severity="serious")
    owner.broken = True
    await owner.file(report("![x](y)", "serious"))
    assert not owner.notices
    for _ in range(8):
        await owner.wait(minutes=15)
    (notice,) = owner.notices.values()
    assert owner.attempts == 5 * exists
    assert notice["message"].startswith(r"\!\[x\](y)")
    assert PHONE in notice["message"]
    await owner.file()
    assert not owner.notices


async def test_a_notifier_that_comes_late_is_used_at_once(owner):
    await owner.start(phone=False)
    await owner.file(report("pump"))
    owner.add_phone()
    await owner.home.settle()
    assert owner.titles == ["pump"]


async def test_ordinary_findings_wait_for_home_assistant_to_start(owner, hass):
    hass.set_state(CoreState.not_running)
    await owner.start()
    await owner.file(report("pump"))
    assert not owner.received
    hass.set_state(CoreState.running)
    hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await owner.home.settle()
    assert owner.titles == ["pump"]


async def test_a_message_cut_off_by_a_restart_is_shown_and_not_sent_again(
    owner, hass, hass_storage
):
    await owner.start()
    reached = asyncio.Event()

    async def hang(_):
        reached.set()
        await asyncio.Event().wait()

    hass.services.async_register(*PHONE.split("."), hang)
    await owner.findings.async_add(SOURCE, report("pump"))
    await reached.wait()
    (stored,) = hass_storage["brain.notified"]["data"]["notices"]["by_id"].values()
    assert stored["sending"]

    owner.add_phone()
    await owner.restart()
    await owner.wait(minutes=30)
    (notice,) = owner.notices.values()
    assert "may not have reached" in notice["message"]
    assert not owner.received
