"""The checks on who can get in."""

from datetime import timedelta

from homeassistant.auth.models import TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.util import dt as dt_util
import jwt
import pytest

BANS, TOKEN, VOICE = "sec.login_bans", "sec.stale_token", "sec.lock_cloud_voice"


def ban(address, days=1):
    return f"{address}:\n  banned_at: '{(dt_util.utcnow() - timedelta(days=days)).isoformat()}'\n"


async def test_only_recent_bans_count(home):
    await home.start()
    assert await home.check(BANS) == []
    home.write("ip_bans.yaml", ban("192.0.2.1", days=15))
    assert await home.check(BANS) == []
    home.write("ip_bans.yaml", ban("192.0.2.1", days=15) + ban("2001:db8::7") + ban("192.0.2.9"))
    (found,) = await home.check(BANS)
    assert [line.split()[0] for line in found["detail"].splitlines()[:-1]] == [
        "192.0.2.9",
        "2001:db8::7",
    ]


async def test_a_file_of_bans_in_any_shape(home):
    await home.start()
    good = ban("192.0.2.9")
    odd = "192.0.2.1:\n192.0.2.2: [1]\n192.0.2.3: {banned_at: 2026-13-45T00:00:00}\n" + ban("nas")
    for content in (
        good.replace("'", ""),
        good.replace("+00:00", ""),
        good.replace("\n", "\r\n").encode("utf-8-sig"),
        good.encode("utf-16"),
        odd + "192.0.2.4: !secret x\n192.0.2.5: {banned_at: '0001-01-01T00:00+05:00'}\n" + good,
        ban("192.0.2.1", days=99) * 3000 + good,
    ):
        home.write("ip_bans.yaml", content)
        (found,) = await home.check(BANS)
        assert found["detail"].count("was banned") == 1
    for content in ("", "# none\n", "[]", "text", odd):
        home.write("ip_bans.yaml", content)
        assert await home.check(BANS) == []
    for content in ("a: [", b"\xff\x00\xfe", "[" * 900, "? [a]\n: b"):
        home.write("ip_bans.yaml", content)
        assert (await home.skipped())[BANS] == "ip_bans.yaml could not be read."


async def add_token(hass, user, name, *, made, used, lasts=3650):
    token = await hass.auth.async_create_refresh_token(
        user,
        client_name=name,
        token_type=TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN,
        access_token_expiration=timedelta(days=lasts),
    )
    now = dt_util.utcnow()
    token.created_at, token.last_used_at = now - timedelta(days=made), now - timedelta(days=used)
    return token


async def test_a_token_is_stale_only_by_its_recorded_use(home, hass, hass_admin_user):
    await home.start()
    await add_token(hass, hass_admin_user, "Never recorded", made=400, used=400)
    assert "does not record" in (await home.skipped())[TOKEN]
    await add_token(hass, hass_admin_user, "In use", made=400, used=179)
    await add_token(hass, hass_admin_user, "Expired", made=400, used=300, lasts=200)
    assert await home.check(TOKEN) == []
    token = await add_token(hass, hass_admin_user, "Old tablet", made=400, used=181)
    (found,) = await home.check(TOKEN)
    assert [line.split(":")[0] for line in found["detail"].splitlines()[:-1]] == ["Old tablet"]
    assert not any(part in str(found) for part in (token.id, token.token, token.jwt_key))


@pytest.mark.usefixtures("aioclient_mock")
async def test_a_lock_counts_only_where_the_assistant_is_linked(home, hass):
    await home.start(load=["cloud"])
    cloud = hass.data["cloud"]
    await cloud.client.prefs.async_update(alexa_report_state=False, google_report_state=False)
    await cloud.client.get_google_config()
    home.add_states("lock.front", "lock.back", "alarm_control_panel.house", "light.hall")
    async_expose_entity(hass, "cloud.alexa", "lock.front", True)
    async_expose_entity(hass, "cloud.alexa", "light.hall", True)
    async_expose_entity(hass, "cloud.google_assistant", "alarm_control_panel.house", True)
    assert await home.check(VOICE) == []

    claims = {"custom:sub-exp": "2999-01-01", "cognito:username": "home"}
    cloud.id_token = login = jwt.encode(claims, "made-up-for-tests" * 2)
    assert await home.check(VOICE) == []

    await (await cloud.client.get_alexa_config()).set_authorized(True)
    (found,) = await home.check(VOICE)
    assert found["entity_id"] == "lock.front"
    assert "Alexa" in found["detail"]

    # Linked while logged out, so that Home Assistant does not try to tell Google.
    cloud.id_token = None
    await cloud.client.prefs.async_update(google_connected=True, alexa_enabled=False)
    assert await home.check(VOICE) == []
    cloud.id_token = login
    (found,) = await home.check(VOICE)
    assert found["entity_id"] == "alarm_control_panel.house"
