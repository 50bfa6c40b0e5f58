"""Tells a line that is certainly one simple command from any other."""

import re
import shlex

# Only what the shell gives no meaning to: no operator, expansion, glob, escape or line break.
_WORD = r"""(?:[A-Za-z0-9_./:=,@%+-]|'[^'\x00-\x1f]*'|"[^"$`\\!\x00-\x1f]*")++"""
_OURS = re.compile(rf" *(?:brain|ha)(?: +{_WORD})*+ *")

GATED = frozenset(
    {
        *("brain help", "brain check", "brain undo", "ha help", "ha check", "ha context", "ha log"),
        *("ha notify", "ha reload", "ha service call", "brain learn"),
        *("brain replay", "brain why", "brain why-not", "brain intent", "brain doctor"),
        *("brain proposals list", "brain proposals show", "brain weekly"),
        *(f"brain memory {verb}" for verb in ("add", "list", "inbox", "forget", "edit", "export")),
        *(f"brain memory {verb}" for verb in ("guesses", "confirm", "reject")),
        *(f"brain memory {verb}" for verb in ("log", "consolidate", "undo", "clear")),
        *(f"ha entity {verb}" for verb in ("get", "list", "search")),
        *(f"ha addon {verb}" for verb in ("list", "info", "logs", "start", "stop", "restart")),
        *(f"brain findings {verb}" for verb in ("list", "fix", "apply", "undo")),
        *(f"brain findings {verb}" for verb in ("done", "wrong", "ack", "snooze")),
    }
)
"""Commands that only read, or whose every action gets a card of its own."""


def is_gated(argv: tuple[str, ...]) -> bool:
    """Tell whether asking about the command too would be asking twice."""
    return any(argv[: len(words)] == words for words in (tuple(one.split()) for one in GATED))


def plain_command(line: object) -> tuple[str, ...] | None:
    """Return the words of a line that runs `brain` or `ha` and nothing else, or else None."""
    return tuple(shlex.split(line)) if isinstance(line, str) and _OURS.fullmatch(line) else None
