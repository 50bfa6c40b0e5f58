"""What is done by hand at the same time on most days could be an automation."""

from collections.abc import Iterator
from contextlib import suppress

from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ....base.texts import Message, day
from ....house.activity.model import Cause
from ....house.effects import Effect, step_for
from ....house.files.nodes import as_dict, as_list
from ....house.measurements import circular
from ....house.measurements.habit import SEEN_WITHIN, WITHIN_MINUTES, Habit, HabitDays
from ..model import AUTOMATION, Entry, Kind, Proposal
from .known import Automation, Known

ROUNDED_TO_MINUTES = 5
AUTOMATED_DAYS = 3

_WEEKDAYS = {
    HabitDays.WEEKDAYS: ["mon", "tue", "wed", "thu", "fri"],
    HabitDays.WEEKENDS: ["sat", "sun"],
}
_WORDED = frozenset({"on", "off", "open", "closed", "locked"})


def habits(known: Known) -> Iterator[Proposal]:
    """Propose each habit that nothing automates yet, the steadiest first."""
    for habit in sorted(known.habits, key=_steadiness, reverse=True):
        entity_id, effect = habit.entity_id, Effect(habit.state, habit.attribute)
        minute = habit.at.hour * 60 + habit.at.minute
        minute = round(minute / ROUNDED_TO_MINUTES) * ROUNDED_TO_MINUTES % circular.DAY
        step = step_for(entity_id, effect)
        if (
            step is None
            # By hand, somebody is there to shut it again.
            or step["action"] == "valve.open_valve"
            or entity_id in known.off_limits
            or (state := known.house.states.get(entity_id)) is None
            # An automation would have to hold the code.
            or state.attributes.get("code_format")
            or _is_automated(known, habit, minute)
        ):
            continue
        clock = f"{circular.clock(minute):%H:%M}"
        title = _title(known, habit, clock)
        days = _WEEKDAYS.get(habit.days)
        config = {
            "alias": known.say(title),
            "triggers": [{"trigger": "time", "at": f"{clock}:00"}],
            "conditions": [{"condition": "time", "weekday": days}] if days else [],
            "actions": [step],
        }
        figures: dict[str, str | int | Message] = {
            "count": len(habit.evidence),
            "eligible": habit.eligible,
            "spread": max(1, habit.spread_minutes),
            "time": clock,
            "last": day(habit.evidence[-1]),
        }
        stays_on = [Message("proposal_stays_on")] if step["action"] == "switch.turn_on" else []
        yield Proposal(
            kind=Kind.HABIT,
            change=f"{entity_id} {habit.attribute or 'state'} {habit.state}",
            minute=minute,
            title=title,
            evidence=(Message("proposal_habit_evidence", figures), *stays_on),
            entries=(Entry(AUTOMATION, config),),
            entities=(entity_id,),
        )


def _steadiness(habit: Habit) -> float:
    return len(habit.evidence) / (habit.spread_minutes + ROUNDED_TO_MINUTES)


def _title(known: Known, habit: Habit, clock: str) -> Message:
    about = {"name": known.house.name_of(habit.entity_id), "state": habit.state}
    deed = Message(f"proposal_deed_{habit.state if habit.state in _WORDED else 'other'}", about)
    return Message(f"proposal_habit_{habit.days}", {"deed": deed, "time": clock})


def _is_automated(known: Known, habit: Habit, minute: int) -> bool:
    """Tell whether an automation does it at about that time, or is set to."""

    def is_near(other: float) -> bool:
        return abs(circular.offset(other, minute)) <= WITHIN_MINUTES

    days = {
        dt_util.as_local(move.at).date()
        for move in known.moves
        if move.entity_id == habit.entity_id
        and move.cause is Cause.AUTOMATION
        and (move.attribute, move.state) == (habit.attribute, habit.state)
        and known.house.now - move.at <= SEEN_WITHIN
        and is_near(circular.minute_of_day(move.at))
    }
    return sum(map(habit.days.include, days)) >= AUTOMATED_DAYS or any(
        habit.entity_id in one.acts_on and any(map(is_near, _clock_times(one)))
        for one in known.automations
    )


def _clock_times(automation: Automation) -> Iterator[int]:
    config = automation.config
    for trigger in as_list(config.get("triggers", config.get("trigger"))):
        for at in as_list(as_dict(trigger).get("at")):
            with suppress(vol.Invalid):
                yield (time := cv.time(at)).hour * 60 + time.minute
