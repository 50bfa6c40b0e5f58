"""The accounts that can sign in."""

from collections.abc import Sequence
from typing import Any

from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_USER
from homeassistant.auth.models import User
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..base.errors import InvalidRequestError
from ..base.step import Step
from ..changes.changes import Plan, Response
from ..changes.operation import Operation, operation
from ..changes.record import Record
from ..changes.tables.users import USERS, async_logins
from .registry import NAME, Request, power_tool, several

MIN_PASSWORD = 8

_USER_IDS = {vol.Required("user_id"): several(NAME)}


@power_tool(
    {
        vol.Required("name"): NAME,
        vol.Optional("username"): vol.All(NAME, str.casefold),
        vol.Optional("password"): cv.string,
        vol.Optional("admin", default=False): cv.boolean,
    }
)
async def create_user(request: Request) -> Plan:
    """Create a user, with a login if a username and a password are given."""
    hass, login = request.hass, request.given("username", "password")
    if all(user.system_generated for user in await hass.auth.async_get_users()):
        # Home Assistant would make this one the owner, who can never be removed.
        raise InvalidRequestError("no_owner_yet")
    if login:
        await _async_check_login(hass, login)
    named = {"name": request["name"], "username": login.pop("username", None)}
    group = GROUP_ID_ADMIN if request["admin"] else GROUP_ID_USER

    async def read_back(steps: Sequence[Step]) -> Response:
        return {"user_id": next(step.key for step in steps if isinstance(step, Record))}

    step = USERS.creating("", {**named, "group_ids": [group]}, private=login)
    return Plan([step], named, preview={"user_id": None}, result=read_back)


@power_tool(_USER_IDS)
async def delete_user(request: Request) -> Plan:
    """Delete users for good."""
    users = await _async_users(request.hass, request["user_id"])
    _spare_the_caller(request)
    listed = {"users": [{"user_id": user.id, "name": user.name} for user in users]}
    step = Operation(name="remove_users", arguments={"user_id": request["user_id"]}, shown=listed)
    return Plan([step], listed)


@power_tool(_USER_IDS)
async def enable_user(request: Request) -> Plan:
    """Let users sign in."""
    return await _async_setting_active(request, active=True)


@power_tool(_USER_IDS)
async def disable_user(request: Request) -> Plan:
    """Stop users from signing in. Home Assistant revokes their tokens."""
    plan = await _async_setting_active(request, active=False)
    _spare_the_caller(request)
    return plan


def _spare_the_caller(request: Request) -> None:
    if request.user_id in request["user_id"]:
        raise InvalidRequestError("own_account")


@operation
async def remove_users(hass: HomeAssistant, context: Context, arguments: dict[str, Any]) -> None:
    """Remove the users of `user_id`. They are checked again, as the change may have waited."""
    for user in await _async_users(hass, arguments["user_id"]):
        await hass.auth.async_remove_user(user)


async def _async_setting_active(request: Request, *, active: bool) -> Plan:
    steps: list[Step] = []
    for user in await _async_users(request.hass, request["user_id"], owner_too=active):
        steps += await USERS.async_updating(request.hass, user.id, is_active=active)
    return Plan(steps)


async def _async_users(
    hass: HomeAssistant, user_ids: list[str], *, owner_too: bool = False
) -> list[User]:
    users = []
    for user_id in user_ids:
        if (user := await hass.auth.async_get_user(user_id)) is None:
            raise InvalidRequestError("unknown_user", user_id=user_id)
        if user.system_generated:
            raise InvalidRequestError("system_user", name=user.name)
        if user.is_owner and not owner_too:
            raise InvalidRequestError("owner_user", name=user.name)
        users.append(user)
    return users


async def _async_check_login(hass: HomeAssistant, login: dict[str, str]) -> None:
    if set(login) != {"username", "password"}:
        raise InvalidRequestError("login_incomplete")
    if len(login["password"]) < MIN_PASSWORD:
        raise InvalidRequestError("password_too_short", length=MIN_PASSWORD)
    logins = async_logins(hass)
    await logins.async_initialize()
    known = logins.data.users if logins.data else []
    if login["username"] in (row["username"].strip().casefold() for row in known):
        raise InvalidRequestError("username_taken", username=login["username"])
