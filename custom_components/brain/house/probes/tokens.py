"""Long-lived access tokens that nothing uses. Only their names leave this module."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from homeassistant.auth.models import TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN, RefreshToken

from ...base.texts import Message
from ..handles import async_records_token_use
from ..snapshot import Snapshot
from .probe import AbsentError, Probe

UNUSED_FOR = timedelta(days=180)
WATCH_FOR = timedelta(days=30)
"""A token from before use was recorded looks unused until its next use."""
_BEING_MADE = timedelta(minutes=1)


class StaleTokens(Probe[Mapping[str, datetime]]):
    """Notes since when this Home Assistant has recorded their use."""

    name = "tokens"

    async def async_read(self, house: Snapshot) -> Mapping[str, datetime]:
        """Return each one's name, and when it was last used or else made."""
        tokens = [
            token
            for user in await self.hass.auth.async_get_users()
            if user.is_active and not user.system_generated
            for token in user.refresh_tokens.values()
            if token.token_type == TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN
            and house.now - token.created_at < token.access_token_expiration
        ]
        recording = async_records_token_use(self.hass)
        if not (recording and self._has_watched(house.now)):
            tokens = list(filter(_has_recorded_use, tokens))
        if not (recording or tokens):
            raise AbsentError(Message("stale_token_skipped"))
        used = [
            (token.client_name or "?", token.last_used_at or token.created_at) for token in tokens
        ]
        if not (stale := sorted(one for one in used if house.now - one[1] >= UNUSED_FOR)):
            return {}
        redactor = await self.async_redactor()
        return {redactor.text(name): moment for name, moment in stale}

    def _has_watched(self, now: datetime) -> bool:
        if not isinstance(self.notes.get("since"), int):
            self.notes["since"] = int(now.timestamp())
            self.async_noted()
        return bool(self.notes["since"] <= (now - WATCH_FOR).timestamp())


def _has_recorded_use(token: RefreshToken) -> bool:
    return token.last_used_at is not None and token.last_used_at - token.created_at > _BEING_MADE
