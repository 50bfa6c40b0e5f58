"""The stages that put something into a store and take it out again."""

import asyncio
from contextlib import suppress

from ....base.errors import BrainError
from ....base.planted import PREFIX
from ....base.settings import MEMORY_MAX_KB
from ....base.storage import BrainStore, StoreName
from ....base.texts import Message
from ....findings.corrections import Terms
from ....findings.model import Answer, Ending, Report, Severity, finding_id
from ....findings.records import Records
from ....memory.model import Lesson, Section
from ..leftovers import SOURCE
from ..model import Result, failed, ok, skipped
from ..parts import Visit

FOLLOWS_WITHIN_SECONDS = 10
"""The memory follows an answer to a finding by itself, a moment later."""
_NO_ROOM = ("memory_full", "memory_inbox_full")


async def async_memory(visit: Visit, _: int) -> Result:
    """Teach a fact and have it filed. The clean-up takes it out again."""
    memory, learning = visit.parts.memory, visit.parts.learning
    if visit.no_claude and learning.learns:
        return skipped(visit.no_claude)
    by = "claude" if learning.learns else "code"
    text = f"The label on the test shelf reads {visit.mark}."
    lesson = Lesson(text=text, source=f"{PREFIX}fact", confirmed=True, section=Section.DEVICES)
    try:
        await learning.async_try_filing(await memory.async_teach(lesson))
    except BrainError as error:
        if error.translation_key not in _NO_ROOM:
            raise
        return skipped(Message("doctor_memory_no_room", {"setting": MEMORY_MAX_KB.key}))
    document = (await memory.async_document()).text
    if not any(fact.is_doctors and fact.text in document for fact in memory.facts):
        return failed(Message("doctor_not_filed"), Message("doctor_advice_memory"))
    return ok(Message(f"doctor_memory_by_{by}"))


async def async_findings(visit: Visit, _: int) -> Result:
    """File a finding, end it with a reason, take that back, and end it for good."""
    store, mark = visit.parts.findings, visit.mark
    key, title = finding_id(SOURCE, mark), Message("quoted", {"text": mark})

    def broke_at(step: str) -> Result:
        return failed(Message(f"doctor_findings_{step}"), Message("doctor_advice_findings"))

    report = Report(subject=mark, severity=Severity.INFO, title=title, entity_id=f"sensor.{mark}")
    await store.async_add(SOURCE, report)
    if key not in (await _async_on_disk(visit)).findings:
        return broke_at("unsaved")
    await store.async_answer(key, Answer.NOT_A_PROBLEM, terms=Terms(reason="It is a test."))
    if key not in (await _async_on_disk(visit)).ledger:
        return broke_at("unsaved")
    if not await _async_memory_follows(visit, has_line=True):
        return broke_at("no_line")
    await store.async_take_back(key)
    saved = await _async_on_disk(visit)
    is_back = key in saved.findings and key not in saved.ledger
    if not is_back or not await _async_memory_follows(visit, has_line=False):
        return broke_at("not_back")
    await store.async_answer(key, Answer.FIXED)
    line = (await _async_on_disk(visit)).ledger.get(key)
    if line is None or line.ending is not Ending.FIXED:
        return broke_at("unsaved")
    return ok(Message("doctor_findings_ok"))


async def _async_on_disk(visit: Visit) -> Records:
    """Read the store anew: one that cannot be written only says so in the log."""
    records = Records()
    await BrainStore(visit.parts.hass, StoreName.FINDINGS).async_restore(records.restore)
    return records


async def _async_memory_follows(visit: Visit, *, has_line: bool) -> bool:
    memory = visit.parts.memory
    stop = memory.async_listen((news := asyncio.Event()).set)
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(FOLLOWS_WITHIN_SECONDS):
                while any(visit.mark in fact.text for fact in memory.facts) != has_line:
                    news.clear()
                    await news.wait()
                return True
    finally:
        stop()
    return False
