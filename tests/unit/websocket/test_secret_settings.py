"""Tokens, and passwords in addresses: they are stored, and never come out again."""

import json
import logging

import pytest

from tests.support.scripted_api import say
from tests.unit.tools.reader import read

from ..home import Refused

TOKEN, OTHER, PASSWORD = "c0ffee" * 6, "decade" * 6, "p@ss/word1"
ADDRESS = "http://me:p%40ss%2Fword1@127.0.0.1:6052"
SHOWN = "http://me:[secret]@127.0.0.1:6052"
STORED = {"music_assistant_token": TOKEN, "esphome_dashboard_url": ADDRESS}
MASKED = dict.fromkeys(STORED, "[secret]") | {"esphome_dashboard_url": SHOWN}


def ours(values):
    return {key: values[key] for key in STORED}


def suggested(form):
    fields = form["data_schema"].schema
    return ours({str(key): (key.description or {}).get("suggested_value") for key in fields})


async def test_the_mask_keeps_what_is_stored_and_nothing_clears_it(home, ws):
    await home.start(options=STORED)
    assert ours((await ws("settings/get"))["settings"]) == MASKED

    assert ours((await ws("settings/set", settings=MASKED))["settings"]) == MASKED
    assert ours(home.entry.options) == STORED

    given = {"music_assistant_token": f" {OTHER}\n", "esphome_dashboard_url": f"{SHOWN}/esp/"}
    await ws("settings/set", settings=given)
    assert list(ours(home.entry.options).values()) == [OTHER, f"{ADDRESS}/esp"]
    for token in ("", "[secret]"):
        await ws("settings/set", settings={"music_assistant_token": token})
        assert home.entry.options["music_assistant_token"] == ""


async def test_no_form_asks_for_the_esphome_token_and_none_is_kept(home, ws, subscribe):
    await home.start()
    [panel] = await (await subscribe("settings"))()
    form = await home.hass.config_entries.options.async_init(home.entry.entry_id)

    await ws("settings/set", settings={"esphome_ha_token": OTHER, "music_assistant_token": TOKEN})

    for fields in (str(panel["sections"]), str(list(form["data_schema"].schema))):
        assert ("music_assistant_token" in fields, "esphome_ha_token" in fields) == (True, False)
    assert (TOKEN in str(home.entry.options), OTHER in str(home.entry.options)) == (True, False)


async def test_the_password_goes_to_no_other_host_and_a_broken_mask_is_not_stored(home, ws):
    await home.start(options=STORED)
    bad = {
        "esphome_dashboard_url": [
            *(SHOWN.replace(*pair) for pair in [("0.1", "0.2"), ("6052", "80"), ("me", "you")]),
            *(SHOWN.replace("http", "https"), SHOWN.replace("]", "]x")),
            *("http://me:12/34@127.0.0.1", "ftp://127.0.0.1", "127.0.0.1:6052", 1),
        ],
        "music_assistant_url": [SHOWN],
        "music_assistant_token": ["[secret]x", f"Bearer {TOKEN}", "a\nb", "tökén", None],
    }

    for key, values in bad.items():
        for value in values:
            with pytest.raises(Refused, match="invalid_setting"):
                await ws("settings/set", settings={key: value})

    assert ours(home.entry.options) == STORED
    moved = await ws("settings/set", settings={"esphome_dashboard_url": "http://a@b:c@d@[::1]:80"})
    assert moved["settings"]["esphome_dashboard_url"] == "http://a@b:[secret]@[::1]:80"


async def test_the_options_form_neither_shows_nor_loses_them(home):
    await home.start(options=STORED)
    flows = home.hass.config_entries.options

    form = await flows.async_init(home.entry.entry_id)
    assert suggested(form) == MASKED
    await flows.async_configure(form["flow_id"], suggested(form))
    assert ours(home.entry.options) == STORED

    form = await flows.async_init(home.entry.entry_id)
    typed = MASKED | {"music_assistant_token": "a-new-token", "protected_entities": ["door"]}
    refused = await flows.async_configure(form["flow_id"], typed)
    assert (list(refused["errors"]), suggested(refused)) == (["protected_entities"], MASKED)
    del (again := suggested(refused))["esphome_dashboard_url"]
    await flows.async_configure(form["flow_id"], again)
    assert list(ours(home.entry.options).values()) == ["a-new-token", ""]


async def test_an_administrator_sets_them_over_http_with_no_trace_in_the_log(
    home, hass_client, hass_client_no_auth, hass_read_only_access_token, caplog
):
    await home.start()
    caplog.set_level(logging.DEBUG, "homeassistant")
    body, path = {"settings": STORED}, "/api/brain/settings"

    for client in (await hass_client_no_auth(), await hass_client(hass_read_only_access_token)):
        assert (await client.post(path, json=body)).status == 401
    admin = await hass_client()
    bad = {"settings": STORED | {"music_assistant_token": f"{TOKEN} x"}, "language": "de"}
    refused = await admin.post(path, json=bad)
    assert refused.status == 400
    assert "ohne Leerzeichen" in (await refused.json())["message"]
    assert not home.entry.options.keys() & STORED.keys()

    assert ours((await (await admin.post(path, json=body)).json())["settings"]) == MASKED
    assert ours(home.entry.options) == STORED
    assert [one for one in STORED.values() if one in caplog.text + await refused.text()] == []


async def test_they_are_masked_in_a_result_even_once_replaced(home, ws):
    await home.start()
    home.hass.states.async_set("sensor.note", "ok", {"said": f"{TOKEN}, {PASSWORD}"})

    async def said():
        return json.dumps(await read(home, "get_entity_state", entity_id="sensor.note"))

    assert f"{TOKEN}, {PASSWORD}" in await said()
    await ws("settings/set", settings=STORED)
    assert "[secret], [secret]" in await said()
    await ws("settings/set", settings=dict.fromkeys(STORED, ""))
    assert "[secret], [secret]" in await said()


async def test_they_are_masked_in_a_prompt(home, api, paired):
    await home.start(data=paired, options=STORED)
    api.script(say("Yes."))

    await home.call("brain.run_task", response=True, prompt=f"Is it {TOKEN} or {PASSWORD}?")

    assert "Is it [secret] or [secret]?" in str(api.requests)
