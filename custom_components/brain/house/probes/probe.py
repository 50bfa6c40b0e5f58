"""What a probe is."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, ClassVar

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback

from ...base.redaction import Redactor
from ...base.storage import Stored
from ...base.texts import Message

if TYPE_CHECKING:
    from ..house import House
    from ..snapshot import Snapshot


class AbsentError(Exception):
    """This house has nothing for the probe to read. The checks that need it are skipped."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason.key)
        self.reason = reason


def require(hass: HomeAssistant, integration: str) -> None:
    """Raise `AbsentError` unless an integration is loaded."""
    if integration not in hass.config.components:
        raise AbsentError(Message("skipped_no_integration", {"integration": integration}))


class Probe[T](ABC):
    """Takes one kind of reading. A check needs the class, and gets the reading as `house[cls]`."""

    name: ClassVar[str]
    """What its notes are stored under."""
    keep: ClassVar[timedelta] = timedelta(0)
    """How long a reading serves the passes that a change in the house sets off."""

    def __init__(
        self,
        hass: HomeAssistant,
        house: House,
        notes: Stored,
        redactor: Callable[[], Awaitable[Redactor]],
        noted: Callable[[], None],
        check_at: Callable[[datetime], None],
    ) -> None:
        self.hass = hass
        self.activity = house.activity
        self.measurements = house.measurements
        self.notes = notes
        """JSON data that survives a restart."""
        self.async_redactor = redactor
        """Gives what masks secrets in text that the probe quotes."""
        self.async_noted = noted
        """Call it after changing the notes."""
        self.async_check_at = check_at
        """Asks for a pass no later than a moment. After each pass, ask again."""

    @callback
    def async_watch(self) -> Iterable[CALLBACK_TYPE]:
        """Begin to follow the house between passes, and return what ends that."""
        return ()

    @abstractmethod
    async def async_read(self, house: Snapshot) -> T:
        """Return a reading that another thread may read, or raise `AbsentError`."""
