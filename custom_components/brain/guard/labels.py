"""How many labels a call would print, and the cap for a caller with less than the whole house."""

from collections.abc import Mapping
from math import ceil, inf, isfinite, prod
from typing import Any

from homeassistant.core import HomeAssistant

from ..base.caller import Caller, Reach
from .add_ons import PRINTER, TEXT, Purpose, purpose_of, words_of
from .refusal import RefusedError

MOST_LABELS = 10
MAX_RUNS = 200

_COUNTING = words_of("copies copy count quantity qty amount number num times repeat labels")
_NOT_COUNTING = TEXT | words_of(
    "template fields variables values barcode qr roll stock size font width height margin "
    "rotate rotation angle density dpi"
)


class LabelCap:
    """Counts by run, so that two calls get no more than one."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._spent: dict[str, float] = {}

    def spend(self, caller: Caller, action: str, data: Mapping[str, Any]) -> None:
        """Count a call's labels, if it prints any, or raise."""
        if caller.reach >= Reach.HOUSE or purpose_of(action) is not Purpose.PRINT:
            return
        service = self._hass.services.async_services_for_domain(PRINTER)[action.partition(".")[2]]
        # With the defaults that its schema fills in.
        wanted = _labels(service.schema(dict(data)) if service.schema else data, counts=True)
        if (spent := self._spent.get(caller.run_id, 0) + wanted) > MOST_LABELS:
            raise RefusedError("too_many_labels", count=MOST_LABELS)
        self._spent[caller.run_id] = spent
        if len(self._spent) > MAX_RUNS:
            del self._spent[next(iter(self._spent))]


def _labels(value: Any, *, counts: bool) -> float:
    """Return the most that a value could come to. A number counts unless its field says not."""
    if isinstance(value, Mapping):
        return prod(_of_field(str(name), item, counts=counts) for name, item in value.items())
    if isinstance(value, list | tuple):
        return sum(_labels(item, counts=counts) for item in value) or 1
    return max(_number(value) or 1, 1) if counts else 1


def _of_field(name: str, value: Any, *, counts: bool) -> float:
    words = words_of(name)
    if words <= {"text", "lines"} and "lines" in words:
        return 1
    if not words & _COUNTING:
        return _labels(value, counts=counts and not words & _NOT_COUNTING)
    if value is None or isinstance(value, Mapping | list | tuple):
        return _labels(value, counts=True)
    # "all", 0 or -1 may mean that there is no end.
    return number if (number := _number(value)) and number > 0 else inf


def _number(value: Any) -> float | None:
    try:
        number = float(value)
    except TypeError, ValueError:
        return None
    except OverflowError:
        return inf
    return ceil(number) if isfinite(number) else inf
