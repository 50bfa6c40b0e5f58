from homeassistant.data_entry_flow import InvalidData
from homeassistant.setup import async_setup_component
import pytest

from custom_components.brain.base.settings import SETTINGS
from devtools.ports import free_port
from tests.support.scripted_api import API_KEY


async def submit(home, flow, **user_input):
    result = await home.hass.config_entries.flow.async_configure(flow["flow_id"], user_input)
    await home.hass.async_block_till_done()
    return result


async def begin(home):
    assert await async_setup_component(home.hass, "homeassistant", {})
    return await home.hass.config_entries.flow.async_init("brain", context={"source": "user"})


async def test_it_is_set_up_once_and_needs_no_shim(home):
    first, second = await begin(home), await begin(home)

    result = await submit(home, first)

    assert (result["type"], result["data"]) == ("create_entry", {})
    assert (await home.call("brain.check", response=True))["findings"] == []
    assert home.hass.states.get("conversation.brain").name == "brAIn"
    assert (await begin(home))["reason"] == "already_configured"
    assert second["flow_id"] not in [
        f["flow_id"] for f in home.hass.config_entries.flow.async_progress()
    ]


async def test_the_key_goes_to_the_shim_and_stays_out_of_home_assistant(
    home, api, shim, hass_storage
):
    typed = {"shim_url": f" 127.0.0.1:{shim.port}/ ", "shim_token": f"{shim.token}\n"}

    result = await submit(home, await begin(home), **typed, api_key="sk-from-the-form")
    await home.call("brain.ask", question="Hello?")

    assert result["data"] == {"shim_url": shim.url, "shim_token": shim.token}
    assert api.requests[0].headers["x-api-key"] == "sk-from-the-form"
    assert "sk-from-the-form" not in str(hass_storage)


async def test_each_mistake_is_named_and_the_form_can_be_corrected(home, paired):
    flow = await begin(home)
    for mistake, errors in (
        ({"shim_url": ""}, {"shim_url": "url_required"}),
        ({"shim_url": "ftp://127.0.0.1"}, {"shim_url": "invalid_url"}),
        ({"shim_url": "http://127.0.0.1:port"}, {"shim_url": "invalid_url"}),
        ({"shim_url": f"127.0.0.1:{free_port()}"}, {"base": "cannot_connect"}),
        ({"shim_token": ""}, {"shim_token": "token_required"}),
        ({"shim_token": "a\nHeader: b"}, {"shim_token": "invalid_characters"}),
        ({"shim_token": "wrong"}, {"base": "invalid_auth"}),
    ):
        assert (await submit(home, flow, **paired | mistake))["errors"] == errors

    assert (await submit(home, flow, **paired))["type"] == "create_entry"


async def test_reconfiguring_adds_keeps_and_drops_the_shim(home, shim, paired):
    await home.start()

    async def reconfigure(**user_input):
        return await submit(home, await home.entry.start_reconfigure_flow(home.hass), **user_input)

    assert (await reconfigure(**paired))["reason"] == "reconfigure_successful"
    assert await home.call("brain.ask", response=True, question="Hello?") == {"response": "Done."}
    assert (await reconfigure(shim_url=shim.url))["reason"] == "reconfigure_successful"
    assert home.entry.data == paired
    elsewhere = await reconfigure(shim_url=f"127.0.0.1:{free_port()}")
    assert elsewhere["errors"] == {"shim_token": "token_required"}
    await reconfigure(shim_url=shim.url, api_key="sk-made-up")
    assert any((shim.log.parent / "credentials").glob("*key*"))
    await reconfigure()
    assert not any((shim.log.parent / "credentials").glob("*key*"))
    assert (home.entry.data, home.runtime.link) == ({}, None)


async def test_reauth_mends_a_wrong_token(home, api, paired):
    await home.start(data=paired | {"shim_token": "stale"})
    with pytest.raises(Exception, match=r"\[shim_token\]"):
        await home.call("brain.ask", question="Hello?")
    await home.settle()
    [flow] = home.hass.config_entries.flow.async_progress()

    assert (await submit(home, flow))["errors"] == {"base": "invalid_auth"}
    result = await submit(home, flow, shim_token=paired["shim_token"])

    assert result["reason"] == "reauth_successful"
    await home.call("brain.ask", question="Hello?")
    assert api.requests[0].headers["x-api-key"] == API_KEY


async def test_the_options_come_from_the_table(home):
    await home.start(options={"model": "opus", "of_a_later_release": 1, "resident": True})
    options = home.hass.config_entries.options
    flow = await options.async_init(home.entry.entry_id)
    assert list(flow["data_schema"].schema) == list(SETTINGS)

    with pytest.raises(InvalidData):
        await options.async_configure(flow["flow_id"], {"checks_interval_hours": 169})
    result = await options.async_configure(flow["flow_id"], {"checks_interval_hours": 1.5})
    assert result["errors"] == {"checks_interval_hours": "invalid_value"}
    await options.async_configure(flow["flow_id"], {"checks_interval_hours": 168.0})

    assert home.entry.options == {key: one.default for key, one in SETTINGS.items()} | {
        "checks_interval_hours": 168,
        "of_a_later_release": 1,
    }


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        ({}, []),
        ({"protected_entities": []}, []),
        ({"protected_entities": [" Lock.Door "]}, ["lock.door"]),
    ],
)
async def test_protected_entities_are_checked_tidied_and_can_be_emptied(home, given, stored):
    await home.start(options={"protected_entities": ["lock.*"]})
    options = home.hass.config_entries.options
    flow = await options.async_init(home.entry.entry_id)

    refused = await options.async_configure(flow["flow_id"], {"protected_entities": ["door"]})
    await options.async_configure(flow["flow_id"], given)

    assert refused["errors"] == {"protected_entities": "invalid_value"}
    assert home.entry.options["protected_entities"] == stored
