"""People coming home."""

from datetime import datetime, timedelta

from homeassistant.const import STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import EventStateChangedData

from ....base.texts import Message, day_and_time
from ....checks.wording import one_line
from ....house.measurements.kinds.rhythm import Rhythm, night_around
from ..parts import Parts
from ..signals import Kind, Sighting, Signal

BLIP = timedelta(minutes=30)
"""A phone that was away for less may only have lost the Wi-Fi."""
LONG_ABSENCE = timedelta(days=3)
LATE_EVENING = timedelta(hours=2)
"""Coming home this long after the usual bedtime is still an evening out."""
NIGHTS_FOR_A_HABIT = 2

_SILENT = (STATE_UNAVAILABLE, STATE_UNKNOWN)


class Arrivals:
    """Only the end of a long absence stands out, and the small hours for whoever keeps none."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self.last_passage: datetime | None = None
        """When somebody last came or went."""

    def see(self, change: EventStateChangedData) -> Sighting | None:
        """Take in a change of a person's state."""
        desk, old, new = self._parts.desk, change["old_state"], change["new_state"]
        if new is None or new.state in _SILENT:
            return None
        if new.state != STATE_HOME:
            if old and old.state == STATE_HOME:
                self.last_passage = desk.left_at[new.entity_id] = new.last_changed
                desk.async_save_soon()
            return None
        left = desk.left_at.pop(new.entity_id, None)
        if left:
            desk.async_save_soon()
        if old is None or old.state == STATE_HOME or (old.state in _SILENT and not left):
            return None
        self.last_passage = at = new.last_changed
        return self._judge(new.entity_id, one_line(new.name), left or old.last_changed, at)

    def _judge(self, entity_id: str, name: str, left: datetime, at: datetime) -> Sighting:
        def signal(manner: str) -> Signal:
            return Signal(
                key=f"{Kind.ARRIVAL} {entity_id} {manner}",
                kind=Kind.ARRIVAL,
                at=at,
                title=Message("signal_arrival", {"name": name}),
                detail=(
                    Message(
                        "signal_arrival_times", {"left": day_and_time(left), "at": day_and_time(at)}
                    ),
                ),
                entity_ids=(entity_id,),
            )

        if at - left >= LONG_ABSENCE:
            return Sighting(signal("after_long"))
        bedtime, waking = night_around(self._parts.house.measurements.known(Rhythm), at)
        if at - left < BLIP or not bedtime + LATE_EVENING <= at < waking:
            return Sighting(signal("plain"), Message("usual_arrival"))
        late = signal("at_night")
        is_habit = len(self._parts.desk.history(late.key, at).times) >= NIGHTS_FOR_A_HABIT
        return Sighting(late, Message("usual_at_this_hour") if is_habit else None)
