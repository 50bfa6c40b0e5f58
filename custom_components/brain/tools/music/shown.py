"""Takes what may be a credential out of the server's answers."""

from collections.abc import Mapping
import re
from typing import Any

from ...base.redaction import MASK
from ..reading import present

CREDENTIAL = re.compile(
    r"token|secret|passw|passphrase|credential|cookie|session|(^|_)(auth|oauth|key|pin|psk)($|_)",
    re.IGNORECASE,
)

_LEFT_OUT = frozenset(
    {"custom_data", "details", "setup_data", "streamdetails", "extra_attributes", "extra_data"}
    | {"image", "image_url", "images", "preview", "url"}
)
"""Providers sign their addresses, and keep what they like in the rest."""
_QUERY = re.compile(r"(://[^\s?]+\?)\S+")
_PLAIN_TYPES = ("boolean", "integer", "float", "icon")


def without_queries(text: str) -> str:
    """Mask all that follows the question mark in an address, whatever its parts are called."""
    return _QUERY.sub(rf"\1{MASK}", text)


def shown(value: Any) -> Any:
    """Return an answer as a model may see it. It is slow for a large one."""
    match value:
        case str():
            return without_queries(value)
        case list():
            return [shown(item) for item in value]
        case {"key": str(), "type": str(), "default_value": _}:
            return _setting(value)
        case dict():
            return {
                name: MASK if isinstance(item, str) and _names_credential(name) else shown(item)
                for name, item in value.items()
                if name not in _LEFT_OUT and item is not None
            }
    return value


def _names_credential(name: str) -> bool:
    return name != "key" and CREDENTIAL.search(name) is not None


def _setting(entry: Mapping[str, Any]) -> object:
    """Mask free text: not every provider marks its credentials as secret."""
    value, options = entry.get("value"), [one.get("value") for one in entry.get("options") or ()]
    chosen = all(one in options for one in (value if isinstance(value, list) else [value]))
    if value and not chosen and entry["type"] not in _PLAIN_TYPES:
        value = MASK
    about = {"label": entry.get("label"), "type": entry["type"], "options": options}
    return shown(present(about | {"value": value}))
