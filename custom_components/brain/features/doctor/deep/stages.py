"""The eight stages, in their order."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from ....base.run import Failure, RunError
from ....base.texts import Message
from ..leftovers import async_clean_up
from ..model import Result, State, skipped
from ..parts import Visit
from . import doors, fixer, runs, stores

_GRACE_SECONDS = 30
"""For what a stage does before and after its run."""
_NO_WAY_THROUGH = frozenset(
    {Failure.AUTH, Failure.BUDGET, Failure.RATE_LIMIT, Failure.SECRETS, Failure.UNREACHABLE}
    | {Failure.SHIM_DOWN, Failure.SHIM_LOST, Failure.SHIM_TOKEN, Failure.SHIM_VERSION}
)
"""Every later run would fail in the same way."""


@dataclass(frozen=True, slots=True)
class Stage:
    """A round trip. It is given the seconds that its run may take."""

    name: str
    go: Callable[[Visit, int], Awaitable[Result]]
    seconds: int
    needs_claude: bool = True
    plants: bool = False


STAGES = (
    Stage("claude", runs.async_plain, 120),
    Stage("analyst_tools", runs.async_with_tools, 180),
    Stage("chat", doors.async_chat, 180),
    Stage("task", doors.async_task, 180),
    Stage("assist", doors.async_assist, 120),
    Stage("memory", stores.async_memory, 300, needs_claude=False, plants=True),
    Stage("findings", stores.async_findings, 30, needs_claude=False, plants=True),
    Stage("fixer", fixer.async_fix, 300, plants=True),
)


async def async_deep_check(visit: Visit, note: Callable[[str, Result], None]) -> None:
    """Note each stage's result as it lands."""
    for stage in STAGES:
        if stage.needs_claude and visit.no_claude:
            note(stage.name, skipped(visit.no_claude))
        else:
            go = _async_go_and_clean if stage.plants else _async_go
            note(stage.name, await go(visit, stage))


async def _async_go_and_clean(visit: Visit, stage: Stage) -> Result:
    async with visit.parts.checker.standstill:
        before = await async_clean_up(visit.parts)
        try:
            result = await _async_go(visit, stage)
        finally:
            after = await async_clean_up(visit.parts)
    # What an earlier stage could not take away is not this one's failure.
    return after if after.state is State.FAILED and after != before else result


async def _async_go(visit: Visit, stage: Stage) -> Result:
    async def in_time() -> Result:
        try:
            async with asyncio.timeout(stage.seconds + _GRACE_SECONDS):
                return await stage.go(visit, stage.seconds)
        except RunError as error:
            if error.code not in _NO_WAY_THROUGH:
                raise
            visit.no_claude = Message("doctor_needs_first", {"code": error.code.value})
            return visit.parts.failure(error, Message("doctor_advice_again"))

    return await visit.parts.async_result(in_time(), Message(f"doctor_advice_{stage.name}"))
