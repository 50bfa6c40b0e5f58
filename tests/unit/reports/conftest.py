import pytest

from custom_components.brain.base.texts import Message
from custom_components.brain.findings.model import Report, Severity
from tests.unit.commands.conftest import sh  # noqa: F401 - a fixture
from tests.unit.notifications.conftest import owner  # noqa: F401 - a fixture
from tests.unit.watching import watch_specs


def fault(name, severity="warning", **more):
    """Return a report whose title reads as `Open: <name>`."""
    title = Message("house_open", {"names": name})
    return Report(subject=name, severity=Severity(severity), title=title, **more)


def sent(owner, title="This morning at home"):  # noqa: F811
    return [one["message"] for one in owner.received if one["title"] == title]


def weeklies(owner):  # noqa: F811
    return sent(owner, "Your week at home")


@pytest.fixture
def watch_runs(home, monkeypatch):
    """Return what lists the runs that are asked for, as if a shim were paired."""

    def watch():
        monkeypatch.setattr(home.runtime.runs, "absence", lambda: None)
        return watch_specs(home)

    return watch
