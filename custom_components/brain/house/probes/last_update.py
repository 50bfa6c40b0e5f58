"""What worked under the previous version of Home Assistant, and has not since."""

from dataclasses import dataclass
from datetime import datetime

from homeassistant import const
from homeassistant.config_entries import ConfigEntryState
from homeassistant.util import dt as dt_util

from ..snapshot import IN_TRANSITION, Snapshot
from .durations import is_timestamp, stored_ids
from .probe import Probe


@dataclass(frozen=True, slots=True)
class Update:
    """A change of version, with what has not worked since."""

    before: str
    after: str
    at: datetime
    entry_ids: frozenset[str]
    entity_ids: frozenset[str]
    """Automations and scripts."""


class LastUpdate(Probe[Update | None]):
    """Remembers what works. What has worked once under the new version is not held against it."""

    name = "last_update"

    async def async_read(self, house: Snapshot) -> Update | None:
        """Return the last update, if anything has yet to work since."""
        notes, version = self.notes, const.__version__
        entries = self.hass.config_entries.async_entries(
            include_ignore=False, include_disabled=False
        )
        worked = stored_ids(notes.get("working"))
        working = {
            entry.entry_id
            for entry in entries
            if entry.state is ConfigEntryState.LOADED
            or (entry.state in IN_TRANSITION and entry.entry_id in worked)
        }
        loaded = {entry.entry_id for entry in entries if entry.state is ConfigEntryState.LOADED}
        idle_entries = {entry.entry_id for entry in entries} - loaded
        running, rejected = _automations_and_scripts(house)
        working |= running

        news: dict[str, object] = {}
        suspects = stored_ids(notes.get("suspects"))
        if (last := notes.get("version")) != version:
            news["version"] = version
            if isinstance(last, str):
                # What an earlier update broke last worked under the version before that one.
                if suspects.isdisjoint({*idle_entries, *rejected}):
                    news |= {"before": last, "at": house.now.timestamp()}
                suspects |= worked
        suspects &= {*idle_entries, *rejected}
        if news or working != worked or suspects != stored_ids(notes.get("suspects")):
            notes.update(news, working=sorted(working), suspects=sorted(suspects))
            self.async_noted()

        if not suspects or not is_timestamp(notes.get("at")):
            return None
        return Update(
            before=str(notes.get("before")),
            after=version,
            at=dt_util.utc_from_timestamp(notes["at"]),
            entry_ids=frozenset(suspects & idle_entries),
            entity_ids=frozenset(rejected[key] for key in suspects & rejected.keys()),
        )


def _automations_and_scripts(house: Snapshot) -> tuple[set[str], dict[str, str]]:
    """Return the keys of those that loaded, and the entity ids of those that were rejected."""
    running, rejected = set(), {}
    for state in (*house.in_domain("automation"), *house.in_domain("script")):
        entry = house.entities.get(state.entity_id)
        key = entry.id if entry else state.entity_id
        if state.state != const.STATE_UNAVAILABLE:
            running.add(key)
        elif const.ATTR_RESTORED not in state.attributes:
            rejected[key] = state.entity_id
    return running, rejected
