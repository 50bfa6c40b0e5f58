"""The trips that are not over. They outlast an answer, and a restart."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from ...base.storage import Stored

CHATTER = timedelta(minutes=5)


@dataclass(slots=True)
class Trip:
    """From when a detector goes on until it has been off for the chatter time."""

    subject: str
    """Each trip has its own, so that no answer to one silences the next."""
    off_since: datetime | None = None

    @property
    def ends(self) -> datetime | None:
        """Return when it is over, unless the detector goes on again."""
        return self.off_since + CHATTER if self.off_since else None


class Trips(dict[str, Trip]):
    """By the entity id of the detector."""

    def restore(self, stored: Stored) -> None:
        """Take what `to_stored` returned."""
        for entity_id, row in stored.items():
            off_since = row["off_since"] and datetime.fromisoformat(row["off_since"])
            self[entity_id] = Trip(row["subject"], off_since)

    def to_stored(self) -> Stored:
        """Return the form in which the store keeps them."""
        return {
            entity_id: {
                "subject": trip.subject,
                "off_since": trip.off_since and trip.off_since.isoformat(),
            }
            for entity_id, trip in self.items()
        }
