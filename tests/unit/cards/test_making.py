"""Making a card, through the real shim and CLI."""

from dataclasses import replace

import pytest

from custom_components.brain.base.caller import Reach
from custom_components.brain.features.cards import deck
from custom_components.brain.features.cards.charts.chart import Chart
from tests.support.cards import HIGHLIGHTS, chart, reply, series
from tests.support.scripted_api import fail, hang, say, structured
from tests.unit.home import Refused, automation
from tests.unit.runs.support import configure, until

from .conftest import ROOM

FINDING = {"title": "Cold at 3", "detail": "It falls.", "severity": "warning", "entity_id": ROOM}
FACT = {"text": "The room faces north", "section": "devices", "confidence": "low", "subject": ROOM}


async def test_a_card_is_made_by_a_run_that_only_reads_and_outlives_a_restart(desk):
    await desk.start(history_days=12, generation_timeout_minutes=4, model="opus")
    await desk.ws("memory/teach", text="The room is a nursery")

    await desk.ask("How warm is the room?")

    (spec,) = desk.specs
    assert (spec.caller.reach, spec.caller.read_only) == (Reach.HOUSE, True)
    assert (spec.model, spec.timeout, spec.with_tools) == ("opus", 180, True)
    assert (desk.given["days"], desk.given["likely_entities"][0]["id"]) == (12, ROOM)
    assert "nursery" in desk.api.requests[-1].text
    made = desk.card
    assert (made.title, made.current.tags, made.error) == ("Room temperatures", ("climate",), None)
    await desk.restart()
    assert desk.card == made


async def test_a_bad_reply_is_refused_and_the_last_good_card_stays(desk, home):
    home.write("automations.yaml", automation("porch", "light.gone"))
    await desk.start(gather_mode="snapshot")
    await desk.ask()
    good = desk.card.current
    bad = [
        (reply(entities=["sensor.sauna"]), "reply_unknown_id"),
        (reply(summary="It is sensor.sauna."), "reply_unknown_id"),
        (reply("<td>sensor.sauna</td>"), "reply_unknown_id"),
        (reply(findings=[FINDING, FINDING | {"entity_id": "sensor.sauna"}]), "reply_unknown_id"),
        (reply(facts=[FACT, FACT | {"subject": "sauna"}]), "reply_unknown_id"),
        (reply(highlights=HIGHLIGHTS[:2]), "reply_wrong_shape"),
        (reply(findings=[FINDING | {"severity": "critical"}]), "reply_wrong_shape"),
        (reply() | {"visual": {"caption": "None"}}, "reply_wrong_shape"),
    ]

    for answer, why in bad:
        desk.says(answer | {"title": "New"})
        await desk.do("regenerate")
        assert (desk.failure, desk.card.versions) == (why, (good,)), answer
    assert not home.runtime.memory.facts
    assert all(one.source != "card" for one in home.runtime.findings.records.findings.values())

    summary = f"{ROOM} is fine; light.gone is named by automation.porch. weather.com, event.data"
    desk.says(reply("<style>button.big { }</style>", title="New", summary=summary))
    await desk.do("regenerate")
    assert (desk.failure, desk.card.title) == (None, "New")
    assert "not in the form" in desk.given["refused"]
    assert not any(spec.with_tools for spec in desk.specs)


async def test_a_search_that_fails_falls_back_on_a_summary_but_not_a_refused_key(desk, api):
    await desk.start()
    api.script = lambda r: say("") if "ToolSearch" in r.tool_names else structured(reply())
    await desk.ask()
    assert [spec.with_tools for spec in desk.specs] == [True, False]
    assert desk.card.current

    api.script = lambda _: fail(401)
    await desk.do("regenerate")
    assert (len(desk.specs), desk.failure) == (3, "auth")


async def test_a_refinement_is_kept_only_if_asked(desk):
    await desk.start()
    await desk.ask()

    await desk.do("refine", wish="By week", keep=True)
    await desk.do("refine", wish="In red")
    assert desk.given["wishes"] == ["By week", "In red"]
    assert desk.given["previous"]["html"] == "<p>A table</p>"
    await desk.do("regenerate")
    assert desk.given["wishes"] == ["By week"]
    await desk.do("drop_wish", wish="By week")
    await desk.do("regenerate")
    assert desk.given["wishes"] == []
    desk.says(reply(entities=["sensor.sauna"]))
    await desk.do("refine", wish="Refused", keep=True)
    desk.says(reply())
    assert (desk.card.wish, desk.card.wishes) == ("Refused", ())
    before = desk.card.current.id
    await desk.do("refine", wish="Regretted", keep=True)
    assert desk.card.wishes == ("Regretted",)
    await desk.do("go_back", version_id=before)
    assert desk.card.wishes == ()
    for wish in (" ", "x" * 501):
        with pytest.raises(Refused, match="card_sentence_length"):
            await desk.do("refine", wish=wish)


async def test_the_history_keeps_to_its_settings_and_its_cap(desk, home, monkeypatch):
    await desk.start(history_keep_runs=3)
    await desk.ask()
    for title in "BCDE":
        desk.says(reply(title=title))
        await desk.do("regenerate")

    def titles():
        return "".join(one.title for one in desk.card.versions)

    assert titles() == "EDCB"
    await desk.do("go_back", version_id=(await desk.do("history"))["versions"][2]["id"])
    assert titles() == "CEDB"
    monkeypatch.setattr(deck, "MAX_HISTORY_BYTES", 1200)
    await configure(home, history_keep_days=0)
    assert titles() == "CED"
    later = deck.dt_util.utcnow() + deck.timedelta(days=2)
    with monkeypatch.context() as patched:
        patched.setattr(deck.dt_util, "utcnow", lambda: later)
        await configure(home, history_keep_days=3)
        assert titles() == "CED"
        await configure(home, history_keep_days=1)
    assert titles() == "C"
    old = replace(desk.card.current, made_at=later - deck.timedelta(days=45))
    await desk.deck.async_change(desk.card.id, versions=(old,))
    await desk.do("regenerate")
    assert titles() == "EC"


async def test_a_run_is_told_of_a_rename_and_of_having_no_recorder(desk, home):
    await desk.start()
    await desk.ask()
    assert "chart" not in desk.specs[0].schema["properties"]["visual"]["properties"]
    drawn = replace(desk.card.current, chart=Chart.from_stored(chart(series(ROOM))))
    await desk.deck.async_change(desk.card.id, versions=(drawn,))

    home.add_states("sensor.new")
    home.runtime.house.departures.async_renamed(ROOM, "sensor.new")
    await desk.do("regenerate")

    assert desk.given["previous"]["chart"]["series"][0]["id"] == "sensor.new"
    assert desk.given["likely_entities"][0]["id"] == "sensor.new"


async def test_a_run_is_stopped_by_a_press_a_deletion_or_a_restart(desk, api, ws, subscribe):
    await desk.start()
    api.script = lambda _: hang()
    events = await subscribe("cards")

    async def begin(name, **fields):
        before = len(api.requests)
        await ws(f"cards/{name}", **fields)
        await until(lambda: len(api.requests) > before)

    await begin("ask", sentence="How warm?", route="card")
    assert (await events())[-1]["cards"][0]["progress"]["step"] == "looking"
    key = {"card_id": desk.card.id}
    with pytest.raises(Refused, match="card_busy"):
        await ws("cards/regenerate", **key)
    await desk.do("stop")
    assert (desk.failure, (await events())[-1]["cards"][0]["progress"]) == ("card_stopped", None)

    await begin("regenerate", **key)
    await desk.do("delete")
    assert desk.deck.cards == []
    await ws("cards/put_back", **key)
    await begin("refine", wish="By week", **key)
    await desk.restart()
    assert (desk.failure, desk.card.wish) == ("card_stopped", "By week")


async def test_a_card_raises_a_finding_once_and_teaches_only_while_learning_is_on(desk, home, ws):
    await desk.start(learning=False)
    guess = {"question": "Is it a larder?", "because": "It is cold.", "text": "It is a larder"}
    guess |= {"section": "devices", "subject": ROOM}

    def raised():
        return [f for f in home.runtime.findings.records.findings.values() if f.source == "card"]

    desk.says(reply(findings=[FINDING], facts=[FACT], guesses=[guess]))
    await desk.ask()
    (finding,) = raised()
    assert finding.report.entity_id == ROOM
    assert (list(home.runtime.memory.facts), list(home.runtime.guesses.open)) == ([], [])

    await configure(home, learning=True)
    desk.says(reply(findings=[FINDING | {"title": "Chilly"}], facts=[FACT], guesses=[guess]))
    await desk.do("regenerate")
    assert raised() == [finding]
    assert "Cold at 3" in desk.given["known_findings"]
    assert [(one.source, one.confirmed) for one in home.runtime.memory.facts] == [("card", False)]
    assert len(home.runtime.guesses.open) == 1

    await ws("findings/answer", finding_id=finding.id, answer="not_a_problem")
    desk.says(reply(findings=[FINDING | {"title": "Cold at 4"}]))
    await desk.do("regenerate")
    assert (raised(), desk.given["not_problems"]) == ([], ["Cold at 3"])


async def test_without_claude_a_question_is_refused_and_leaves_no_card(home, ws):
    await home.start()

    with pytest.raises(Refused, match="no_shim"):
        await ws("cards/ask", sentence="How warm is it?")
    assert home.runtime.cards.deck.cards == []
