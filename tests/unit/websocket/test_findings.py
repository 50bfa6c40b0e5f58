"""The findings and the summary, as subscribers get them."""

from homeassistant.components import frontend
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.setup import async_setup_component
import pytest
from syrupy.filters import props

from custom_components.brain.findings.model import Answer

from ..home import automation

MOMENTS = props("filed_at", "checked_at", "checking", "at", "skipped")


@pytest.fixture
async def keys(home):
    await home.start(automation("dusk", "light.hall") + automation("dawn", "light.loft"))
    return [one["id"] for one in await home.check()]


@pytest.mark.parametrize("name", ["findings", "summary"])
async def test_the_wire_format(keys, subscribe, snapshot, name):
    events = await subscribe(name)

    assert (await events())[0] == snapshot(exclude=MOMENTS)


async def test_only_what_changed_is_sent_again(home, keys, subscribe):
    events = await subscribe("findings")
    assert [one["id"] for one in (await events())[0]["changed"]] == keys

    await home.runtime.findings.async_answer(keys[1], Answer.DISMISS)

    [event] = await events()
    assert [(one["id"], one["status"]) for one in event["changed"]] == [(keys[1], "snoozed")]
    assert (event["order"], [one["id"] for one in event["answered"]]) == (keys, [keys[1]])


async def test_a_subscription_outlives_a_reload(home, keys, subscribe):
    events = await subscribe("findings")
    await events()

    await home.hass.config_entries.async_unload(home.entry.entry_id)
    assert (await events())[-1] is None
    await home.hass.config_entries.async_setup(home.entry.entry_id)

    assert [one["id"] for event in await events() for one in event["changed"]] == keys


async def test_each_viewer_gets_their_own_language(keys, subscribe, hass_ws_client):
    [german, *_] = await (await subscribe("summary", language="de"))()
    [english, *_] = await (await subscribe("summary"))()
    client = await hass_ws_client()
    await client.send_json_auto_id({"type": "brain/fix/undo", "finding_id": "x", "language": "de"})

    assert "verweist auf" in german["findings"][0]["title"]
    assert "refers to" in english["findings"][0]["title"]
    assert "Befund" in (await client.receive_json())["error"]["message"]


async def test_a_non_admin_gets_the_summary_without_answers(
    keys, subscribe, hass_read_only_access_token
):
    [theirs, *_] = await (await subscribe("summary", hass_read_only_access_token))()
    [admins, *_] = await (await subscribe("summary"))()

    assert (theirs["waiting"], theirs["findings"][0]["answers"]) == (2, [])
    assert "dismiss" in admins["findings"][0]["answers"]


async def test_the_summary_follows_settings_and_the_to_do_list(home, keys, subscribe):
    events = await subscribe("summary")
    before = (await events())[-1]

    home.hass.config_entries.async_update_entry(home.entry, options={"auto_enabled": False})
    await home.call("brain.add_todo", text="Salt")

    after = (await events())[-1]
    assert [(one["paused"], one["todo"]) for one in (before, after)] == [(False, 0), (True, 1)]


async def test_the_summary_says_whether_there_is_an_ask_tab(home, keys, subscribe):
    events = await subscribe("summary")
    before = (await events())[-1]

    home.hass.config_entries.async_update_entry(home.entry, options={"enable_terminal": False})

    assert (before["ask"], (await events())[-1]["ask"]) == (True, False)


async def test_the_panel_stays_through_a_reload_and_goes_with_the_entry(home):
    def shown():
        scripts = home.hass.data[frontend.DATA_EXTRA_MODULE_URL].urls
        return frontend.async_panel_exists(home.hass, "brain"), len(scripts)

    entries = home.hass.config_entries
    assert await async_setup_component(home.hass, "frontend", {})
    await home.start()
    assert home.hass.data[frontend.DATA_PANELS]["brain"].require_admin

    await entries.async_unload(home.entry.entry_id)
    assert shown() == (True, 1)
    await entries.async_setup(home.entry.entry_id)
    await entries.async_set_disabled_by(home.entry.entry_id, ConfigEntryDisabler.USER)
    assert shown() == (False, 0)
    await entries.async_set_disabled_by(home.entry.entry_id, None)
    assert shown() == (True, 1)
    await entries.async_remove(home.entry.entry_id)
    assert shown() == (False, 0)
