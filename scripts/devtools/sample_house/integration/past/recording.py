"""Hands the past to the recorder."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass

from homeassistant.components.recorder import Recorder
from homeassistant.components.recorder.db_schema import RecorderRuns
from homeassistant.components.recorder.tasks import RecorderTask
from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance, session_scope
from homeassistant.util import dt as dt_util
from sqlalchemy.orm import Session

from .clock import Clock
from .rows import Rows
from .simulation import Story
from .statistics import write_statistics

type _Writer = Callable[[Recorder, Session], None]


async def async_record(hass: HomeAssistant, story: Story, users: Sequence[str] = ()) -> None:
    """Put a story in place of what the recorder has of its entities."""
    told = {*story.tracks, *(one.entity_id for one in story.changes)}
    present = {one: state for one in told if (state := hass.states.get(one))}

    def write(recorder: Recorder, session: Session) -> None:
        for sensor in sorted(story.tracks.keys() & present):
            unit = present[sensor].attributes[ATTR_UNIT_OF_MEASUREMENT]
            write_statistics(recorder, session, story, sensor, unit)
        rows = Rows(recorder, session, users)
        rows.write_events(story)
        rows.write_states(story, present)

    await _async_write(hass, write)


async def async_record_runs(hass: HomeAssistant, clock: Clock) -> None:
    """Note that Home Assistant ran before the outage, and from its end until this start."""
    first, stopped, resumed = map(dt_util.utc_from_timestamp, (clock.start, *clock.outage))

    def write(recorder: Recorder, session: Session) -> None:
        manager = recorder.recorder_runs_manager
        for start, end in ((first, stopped), (resumed, manager.recording_start)):
            session.add(RecorderRuns(start=start, created=start, end=end))
        session.flush()
        manager.load_from_db(session)

    await _async_write(hass, write)


@dataclass(slots=True)
class _Transaction(RecorderTask):
    write: _Writer
    done: Future[None]

    def run(self, instance: Recorder) -> None:
        try:
            with session_scope(session=instance.get_session()) as session:
                self.write(instance, session)
        except Exception as error:  # noqa: BLE001 - whoever waits raises it
            self.done.set_exception(error)
        else:
            self.done.set_result(None)


async def _async_write(hass: HomeAssistant, write: _Writer) -> None:
    done: Future[None] = Future()
    get_instance(hass).queue_task(_Transaction(write, done))
    await asyncio.wrap_future(done)
