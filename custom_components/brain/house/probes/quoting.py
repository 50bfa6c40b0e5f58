"""Makes Home Assistant's own error messages fit to be quoted in a finding."""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
import re

from homeassistant.core import HomeAssistant

from ...base.redaction import MASK, Redactor
from ...base.run import RunError
from ..house import House

MAX_QUOTE = 400

# Validators append the value that they refused, cut short, so perhaps in the middle of a secret.
_REFUSED_VALUE = re.compile(r"[.,] [Gg]ot .*")
_CREDENTIAL = re.compile(r"key|token|secret|pass|credential|app_?id|psk", re.IGNORECASE)
_POSITION_IN_PATH = re.compile(r"(?<=/)-?\d+\.\d+[,/]-?\d+\.\d+")


async def async_error_redactor(hass: HomeAssistant, house: House) -> Redactor:
    """Return what also masks the integrations' own credentials, which their errors often hold."""
    stored = (part for e in hass.config_entries.async_entries() for part in (e.data, e.options))
    return (await house.async_redactor()).with_tokens(
        value for part in stored for value in _credentials(part)
    )


def _credentials(data: Mapping[str, object]) -> Iterator[object]:
    for key, value in data.items():
        if isinstance(value, Mapping):
            yield from _credentials(value)
        elif _CREDENTIAL.search(str(key)):
            yield value


def quote(redactor: Redactor, error: str) -> str:
    """Return an error masked, on one line."""
    text = _POSITION_IN_PATH.sub(MASK, _REFUSED_VALUE.sub(".", redactor.prose(error)))
    return _shortened(" ".join(text.split()))


async def async_quotes(
    redactor: Callable[[], Awaitable[Redactor]], errors: Sequence[str]
) -> list[str]:
    """Return each error as a quote. While the secrets cannot be read, each is empty."""
    if not errors:
        return []
    try:
        masking = await redactor()
    except RunError:
        return [""] * len(errors)
    return [quote(masking, error) for error in errors]


def _shortened(text: str) -> str:
    return text if len(text) <= MAX_QUOTE else f"{text[: MAX_QUOTE - 1]}…"
