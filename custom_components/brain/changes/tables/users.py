"""The accounts that can sign in, keyed by an id that Home Assistant chooses."""

from typing import override

from homeassistant.auth.models import User
from homeassistant.auth.providers.homeassistant import HassAuthProvider, async_get_provider
from homeassistant.core import HomeAssistant, callback

from ...base.errors import InvalidRequestError
from ...base.step import ConflictError, Footprint
from ...base.texts import Message
from ..record import Fields, Record, Table

_PROVIDER = "homeassistant"


@callback
def async_logins(hass: HomeAssistant) -> HassAuthProvider:
    """Return what keeps usernames and passwords, or say that it is switched off."""
    try:
        return async_get_provider(hass)
    except RuntimeError:
        raise InvalidRequestError("no_password_logins") from None


class _Users(Table):
    """Only `is_active` is updated. Creating one with a `username` needs a private `password`."""

    @override
    async def async_read(self, hass: HomeAssistant, key: str) -> Fields | None:
        if (user := await hass.auth.async_get_user(key)) is None:
            return None
        logins = (c.data["username"] for c in user.credentials if c.auth_provider_type == _PROVIDER)
        return {
            "name": user.name,
            "username": next(logins, None),
            "group_ids": sorted(group.id for group in user.groups),
            "local_only": user.local_only,
            "is_active": user.is_active,
        }

    @override
    async def async_create(self, hass: HomeAssistant, key: str, values: Fields) -> str:
        if values["username"] and "password" not in values:
            raise InvalidRequestError("password_not_kept", name=values["name"])
        user = await hass.auth.async_create_user(
            values["name"], group_ids=values["group_ids"], local_only=values.get("local_only")
        )
        try:
            if values["username"]:
                await _async_add_login(hass, user, values["username"], values["password"])
        except Exception:
            # The step does not know the id yet, so a rollback could not find the user.
            await hass.auth.async_remove_user(user)
            raise
        return user.id

    @override
    async def async_update(self, hass: HomeAssistant, key: str, values: Fields) -> None:
        user = await self._async_user(hass, key)
        await hass.auth.async_update_user(user, is_active=values["is_active"])

    @override
    async def async_delete(self, hass: HomeAssistant, key: str) -> None:
        user = await self._async_user(hass, key)
        people = hass.states.async_all("person")
        if (
            user.refresh_tokens
            or any(login.auth_provider_type != _PROVIDER for login in user.credentials)
            or any(person.attributes.get("user_id") == key for person in people)
        ):
            raise InvalidRequestError("user_in_use", name=user.name)
        await hass.auth.async_remove_user(user)

    @override
    def label(self, key: str, values: Fields) -> str:
        return f"{self.name}/{values.get('name') or key}"

    @override
    def footprint(self, hass: HomeAssistant, step: Record) -> Footprint:
        return Footprint(hold=Message("hold_users"))

    async def _async_user(self, hass: HomeAssistant, key: str) -> User:
        if (user := await hass.auth.async_get_user(key)) is None:
            raise ConflictError(self.label(key, {}))
        return user


async def _async_add_login(hass: HomeAssistant, user: User, username: str, password: str) -> None:
    logins = async_logins(hass)
    await logins.async_add_auth(username, password)
    try:
        credentials = await logins.async_get_or_create_credentials({"username": username})
        await hass.auth.async_link_user(user, credentials)
    except Exception:
        await logins.async_remove_auth(username)
        raise


USERS = _Users("user")
