"""The password in an address such as `http://user:password@host`."""

import re
from urllib.parse import unquote

import voluptuous as vol

from .redaction import MASK

_WITH_LOGIN = re.compile(r"(?P<user>[^/]*//[^/:]*:)(?P<password>[^/]+)(?P<host>@[^/@]*)")


def passwords_in(address: str) -> set[str]:
    """Return the password as it is written and as it is sent, if there is one."""
    login = _WITH_LOGIN.match(address)
    return {login["password"], unquote(login["password"])} if login else set()


def without_password(address: str) -> str:
    """Return the address with the mask in place of its password."""
    login = _WITH_LOGIN.match(address)
    return _with(login, MASK) if login else address


def with_password_of(stored: str, given: str) -> str:
    """Put the stored password in place of the mask. Another user or host does not get it."""
    new, old = _WITH_LOGIN.match(given), _WITH_LOGIN.match(stored)
    if new is None or new["password"] != MASK:
        return given
    if old is None or new.group("user", "host") != old.group("user", "host"):
        raise vol.Invalid("the password has to be typed again")
    return _with(new, old["password"])


def _with(login: re.Match[str], password: str) -> str:
    start, end = login.span("password")
    return login.string[:start] + password + login.string[end:]
