"""How long each update has been waiting. A restart resets `last_changed`, so it is noted."""

from collections.abc import Mapping
from datetime import datetime
from itertools import islice

from homeassistant.const import STATE_OFF, STATE_ON, Platform
from homeassistant.util import dt as dt_util

from ..snapshot import Snapshot
from .probe import Probe

MAX_NOTES = 500


class WaitingUpdates(Probe[Mapping[str, datetime]]):
    """Notes `[since, installed version]` for each update entity that is on."""

    name = "updates"

    async def async_read(self, house: Snapshot) -> Mapping[str, datetime]:
        """Return since when each has waited. Installing any version starts the count anew."""
        waiting: dict[str, list[int | str]] = {}
        away: dict[str, list[int | str]] = {}
        for state in house.in_domain(Platform.UPDATE):
            noted = self.notes.get(state.entity_id)
            if state.state == STATE_ON:
                version = str(state.attributes.get("installed_version"))
                match noted:
                    case [int(), str(before)] if before == version:
                        waiting[state.entity_id] = noted
                    case _:
                        since = state.last_updated if noted else state.last_changed
                        waiting[state.entity_id] = [int(since.timestamp()), version]
            elif noted and state.state != STATE_OFF:
                away[state.entity_id] = noted
        if (notes := dict(islice((waiting | away).items(), MAX_NOTES))) != self.notes:
            self.notes.clear()
            self.notes.update(notes)
            self.async_noted()
        return {key: dt_util.utc_from_timestamp(int(note[0])) for key, note in waiting.items()}
