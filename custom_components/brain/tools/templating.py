"""Renders a template once, off the event loop, on states that are already masked.

Masking the result alone would not do: a template can spell a token backwards.
"""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import suppress
from datetime import date, time
from functools import wraps
from typing import Any, cast, override

from homeassistant.const import MAX_LENGTH_STATE_STATE
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers.singleton import singleton
from homeassistant.helpers.template import TemplateEnvironment
from homeassistant.util.thread import ThreadWithException
import voluptuous as vol

from ..base import limits
from ..base.caller import Reach
from ..base.const import DOMAIN
from ..base.errors import BrainError
from ..base.redaction import Redactor
from ..base.tool import Effect, ToolError
from ..base.trial import Trial
from .registry import Arguments, ToolContext, tool
from .template_bounds import BoundedEnvironment

_REGISTRY_EXTENSIONS = frozenset(
    {"areas", "config_entries", "devices", "entities", "floors", "issues", "labels"}
)
_LOCATING = ("closest", "distance")
"""A few distances from known points give the home's position."""


class _MaskedStates(Mapping[str, State]):
    """As much of the state machine as templates read. A state is masked when it is first read."""

    def __init__(self, states: list[State], redactor: Redactor) -> None:
        self._real = {state.entity_id: state for state in states}
        self._redactor = redactor
        self._masked: dict[str, State] = {}
        self._states = self

    @override
    def __getitem__(self, entity_id: str) -> State:
        if (key := entity_id.lower()) not in self._masked:
            self._masked[key] = self._mask(self._real[key])
        return self._masked[key]

    @override
    def __iter__(self) -> Iterator[str]:
        return iter(self._real)

    @override
    def __len__(self) -> int:
        return len(self._real)

    def async_all(self, domain: str) -> list[State]:
        return [self[key] for key, state in self._real.items() if state.domain == domain]

    def async_entity_ids_count(self, domain: str | None = None) -> int:
        return sum(domain in (None, state.domain) for state in self._real.values())

    def _mask(self, state: State) -> State:
        attributes = self._redactor.data(state.attributes)
        times = {k: v for k, v in state.attributes.items() if isinstance(v, date | time)}
        return State(
            state.entity_id,
            self._redactor.text(state.state)[:MAX_LENGTH_STATE_STATE],
            attributes | times,
            last_changed=state.last_changed,
            last_reported=state.last_reported,
            last_updated=state.last_updated,
            context=state.context,
        )


class _MaskedHass:
    """Home Assistant with other states. There is only one, since templates' caches keep it."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self.states = _MaskedStates([], Redactor(()))
        self.turn = asyncio.Lock()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._hass, name)


@callback
@singleton(f"{DOMAIN}_masked_hass")
def _async_masked(hass: HomeAssistant) -> _MaskedHass:
    return _MaskedHass(hass)


def _mask_functions(environment: TemplateEnvironment, redactor: Redactor) -> None:
    """Mask what the functions that read a registry return, and take away those that locate."""

    def mask(value: object) -> object:
        if type(value) in (list, tuple, set):
            return cast("Any", type(value))(map(mask, cast("Any", value)))
        return value if isinstance(value, date) else redactor.data(value)

    def masking(function: Callable[..., object]) -> Callable[..., object]:
        return wraps(function)(lambda *args, **kwargs: mask(function(*args, **kwargs)))

    tables: tuple[Any, ...] = (environment.globals, environment.filters)
    for table in tables:
        for name, function in list(table.items()):
            if name in _LOCATING:
                table[name] = _refuse_to_locate
            elif str(getattr(function, "__module__", "")).split(".")[-1] in _REGISTRY_EXTENSIONS:
                table[name] = masking(function)


def _refuse_to_locate(*_: object) -> None:
    raise ValueError("distance and closest work in Home Assistant, but not in this tool")


@tool(
    "Render a Jinja template as Home Assistant would, to test it or to compute across entities. "
    "It changes nothing. Secrets, tokens and coordinates are not available to it.",
    Effect.ACT,
    Reach.HOUSE,
    {vol.Required("template"): vol.All(str, vol.Length(max=limits.TEMPLATE))},
)
async def render_template(context: ToolContext, arguments: Arguments) -> object:
    """Use a thread of its own, which can be stopped."""
    hass, masked = context.hass, _async_masked(context.hass)
    redactor = context.redactor
    outcome: Future[str] = Future()
    outcome.set_running_or_notify_cancel()
    async with masked.turn:
        masked.states = _MaskedStates(hass.states.async_all(), redactor)
        environment = BoundedEnvironment(cast("HomeAssistant", masked), trial := Trial())
        _mask_functions(environment, redactor)
        thread = ThreadWithException(
            target=_render, args=(environment, trial, arguments["template"], outcome), daemon=True
        )
        thread.start()
        try:
            async with asyncio.timeout(limits.RENDER_SECONDS):
                return {"result": await asyncio.wrap_future(outcome)}
        except TimeoutError:
            raise ToolError(
                f"It took over {limits.RENDER_SECONDS} seconds. Make it simpler."
            ) from None
        finally:
            if not outcome.done():
                with suppress(ValueError):
                    thread.raise_exc(TimeoutError)
            await hass.async_add_executor_job(thread.join, limits.RENDER_SECONDS)
            masked.states = _MaskedStates([], redactor)


def _render(
    environment: TemplateEnvironment, trial: Trial, source: str, outcome: Future[str]
) -> None:
    text = ""
    try:
        with trial:
            for piece in environment.from_string(source).generate():
                if len(text := text + piece) > limits.RENDERED:
                    break
    except RecursionError, SyntaxError:
        outcome.set_exception(ToolError("It is nested too deeply, or calls itself. Flatten it."))
        return
    except BrainError as error:
        outcome.set_exception(error)
        return
    except Exception as error:  # noqa: BLE001 - a template can raise anything
        outcome.set_exception(ToolError(f"The template failed: {type(error).__name__}: {error}"))
        return
    if len(text) > limits.RENDERED:
        outcome.set_exception(ToolError(f"The result is over {limits.RENDERED} characters long."))
    else:
        outcome.set_result(text.strip())
