"""A house with the Resident in it, whose clock the test moves.

Days pass here in a moment, which no real CLI keeps up with. So the link is left out and `claude`
answers in the runner's place. The pause, the budget and the queue above that are the real ones.
test_with_claude.py has the rest.
"""

import asyncio
from datetime import timedelta
import json

from homeassistant.core import Context
from homeassistant.util import dt as dt_util
import pytest

from custom_components.brain.base.run import Answered, RunError
from custom_components.brain.base.texts import Message
from custom_components.brain.claude.schemas import AnswerSchema
from custom_components.brain.findings.model import Report, Severity, finding_id
from custom_components.brain.house.activity.model import Cause, Move
from tests.unit.commands.conftest import sh  # noqa: F401 - a fixture
from tests.unit.notifications.conftest import owner  # noqa: F401 - a fixture

SOURCE = "check:test.things"
FOUND = {"found": "Its plug is off.", "entities": [], "confidence": "high"}
HOLD = FOUND | {"hold": "It is unplugged every winter."}
LEAK = {"device_class": "moisture", "friendly_name": "Cellar floor"}


def given(spec):
    return json.loads(spec.prompt.rpartition("\n\n")[2])


def fault(name, severity="warning", **more):
    title = Message("resident_title", {"title": f"{name} is broken"})
    return Report(subject=name, severity=Severity(severity), title=title, **more)


class Claude:
    """Gives one verdict on every signal, and one answer to every investigation."""

    def __init__(self):
        self.verdict, self.outcome = "ignore", FOUND
        self.looks, self.investigations = [], []
        self.instead = None
        """A failure, or the whole answer to a look."""
        self.meanwhile = None
        self.keeps_to_schema = True

    async def async_stream(self, spec):
        (self.investigations if spec.with_tools else self.looks).append(spec)
        if spec.with_tools and self.meanwhile:
            await self.meanwhile()
        if isinstance(self.instead, RunError):
            raise self.instead
        data = self.outcome if spec.with_tools else self.instead or self._verdicts(spec)
        yield Answered("", AnswerSchema(spec.schema).unwrap(data) if self.keeps_to_schema else data)

    def _verdicts(self, spec):
        said = {"verdict": self.verdict, "reason": "It looks so."}
        return {"verdicts": [{"signal": one["id"]} | said for one in given(spec)["signals"]]}

    @property
    def seen(self):
        """Return the titles of the signals of each look."""
        return [[one["title"] for one in given(spec)["signals"]] for spec in self.looks]


class Flat:
    def __init__(self, owner, claude, monkeypatch):  # noqa: F811
        self.owner, self.home, self.hass = owner, owner.home, owner.home.hass
        self._claude, self._monkeypatch = claude, monkeypatch

    async def start(self, *, with_claude=True, **options):
        if with_claude:
            self._monkeypatch.setattr("custom_components.brain.claude.runs.Runs.absence", _nothing)
            self._monkeypatch.setattr(
                "custom_components.brain.claude.runner.Runner.async_stream",
                self._claude.async_stream,
            )
        await self.owner.start(**{"resident": True, "checks_interval_hours": 0} | options)
        await self.wait(minutes=5)

    async def wait(self, **delta):
        await self.owner.wait(**delta or {"minutes": 10})
        # A pulse asks for a job, which begins after the wait has gathered its tasks.
        await asyncio.sleep(0)
        await self.home.settle()

    async def file(self, *reports, source=SOURCE):
        self.findings.async_file({source: reports}, lambda _: True)
        await self.home.settle()

    @property
    def findings(self):
        return self.home.runtime.findings

    def finding(self, name, source=SOURCE):
        return self.findings.get(finding_id(source, name))

    def set(self, entity_id, state, *, user=None, **attributes):
        context = Context(user_id=user) if user else None
        self.hass.states.async_set(entity_id, state, attributes, context=context)

    async def remember(self, *moves):
        """Add moves to the record of activity."""
        now = dt_util.utcnow()
        await self.home.runtime.house.activity.async_take_in(moves, now - timedelta(days=14), now)

    async def overrule(self, entity_id="light.hall", *, times=1, **ago):
        for turn in range(times):
            at = dt_util.utcnow() - timedelta(**ago) + timedelta(seconds=2 * turn + 1)
            await self.remember(
                Move(at, entity_id, "off", "on", Cause.AUTOMATION, "automation.dusk"),
                Move(at + timedelta(seconds=1), entity_id, "on", "off", Cause.PERSON),
            )

    async def why(self, about=""):
        """Return the recorded reasons with their sentences, the newest first."""
        texts = self.home.runtime.texts
        told = await self.home.runtime.explainer.async_explain(about, texts)
        said = {}
        for one in told.decisions:
            said.setdefault(one.reason.value, texts.say(one.why))
        assert not any("decision_" in text or "?" in text for text in said.values()), said
        return said


def _nothing(_):
    return None


@pytest.fixture
def claude():
    return Claude()


@pytest.fixture
def flat(owner, claude, monkeypatch):  # noqa: F811
    return Flat(owner, claude, monkeypatch)
