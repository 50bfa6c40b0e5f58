import logging
from unittest.mock import patch

from homeassistant.auth.providers.homeassistant import InvalidAuth
from homeassistant.exceptions import ServiceValidationError, Unauthorized
import pytest

from .storage import Storage, start_storage

PASSWORD = "correct horse"
LOGIN = {"name": "Guest", "username": " Guest", "password": PASSWORD}


@pytest.fixture
async def house(home, local_auth):
    return await start_storage(home)


async def owner(house):
    return next(user for user in await house.hass.auth.async_get_users() if user.is_owner)


async def test_create_user_with_a_login(house, local_auth, caplog):
    caplog.set_level(logging.DEBUG, "custom_components.brain")
    before = await house.everything()
    dry = await house.use("create_user", dry_run=True, **LOGIN)
    assert (dry["user_id"], await house.everything()) == (None, before)

    done = await house.use("create_user", **LOGIN)

    user = await house.hass.auth.async_get_user(done["user_id"])
    assert (done["name"], done["username"], user.is_admin) == ("Guest", "guest", False)
    assert [login.data for login in user.credentials] == [{"username": "guest"}]
    await local_auth.async_validate_login("guest", PASSWORD)
    journal = [path.read_text() for path in (house.home.root / ".brain/journal").iterdir()]
    ours = [r.getMessage() for r in caplog.records if r.name.startswith("custom_components")]
    assert journal
    assert ours
    assert PASSWORD not in str([dry, done, journal, ours])

    undone = await house.undo(done)
    assert await house.everything() == before
    with pytest.raises(InvalidAuth):
        await local_auth.async_validate_login("guest", PASSWORD)
    await house.refused("password_not_kept", "undo", change_id=undone["change_id"])


async def test_create_an_administrator_without_a_login(house):
    with pytest.raises(Unauthorized):
        await house.home.call("brain.create_user", user=house.other, name="Guest", admin=True)

    done = await house.use("create_user", name="Guest", admin=True)

    user = await house.hass.auth.async_get_user(done["user_id"])
    assert (user.is_admin, user.is_owner, user.credentials) == (True, False, [])
    assert [one.name for one in await house.hass.auth.async_get_users()].count("Guest") == 1


async def test_bad_logins_are_refused(house, local_auth):
    await local_auth.async_add_auth("guest", "another one")

    await house.refused("login_incomplete", "create_user", name="G", username="g")
    await house.refused("login_incomplete", "create_user", name="G", password=PASSWORD)
    await house.refused("password_too_short", "create_user", **LOGIN | {"password": "1234567"})
    await house.refused("username_taken", "create_user", **LOGIN)


async def test_a_login_needs_the_password_provider(home):
    house = await start_storage(home)

    await house.refused("no_password_logins", "create_user", **LOGIN)


async def test_the_first_user_is_not_made(home):
    await home.start(load=["lovelace"])

    await Storage(home, None, None).refused("no_owner_yet", "create_user", name="Guest")


async def test_a_failing_login_leaves_no_user(house, local_auth):
    with patch.object(house.hass.auth, "async_link_user", side_effect=OSError):
        await house.refused("rolled_back", "create_user", **LOGIN)

    assert local_auth.data.users == []


@pytest.mark.parametrize("use", ["signed in", "person"])
async def test_undo_keeps_a_user_who_is_in_use(house, use):
    done = await house.use("create_user", name="Guest")
    user = await house.hass.auth.async_get_user(done["user_id"])
    if use == "person":
        await house.add("person", name="Guest", user_id=user.id)
    else:
        await house.hass.auth.async_create_refresh_token(user, "https://example.com/")

    await house.refused("user_in_use", "undo", change_id=done["change_id"])


async def test_disable_and_enable(house):
    user = await house.hass.auth.async_create_user("Guest")

    await house.prove("disable_user", user_id=user.id)
    assert not user.is_active
    await house.prove("enable_user", user_id=[user.id, (await owner(house)).id])
    assert user.is_active


async def test_delete_user(house):
    user = await house.hass.auth.async_create_user("Guest")

    dry, done = await house.prove("delete_user", user_id=user.id, undoable=False)

    assert dry == done == {"users": [{"user_id": user.id, "name": "Guest"}]}
    assert await house.hass.auth.async_get_user(user.id) is None


@pytest.mark.parametrize("tool", ["delete_user", "disable_user", "enable_user"])
async def test_one_bad_user_changes_nothing(house, tool):
    auth = house.hass.auth
    good, system = await auth.async_create_user("Guest"), await auth.async_create_system_user("S")
    await auth.async_update_user(good, is_active=tool != "enable_user")

    await house.refused("unknown_user", tool, user_id=[good.id, "nope"])
    await house.refused("system_user", tool, user_id=[good.id, system.id])
    if tool != "enable_user":
        await house.refused("owner_user", tool, user_id=[good.id, (await owner(house)).id])


async def test_a_model_would_have_to_wait(house):
    footprints = [
        *await house.footprints("create_user", name="Guest"),
        *await house.footprints("disable_user", user_id=house.other.id),
        *await house.footprints("delete_user", user_id=house.other.id),
    ]

    assert [one.hold.key for one in footprints] == ["hold_users", "hold_users", "hold_irreversible"]


@pytest.mark.parametrize("action", ["brain.delete_user", "brain.disable_user"])
async def test_nobody_shuts_themselves_out(home, hass_owner_user, hass_admin_user, action):
    await home.start()

    with pytest.raises(ServiceValidationError, match="your own account"):
        await home.call(action, user=hass_admin_user, user_id=hass_admin_user.id)
    await home.call(action, user=hass_owner_user, user_id=hass_admin_user.id, dry_run=True)
