"""Automations whose work is taken back, by a person or by another automation."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta

from homeassistant.const import ATTR_DEVICE_CLASS, STATE_OFF
from homeassistant.util import dt as dt_util

from ..base.texts import Message, day_and_time
from ..findings.model import Report, Severity
from ..house.activity.overrides import WITHIN, Override
from ..house.probes.automations import Automations
from ..house.probes.undoings import LOOK_BACK, Undoings
from ..house.snapshot import Snapshot
from .automation_facts import NEEDS, is_on, locations_of, name_of, named_states, report_on
from .registry import check
from .wording import names

DAY = timedelta(days=1)
ONE_RUN = timedelta(seconds=10)
"""Moves this close together count once, so a room of six lights is not six undos."""

MIN_CONFLICTS = 2
CONFLICT_WITHIN = timedelta(seconds=30)
AT_ONCE = timedelta(seconds=2)

MIN_UNDOS = 3
MIN_SHARE = 0.25
MANY_RUNS = 8
PATTERN_UNDOS = 4
PATTERN_DAYS = 3
PATTERN_SEEN_WITHIN = timedelta(days=7)
LEAVING_AFTER = timedelta(seconds=30)

_NEEDS = (*NEEDS, Undoings)
_ENTRANCES = frozenset({"door", "garage", "garage_door", "gate"})
_SIGNS_OF_PEOPLE = _ENTRANCES | {"motion", "occupancy", "opening", "presence"}
_PRESSES = frozenset({"button", "conversation", "device", "event", "mqtt", "tag", "webhook"})


@check("auto.conflict", needs=_NEEDS)
def conflict(house: Snapshot) -> Iterator[Report]:
    """Find two automations of which one keeps putting back what the other has just changed."""
    by_pair: dict[tuple[str, ...], list[Override]] = defaultdict(list)
    for one in house[Undoings].by_automations:
        pair = tuple(sorted((one.done.by or "", one.undone.by or "")))
        if house.now - one.undone.at <= DAY and _is_a_fight(house, one, pair):
            by_pair[pair].append(one)
    for pair, fights in sorted(by_pair.items()):
        if (count := len(_occasions(one.undone.at for one in fights))) >= MIN_CONFLICTS:
            figures = {"count": count, "things": _things(house, fights)}
            first, second = (name_of(house, entity_id) for entity_id in pair)
            yield Report(
                subject=" ".join(pair),
                severity=Severity.WARNING,
                title=Message("conflict", {"first": first, "second": second}),
                detail=(Message("conflict_detail", figures | _last(fights)),),
                entity_id=pair[0],
                entities=pair,
                locations=locations_of(house, *pair),
                link="/config/automation/dashboard",
            )


@check("auto.overridden", needs=_NEEDS)
def overridden(house: Snapshot) -> Iterator[Report]:
    """Find an automation whose work people keep taking back."""
    by_automation: dict[str, list[Override]] = defaultdict(list)
    for one in house[Undoings].by_people:
        if one.done.by and is_on(house, one.done.by) and not _is_everyday(house, one, one.done.by):
            by_automation[one.done.by].append(one)
    for entity_id, undos in by_automation.items():
        loaded = house[Automations].get(entity_id)
        if loaded and (detail := _how_often(house, undos, house[Undoings].acted[entity_id])):
            advice = Message("overridden_advice", _last(undos))
            yield report_on(house, loaded, Severity.INFO, "overridden", detail, advice)


def _how_often(
    house: Snapshot, undos: Sequence[Override], acted: Sequence[datetime]
) -> Message | None:
    """Return the figures of the last two weeks, or else of the last day, if they are too high."""

    def told(key: str, these: Sequence[Override], count: int, runs: int) -> Message:
        window = {"minutes": WITHIN // timedelta(minutes=1), "days": LOOK_BACK.days}
        figures = {"count": count, "runs": runs, "things": _things(house, these)}
        return Message(key, figures | window)

    undone, runs = _occasions(one.done.at for one in undos), len(_occasions(acted))
    if (
        len(undone) >= max(PATTERN_UNDOS, MIN_SHARE * runs)
        and len({dt_util.as_local(at).date() for at in undone}) >= PATTERN_DAYS
        and house.now - undone[-1] <= PATTERN_SEEN_WITHIN
    ):
        return told("overridden_pattern", undos, len(undone), runs)
    today = [one for one in undos if house.now - one.done.at <= DAY]
    count = len(_occasions(one.done.at for one in today))
    runs = len(_occasions(at for at in acted if house.now - at <= DAY))
    if count >= MIN_UNDOS and (runs < MANY_RUNS or count >= MIN_SHARE * runs):
        return told("overridden_today", today, count, runs)
    return None


def _is_a_fight(house: Snapshot, one: Override, pair: Sequence[str]) -> bool:
    """People go in and out, and press twice. Then only an on that is put out at once is a fight."""
    if one.after > CONFLICT_WITHIN or not all(is_on(house, entity_id) for entity_id in pair):
        return False
    if any(_senses_people(house, entity_id) or _is_pressed(house, entity_id) for entity_id in pair):
        return one.after <= AT_ONCE and one.done.state != STATE_OFF
    return True


def _is_everyday(house: Snapshot, one: Override, automation: str) -> bool:
    """Tell of opening a door that locks itself, and of switching off a motion light on leaving."""
    thing = house.states.get(one.done.entity_id)
    if thing is None or thing.domain in ("alarm_control_panel", "lock"):
        return True
    if thing.domain == "cover" and str(thing.attributes.get(ATTR_DEVICE_CLASS)) in _ENTRANCES:
        return True
    return (
        one.undone.state == STATE_OFF
        and one.after > LEAVING_AFTER
        and (_senses_people(house, automation) or _is_pressed(house, automation))
    )


def _senses_people(house: Snapshot, automation: str) -> bool:
    return bool(_triggers(house, automation) & _SIGNS_OF_PEOPLE) or any(
        state.domain == "binary_sensor"
        and str(state.attributes.get(ATTR_DEVICE_CLASS)) in _SIGNS_OF_PEOPLE
        for state in named_states(house, automation)
    )


def _is_pressed(house: Snapshot, automation: str) -> bool:
    return bool(_triggers(house, automation) & _PRESSES) or any(
        state.domain in ("event", "input_button") for state in named_states(house, automation)
    )


def _triggers(house: Snapshot, automation: str) -> set[str]:
    loaded = house[Automations].get(automation)
    return {kind.partition(".")[0] for kind in loaded.trigger_types} if loaded else set()


def _occasions(moments: Iterable[datetime]) -> list[datetime]:
    firsts: list[datetime] = []
    for moment in sorted(moments):
        if not firsts or moment - firsts[-1] > ONE_RUN:
            firsts.append(moment)
    return firsts


def _things(house: Snapshot, undos: Iterable[Override]) -> str | Message:
    return names(sorted({house.name_of(one.done.entity_id) for one in undos}))


def _last(undos: Sequence[Override]) -> dict[str, Message]:
    return {"last": day_and_time(undos[-1].undone.at)}
