"""Which Music Assistant server is meant, and which token it gets."""

from dataclasses import dataclass, field

from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import CONF_TOKEN, CONF_URL
from homeassistant.core import HomeAssistant, callback
from yarl import URL

from ...base.const import DOMAIN
from ...base.settings import MUSIC_ASSISTANT_TOKEN, MUSIC_ASSISTANT_URL, Settings

INTEGRATION = "music_assistant"


@dataclass(frozen=True, slots=True)
class Server:
    """An address, with the token that may go there."""

    url: URL = field(repr=False)
    token: str = field(repr=False)
    verify_ssl: bool


@callback
def async_server(hass: HomeAssistant, settings: Settings) -> Server | None:
    """Return the server of the setting, or else the one that Home Assistant uses."""
    address, token = settings[MUSIC_ASSISTANT_URL], settings[MUSIC_ASSISTANT_TOKEN]
    entries = hass.config_entries.async_entries(
        INTEGRATION, include_ignore=False, include_disabled=False
    )
    for entry in sorted(entries, key=lambda one: one.state is not ConfigEntryState.LOADED):
        url = _socket_of(entry.data.get(CONF_URL, ""))
        if url and (not address or url == _socket_of(address)):
            # Home Assistant does not check this server's certificate either.
            return Server(url, token or entry.data.get(CONF_TOKEN) or "", verify_ssl=False)
    return Server(url, token, verify_ssl=True) if (url := _socket_of(address)) else None


@callback
def has_server(hass: HomeAssistant) -> bool:
    """Offer a tool only where there is a server to ask."""
    entries = hass.config_entries.async_entries(DOMAIN, include_ignore=False)
    return any(async_server(hass, Settings(entry)) for entry in entries)


def _socket_of(address: str) -> URL | None:
    try:
        url = URL(address.rstrip("/").removesuffix("/ws"))
    except ValueError:
        return None
    return url / "ws" if url.host else None
