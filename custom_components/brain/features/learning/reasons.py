"""Remembers why a person said that a finding is not a problem."""

import logging
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ...base.errors import BrainError
from ...base.texts import Message, Texts
from ...claude.tally import one_line
from ...findings.corrections import Correction
from ...findings.store import FindingsStore
from ...memory.memory import Memory
from ...memory.model import MAX_FACT_LENGTH, Confidence, Lesson, Section, Source

_LOGGER = logging.getLogger(__name__)


class Reasons:
    """A correction's reason is a fact about its entity for as long as the correction stands."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry[Any],
        texts: Texts,
        findings: FindingsStore,
        memory: Memory,
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._texts = texts
        self._findings = findings
        self._memory = memory
        self._standing: dict[str, Correction] = {}

    async def async_start(self) -> None:
        """Follow the corrections, until the entry is unloaded."""
        self._standing = self._with_reason()
        self._entry.async_on_unload(self._findings.async_listen(self._async_changed))

    def _with_reason(self) -> dict[str, Correction]:
        corrections = self._findings.records.corrections.values()
        return {one.id: one for one in corrections if one.reason and one.finding.report.entity_id}

    @callback
    def _async_changed(self) -> None:
        before, self._standing = self._standing, self._with_reason()
        for key, correction in (before | self._standing).items():
            if (key in before) != (key in self._standing):
                following = self._async_follow(correction, stands=key in self._standing)
                self._entry.async_create_task(self._hass, following, "brain reason")

    async def _async_follow(self, correction: Correction, *, stands: bool) -> None:
        report = correction.finding.report
        said = Message("reason_fact", {"title": report.title, "reason": correction.reason or ""})
        lesson = Lesson(
            text=one_line(self._texts.say(said))[:MAX_FACT_LENGTH].strip(),
            source=Source.CORRECTION,
            confirmed=correction.own_words,
            confidence=Confidence.HIGH,
            subject=report.entity_id,
            section=Section.DEVICES,
        )
        try:
            if stands:
                await self._memory.async_teach(lesson)
                return
            facts = await self._memory.async_facts()
            same = (lesson.source, lesson.text)
            if ids := [one.id for one in facts if (one.source, one.text) == same]:
                await self._memory.async_forget(ids)
        except BrainError as error:
            _LOGGER.warning("The memory does not follow an answer to a finding: %s", error)
