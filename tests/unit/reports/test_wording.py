"""Claude's wording, through the real shim and CLI."""

from homeassistant.util import dt as dt_util
import pytest

from tests.support.scripted_api import STRUCTURED_OUTPUT, Failure, say, structured
from tests.unit.learning.conftest import until
from tests.unit.notifications.conftest import Owner

from .conftest import fault, sent, weeklies

PLAIN = "New: Open: shed 7."
WORDED = "Shed 7 is open."


def reply(text, *points):
    return structured({"lines": [{"from": list(points), "text": text}]})


@pytest.fixture
async def owner(home, hass, paired):
    """Return someone whose clock runs, and shows a little past eight. Nothing is switched on."""
    behind = (dt_util.utcnow().hour - 8 + 12) % 24 - 12
    await hass.config.async_set_time_zone(f"Etc/GMT{behind:+}")
    owner = Owner(home, None)
    owner.add_phone()
    home.write("secrets.yaml", "wifi: hunter2hunter2")
    await home.start(data=paired, options={"findings_notify_service": "notify.mobile_app_phone"})
    await until(lambda: home.runtime.link.status.credential)
    await owner.file(fault("shed 7"))
    return owner


async def switch_on(owner, **options):
    await owner.set(**options)
    await until(lambda: owner.received)


async def test_claude_words_the_brief_with_no_tools_and_no_secret(owner, api):
    api.script = lambda _: reply(WORDED, 1, 2)
    await owner.file(fault("shed 7"), fault("hunter2hunter2"))

    await switch_on(owner, morning_brief=True)

    assert sent(owner) == [WORDED]
    assert api.requests[0].tool_names == [STRUCTURED_OUTPUT]
    assert "[secret]." in api.requests[0].text
    assert "hunter2" not in api.requests[0].text


@pytest.mark.parametrize("answer", [reply("Shed 8 is open.", 1), Failure(400, "It went wrong")])
async def test_an_invented_figure_or_a_failure_leaves_the_plain_wording(owner, api, answer):
    api.script = lambda _: answer
    await switch_on(owner, morning_brief=True)
    assert api.requests
    assert sent(owner) == [PLAIN]


async def test_a_reply_that_is_too_long_or_breaks_its_schema_is_refused(owner, api, sh):
    long = structured({"lines": [{"from": [1, 2], "text": "Open. " * 60}] * 4})
    for answer, why in ((long, "unfaithful"), (say(WORDED), "schema"), (reply(WORDED, 1, 2), None)):
        api.script = lambda _, answer=answer: answer
        assert (await sh.json("brain weekly send"))["why_plain"] == why
    plain = (await sh.json("brain weekly"))["text"]
    assert weeklies(owner) == [plain, plain, WORDED]


async def test_a_spent_budget_stops_the_scheduled_run_but_not_the_command(owner, api, sh):
    api.script = lambda _: reply(WORDED, 1, 2)
    today = f"{dt_util.now():%A}".lower()

    await switch_on(owner, weekly_report=True, weekly_report_day=today, daily_budget_usd=0)
    assert api.requests == []
    assert weeklies(owner)[0].startswith("Findings: 1 new")

    assert (await sh.json("brain weekly send"))["by_claude"]
    assert weeklies(owner)[1:] == [WORDED]
