"""How the latest runs have gone, as far as that says anything about brAIn's health."""

from dataclasses import dataclass
from datetime import datetime

from homeassistant.util import dt as dt_util

from ..base.run import Failure
from .journal import CANCELLED, INVALID, OK, RunRecord
from .status import Credential

_NO_FAULT = frozenset({CANCELLED, INVALID, Failure.NO_SHIM})
_OF_THE_LINK = frozenset({Failure.SHIM_DOWN, Failure.SHIM_TOKEN, Failure.SHIM_VERSION})
_HELD_UP = frozenset({Failure.PAUSED, Failure.BUDGET})


@dataclass(slots=True)
class Streak:
    """The failures since the last answer. A reload, which follows a new key, starts it afresh."""

    failures: int = 0
    code: str | None = None
    failed_at: datetime | None = None
    credential_refused: bool = False
    _credential: Credential | None = None

    def note_credential(self, credential: Credential | None) -> None:
        """Forget a refusal once the CLI signs in another way."""
        if credential is not self._credential:
            self._credential, self.credential_refused = credential, False

    def note(self, run: RunRecord) -> None:
        """Take a run that has ended into account."""
        if run.outcome == OK:
            self.failures, self.code, self.failed_at = 0, None, None
            self.credential_refused = False
        elif run.outcome == Failure.AUTH:
            self.credential_refused = True
        elif not (
            run.outcome in _NO_FAULT | _OF_THE_LINK
            or (run.outcome in _HELD_UP and run.attempts == 0)
        ):
            self.failures += 1
            self.code, self.failed_at = run.outcome, dt_util.utcnow()
