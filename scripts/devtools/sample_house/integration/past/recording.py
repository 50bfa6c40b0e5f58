"""Hands the past to the recorder."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass

from homeassistant.components.recorder import Recorder
from homeassistant.components.recorder.db_schema import RecorderRuns
from homeassistant.components.recorder.tasks import RecorderTask
from homeassistant.const import ATTR_UNIT_OF_MEASUREMENT
from homeassistant.core import State
from homeassistant.helpers.recorder import session_scope
from homeassistant.util import dt as dt_util
from sqlalchemy.orm import Session

from .clock import Clock
from .rows import Rows
from .simulation import Life
from .statistics import write_statistics


@dataclass(slots=True)
class WritePast(RecorderTask):
    """Writes it all in one transaction."""

    life: Life
    present: Mapping[str, State]
    users: Sequence[str]
    done: Future[None]

    def run(self, instance: Recorder) -> None:
        """Write, and say how it went."""
        try:
            with session_scope(session=instance.get_session()) as session:
                self._write(instance, session)
        except Exception as error:  # noqa: BLE001 - whoever waits raises it
            self.done.set_exception(error)
        else:
            self.done.set_result(None)

    def _write(self, recorder: Recorder, session: Session) -> None:
        for sensor, track in self.life.tracks.items():
            unit = self.present[sensor].attributes[ATTR_UNIT_OF_MEASUREMENT]
            write_statistics(recorder, session, self.life.clock, sensor, unit, track)
        rows = Rows(recorder, session, self.users)
        rows.write_events(self.life)
        rows.write_states(self.life, self.present)
        _write_runs(recorder, session, self.life.clock)


def _write_runs(recorder: Recorder, session: Session, clock: Clock) -> None:
    """Note that Home Assistant ran before the outage, and from its end until this start."""
    manager = recorder.recorder_runs_manager
    first, stopped, resumed = map(dt_util.utc_from_timestamp, (clock.start, *clock.outage))
    for start, end in ((first, stopped), (resumed, manager.recording_start)):
        session.add(RecorderRuns(start=start, created=start, end=end))
    session.flush()
    manager.load_from_db(session)
