"""Knows whose doing a context is."""

from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID, MATCH_ALL
from homeassistant.core import CALLBACK_TYPE, Context, Event, HomeAssistant, callback
from homeassistant.helpers.singleton import singleton

from ..base.caller import Caller
from ..base.const import DOMAIN

MAX_RECENT = 5000
MAX_RUNNING = 5000

_STARTS = frozenset({"automation_triggered", "script_started"})


@dataclass(slots=True)
class _Known:
    caller: Caller
    runners: set[str] = field(default_factory=set)
    """The automations and scripts that were started under the context."""


class Contexts:
    """The latest contexts of callers and their descendants, and those that still run something."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._recent: OrderedDict[str, _Known] = OrderedDict()
        self._running: dict[str, _Known] = {}

    @callback
    def async_listen(self) -> CALLBACK_TYPE:
        """Learn descendants as they appear. A context names its parent, but not its grandparent."""
        return self._hass.bus.async_listen(MATCH_ALL, self._async_seen)

    @callback
    def async_new(self, caller: Caller) -> Context:
        """Return a new context that is the caller's."""
        context = Context(user_id=caller.user_id)
        self._remember(context.id, _Known(caller))
        return context

    def caller_of(self, context: Context) -> Caller | None:
        """Return the caller from whose call this context descends."""
        known = self._known(context.id) or self._known(context.parent_id)
        return known.caller if known else None

    def _known(self, context_id: str | None) -> _Known | None:
        if context_id is None:
            return None
        return self._recent.get(context_id) or self._running.get(context_id)

    @callback
    def _async_seen(self, event: Event[Any]) -> None:
        # Every event in the house comes here, and nearly all are nobody's.
        context = event.context
        if not (context.parent_id or context.id in self._recent or context.id in self._running):
            return
        if (caller := self.caller_of(context)) is None:
            return
        known = self._known(context.id) or _Known(caller)
        if event.event_type in _STARTS and isinstance(
            runner := event.data.get(ATTR_ENTITY_ID), str
        ):
            known.runners.add(runner)
        self._remember(context.id, known)

    def _remember(self, context_id: str, known: _Known) -> None:
        self._running.pop(context_id, None)
        self._recent[context_id] = known
        self._recent.move_to_end(context_id)
        if len(self._recent) <= MAX_RECENT:
            return
        oldest_id, oldest = self._recent.popitem(last=False)
        if self._is_running(oldest):
            self._running[oldest_id] = oldest
        if len(self._running) > MAX_RUNNING:
            still = [pair for pair in self._running.items() if self._is_running(pair[1])]
            self._running = dict(still[-MAX_RUNNING // 2 :])

    def _is_running(self, known: _Known) -> bool:
        states = filter(None, map(self._hass.states.get, known.runners))
        return any(state.attributes.get("current") for state in states)


@callback
@singleton(f"{DOMAIN}_contexts")
def async_get_contexts(hass: HomeAssistant) -> Contexts:
    """Return the one record, which outlasts a reload of brAIn as a running script does."""
    return Contexts(hass)
