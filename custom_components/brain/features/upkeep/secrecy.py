"""Finds the passwords and door codes that are written out, and so are in no `secrets.yaml`."""

from collections.abc import Iterator
import re

from ...base.redaction import MASK, Redactor

_SECRET_KEY = (
    r"[\w-]*(?:pass(?:word|wd|wort|phrase|code)|secret|token|credential|authorization|webhook_id"
    r"|api_?key|code)s?|(?:[\w-]*[_-])?(?:pass|pwd?|pin|key|psk|auth|cookie)(?:[_-][\w-]*)?"
)
_IS_SECRET_KEY = re.compile(_SECRET_KEY, re.IGNORECASE)
_UNDER_SECRET_KEY = re.compile(
    rf"""(?<![\w-])(?:{_SECRET_KEY})["']?\s*(?::|=(?!=))""", re.IGNORECASE
)
# As code prints it: `pin=1234` or `'pin': '1234'`. "Invalid key: colour" is a sentence.
_PRINTED = re.compile(
    rf"""(?<![\w-])(?P<key>{_SECRET_KEY})(?P<sign>["']: ?|=(?!=))"""
    r"""(?P<value>'[^'\n]*'|"[^"\n]*"|\[[^]\n]*]|[^\s'"{,;&)}>]+)""",
    re.IGNORECASE,
)
_STATUS_KEY = re.compile(
    r"(?:status|err|error|exit|return|result|response)[_-]?code", re.IGNORECASE
)
_BASIC_LOGIN = re.compile(r"(?<=Authorization: Basic )\S+", re.IGNORECASE)
_COMMENT = re.compile(r"(?:^|\s)#.*")
_QUOTED_DIGITS = re.compile(r"""(["'])\d{4,}\1""")
_LONG_NUMBER = re.compile(r"(?<!\w)\d{4,}(?!\w)")
_DIGIT = re.compile(r"\d")
_PASSWORD = re.compile(
    r"pass(?:word|wor?t|phrase|code)|kennwort|geheimzahl|(?:spare|hidden|wi-?fi|network) key"
    r"|key (?:is|safe|box)\b|(?:ersatz|zweit|haus|wlan-?|netzwerk)schlüssel"
    r"|schlüssel(?: (?:liegt|ist|hängt)|tresor|safe|kasten)",
    re.IGNORECASE,
)
_CODE = re.compile(r"(?:code|(?<![^\W_])pin|[ck]ombination)s?(?![^\W_])", re.IGNORECASE)


def is_secret_key(key: object) -> bool:
    """Tell whether what stands under this key of a configuration may open something."""
    return _IS_SECRET_KEY.fullmatch(str(key)) is not None


def without_long_numbers(text: str) -> str:
    """Return the text with every number masked that is long enough to be a code."""
    return _LONG_NUMBER.sub(MASK, text)


def without_printed_secrets(text: str) -> str:
    """Return a line of the log with what it prints under a secret's key masked."""

    def masked(found: re.Match[str]) -> str:
        is_status = _STATUS_KEY.fullmatch(found["key"]) or (
            found["key"].lower() == "code" and not _LONG_NUMBER.search(found["value"])
        )
        return found[0] if is_status else f"{found['key']}{found['sign']}{MASK}"

    return _PRINTED.sub(masked, _BASIC_LOGIN.sub(MASK, text))


def mentions_a_secret(text: str) -> bool:
    """Tell whether English or German words speak of a password, a code or a hidden key."""
    return bool(_PASSWORD.search(text) or _CODE.search(text))


def may_give_away(text: str, redactor: Redactor) -> bool:
    """Tell whether a sentence may hold a secret. To say that a code is needed gives none away."""
    return bool(
        MASK in redactor.prose(text)
        or _LONG_NUMBER.search(text)
        or _PASSWORD.search(text)
        or (_CODE.search(text) and _DIGIT.search(text))
    )


def masked_lines(yaml: str, redactor: Redactor) -> Iterator[tuple[int, str]]:
    """Yield a file's lines by number, less comments and whatever stands under a secret's key."""
    secret_at: int | None = None
    for number, whole in enumerate(yaml.split("\n"), 1):
        if not whole.strip():
            continue
        depth = len(whole) - len(whole.lstrip())
        # A list may stand as deep as its key.
        if secret_at is not None and depth + whole.lstrip().startswith("- ") > secret_at:
            continue
        secret_at, line = None, _COMMENT.sub("", redactor.text(whole)).rstrip()
        if key := _UNDER_SECRET_KEY.search(line):
            secret_at = len(line) - len(line.lstrip(" -"))
            line = f"{line[: key.end()]} {MASK}"
        elif _CODE.search(line):
            line = without_long_numbers(line)
        if line:
            yield number, redactor.prose(_QUOTED_DIGITS.sub(MASK, line))
