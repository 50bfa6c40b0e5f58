"""The account's feeds, against the real shim and CLI."""

import asyncio
from datetime import timedelta
import json
import time
from unittest.mock import call, patch

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util
import pytest
from syrupy.filters import props

from custom_components.brain.claude import link, watch
from devtools.shim import run_shim
from tests.support.scripted_api import OAUTH_TOKEN, fail, limit_headers, structured

VARYING = props("entry_id", "shim_url", "resets_at")


def data_of(shim):
    return {"shim_url": shim.url, "shim_token": shim.token}


async def until(events, **wanted):
    """Return the first event that has these values."""
    async with asyncio.timeout(60):
        while True:
            for event in await events():
                if event and wanted.items() <= event.items():
                    return event
            await asyncio.sleep(0.05)


@pytest.fixture(autouse=True)
async def unloaded(home):
    yield
    await home.hass.config_entries.async_unload(home.entry.entry_id)


async def test_without_a_shim(home, ws, subscribe, snapshot):
    await home.start()
    events, watching = await subscribe("account"), await subscribe("account/watch")

    assert await until(events, standing="unpaired", paused=False) == snapshot(exclude=VARYING)
    assert await watching() == [{"watching": False}]
    await ws("settings/set", settings={"auto_enabled": False})
    assert (await events())[-1]["paused"] is True


async def test_a_subscription_is_estimated_and_then_read(home, api, tmp_path, subscribe, snapshot):
    soon = int(time.time()) + 3600
    api.headers = limit_headers(five_hour=(0.31, soon), seven_day=(0.46, soon + 86400))
    with run_shim(tmp_path / "shim", env=api.subscription_env) as shim:
        await home.start(data=data_of(shim))
        events = await subscribe("account")
        before = await until(events, standing="subscription")
        await home.call("brain.ask", response=True, question="Well?")
        after = await until(events, budget_spent=True)

    assert before["session"] == {"percent": 0, "resets_at": None, "estimated": True}
    assert (after["session"]["percent"], after["week"]["percent"]) == (31, 46)
    assert after["session"]["resets_at"] == dt_util.utc_from_timestamp(soon).isoformat()
    assert after == snapshot(exclude=VARYING)
    assert shim.token not in json.dumps(after)


async def test_an_api_key_has_a_cost_and_may_be_refused(home, api, paired, subscribe):
    await home.start(data=paired)
    events = await subscribe("account")
    await home.call("brain.ask", response=True, question="Well?")
    api.script = lambda _: fail(401)
    with pytest.raises(HomeAssistantError, match=r"\[auth\]"):
        await home.call("brain.ask", response=True, question="Well?")

    account = await until(events, standing="api_key", refused=True)

    assert account["cost"]["total_usd"] > account["cost"]["scheduled_usd"] == 0
    assert account["session"] is None


async def test_it_is_checked_only_while_someone_looks(
    home, api, tmp_path, subscribe, hass_ws_client, monkeypatch
):
    monkeypatch.setattr(link, "FIRST_RETRY_SECONDS", 3600)
    monkeypatch.setattr(watch, "INTERVAL", timedelta(seconds=0.2))
    folder, env = tmp_path / "shim", {"ANTHROPIC_BASE_URL": api.url}
    with run_shim(folder, env=env) as gone:
        pass
    await home.start(data=data_of(gone))
    events, looker = await subscribe("account"), await hass_ws_client(home.hass)
    await until(events, standing="unreachable", failure="shim_down")

    with run_shim(folder, env=env, port=gone.port, token=gone.token):
        assert not home.runtime.link.connected
        await looker.send_json_auto_id({"type": "brain/account/watch/subscribe"})
        await until(events, standing="signed_out")
        sign_in = {"accessToken": OAUTH_TOKEN, "scopes": ["user:inference"]}
        sign_in["expiresAt"] = int(time.time() + 86400) * 1000
        stored = folder / "home/.claude/.credentials.json"
        stored.write_text(json.dumps({"claudeAiOauth": sign_in}))
        await until(events, standing="subscription")

        connection = await home.runtime.link.async_connection()
        with patch.object(connection, "async_send", wraps=connection.async_send) as send:
            await home.wait(seconds=30)
            send.assert_any_call("credential.check")
            await looker.close()
            await events()
            send.reset_mock()
            await home.wait(seconds=30)
            assert call("credential.check") not in send.mock_calls


async def test_the_settings_feed_hears_of_a_rule_that_was_compiled(
    home, api, paired, ws, subscribe
):
    clause = {"verdict": "deny", "actions": ["lock.unlock"]}
    api.script = lambda _: structured({"exact": True, "clauses": [clause]})
    home.add_actions("lock.unlock")
    await home.start(data=paired)
    events = await subscribe("settings")
    await events()

    await ws("settings/set", settings={"house_rules": ["Never unlock."]})

    compiled = await until(events, uncompiled_rules=[])
    assert compiled["settings"]["house_rules"] == ["Never unlock."]
