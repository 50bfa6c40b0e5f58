"""Recognises a password or a key that is written out on a line of a device's file."""

import re

from ...base.redaction import MASK

# A filter's low_pass or high_pass is none.
_NAME = (
    r"(?:password|passphrase|passwd|pwd|psk|token|secret|api_?key"
    r"|(?<![a-z])(?<!low_)(?<!high_)pass)"
)
# A tag or a substitution is no value. One without quotes goes on to a comment or the line's end.
_VALUE = (
    r""""(?!\$)(?:[^"\\\n]|\\.)+"|'(?!\$)(?:[^'\n]|'')+'"""
    r"""|(?!(?:true|false)\s*$)[^\s"'!$&*|>{\[#]\S*(?:[ \t]+[^\s#]\S*)*"""
)
_INLINE = re.compile(
    rf"""({_NAME}["']?:[ \t]+(?:&\S+ +)?)({_VALUE})|(key: +)(["']?[a-z0-9+/]{{43}}=["']?)""",
    re.IGNORECASE | re.MULTILINE,
)


def inline_credentials(text: str) -> set[str]:
    """Return the values in a file. Between braces, one ends at a comma."""
    values = {(found[2] or found[4]).strip("\"'") for found in _INLINE.finditer(text)}
    return values | {re.split(r"[,}]", value)[0].strip() for value in values}


def without_credentials(line: str) -> str:
    """Return a line with such values masked."""
    return _INLINE.sub(lambda found: f"{found[1] or found[3]}{MASK}", line)
