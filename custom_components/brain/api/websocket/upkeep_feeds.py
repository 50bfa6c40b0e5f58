"""What the four views of the Upkeep pane show."""

from collections.abc import Iterable
from typing import Any, override

from ...base.listeners import Observable
from ...base.texts import Texts
from ...features.upkeep.book.model import Book
from ...features.upkeep.overnight.model import Report
from ...features.upkeep.tidy.limits import Limits
from ...features.upkeep.tidy.model import Row, Table
from ...features.upkeep.updates.model import Verdict
from ...features.upkeep.work import Work
from ..book_page import BOOK_URL
from .feed import Feed, feed

type Json = dict[str, Any]


class _UpkeepFeed(Feed):
    @override
    def follows(self) -> Iterable[Observable]:
        return (self.call.runtime.upkeep, self.call.runtime.runs.usage)

    def _claude(self) -> Json:
        parts = self.call.runtime.upkeep.parts
        return {"lacks": parts.lacks, "holdup": parts.runs.holdup()}

    def _work(self, work: Work) -> Json:
        error = self.call.texts.say_error(work.error) if work.error else None
        return {"working": work.is_running, "error": error}


@feed("upkeep/tidy")
class TidyFeed(_UpkeepFeed):
    """The table, with how each row stands now."""

    @override
    async def async_read(self) -> object:
        tidy = self.call.runtime.upkeep.tidy
        table = tidy.table and _table(tidy.table, tidy.async_limits())
        return self._claude() | self._work(tidy.work) | {"progress": tidy.progress, "table": table}


@feed("upkeep/updates")
class UpdatesFeed(_UpkeepFeed):
    """The updates that wait, with their verdicts."""

    @override
    async def async_read(self) -> object:
        updates = [
            self._work(case.work)
            | {
                "entity_id": update.entity_id,
                "name": update.name,
                "installed": update.installed,
                "latest": update.latest,
                "needs_claude": bool(update.has_notes or update.summary),
                "verdict": case.verdict and _verdict(case.verdict, self.call.texts),
            }
            for update, case in self.call.runtime.upkeep.updates.async_cases()
        ]
        return self._claude() | {"updates": updates}


@feed("upkeep/overnight")
class OvernightFeed(_UpkeepFeed):
    """The last check's causes."""

    @override
    async def async_read(self) -> object:
        check = self.call.runtime.upkeep.overnight
        report = check.report and _report(check.report, self.call.texts)
        return self._claude() | self._work(check.work) | {"report": report}


@feed("upkeep/book")
class BookFeed(_UpkeepFeed):
    """The book, and where it is published."""

    @override
    async def async_read(self) -> object:
        author = self.call.runtime.upkeep.book
        book = author.book and _book(author.book, self.call.texts)
        path = author.token and BOOK_URL.format(token=author.token)
        return self._claude() | self._work(author.work) | {"book": book, "path": path}


def _table(table: Table, limits: Limits) -> Json:
    rows = [_row(row, limits) for row in table.rows]
    return {"at": table.at, "looked_at": table.looked_at, "left": table.left, "rows": rows}


def _row(row: Row, limits: Limits) -> Json:
    area, device = limits.house.areas.get(row.area_id or ""), limits.house.device_of(row.entity_id)
    return {
        "id": row.key,
        "entity_id": row.entity_id,
        "old_name": row.old_name,
        "name": row.full_name,
        "room": area.name if area else row.area_id,
        "device": (device.name_by_user or device.name) if device and row.area_id else None,
        "aliases": row.aliases,
        "standing": limits.standing(row),
    }


def _verdict(verdict: Verdict, texts: Texts) -> Json:
    line = verdict.line
    return {
        "advice": verdict.advice,
        "at": verdict.at,
        "reason": texts.say(verdict.reason),
        "note": verdict.note,
        "config": line and {"file": line.file, "line": line.number, "text": line.text.strip()},
    }


def _report(report: Report, texts: Texts) -> Json:
    causes = [
        {
            "title": cause.title,
            "explanation": cause.explanation,
            "next_step": cause.next_step,
            "records": [texts.say(record.text) for record in cause.records],
        }
        for cause in report.causes
    ]
    return {"at": report.at, "causes": causes}


def _book(book: Book, texts: Texts) -> Json:
    chapters = [
        {
            "title": chapter.title,
            "statements": [
                {"text": one.text, "sources": list(map(texts.say, one.sources))}
                for one in chapter.statements
            ],
        }
        for chapter in book.chapters
    ]
    return {"at": book.at, "left_out": book.left_out, "chapters": chapters}
