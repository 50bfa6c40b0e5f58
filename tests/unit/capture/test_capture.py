"""Capturing card runs, through the real shim and CLI."""

import json

import pytest

from custom_components.brain.base.redaction import Redactor
from custom_components.brain.features.capture import captures, recording
from custom_components.brain.features.capture.scrubbing import Scrubber
from tests.support.scripted_api import OUTPUT_TOKENS, fail, hang, structured
from tests.unit.home import Refused
from tests.unit.runs.support import configure, until

from .conftest import (
    BOILER,
    FREEZER,
    OTHERS,
    PUMP,
    ROOM,
    answer,
    files,
    finding,
    looking,
    newest,
    raising,
)


async def rows(desk):
    return (await desk.ws("capture/list"))["captures"]


async def test_a_run_is_captured_only_when_asked_for_and_as_it_was_sent(desk, home, subscribe):
    await desk.start(model="opus")
    await desk.ws("memory/teach", text="The room is a nursery")
    await desk.ask("How warm is the room?")
    assert (desk.failure, files(home), await rows(desk)) == (None, [], [])

    await configure(home, capture=True)
    events = await subscribe("capture")
    desk.api.script = looking(raising(ROOM), ROOM, "sensor.gone")
    before = len(desk.api.requests)
    await desk.do("regenerate")

    capture, (spec, sent) = newest(home), (desk.specs[-1], desk.api.requests[before:])
    (run,) = capture["runs"]
    assert (capture["format"], capture["version"], capture["error"]) == ("brain-capture", 1, None)
    assert (run["model"], run["system"], run["schema"]) == ("opus", spec.system, spec.schema)
    assert (run["request"], run["answer"]) == (desk.given, raising(ROOM))
    assert "nursery" in run["remembered"]
    assert json.dumps(run["remembered"])[1:-1] in sent[0].text
    assert [(one["arguments"]["entity_id"], one["is_error"]) for one in run["calls"]] == [
        (ROOM, False),
        ("sensor.gone", True),
    ]
    assert [one["result"] for one in run["calls"]] == sent[2].tool_results
    assert run["output_tokens"] == OUTPUT_TOKENS * len(sent)
    assert "get_entity_state" in run["tools"]
    assert "call_service" not in run["tools"]
    assert await desk.ws("capture/get", capture_id=capture["id"]) == capture
    row = {"id": capture["id"], "at": capture["at"], "title": "Room temperatures", "error": None}
    row |= {"findings": 1, "labelled": 0, "bytes": files(home)[0].stat().st_size}
    assert await events() == [{"captures": []}, {"captures": [row]}]
    assert files(home)[0].stat().st_mode & 0o077 == 0

    await home.hass.config_entries.async_remove(home.entry.entry_id)
    assert files(home) == []


async def test_no_secret_token_coordinate_or_image_is_written(desk, home):
    home.write("secrets.yaml", "wifi: correct-horse-battery")
    await home.hass.config.async_update(latitude=48.137154, longitude=-11.576124)
    await desk.start(capture=True)
    await desk.ws("memory/teach", text="The shed is at 52.52001, 13.40495")
    hidden = ["correct-horse-battery", "48.137154", "11.576124", "52.52001", "sk-ant-api03-made-up"]
    said = " and ".join([*hidden[:3], "52.52001, 13.40495", hidden[4], "the pantry"])
    home.hass.states.async_set(PUMP, "on", {"note": said})
    html = f'<p>{said}</p><img src="data:image/png;base64,iVBORw0KGgo=">'
    card = raising(visual=html, title=hidden[0]) | {"findings": [finding(PUMP) | {"title": said}]}
    desk.api.script = looking(card, PUMP)

    await desk.ask(f"Is it {said}?")

    text, (run,) = files(home)[0].read_text(), newest(home)["runs"]
    assert [one for one in (*hidden, "iVBORw0KGgo") if one in text] == []
    for kept in (run["request"]["question"], run["calls"][0]["result"], str(run["answer"])):
        assert "the pantry" in kept
    assert "The shed is at [secret]" in run["remembered"]
    assert (await rows(desk))[0]["title"] == "[secret]"


def test_figures_are_not_taken_for_coordinates():
    scrub = Scrubber(Redactor(()))
    figures = '{"mean":[20.12345,21.54321],"note":"from 20.5, 21.5 or 1234.56789, 12.34567"}'

    assert scrub.result(figures) == figures
    assert scrub.result('{"gps":[1.5,2.5],"state":"-33.86882,151.20929"}') == '{"state":"[secret]"}'


async def test_labels_follow_the_answers_and_outlive_a_restart(desk, home):
    def labels():
        return [one["label"] for one in newest(home)["findings"]]

    await desk.start(capture=True)
    home.add_states(*OTHERS)
    desk.says(raising(*OTHERS))
    await desk.ask()
    await configure(home, capture=False)
    assert labels() == [None, None, None]

    await answer(desk, FREEZER, "fixed")
    wrong = await answer(desk, BOILER, "not_a_problem")
    await answer(desk, PUMP, "dismiss")
    assert labels() == ["real", "wrong", None]

    await desk.restart()
    await desk.ws("findings/take_back", finding_ids=[wrong])
    await answer(desk, PUMP, "add_to_list")
    assert labels() == ["real", None, "real"]
    await answer(desk, PUMP, "not_a_problem")
    assert labels() == ["real", None, "wrong"]

    home.runtime.findings.records.ledger.clear()
    await desk.restart()
    assert labels() == ["real", None, "wrong"]
    assert [(row["findings"], row["labelled"]) for row in await rows(desk)] == [(3, 2)]
    counts = {"captures": 1, "findings": 3, "real": 1, "wrong": 1}
    assert home.runtime.captures.counts() == counts | {"bytes": files(home)[0].stat().st_size}


async def test_an_answer_labels_only_the_run_that_filed_the_finding(desk, home):
    await desk.start(capture=True)
    home.add_states(*OTHERS)
    desk.says(raising(FREEZER))
    await desk.ask()
    desk.says(raising(FREEZER, BOILER))
    await desk.do("regenerate")
    await answer(desk, FREEZER, "fixed")
    # As after the fortnight for which an answer stands.
    home.runtime.findings.records.ledger.clear()
    await desk.do("regenerate")
    await answer(desk, FREEZER, "not_a_problem")

    filed = [json.loads(path.read_text())["findings"] for path in files(home)]
    assert [[(one["entity_id"], one["label"]) for one in run] for run in filed] == [
        [(FREEZER, "real")],
        [(BOILER, None)],
        [(FREEZER, "wrong")],
    ]


async def test_a_fallback_and_a_failure_are_captured_and_a_stopped_run_is_not(desk, home):
    await desk.start(capture=True)
    desk.api.script = lambda request: (
        structured(raising()) if "You have no tools" in request.text else fail(400)
    )
    await desk.ask()
    assert [(run["error"], bool(run["tools"])) for run in newest(home)["runs"]] == [
        ("error", True),
        (None, False),
    ]

    desk.says(raising("sensor.made_up"))
    await desk.do("regenerate")
    assert (newest(home)["error"], newest(home)["findings"]) == ("reply_unknown_id", [])

    desk.api.script, asked = lambda _: hang(), len(desk.api.requests)
    await desk.ws("cards/regenerate", card_id=desk.card.id)
    await until(lambda: len(desk.api.requests) > asked)
    await desk.do("stop")
    assert len(files(home)) == 2


async def test_the_oldest_go_and_so_do_results_that_have_no_room(desk, home, monkeypatch):
    monkeypatch.setattr(captures, "MAX_CAPTURES", 2)
    await desk.start(capture=True)
    await desk.ask()
    await desk.do("regenerate")
    second = files(home)[1]
    desk.api.script = looking(raising(), ROOM)
    await desk.do("regenerate")
    assert [files(home)[0], len(files(home))] == [second, 2]

    result = newest(home)["runs"][0]["calls"][0]["result"]
    monkeypatch.setattr(recording, "MAX_RESULT_BYTES", len(result) * 1.5)
    monkeypatch.setattr(captures, "MAX_BYTES", files(home)[1].stat().st_size * 1.5)
    desk.api.script = looking(raising(), ROOM, ROOM)
    await desk.do("regenerate")
    assert [one["result"] for one in newest(home)["runs"][0]["calls"]] == [result, None]
    assert [row["id"] for row in await rows(desk)] == [path.stem for path in files(home)]
    assert len(files(home)) == 1


async def test_a_failure_of_capture_fails_no_card(desk, home, caplog):
    home.write(".cache/brain/capture", "a file where the folder should be")
    await desk.start(capture=True)
    home.runtime.cards.refresher.readers.insert(0, lambda made: 1 / 0)
    desk.says(raising(ROOM))

    await desk.ask()

    assert (desk.failure, desk.card.title, await rows(desk)) == (None, "Room temperatures", [])
    assert await answer(desk, ROOM, "fixed")
    assert "Cannot capture" in caplog.text
    assert "could not be passed on" in caplog.text


async def test_export_and_delete(desk, home, shared):
    home.write(".cache/brain/capture/0-foreign.json", "[]")
    await desk.start(capture=True)
    await desk.ask()
    foreign, file = files(home)
    one = {"capture_id": file.stem}
    assert [row["id"] for row in await rows(desk)] == [file.stem]

    with pytest.raises(Refused, match="no_share_folder"):
        await desk.ws("capture/export", **one)
    shared.mkdir()
    (shared / "brain").symlink_to(home.root)
    with pytest.raises(Refused, match="share_not_written"):
        await desk.ws("capture/export", **one)
    assert not (home.root / "corpus").exists()
    (shared / "brain").unlink()
    copy = shared / "brain/corpus" / file.name
    assert await desk.ws("capture/export", **one) == {"path": str(copy)}
    assert copy.read_bytes() == file.read_bytes()

    for name in ("get", "export", "delete"):
        with pytest.raises(Refused, match="no_such_capture"):
            await desk.ws(f"capture/{name}", capture_id=f"../capture/{file.stem}")
    file.write_text("{")
    with pytest.raises(Refused, match="capture_unreadable"):
        await desk.ws("capture/get", **one)
    await desk.ws("capture/delete", **one)
    assert (files(home), await rows(desk), copy.exists()) == ([foreign], [], True)
