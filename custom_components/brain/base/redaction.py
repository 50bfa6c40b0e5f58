"""Takes secrets, access tokens and coordinates out of whatever leaves for a model."""

from collections.abc import Iterable, Mapping
from datetime import date, time
from enum import Enum
import json
import re
from typing import Any
from unicodedata import normalize
from urllib.parse import quote, quote_plus

from homeassistant.util import slugify

MASK = "[secret]"
SHORTEST_SECRET = 3
"""Masking anything shorter would garble most text and hide nothing."""
SHORTEST_INSIDE_WORDS = 8
"""A shorter secret, such as a PIN, is masked only where it is not part of a longer word."""

_WITHHELD_KEYS = frozenset(
    {"access_token", "token", "latitude", "longitude", "gps", "gps_accuracy", "location"}
    | {"lat", "lon", "lng", "coordinates"}
)
_LOGIN_IN_URL = re.compile(r"(?<=://)[^/\s]+(?=@)")
_TOKEN_IN_URL = re.compile(r"([?&](?:\w*token|authsig|api_?key)=)[^&\s\"']+", re.IGNORECASE)


def _spellings(secret: str) -> set[str]:
    spellings = {secret, quote(secret, safe=""), quote_plus(secret), json.dumps(secret)[1:-1]}
    spellings |= {normalize("NFC", secret), normalize("NFD", secret)}
    # A secret that names something ends up in its entity id.
    if len(slug := slugify(secret)) >= SHORTEST_INSIDE_WORDS:
        spellings.add(slug)
    return spellings


def _pattern(spelling: str) -> str:
    if len(spelling) >= SHORTEST_INSIDE_WORDS:
        return re.escape(spelling)
    return rf"(?<![^\W_]){re.escape(spelling)}(?![^\W_])"


class Redactor:
    """Masks one set of secrets. Letter case is ignored, since ids get lower-cased."""

    def __init__(self, secrets: Iterable[str]) -> None:
        spellings = {
            spelling
            for secret in secrets
            if len(secret) >= SHORTEST_SECRET
            for spelling in _spellings(secret)
        }
        # Longest first, or a secret that begins another would leave the other's tail showing.
        patterns = map(_pattern, sorted(spellings, key=len, reverse=True))
        self._secrets = re.compile("|".join(patterns) or "(?!)", re.IGNORECASE)

    def text(self, text: str) -> str:
        """Return the text with secrets and the logins and tokens in addresses masked."""
        text = _LOGIN_IN_URL.sub(MASK, self._secrets.sub(MASK, text))
        return _TOKEN_IN_URL.sub(rf"\1{MASK}", text)

    def data(self, value: object) -> Any:
        """Return the value as plain JSON data, masked, less the keys that are withheld."""
        match value:
            case None | bool():
                return value
            case Enum():
                return self.data(value.value)
            case int() | float():
                return MASK if self._is_secret(value) else value
            case Mapping():
                return {
                    self.text(str(key)): self.data(item)
                    for key, item in value.items()
                    if str(key).lower() not in _WITHHELD_KEYS
                }
            case list() | tuple() | set() | frozenset():
                return [self.data(item) for item in value]
            case date() | time():
                return self.text(value.isoformat())
        return self.text(str(value))

    def strings(self, value: Any) -> Any:
        """Return JSON data of the same shape, with only its string values masked."""
        match value:
            case str():
                return self.text(value)
            case Mapping():
                return {key: self.strings(item) for key, item in value.items()}
            case list():
                return [self.strings(item) for item in value]
        return value

    def _is_secret(self, number: float) -> bool:
        return self._secrets.fullmatch(str(number).removesuffix(".0")) is not None
