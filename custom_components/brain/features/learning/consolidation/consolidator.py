"""When the inbox is filed, and by whom."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, time, timedelta

from homeassistant.core import callback

from ....base.caller import Face, Reach
from ....base.errors import BrainError
from ....base.run import RUN_RETRY, TURNS_WITHOUT_TOOLS, Priority, RunSpec
from ....base.scheduler import Job
from ....base.settings import MEMORY_MAX_KB
from ....base.timer import Timer
from ....memory.model import Fact, Pass
from ..parts import Parts
from .lines import by_short_id, rewritten
from .prompt import SCHEMA, request, system_prompt

JOB = "consolidation"
DAILY_AT = time(4, 30)
CROWDED = 20
FILING_DELAY = timedelta(seconds=5)
"""Facts that are taught together are filed together."""
TIMEOUT_SECONDS = 900


class Consolidator:
    """Claude files and tidies once a day, or a crowded inbox. Without Claude, code files soon."""

    def __init__(self, parts: Parts, on_change: Callable[[Exception | None], None]) -> None:
        self._parts = parts
        self._on_change = on_change
        self._is_pressed = False
        self._filed: Pass | None = None
        self._seen: frozenset[str] = frozenset()
        """What the last pass was given. Any of it that is still pending buys no second run."""
        self._tried: object = None
        """The memory as it was when code last set out to file it."""
        self._was_crowded = False
        self._timer = Timer(parts.hass, self._async_file_now)
        self.is_running = False
        # As an interval, a crowded inbox is subject to the scheduler's holds and back-off.
        self.job = Job(
            JOB,
            self._async_run,
            interval=lambda: timedelta(0) if self._is_crowded() else None,
            daily_at=lambda: DAILY_AT,
            is_held=lambda: parts.must_wait and bool(self._pending()),
            first_retry=RUN_RETRY,
        )

    async def async_press(self) -> Pass | None:
        """File the inbox now, whatever holds scheduled runs up."""
        if not self._parts.learns:
            return await self._parts.memory.async_file()
        self._is_pressed = True
        await self._parts.scheduler.async_run(JOB)
        return self._filed

    async def async_try(self, fact: Fact) -> None:
        """File the doctor's fact. Claude is shown no other, so it can reword or drop no other."""
        if self._parts.learns:
            await self._async_consolidate([fact], Priority.PRESSED)
        else:
            await self._parts.memory.async_file()

    @callback
    def async_look(self) -> None:
        """See whether the inbox needs filing, after it, a setting or the sign-in has changed."""
        parts = self._parts
        if (crowded := self._is_crowded()) != self._was_crowded:
            self._was_crowded = crowded
            parts.scheduler.async_reschedule()
        if parts.learns or self._timer.is_set or not self._pending() or self._is_just_undone():
            return
        if (now := (tuple(parts.memory.facts), parts.settings[MEMORY_MAX_KB])) != self._tried:
            self._tried = now
            self._timer.async_set_after(FILING_DELAY)

    @callback
    def async_stop(self) -> None:
        """Cancel the filing that waits."""
        self._timer.async_stop()

    def _pending(self) -> list[Fact]:
        return [fact for fact in self._parts.memory.facts if fact.pending and not fact.is_doctors]

    def _is_just_undone(self) -> bool:
        """Tell whether filing now would only undo an undo."""
        last = next(iter(self._parts.memory.passes), None)
        return bool(last and last.undone and all(one.at <= last.at for one in self._pending()))

    def _is_crowded(self) -> bool:
        fresh = sum(fact.id not in self._seen for fact in self._pending())
        return fresh >= CROWDED and self._parts.learns and not self._is_just_undone()

    @callback
    def _async_file_now(self, _: datetime) -> None:
        if self._parts.learns or self._is_just_undone():
            self._tried = None
        else:
            self._parts.scheduler.async_request(JOB)

    async def _async_run(self) -> None:
        is_pressed, self._is_pressed = self._is_pressed, False
        memory, self._filed = self._parts.memory, None
        if not self._parts.learns:
            # Memory shows its own problem, and the facts can be recalled meanwhile.
            with suppress(BrainError):
                self._filed = await memory.async_file()
            return
        seen = [fact for fact in await memory.async_facts() if not fact.is_doctors]
        if not any(fact.pending for fact in seen):
            return
        self.is_running, error = True, None
        self._on_change(None)
        try:
            priority = Priority.PRESSED if is_pressed else Priority.SCHEDULED
            self._filed = await self._async_consolidate(seen, priority)
            if self._parts.learns:
                self._seen = frozenset(fact.id for fact in seen)
        except Exception as failure:
            error = failure
            raise
        finally:
            self.is_running = False
            self._on_change(error)

    async def _async_consolidate(self, seen: Sequence[Fact], priority: Priority) -> Pass | None:
        parts, facts = self._parts, by_short_id(seen)
        spec = RunSpec(
            caller=parts.caller(Face.MEMORY, Reach.VOICE),
            system=system_prompt(parts.hass),
            prompt=request(facts, parts.settings[MEMORY_MAX_KB] * 1024),
            model=parts.model,
            max_turns=TURNS_WITHOUT_TOOLS,
            timeout=TIMEOUT_SECONDS,
            priority=priority,
            schema=SCHEMA,
            with_tools=False,
        )
        answer = await parts.runs.async_answer(spec)
        if not parts.learns:
            return None
        return await parts.memory.async_rewrite(seen, rewritten(facts, answer.data))
