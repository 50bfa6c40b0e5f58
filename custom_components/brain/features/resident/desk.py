"""What the Resident has before it and behind it. Its limits outlast a restart here."""

from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant, callback

from ...base.storage import BrainStore, Stored, StoreName
from ...findings.model import Severity
from .signals import History, Looked, Signal

BETWEEN_LOOKS = timedelta(minutes=10)
DAY = timedelta(hours=24)
MOST_IN_A_DAY = 16
KEPT_FOR_SAFETY = 2
"""So many of a day's investigations are left for the safety lane."""
MOST_FOR_WARNINGS = 6
"""No warning is investigated beyond this, or a backlog would leave nothing for a warm freezer."""
REMEMBERED_FOR = timedelta(days=28)
MAX_HISTORIES = 500
MAX_TIMES = 10
MAX_LOOKS = 5
SAVED_WITHIN = timedelta(minutes=30)
"""What limits the runs is saved at once, before each."""


class Desk:
    """Signals and histories are by the signal's key."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = BrainStore(hass, StoreName.RESIDENT)
        self.to_look_at: dict[str, Signal] = {}
        self.to_investigate: dict[str, Signal] = {}
        self.taken_in: dict[str, str] = {}
        """By a finding's id, which filing of it has been a signal."""
        self.left_at: dict[str, datetime] = {}
        """When each person who is out went."""
        self.outlying: dict[str, str] = {}
        """By a sensor that is still out of its range, the key of the signal that this was."""
        self.looked_at: datetime | None = None
        self.investigated_at: list[datetime] = []
        self._histories: dict[str, History] = {}

    async def async_load(self) -> None:
        """Load the store."""
        await self._store.async_restore(self._restore)

    async def async_save(self) -> None:
        """Save now."""
        await self._store.async_save(self._to_stored())

    @callback
    def async_save_soon(self) -> None:
        """Save in a while."""
        self._store.async_delay_save(self._to_stored, SAVED_WITHIN.total_seconds())

    def may_look(self, now: datetime) -> bool:
        """Tell whether the last look is long enough ago, or on a clock that was wrong."""
        return self.looked_at is None or abs(now - self.looked_at) >= BETWEEN_LOOKS

    def may_investigate(self, now: datetime, severity: Severity, *, safety: bool = False) -> bool:
        """Tell whether the last 24 hours have room for one more of this severity."""
        self.investigated_at = [at for at in self.investigated_at if abs(now - at) < DAY]
        if severity.rank >= Severity.WARNING.rank:
            return len(self.investigated_at) < MOST_FOR_WARNINGS
        return len(self.investigated_at) < MOST_IN_A_DAY - (0 if safety else KEPT_FOR_SAFETY)

    def history(self, key: str, now: datetime) -> History:
        """Return a copy of what is still remembered."""
        kept, since = self._histories.get(key, History()), now - REMEMBERED_FOR
        return History(
            [at for at in kept.times if at > since], [one for one in kept.looks if one.at > since]
        )

    def remember(self, key: str, what: datetime | Looked) -> None:
        """Add an occurrence or a look."""
        past = self.history(key, what.at if isinstance(what, Looked) else what)
        if isinstance(what, Looked):
            past.looks.append(what)
        else:
            past.times.append(what)
        self._histories.pop(key, None)
        self._histories[key] = History(past.times[-MAX_TIMES:], past.looks[-MAX_LOOKS:])
        if len(self._histories) > MAX_HISTORIES:
            del self._histories[next(iter(self._histories))]
        self.async_save_soon()

    def _restore(self, stored: Stored) -> None:
        moment = datetime.fromisoformat
        self.to_look_at = _signals(stored["to_look_at"])
        self.to_investigate = _signals(stored["to_investigate"])
        self.taken_in = dict(stored["taken_in"])
        self.left_at = {key: moment(at) for key, at in stored["left_at"].items()}
        self.outlying = dict(stored.get("outlying", {}))
        self.looked_at = stored["looked_at"] and moment(stored["looked_at"])
        self.investigated_at = list(map(moment, stored["investigated_at"]))
        self._histories = {key: History.from_stored(v) for key, v in stored["histories"].items()}

    def _to_stored(self) -> Stored:
        return {
            "to_look_at": [one.to_stored() for one in self.to_look_at.values()],
            "to_investigate": [one.to_stored() for one in self.to_investigate.values()],
            "taken_in": dict(self.taken_in),
            "left_at": {key: at.isoformat() for key, at in self.left_at.items()},
            "outlying": dict(self.outlying),
            "looked_at": self.looked_at and self.looked_at.isoformat(),
            "investigated_at": [at.isoformat() for at in self.investigated_at],
            "histories": {key: one.to_stored() for key, one in self._histories.items()},
        }


def _signals(rows: list[Stored]) -> dict[str, Signal]:
    return {one.key: one for one in map(Signal.from_stored, rows)}
