"""What "not a problem" keeps quiet from then on."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    label_registry as lr,
)
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now

from ..base.errors import InvalidRequestError
from ..base.texts import Message
from .model import Finding, Report
from .places import Place, Places

MAX_REASON = 500


class Scope(StrEnum):
    """How far a correction reaches."""

    ONCE = "once"
    """This finding, until its check stops seeing it or it gets worse."""
    FINDING = "finding"
    """This finding, unless it comes to list something more."""
    CHECK_ON_DEVICE = "check_on_device"
    DEVICE = "device"
    CHECK_IN_AREA = "check_in_area"
    CHECK_WITH_LABEL = "check_with_label"
    CHECK = "check"


@dataclass(frozen=True, slots=True)
class Extent:
    """A scope, with the id of its device, area or label."""

    scope: Scope
    target: str | None = None

    @property
    def key(self) -> str:
        """Return the name by which a person's choice comes back."""
        return f"{self.scope}:{self.target}" if self.target else self.scope.value


@dataclass(frozen=True, slots=True)
class Terms:
    """What a person may add to "not a problem"."""

    reason: str | None = None
    extent: str | None = None
    """The key of one of the finding's extents. The first is the default."""
    until: date | None = None
    """The day on which the correction ends, as that day begins."""
    own_words: bool = True
    """False if Claude worded the reason."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Correction:
    """A person's word. Only they, or its end date, remove it."""

    id: str
    finding: Finding
    scope: Scope
    target: str | None
    at: datetime
    until: datetime | None
    reason: str | None
    own_words: bool = field(default=False, compare=False)
    """Whether a person worded the reason. It is known only until a restart."""

    def covers_finding(self, key: str, report: Report) -> bool:
        """Tell whether it is about this very finding, and still says enough."""
        if self.finding.id != key:
            return False
        if self.scope is Scope.ONCE:
            return not self.finding.is_news(report)
        return self.scope is Scope.FINDING and report.named <= self.finding.report.named

    def covers_place(self, source: str, place: Place) -> bool:
        """Tell whether it covers what this source says about this place."""
        if self.scope is not Scope.DEVICE and self.finding.source != source:
            return False
        match self.scope:
            case Scope.DEVICE | Scope.CHECK_ON_DEVICE:
                return self.target == place.device_id
            case Scope.CHECK_IN_AREA:
                return self.target == place.area_id
            case Scope.CHECK_WITH_LABEL:
                return self.target in place.labels
        return self.scope is Scope.CHECK


def is_corrected(
    corrections: Collection[Correction], places: Places, key: str, source: str, report: Report
) -> bool:
    """Tell whether corrections cover all that a report is about."""
    own = {one.scope for one in corrections if one.covers_finding(key, report)}
    if Scope.ONCE in own:
        return True
    wide = [one for one in corrections if one.scope is Scope.DEVICE or one.finding.source == source]
    covered = bool(own) or (
        bool(wide)
        and all(
            any(one.covers_place(source, place) for one in wide)
            for place in places.of(report) or {Place(None, None, frozenset())}
        )
    )
    return covered and not places.is_vital(source, report)


def extents_of(finding: Finding, places: Places) -> list[Extent]:
    """Return how far a correction of this finding may reach, the default first."""
    report = finding.report
    if finding.check is None or places.is_vital(finding.source, report):
        return [Extent(Scope.ONCE)]
    found = places.of(report)
    extents = [Extent(Scope.FINDING)]
    if device_id := _shared({place.device_id for place in found}):
        # What configuration is missing is not a matter of the device that it happens to be on.
        narrow = extents if report.missing else []
        extents = [
            *narrow,
            Extent(Scope.CHECK_ON_DEVICE, device_id),
            Extent(Scope.DEVICE, device_id),
        ]
    if area_id := _shared({place.area_id for place in found}):
        extents.append(Extent(Scope.CHECK_IN_AREA, area_id))
    labels = frozenset.intersection(*(place.labels for place in found)) if found else ()
    extents += (Extent(Scope.CHECK_WITH_LABEL, label) for label in sorted(labels))
    return [*extents, Extent(Scope.CHECK)]


def new_correction(finding: Finding, terms: Terms, places: Places) -> Correction:
    """Return the correction that a person asks for, or raise."""
    extents = {extent.key: extent for extent in extents_of(finding, places)}
    default = next(iter(extents.values()))
    if (extent := extents.get(terms.extent or default.key)) is None:
        raise InvalidRequestError(
            "correction_vital" if default.scope is Scope.ONCE else "correction_extent"
        )
    until = dt_util.start_of_local_day(terms.until) if terms.until else None
    if until and until <= dt_util.utcnow():
        raise InvalidRequestError("correction_past")
    if len(reason := (terms.reason or "").strip()) > MAX_REASON:
        raise InvalidRequestError("correction_reason", limit=MAX_REASON)
    return Correction(
        id=ulid_now(),
        finding=finding,
        scope=extent.scope,
        target=extent.target,
        at=dt_util.utcnow(),
        until=until,
        reason=reason or None,
        own_words=terms.own_words,
    )


@callback
def async_describe_extent(hass: HomeAssistant, extent: Extent) -> Message:
    """Return an extent in words."""
    target = extent.target or ""
    name: str | None = None
    if extent.scope is Scope.CHECK_IN_AREA:
        name = area.name if (area := ar.async_get(hass).async_get_area(target)) else None
    elif extent.scope is Scope.CHECK_WITH_LABEL:
        name = label.name if (label := lr.async_get(hass).async_get_label(target)) else None
    elif device := dr.async_get(hass).async_get(target):
        name = device.name_by_user or device.name
    return Message(f"scope_{extent.scope}", {"name": str(name or target)})


def _shared(values: set[str | None]) -> str | None:
    return next(iter(values)) if len(values) == 1 else None
