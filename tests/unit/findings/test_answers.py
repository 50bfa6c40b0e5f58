"""Taking answers back, answering many, and a crowded Repairs."""

from datetime import timedelta

from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.brain.api.websocket.registry import COMMANDS

from ..home import Refused, automation

ANSWERS = ["fixed", "add_to_list", "dismiss", "not_a_problem"]


def issues(home):
    return {key for domain, key in ir.async_get(home.hass).issues if domain == "brain"}


@pytest.fixture
async def key(home, events):
    await home.start(automation("dusk", "light.hall"))
    [finding] = await home.check()
    return finding["id"]


@pytest.mark.parametrize("answer", ANSWERS)
async def test_an_answer_is_taken_back_as_if_never_given(home, key, ws, events, freezer, answer):
    await ws("findings/list")
    await home.wait(seconds=5)
    before = home.runtime.findings.get(key)
    await ws("findings/answer", finding_id=key, answer=answer)
    assert (home.open_count, home.runtime.findings.was_answered(key)) == (0, True)
    freezer.tick(timedelta(minutes=4, seconds=55))

    await ws("findings/take_back", finding_ids=[key])

    assert home.runtime.findings.get(key) == before
    assert (issues(home), home.runtime.findings.was_answered(key)) == ({f"finding_{key}"}, False)
    assert len(events["finding"]) == 1
    assert len(events["case"]) == 1 + len(events["case_ended"])


async def test_after_five_minutes_it_is_too_late(home, key, ws, freezer):
    await ws("findings/answer", finding_id=key, answer="dismiss")
    freezer.tick(timedelta(minutes=5, seconds=1))

    with pytest.raises(Refused, match="too_late_to_take_back"):
        await ws("findings/take_back", finding_ids=[key])
    assert home.open_count == 0


async def test_taking_back_does_not_revive_what_was_mended(home, key, ws):
    await ws("findings/answer", finding_id=key, answer="fixed")
    home.add_states("light.hall")

    await ws("findings/take_back", finding_ids=[key])

    assert home.open_count == 0


@pytest.mark.parametrize(
    ("fields", "error"),
    [({"answer": "got_it"}, "answer_does_not_fit"), ({"finding_id": "x"}, "finding_gone")],
)
async def test_an_answer_that_does_not_fit(home, key, ws, fields, error):
    with pytest.raises(Refused, match=error):
        await ws("findings/answer", **{"finding_id": key, "answer": "dismiss", **fields})
    assert home.open_count == 1


@pytest.fixture
async def crowd(home):
    """Return the ids of twelve serious findings and then a warning, which is the oldest."""
    home.write("scenes.yaml", "- {id: s, name: S, entities: {light.hall: 'on'}}")
    await home.start(load=["repairs"])
    await home.set_automations("".join(automation(f"a{n}", "light.hall") for n in range(12)))
    return [one["id"] for one in await home.check()]


async def test_many_are_answered_and_taken_back_at_once(home, crowd, ws):
    result = await ws("findings/answer_all", finding_ids=[*crowd[:9], "gone"], answer="dismiss")
    assert (result, home.open_count) == ({"answered": crowd[:9]}, 4)

    await ws("findings/take_back", finding_ids=crowd[:9])
    assert home.open_count == 13


async def test_repairs_holds_ten_and_the_rest_are_answered_through_one_more(home, crowd, repair):
    gravest = {f"finding_{key}" for key in crowd[:10]}
    assert issues(home) == {*gravest, "finding_rest"}
    options = (await repair("finding_rest"))["data_schema"][0]["selector"]["select"]["options"]
    assert [option["value"] for option in options] == crowd[10:]
    assert options[-1]["label"].startswith("Scene")

    await repair("finding_rest", {"finding": crowd[-1]}, "dismiss")
    assert issues(home) == {*gravest, "finding_rest"}

    await repair(f"finding_{crowd[0]}", "dismiss")
    await repair(f"finding_{crowd[1]}", "add_to_list")
    assert issues(home) == {f"finding_{key}" for key in crowd[2:12]}


async def test_every_command_refuses_a_non_admin(
    home, key, ws, hass_ws_client, hass_read_only_access_token
):
    values = {"finding_id": key, "finding_ids": [key], "answer": "dismiss", "settings": {}}
    values |= {"conversations": [], "item": 1, "index": 0, "fact_ids": [], "rows": []}
    values |= {"recurring": True, "view": 0}
    values |= {"at": "2026-03-14T18:30"}
    client = await hass_ws_client(home.hass, hass_read_only_access_token)
    for name, handler in COMMANDS.items():
        if name in ("summary/subscribe", "card/subscribe", "cards/draw"):
            continue
        fields = getattr(vars(handler)["_ws_schema"], "schema", {})
        required = {str(f) for f in fields if type(f).__name__ == "Required"} - {"id"}
        message = {field: values.get(field, "x") for field in required}
        await client.send_json_auto_id({**message, "type": f"brain/{name}"})
        assert (await client.receive_json())["error"]["code"] == "unauthorized", name

    assert len((await ws("findings/list"))["findings"]) == home.open_count == 1
