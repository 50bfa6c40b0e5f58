"""An automation that people keep undoing at one time of day lacks a condition."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from homeassistant.util import dt as dt_util

from ....base.errors import InvalidRequestError
from ....base.texts import Message
from ....changes.splice.places import Places
from ....changes.splice.step import storable
from ....checks.wording import names
from ....house.activity.model import Cause
from ....house.activity.overrides import Override, overrides
from ....house.files.nodes import Tagged, as_list, parts_of
from ....house.measurements.habit import LOOK_BACK
from ..model import AUTOMATION, Entry, Kind, Proposal
from .known import Automation, Known

MIN_OVERRIDES = 4
MIN_DAYS = 3
MIN_SHARE = 0.75
LONGEST_BAND_HOURS = 8
MIN_UNDONE = 0.5
"""Of its runs in the band, or the condition would stop more than is unwanted."""

_HOURS = 24


class _Band(NamedTuple):
    first: int
    hours: int

    def holds(self, moment: datetime) -> bool:
        return (dt_util.as_local(moment).hour - self.first) % _HOURS < self.hours

    @property
    def ends(self) -> tuple[str, str]:
        return f"{self.first:02}:00", f"{(self.first + self.hours) % _HOURS:02}:00"


def conditions(known: Known) -> Iterator[Proposal]:
    """Propose keeping such an automation out of those hours."""
    moves = [move for move in known.moves if known.house.now - move.at <= LOOK_BACK]
    undone: dict[str | None, list[Override]] = defaultdict(list)
    for one in overrides(moves):
        undone[one.done.by].append(one)
    for automation in known.automations:
        own = undone.get(automation.entity_id)
        # One that locks up is not held back because people sometimes unlock again.
        if not own or any(automation.acts_on & ids for ids in (known.off_limits, known.ways_in)):
            continue
        # One run that switches five lights is one run, and one override.
        times = _occasions([one.done.at for one in own])
        ran = _occasions(
            [m.at for m in moves if m.cause is Cause.AUTOMATION and m.by == automation.entity_id]
        )
        band = _band(times)
        if band is None or all(map(band.holds, ran)):
            continue
        inside, runs = sum(map(band.holds, times)), sum(map(band.holds, ran))
        if inside >= MIN_UNDONE * runs and (entry := _written(known, automation)):
            entities = sorted({one.done.entity_id for one in own})
            figures: dict[str, Any] = {"count": len(times), "inside": inside, "runs": runs}
            figures["names"] = names([known.house.name_of(one) for one in entities])
            yield _proposal(known, automation, entry, band, figures, entities)


def _occasions(times: Sequence[datetime]) -> list[datetime]:
    return list({round(at.timestamp()) // 60: at for at in times}.values())


def _band(times: Sequence[datetime]) -> _Band | None:
    """Return the fewest whole hours that hold as many of the times as any band can."""
    if len(times) < MIN_OVERRIDES or len({dt_util.as_local(at).date() for at in times}) < MIN_DAYS:
        return None
    bands = [_Band(h, n) for n in range(1, LONGEST_BAND_HOURS + 1) for h in range(_HOURS)]
    best = max(bands, key=lambda band: sum(map(band.holds, times)))
    return best if sum(map(best.holds, times)) >= MIN_SHARE * len(times) else None


def _written(known: Known, automation: Automation) -> dict[str, Any] | None:
    """Return its entry, unless a blueprint owns its conditions or it cannot be written back."""
    try:
        place = Places(known.root, AUTOMATION).holding(automation.key or "")
    except InvalidRequestError:
        return None
    entry = place.find(automation.key or "")[0] if place else None
    if not isinstance(entry, dict) or "use_blueprint" in entry:
        return None
    return None if any(isinstance(part, Tagged) for part in parts_of(entry)) else storable(entry)


def _proposal(
    known: Known,
    automation: Automation,
    entry: dict[str, Any],
    band: _Band,
    figures: dict[str, Any],
    entities: list[str],
) -> Proposal:
    start, end = band.ends
    hours = {"start": start, "end": end}
    key = "condition" if "condition" in entry else "conditions"
    outside = {"condition": "time", "after": f"{end}:00", "before": f"{start}:00"}
    config = entry | {key: [*as_list(entry.get(key)), outside]}
    if key not in entry:
        actions = "action" if "action" in entry else "actions"
        config[actions] = config.pop(actions)
    name = {"name": known.house.name_of(automation.entity_id)}
    return Proposal(
        kind=Kind.CONDITION,
        change=str(automation.key),
        title=Message("proposal_condition", name | hours),
        evidence=(Message("proposal_condition_evidence", figures | hours),),
        entries=(Entry(AUTOMATION, config, replaces=entry),),
        entities=tuple(entities),
    )
