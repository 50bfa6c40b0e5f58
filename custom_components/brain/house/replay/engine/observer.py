"""Notes each time that an automation is triggered, and takes the place of every action."""

from collections import Counter
from collections.abc import Callable, Mapping
import time
from typing import Any, NoReturn, override

from homeassistant.components.automation import EVENT_AUTOMATION_TRIGGERED, trace
from homeassistant.const import EVENT_STATE_CHANGED, EVENT_STATE_REPORTED
from homeassistant.core import Context, EventBus, ServiceRegistry

from .hooks import before
from .wire import MAX_CALLS, MAX_CALLS_IN_A_RUN, MAX_RUNS, MAX_TRIGGERINGS, Attempt, Call

_OF_A_STEP = ("result", "error")
_TARGET_KEYS = ("entity_id", "device_id", "area_id", "floor_id", "label_id")


class Observer:
    """There is one in the process, since it changes Core's classes."""

    def __init__(
        self, start: float, explain: bool, runaway: Callable[[str, int], NoReturn]
    ) -> None:
        self._start = start
        self._explain = explain
        self._runaway = runaway
        self._open: dict[str, tuple[Attempt, trace.AutomationTrace]] = {}
        self._counts: Counter[str] = Counter()
        self.attempts: list[Attempt] = []
        self.stopped: Counter[str] = Counter()
        self._called: set[str] = set()

    def has_seen(self, action: str) -> bool:
        """Tell whether a run that was seen to start has called this, even before the window."""
        return action in self._called

    def install(self) -> None:
        """Begin. From now on no action does anything."""
        observer = self

        class Trace(trace.AutomationTrace):
            def __init__(self, *args: Any, **kwargs: Any) -> None:
                super().__init__(*args, **kwargs)
                observer.begun(self)

            @override
            def finished(self) -> None:
                super().finished()
                observer.ended(self)

        async def call(
            _: ServiceRegistry,
            domain: str,
            service: str,
            service_data: dict[str, Any] | None = None,
            blocking: bool = False,
            context: Context | None = None,
            target: dict[str, Any] | None = None,
            return_response: bool = False,
        ) -> dict[str, Any] | None:
            data = (service_data or {}) | (target or {})
            aim = {key: _listed(data.pop(key)) for key in _TARGET_KEYS if key in data}
            self._note(context, f"{domain}.{service}", aim, data)
            return {} if return_response else None

        trace.AutomationTrace = Trace  # type: ignore[misc]
        ServiceRegistry.async_call = call  # type: ignore[method-assign, assignment]
        # A listener would hear too late: a run may be over before its event is dispatched.
        before(EventBus, "async_fire_internal", self._fired)

    def begun(self, run: trace.AutomationTrace) -> None:
        """Note that a trigger has fired, or has looked and not fired."""
        self._count("triggerings", MAX_TRIGGERINGS)
        attempt = Attempt(
            at=time.time(), trigger="", started=False, outcome="", error=None, calls=[], trace={}
        )
        self._open[run.context.id] = (attempt, run)

    def ended(self, run: trace.AutomationTrace) -> None:
        """Keep what is wanted of a trace, which is far larger."""
        attempt, _ = self._open.pop(run.context.id)
        if attempt["at"] < self._start:
            return
        told = run.as_short_dict()
        attempt["trigger"], attempt["error"] = told["trigger"] or "", told.get("error")
        attempt["outcome"] = "error" if "error" in told else told["script_execution"] or "running"
        if self._explain:
            attempt["trace"] = {
                path: [{key: visit[key] for key in _OF_A_STEP if key in visit} for visit in visits]
                for path, visits in run.as_extended_dict()["trace"].items()
            }
        if attempt["started"] or self._explain:
            self.attempts.append(attempt)
        if not attempt["started"]:
            self.stopped[attempt["outcome"]] += 1

    def close(self) -> None:
        """Take in the runs that are still going."""
        for _, run in list(self._open.values()):
            self.ended(run)
        self.attempts.sort(key=lambda attempt: attempt["at"])

    def _fired(self, _: EventBus, event_type: str, data: Any = None, *__: Any, **more: Any) -> None:
        context = more.get("context")
        if context is None or (found := self._open.get(context.id)) is None:
            return
        if event_type == EVENT_AUTOMATION_TRIGGERED:
            found[0]["started"] = True
            if found[0]["at"] >= self._start:
                self._count("runs", MAX_RUNS)
        elif event_type not in (EVENT_STATE_CHANGED, EVENT_STATE_REPORTED):
            self._note(context, "event", {}, {"event_type": event_type, "event_data": data})

    def _note(
        self, context: Context | None, action: str, target: dict[str, Any], data: Mapping[str, Any]
    ) -> None:
        if context is None or (found := self._open.get(context.id)) is None:
            return
        if found[0]["started"]:
            self._called.add(action)
        calls = found[0]["calls"]
        calls.append(Call(at=time.time(), action=action, target=target, data=dict(data)))
        if len(calls) > MAX_CALLS_IN_A_RUN:
            self._runaway("loop", MAX_CALLS_IN_A_RUN)
        self._count("calls", MAX_CALLS)

    def _count(self, what: str, most: int) -> None:
        self._counts[what] += 1
        if self._counts[what] > most:
            self._runaway(what, most)


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple | set) else [value]
