"""Turns a run that has ended into a record."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ...base.caller import Face
from ...base.redaction import Redactor
from ...base.run import RunError, RunEvent, ToolAnswered, ToolCalled, ToolEnded, ToolUsed
from ...base.settings import ENABLE_TERMINAL, Settings
from ...base.texts import Message
from ...claude.journal import OK, RunRecord
from ...claude.tally import Tally
from ...house.house import House
from ..chat.archive import Archive
from ..chat.items import HIDDEN_TOOL, Footnote, Item, Level, Notice, Text, ToolCall, ToolState, User

_UNRECORDED = (Face.CHAT, Face.GATE, Face.ASK_BAR, Face.DOCTOR)


class Records:
    """Shows what was sent to Claude as it was sent, so with the secrets masked."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        settings: Settings,
        house: House,
        archive: Archive,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._house = house
        self._archive = archive
        self._in_order = asyncio.Lock()

    @callback
    def async_read(self, tally: Tally, run: RunRecord) -> None:
        """Record a run soon, if it got as far as Claude."""
        if self._settings[ENABLE_TERMINAL] and run.path and run.face not in _UNRECORDED:
            keeping = self._async_keep(tally, run)
            self._entry.async_create_task(self._hass, keeping, "brain record", eager_start=False)

    async def _async_keep(self, tally: Tally, run: RunRecord) -> None:
        async with self._in_order:
            with suppress(RunError):
                redactor = await self._house.async_redactor()
                items = await self._hass.async_add_executor_job(_items, tally, run, redactor)
                title = redactor.prose(tally.spec.caller.words or tally.spec.prompt)
                await self._archive.async_record(run.face, title, items, key=tally.spec.session)


def _items(tally: Tally, run: RunRecord, redactor: Redactor) -> list[Item]:
    items: list[Item] = [User(redactor.prose(tally.spec.prompt)), *_calls(tally.steps)]
    if tally.reply:
        items.append(Text(tally.reply))
    if run.outcome != OK:
        items.append(Notice.of(Message("record_failed", {"code": run.outcome}), Level.ERROR))
    return [*items, Footnote(round(run.duration_ms / 1000, 1))]


def _calls(steps: Sequence[RunEvent]) -> Iterator[ToolCall]:
    # A run with a shell tells of our tools twice, once among the CLI's own.
    with_shell = any(isinstance(step, ToolUsed) for step in steps)
    calls: dict[str, ToolCall] = {}
    for step in steps:
        match step:
            case ToolUsed() if step.tool != HIDDEN_TOOL:
                calls[step.use] = ToolCall.of(step.tool, step.input)
            case ToolCalled() if not with_shell:
                calls[step.call] = ToolCall.of(step.name, step.arguments)
            case ToolEnded(use=key) | ToolAnswered(call=key) if key in calls:
                calls[key] = calls[key].ended(step.text, is_error=step.is_error)
    for call in calls.values():
        yield replace(call, state=ToolState.STOPPED) if call.state == ToolState.RUNNING else call
