from datetime import datetime, time, timedelta

from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.house.activity.model import Cause, Move
from tests.unit.replay.conftest import days, frozen  # noqa: F401 - fixtures


def moved(entity_id, ago, clock, state="on", by=None):
    """Return a press, or with `by` an automation's move, some days ago."""
    day = dt_util.now().date() - timedelta(days=ago)
    at = datetime.combine(day, time.fromisoformat(clock), dt_util.get_default_time_zone())
    cause = Cause.AUTOMATION if by else Cause.PERSON
    return Move(dt_util.as_utc(at), entity_id, "before", state, cause, by)


class Desk:
    """The proposals, as the panel has them."""

    def __init__(self, home, ws):
        self.home = home
        self.ws = ws

    async def observe(self, moves):
        """Give brAIn three weeks with these moves, and have it measure them."""
        now = dt_util.utcnow()
        moves = sorted(moves, key=lambda move: move.at)
        await self.home.runtime.house.activity.async_take_in(moves, now - timedelta(days=21), now)
        await self.ws("measurements/run")

    async def listed(self, *kinds):
        rows = (await self.ws("proposals/look"))["proposals"]
        return [row for row in rows if not kinds or row["kind"] in kinds]

    async def send(self, name, proposal, **fields):
        return await self.ws(f"proposals/{name}", proposal_id=proposal["id"], **fields)

    async def accept(self, proposal):
        digest = (await self.send("preview", proposal))["digest"]
        return (await self.send("accept", proposal, digest=digest))["change_id"]

    def read(self, name="automations.yaml"):
        return (self.home.root / name).read_text()


@pytest.fixture
def desk(home, ws):
    return Desk(home, ws)
