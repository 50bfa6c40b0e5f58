"""Makes Home Assistant's own error messages fit to be quoted in a finding."""

from collections.abc import Awaitable, Callable, Sequence
import re

from ...base.redaction import Redactor
from ...base.run import RunError

MAX_QUOTE = 400

# Validators append the value that they refused, cut short, so perhaps in the middle of a secret.
_REFUSED_VALUE = re.compile(r"[.,] [Gg]ot .*")


async def async_quotes(
    redactor: Callable[[], Awaitable[Redactor]], errors: Sequence[str]
) -> list[str]:
    """Return each error masked, on one line. While the secrets cannot be read, each is empty."""
    if not errors:
        return []
    try:
        masking = await redactor()
    except RunError:
        return [""] * len(errors)
    masked = (_REFUSED_VALUE.sub(".", masking.prose(error)) for error in errors)
    return [_shortened(" ".join(text.split())) for text in masked]


def _shortened(text: str) -> str:
    return text if len(text) <= MAX_QUOTE else f"{text[: MAX_QUOTE - 1]}…"
