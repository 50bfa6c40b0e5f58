"""A check that is on trial."""

from dataclasses import replace

from homeassistant.helpers import issue_registry as ir
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events, async_mock_service

from custom_components.brain.checks.registry import CHECKS, check

from ..commands.conftest import Shell
from ..home import automation

ID = "auto.dead_ref"
REAL = CHECKS[ID]
BROKEN = automation("dusk", "light.gone") + automation("dawn", "light.lost")
NOISY = {
    "findings_notify_service": "notify.phone",
    "findings_notify_min_severity": "info",
    "notify_quiet_start": "",
}


@pytest.fixture
def mark(monkeypatch):
    monkeypatch.setitem(CHECKS, ID, REAL)

    def mark(rule=REAL.rule, *, shadow=True):
        check(ID, needs=REAL.inputs, shadow=shadow)(rule)

    return mark


async def counted(ws):
    return (await ws("diagnostics/get"))["checks"]["shadow"]


async def listed(home):
    rows = (await Shell(home).json("brain check list"))["checks"]
    return next(row for row in rows if row["id"] == ID)


def statuses(home):
    return {key: one.status for key, one in home.runtime.findings.records.findings.items()}


@pytest.mark.parametrize(("shadow", "told"), [(True, 0), (False, 2)])
async def test_it_is_counted_and_tells_nobody(home, ws, mark, shadow, told):
    mark(shadow=shadow)
    events = async_capture_events(home.hass, "brain_finding")
    pushed = async_mock_service(home.hass, "notify", "phone")

    await home.start(BROKEN, options=NOISY)
    await home.wait(minutes=2)

    repairs = [key for domain, key in ir.async_get(home.hass).issues if domain == "brain"]
    assert (len(events), len(repairs), home.open_count, bool(pushed)) == (*[told] * 3, bool(told))
    assert await counted(ws) == ({ID: {"found": 2, "error": None}} if shadow else {})
    row = await listed(home)
    assert (row["shadow"], row.get("found"), row["open"]) == (shadow, 2 if shadow else None, told)
    assert ("shadow, found: 2" in await Shell(home).text("brain check list")) is shadow


@pytest.mark.parametrize(("shadow", "health", "code"), [(True, "ok", 0), (False, "degraded", 1)])
async def test_its_failure_is_no_fault_of_brains(home, ws, mark, shadow, health, code):
    mark(lambda _: 1 / 0, shadow=shadow)

    await home.start()
    await home.wait(seconds=31)

    assert home.runtime.health.verdict.state == health
    assert (await Shell(home)("brain check")).code == code
    assert (await listed(home))["state"] == "failed"
    assert await counted(ws) == (
        {ID: {"found": None, "error": "ZeroDivisionError"}} if shadow else {}
    )


async def test_a_skipped_one_has_no_count(home, ws, monkeypatch):
    monkeypatch.setitem(CHECKS, ID, replace(REAL, inputs=frozenset({"weather"}), shadow=True))

    await home.start(BROKEN)

    assert await counted(ws) == {ID: {"found": None, "error": None}}
    assert (await listed(home))["state"] == "skipped"


async def test_earlier_findings_go_unless_someone_took_them_up(home, ws, mark):
    await home.start(BROKEN)
    untouched, on_list = (one["id"] for one in await home.check(ID))
    await ws("findings/answer", finding_id=on_list, answer="add_to_list")
    ended = async_capture_events(home.hass, "brain_case_ended")

    mark(lambda _: 1 / 0)
    await home.check()
    assert statuses(home) == {on_list: "listed"}
    assert [(one.data["case_id"], one.data["ending"]) for one in ended] == [(untouched, "cleared")]

    mark()
    await home.check()
    assert statuses(home) == {on_list: "listed"}

    mark(shadow=False)
    await home.check()
    assert statuses(home) == {on_list: "listed", untouched: "open"}

    mark()
    home.add_states("light.gone", "light.lost")
    await home.check()
    assert statuses(home) == {}
