"""Takes secrets, access tokens and coordinates out of whatever leaves for a model."""

from collections.abc import Iterable, Mapping
from copy import copy
from datetime import date, time
from enum import Enum
import json
import re
from typing import Any, Self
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
_CREDENTIAL_KEYS = frozenset(
    {"api_key", "apikey", "authorization", "client_secret", "password", "refresh_token"}
    | {"webhook_id"}
)
_LOGIN_IN_URL = re.compile(r"(?<=://)[^/\s]+(?=@)")
_TOKEN_IN_URL = re.compile(r"([?&](?:\w*token|authsig|api_?key)=)[^&\s\"']+", re.IGNORECASE)
_TOKEN_AFTER = re.compile(r"(\b[Bb]earer\s+(?![a-z]{1,15}\b)|/api/webhook/)[\w.~+/=-]{8,}")
_JWT = re.compile(r"(?<![\w-])eyJ[\w-]{5,}\.[\w-]+\.[\w-]*")
# Logs and error messages hold states and settings as Python prints them.
_PRINTED_CREDENTIAL = re.compile(
    r"""((?:(?:access|refresh)_token|password|api_?key|client_secret)['"]?(?:=|: ?))(?!!secret )"""
    r"""(?:'[^'\n]*'|"[^"\n]*"|[^\s'"{\[,;&][^\s,;&]*)""",
    re.IGNORECASE,
)
_PRINTED_COORDINATE = re.compile(
    r"""(\b(?:latitude|longitude|lat|lon|lng)['"]?(?:=|: ?)['"]?)-?\d+\.\d+""", re.IGNORECASE
)

# In prose, a key counts where code printed it: in quotes, as an enum member, or before "=".
_AS_KEY = r"""(?:\\?['"]>?: ?|=)"""
_CREDENTIAL_IN_PROSE = re.compile(
    rf"(\b(?:{'|'.join(sorted(_CREDENTIAL_KEYS))}|(?:access_)?token){_AS_KEY}"
    r"|\b(?:(?:access|refresh)_token|api_?key|client_secret|webhook_id): ?"
    r"|\bpassword: ?(?![^\W\d_]+[.,?!]?(?:\s|$)))"
    r"""(?!\[secret])(?:'[^'\n]*'|"[^"\n]*"|[^\s'"{\[,;&][^\s,;&]*)""",
    re.IGNORECASE,
)
_POSITION_IN_PROSE = re.compile(
    rf"(\b(?:latitude|longitude|lat|lon|lng|gps|location|coordinates)(?:{_AS_KEY}|: ?)['\"]?)"
    r"(?:[\[(]-?\d+\.\d+, ?-?\d+\.\d+[\])]|-?\d+\.\d+(?:, ?-?\d+\.\d+)?)",
    re.IGNORECASE,
)


def _spellings(secret: str) -> set[str]:
    spellings = {secret, quote(secret, safe=""), quote_plus(secret), json.dumps(secret)[1:-1]}
    spellings |= {normalize("NFC", secret), normalize("NFD", secret), repr(secret)[1:-1]}
    # As JSON in a prompt has it, where "<" may be escaped too.
    quoted = json.dumps(secret, ensure_ascii=False)[1:-1]
    spellings |= {quoted, quoted.replace("<", "\\u003c")}
    if len(words := " ".join(re.findall(r"[^\W_]+", secret))) >= SHORTEST_INSIDE_WORDS:
        spellings.add(words)
    # A secret that names something ends up in its entity id.
    if len(slug := slugify(secret)) >= SHORTEST_INSIDE_WORDS:
        spellings.add(slug)
    return spellings


def _pattern(spelling: str) -> str:
    if len(spelling) >= SHORTEST_INSIDE_WORDS:
        return re.escape(spelling)
    return rf"(?<![^\W_]){re.escape(spelling)}(?![^\W_])"


def _is_credential(key: object, value: object) -> bool:
    return str(key).lower() in _CREDENTIAL_KEYS and type(value) is not bool and bool(value)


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
        self._tokens: tuple[str, ...] = ()

    def with_tokens(self, tokens: Iterable[object]) -> Self:
        """Return one that masks these too. They change often, so nothing is compiled for them."""
        other = copy(self)
        other._tokens = self._tokens + tuple(  # noqa: SLF001 - of this very class
            one for one in tokens if isinstance(one, str) and len(one) >= SHORTEST_INSIDE_WORDS
        )
        return other

    def text(self, text: str) -> str:
        """Return the text with secrets, tokens and the logins in addresses masked."""
        for token in self._tokens:
            text = text.replace(token, MASK)
        text = _LOGIN_IN_URL.sub(MASK, self._secrets.sub(MASK, text))
        text = _TOKEN_AFTER.sub(rf"\1{MASK}", _JWT.sub(MASK, text))
        return _TOKEN_IN_URL.sub(rf"\1{MASK}", text)

    def prose(self, text: str) -> str:
        """Return sentences masked, with the credentials and positions printed among them."""
        text = _CREDENTIAL_IN_PROSE.sub(rf"\1{MASK}", self.text(text))
        return _POSITION_IN_PROSE.sub(rf"\1{MASK}", text)

    def hides(self, value: object) -> bool:
        """Tell whether `data` would mask or withhold any part of the value."""
        match value:
            case Mapping():
                return any(
                    (str(key).lower() in _WITHHELD_KEYS and item is not None)
                    or _is_credential(key, item)
                    or self.hides((key, item))
                    for key, item in value.items()
                )
            case list() | tuple() | set() | frozenset():
                return any(map(self.hides, value))
        return MASK in str(self.data(value))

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
                    self.text(str(key)): MASK if _is_credential(key, item) else self.data(item)
                    for key, item in value.items()
                    if str(key).lower() not in _WITHHELD_KEYS
                }
            case list() | tuple() | set() | frozenset():
                return [self.data(item) for item in value]
            case date() | time():
                return self.text(value.isoformat())
        text = _PRINTED_CREDENTIAL.sub(rf"\1{MASK}", self.text(str(value)))
        return _PRINTED_COORDINATE.sub(rf"\1{MASK}", text)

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
