"""Writes states and events, linked by their contexts as the logbook expects."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from typing import Any

from homeassistant.components.recorder import Recorder
from homeassistant.components.recorder.db_schema import (
    EventData,
    Events,
    EventTypes,
    StateAttributes,
    States,
    StatesMeta,
)
from homeassistant.core import State
from homeassistant.helpers.json import json_bytes
from homeassistant.util.ulid import ulid_at_time, ulid_to_bytes
from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.orm import Session

from .clock import DAY
from .simulation import Story
from .stage import Cause, Change

NUMERIC_DAYS = 3
LASTING = ("friendly_name", "icon", "device_class", "state_class", "unit_of_measurement")


class Rows:
    """Lives in the recorder's thread, for one session."""

    def __init__(self, recorder: Recorder, session: Session, users: Sequence[str]) -> None:
        self._recorder = recorder
        self._session = session
        self._users = [bytes.fromhex(user) for user in users]
        self._context_id = cache(lambda cause: ulid_to_bytes(ulid_at_time(cause.at)))

    def write_states(self, story: Story, present: Mapping[str, State]) -> None:
        """Replace what has been recorded of the simulated entities."""
        session, manager = self._session, self._recorder.states_manager
        named = select(StatesMeta.entity_id, StatesMeta.metadata_id)
        keys = {entity_id: key for entity_id, key in session.execute(named) if entity_id in present}
        ids = count((session.scalar(select(func.max(States.state_id))) or 0) + 1)
        recorded = States.metadata_id.in_(keys.values())
        session.execute(update(States).where(recorded).values(old_state_id=None))
        session.execute(delete(States).where(recorded))
        attributes_id = cache(self._add_attributes)
        rows: list[dict[str, Any]] = []
        last: dict[str, dict[str, Any]] = {}
        for change in sorted(_seen(story), key=lambda change: change.at):
            if (key := keys.get(change.entity_id)) is None:
                continue
            shown, old = present[change.entity_id].attributes, last.get(change.entity_id, {})
            lasting = {name: shown[name] for name in LASTING if name in shown}
            same = old.get("state") == change.state
            last[change.entity_id] = self._context(change.cause) | {
                "state_id": next(ids),
                "old_state_id": old.get("state_id"),
                "metadata_id": key,
                "state": change.state,
                "attributes_id": attributes_id(json_bytes(lasting | change.attributes)),
                "last_updated_ts": change.at,
                "last_changed_ts": old["last_changed_ts"] or old["last_updated_ts"]
                if same
                else None,
            }
            rows.append(last[change.entity_id])
        session.connection().execute(insert(States), rows)
        # The logbook shows a change only if its row names the one before.
        manager.evict_purged_entity_ids(set(keys))
        for entity_id, row in last.items():
            manager.add_pending(entity_id, States(state_id=row["state_id"]))
        manager.post_commit_pending()
        manager.load_from_db(session)

    def write_events(self, story: Story) -> None:
        """Add the calls of actions, and the runs of automations and scripts."""
        type_id, data_id = cache(self._event_type), cache(self._add_data)
        stopped, resumed = story.clock.outage
        rows = [
            self._context(one.cause)
            | {
                "event_type_id": type_id(one.event_type),
                "data_id": data_id(json_bytes(one.data)),
                "time_fired_ts": one.at,
            }
            for one in story.happenings
            if one.at <= story.clock.now and not stopped <= one.at < resumed
        ]
        if rows:
            self._session.connection().execute(insert(Events), rows)

    def _context(self, cause: Cause) -> dict[str, Any]:
        return {
            "origin_idx": 0,
            "context_id_bin": self._context_id(cause),
            "context_parent_id_bin": cause.parent and self._context_id(cause.parent),
            "context_user_id_bin": None if cause.resident is None else self._users[cause.resident],
        }

    def _add(self, table: type[Any], **values: Any) -> int:
        result = self._session.connection().execute(insert(table), values)
        return int(result.lastrowid)

    def _add_attributes(self, shared: bytes) -> int:
        digest = StateAttributes.hash_shared_attrs_bytes(shared)
        return self._add(StateAttributes, hash=digest, shared_attrs=shared.decode())

    def _add_data(self, shared: bytes) -> int:
        digest = EventData.hash_shared_data_bytes(shared)
        return self._add(EventData, hash=digest, shared_data=shared.decode())

    def _event_type(self, name: str) -> int:
        self._recorder.event_type_manager.clear_non_existent(name)
        known = select(EventTypes.event_type_id).where(EventTypes.event_type == name)
        return self._session.scalar(known) or self._add(EventTypes, event_type=name)


def _seen(story: Story) -> Iterator[Change]:
    """Yield the changes up to now. Of those during the outage, only the outcome was seen."""
    now, (stopped, resumed) = story.clock.now, story.clock.outage
    missed = {}
    for change in story.changes:
        if stopped <= change.at < resumed:
            missed[change.entity_id] = replace(change, at=resumed, cause=Cause(resumed))
        elif change.at <= now:
            yield change
    yield from missed.values()
    since = now - NUMERIC_DAYS * DAY
    for sensor, track in story.tracks.items():
        for at, value in ((since, track.at(since)), *track.between(since, now)):
            yield Change(at, sensor, str(value), {}, Cause(at))
