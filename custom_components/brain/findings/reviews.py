"""All that the Resident can do to a finding. Its limits are kept here, and not by a prompt."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta

from homeassistant.core import HomeAssistant

from ..base.errors import InvalidRequestError
from ..base.settings import Settings
from ..base.texts import Message, day_and_time
from .decision import Reason
from .model import CHECK_PREFIX, Finding, Severity, Status
from .places import Places
from .review import Certainty, Review
from .store import FindingsStore
from .tripwire import TRIPWIRE_SOURCE

HELD_FOR = timedelta(days=14)
_SECURITY = (f"{CHECK_PREFIX}sec.", TRIPWIRE_SOURCE)


class Reviews:
    """A review adds to a finding. It changes neither its words nor its severity."""

    def __init__(self, hass: HomeAssistant, settings: Settings, findings: FindingsStore) -> None:
        self._hass = hass
        self._settings = settings
        self._findings = findings
        self._decisions = findings.decisions

    def is_guarded(self, finding: Finding) -> bool:
        """Tell whether a finding touches on safety or on something protected."""
        return (
            finding.report.severity is Severity.CRITICAL
            or finding.source.startswith(_SECURITY)
            or Places(self._hass, self._settings).is_vital(finding.source, finding.report)
        )

    def can_be_held(self, finding: Finding) -> bool:
        """Refuse what no check would bring back, and what a person has had a hand in."""
        return (
            finding.check is not None
            and finding.status is Status.OPEN
            and not finding.was_held
            and not self._findings.was_answered(finding.id)
            and not self.is_guarded(finding)
        )

    async def async_add(self, seen: Finding, review: Review) -> None:
        """Put a review on the finding as Claude saw it, and hold that if it asks to and may."""
        finding = self._findings.get(seen.id)
        if finding is None or finding.filed_at != seen.filed_at or seen.is_news(finding.report):
            return
        finding = replace(finding, unchecked=None)
        because, is_guarded = review.held_because, self.is_guarded(finding)
        if because and is_guarded:
            # Its words go too: they argue for looking away.
            self._decisions.async_note_on(finding, Reason.HOLD_REFUSED)
        elif because and review.certainty is not Certainty.LOW and self.can_be_held(finding):
            until = review.at + HELD_FOR
            finding = replace(
                finding, status=Status.HELD, snoozed_until=until, review=review, was_held=True
            )
            self._decisions.async_note_on(
                finding, Reason.HELD, said=because, until=day_and_time(until)
            )
        else:
            review = replace(review, held_because=None, is_guarded=is_guarded)
            finding = replace(finding, review=review)
            self._decisions.async_note_on(finding, Reason.INVESTIGATED, said=review.found)
        await self._findings.async_replace([finding])

    async def async_mark(self, keys: Iterable[str], unchecked: Message | None) -> None:
        """Say on findings why Claude has not looked at them, or with None stop saying so."""
        findings = filter(None, map(self._findings.get, keys))
        await self._findings.async_replace(
            [replace(one, unchecked=unchecked) for one in findings if one.unchecked != unchecked]
        )

    async def async_bring_back(self, key: str) -> None:
        """End a hold, as a person asks."""
        if (finding := self._findings.require(key)).status is not Status.HELD:
            raise InvalidRequestError("finding_not_held")
        await self._async_release([finding], Message("released_by_person"))

    async def async_release_guarded(self) -> None:
        """End the hold of whatever has come to be guarded, such as an entity now protected."""
        held = filter(self.is_guarded, self._findings.with_status(Status.HELD))
        unreviewed = [replace(one, review=None) for one in held]
        await self._async_release(unreviewed, Message("released_guarded"))

    async def _async_release(self, findings: list[Finding], why: Message) -> None:
        for finding in findings:
            self._decisions.async_note_on(finding, Reason.RELEASED, why=why)
        await self._findings.async_replace(
            [replace(one, status=Status.OPEN, snoozed_until=None) for one in findings]
        )
