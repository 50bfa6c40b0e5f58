"""One message, about one finding or several."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...base.texts import Message, Texts
from ...findings.model import Finding, Severity
from .notices import Notice

MAX_LISTED = 8
MAX_TITLE = 150
MAX_BODY = 900
"""A push may weigh 4 kB, buttons included, and a letter up to three bytes."""


@dataclass(frozen=True, slots=True)
class Letter:
    """Findings that go out together, the gravest first."""

    about: Sequence[tuple[Finding, Notice]]
    is_alarm: bool = False

    @property
    def notices(self) -> list[Notice]:
        """Return the notice of each finding."""
        return [notice for _, notice in self.about]

    @property
    def tokens(self) -> tuple[str, ...]:
        """Return the token of each finding."""
        return tuple(sorted(notice.token for notice in self.notices))

    @property
    def is_urgent(self) -> bool:
        """Tell whether a sleeping phone should be woken for it."""
        reports = (finding.report for finding, _ in self.about)
        return any(report.urgent or report.severity is Severity.CRITICAL for report in reports)

    def words(self, texts: Texts) -> tuple[str, str]:
        """Return its title and its text."""
        headings = [
            finding.report.title
            if notice.is_news
            else Message("notify_reminder", {"title": finding.report.title})
            for finding, notice in self.about
        ]
        if len(headings) == 1:
            report = self.about[0][0].report
            title, body = headings[0], texts.say(*report.detail or (report.title,))
        else:
            title = Message("notify_several", {"count": len(headings)})
            room = MAX_BODY // (MAX_LISTED + 1)
            lines = [_cut(f"• {texts.say(one)}", room) for one in headings[:MAX_LISTED]]
            if rest := len(headings) - len(lines):
                lines.append(texts.say(Message("and_more", {"count": rest})))
            body = "\n".join(lines)
        return _cut(texts.say(title), MAX_TITLE), _cut(body, MAX_BODY)


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"
