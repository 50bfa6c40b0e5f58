"""Turns what was typed into a pairing form into the entry's data, once the shim accepts it."""

from collections.abc import Mapping
from typing import Any

from homeassistant.const import CONF_API_KEY
from homeassistant.core import HomeAssistant
from yarl import URL

from ..base.const import CONF_SHIM_TOKEN, CONF_SHIM_URL
from ..base.run import Failure, RunError
from ..claude.connection import ShimAddress
from ..claude.pairing import async_pair

_SCHEMES = {"http": "http", "https": "https", "ws": "http", "wss": "https"}
_FORM_ERRORS = {
    Failure.SHIM_TOKEN: "invalid_auth",
    Failure.SHIM_VERSION: "shim_version",
    Failure.ERROR: "key_not_stored",
}


class FormError(Exception):
    """Its arguments are the field and the key of the error."""


async def async_checked_pairing(
    hass: HomeAssistant, given: dict[str, Any], known: Mapping[str, Any]
) -> dict[str, str]:
    """Return the entry's data. The API key goes to the shim and is not part of it."""
    url, token, key = (
        given.get(field, "").strip() for field in (CONF_SHIM_URL, CONF_SHIM_TOKEN, CONF_API_KEY)
    )
    if not url:
        if token or key:
            raise FormError(CONF_SHIM_URL, "url_required")
        return {}
    url = tidy_address(url)
    # The stored token is never sent to another address.
    if not token and url == known.get(CONF_SHIM_URL):
        token = known[CONF_SHIM_TOKEN]
    if not token:
        raise FormError(CONF_SHIM_TOKEN, "token_required")
    for field, value in ((CONF_SHIM_TOKEN, token), (CONF_API_KEY, key)):
        if not (value.isascii() and value.isprintable()):
            raise FormError(field, "invalid_characters")
    try:
        await async_pair(hass, ShimAddress(url, token), key)
    except RunError as error:
        raise FormError("base", _FORM_ERRORS.get(error.code, "cannot_connect")) from None
    # At the same address it is still the app, if it was.
    kept = dict(known) if url == known.get(CONF_SHIM_URL) else {}
    return kept | {CONF_SHIM_URL: url, CONF_SHIM_TOKEN: token}


def tidy_address(text: str) -> str:
    """Return a shim's address in the form in which the entry keeps it."""
    try:
        url = URL(text if "://" in text else f"http://{text}")
    except ValueError:
        raise FormError(CONF_SHIM_URL, "invalid_url") from None
    if url.scheme not in _SCHEMES or not url.host or url.user or url.password or url.query:
        raise FormError(CONF_SHIM_URL, "invalid_url")
    return str(url.with_scheme(_SCHEMES[url.scheme]).with_fragment(None)).rstrip("/")
