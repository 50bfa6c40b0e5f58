"""What is done by hand."""

from typing import override

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.helpers.translation import async_translate_state
from homeassistant.util import dt as dt_util

from ...base.texts import Message
from ...house.activity.model import Move
from ...house.measurements.habit import Habit
from ...house.measurements.kinds.habits import Habits, Handling
from .view import Detail, View, clock


class HabitView(View[Handling]):
    """Habits, overrides and odd presses."""

    kind = Habits

    @override
    def summary(self, item: Handling) -> str:
        if item.habits:
            return " · ".join(self.say(self._habit(one)) for one in item.habits)
        return self.say(Message("known_no_habit", {"presses": item.presses}))

    @override
    async def async_detail(self, subject: str, item: Handling) -> Detail:
        lines = [
            Message(
                "known_habit_kept",
                {"habit": self._habit(one), "kept": len(one.evidence), "days": one.eligible},
            )
            for one in item.habits
        ]
        for one in item.overrides[::-1]:
            figures = self._move(one.undone) | {"automation": self.name(one.done.by or "")}
            lines.append(Message("known_override", figures))
        lines += (Message("known_odd", self._move(move)) for move in item.odd[::-1])
        return Detail(lines=[self.say(line) for line in lines])

    def _habit(self, habit: Habit) -> Message:
        figures = {"state": self._state(habit), "time": clock(habit.at)}
        return Message(f"known_habit_{habit.days}", figures)

    def _move(self, move: Move) -> dict[str, str]:
        at = dt_util.as_local(move.at)
        return {"day": self.day(at.date()), "time": clock(at.time()), "state": self._state(move)}

    def _state(self, of: Habit | Move) -> str:
        if of.attribute:
            return f"{of.state}°"
        state = self.hass.states.get(of.entity_id)
        kind = state.attributes.get(ATTR_DEVICE_CLASS) if state else None
        domain = of.entity_id.partition(".")[0]
        return async_translate_state(self.hass, of.state, domain, None, None, kind)
