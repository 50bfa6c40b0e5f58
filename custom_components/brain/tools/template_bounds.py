"""Keeps a template from single steps that no time limit could interrupt.

Those are making a huge value, and matching a slow pattern.
"""

from collections.abc import Callable, Iterable
from functools import wraps
from inspect import signature, unwrap
import re
from types import BuiltinMethodType, FunctionType
from typing import Any, override

from homeassistant.core import HomeAssistant
from homeassistant.helpers.template import TemplateEnvironment
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context

from ..base import limits
from ..base.trial import Trial

_PADDING = frozenset(
    {"batch", "center", "expandtabs", "indent", "ljust", "rjust", "round", "slice", "zfill"}
)
"""Filters and methods whose work grows with a number that they are given."""
_GROWING_FILTERS = (
    *("batch", "center", "indent", "round", "slice"),
    *("format", "join", "regex_replace", "replace"),
)
_WIDTH = re.compile(r"[%:][^%{}\s\d]{0,4}(\d{1,20})(?:\.(\d{1,20}))?")
_SIZED = (str, bytes, list, tuple)


class _Generator(CodeGenerator):
    @override
    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        """Send `~` through the environment, which Jinja does not."""
        self.write("environment.concat(map(str, (")
        for part in node.nodes:
            self.visit(part, frame)
            self.write(", ")
        self.write(")))")


def _joined(parts: Iterable[str]) -> str:
    parts = list(parts)
    _allow(sum(map(len, parts)))
    return "".join(parts)


class BoundedEnvironment(TemplateEnvironment):
    """Home Assistant's strict environment, with those steps measured first."""

    intercepted_binops = frozenset({"*", "**", "+", "%"})
    code_generator_class = _Generator
    concat = staticmethod(_joined)

    def __init__(self, hass: HomeAssistant, trial: Trial) -> None:
        super().__init__(hass, strict=True)
        tables: tuple[Any, ...] = (self.filters, self.tests)
        for table in tables:
            for name, function in list(table.items()):
                if name in ("match", "search") or name.startswith("regex_"):
                    table[name] = _tried(function, trial, anchored=name.endswith("match"))
        for name in _GROWING_FILTERS:
            self.filters[name] = _measured(name, self.filters[name])

    @override
    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        _allow(_size_of_operation(operator, left, right))
        return super().call_binop(context, operator, left, right)

    @override
    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        # Jinja hands out `str.format` in a wrapper.
        method = unwrap(function) if isinstance(function, FunctionType) else function
        if isinstance(method, BuiltinMethodType) and isinstance(text := method.__self__, str):
            function = _measured(function.__name__, function, text)
        return super().call(context, function, *args, **kwargs)


def _tried(function: Callable[..., Any], trial: Trial, *, anchored: bool) -> Callable[..., Any]:
    parameters = signature(function)

    @wraps(function)
    def tried(*args: Any, **kwargs: Any) -> Any:
        given = parameters.bind(*args, **kwargs).arguments
        if isinstance(pattern := given.get("find", ""), str):
            flags = re.IGNORECASE if given.get("ignorecase") else 0
            trial.pattern(pattern, flags, str(given.get("value", "")), anchored=anchored)
        return function(*args, **kwargs)

    return tried


def _measured(name: str, function: Callable[..., Any], *own: str) -> Callable[..., Any]:
    @wraps(function)
    def measured(*args: Any, **kwargs: Any) -> Any:
        _allow(_size_of_call(name, [*own, *args, *kwargs.values()]))
        result = function(*args, **kwargs)
        _allow(len(result) if isinstance(result, _SIZED) else 0)
        return result

    return measured


def _allow(size: int) -> None:
    if size > limits.TEMPLATE_VALUE:
        raise OverflowError(f"a value would be too large: over {limits.TEMPLATE_VALUE} items")


def _size_of_call(name: str, arguments: list[Any]) -> int:
    if name in _PADDING:
        return max((abs(one) for one in arguments if isinstance(one, int)), default=0)
    match name, [one for one in arguments if isinstance(one, str)]:
        case "replace", [text, old, new]:
            return text.count(old) * len(new)
        case "format", [text, *_]:
            return _widest(text)
    return 0


def _size_of_operation(operator: str, left: Any, right: Any) -> int:
    if operator == "%":
        return _widest(left) if isinstance(left, str) else 0
    if operator == "+":
        return sum(len(one) for one in (left, right) if isinstance(one, _SIZED))
    if isinstance(left, int) and isinstance(right, int):
        bits = left.bit_length()
        return bits * right if operator == "**" else bits + right.bit_length()
    for items, count in ((left, right), (right, left)):
        if isinstance(items, _SIZED) and isinstance(count, int):
            return len(items) * count
    return 0


def _widest(form: str) -> int:
    return max((int(one or 0) for both in _WIDTH.findall(form) for one in both), default=0)
