"""Tells a line that is certainly one simple command from any other."""

import re
import shlex

# Only what the shell gives no meaning to: no operator, expansion, glob, escape or line break.
_WORD = r"""(?:[A-Za-z0-9_./:=,@%+-]|'[^'\x00-\x1f]*'|"[^"$`\\!\x00-\x1f]*")++"""
_OURS = re.compile(rf" *(?:brain|ha)(?: +{_WORD})*+ *")


def plain_command(line: object) -> tuple[str, ...] | None:
    """Return the words of a line that runs `brain` or `ha` and nothing else, or else None."""
    return tuple(shlex.split(line)) if isinstance(line, str) and _OURS.fullmatch(line) else None
